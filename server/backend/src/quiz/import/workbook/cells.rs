//! A workbook's cell as its author saw it: 1945 rather than 1945.0, and 71% rather than 0.71.

use calamine::{Data, ExcelDateTime};
use chrono::{Datelike, Days, NaiveDate};
use ssfmt::{FormatOptions, Locale};
use stihia_shared::text::Lang;

/// The built-in date formats that follow the reader's region, whatever their codes say.
const REGIONAL_DATES: [u32; 2] = [14, 22];
/// A spreadsheet shows no more, which hides the dust of 0.1 + 0.2.
const SIGNIFICANT_DIGITS: usize = 15;
const RUSSIAN_MONTHS: [&str; 12] = [
    "января",
    "февраля",
    "марта",
    "апреля",
    "мая",
    "июня",
    "июля",
    "августа",
    "сентября",
    "октября",
    "ноября",
    "декабря",
];
const RUSSIAN_SHORT_MONTHS: [&str; 12] =
    ["янв", "фев", "мар", "апр", "май", "июн", "июл", "авг", "сен", "окт", "ноя", "дек"];

/// `format` is a code and its id.
pub fn shown(data: Data, format: Option<(&str, Option<u32>)>, lang: Lang) -> String {
    let formatted = |value| format.and_then(|format| in_format(value, format, lang));
    match data {
        Data::String(text) => text,
        Data::Int(value) => formatted(value as f64).unwrap_or_else(|| value.to_string()),
        Data::Float(value) => formatted(value).unwrap_or_else(|| plain_number(value, lang)),
        // Only LibreOffice has dates before 1900. It counts back from the usual day zero.
        Data::DateTime(moment) if moment.as_f64() < 0.0 => {
            let days_back = Days::new(-moment.as_f64().floor() as u64);
            let day = NaiveDate::from_ymd_opt(1899, 12, 30)
                .and_then(|zero| zero.checked_sub_days(days_back));
            day.map(|it| date(it.year(), it.month(), it.day(), lang)).unwrap_or_default()
        }
        Data::DateTime(moment) => {
            // A workbook from an old Mac counts its days from 1904.
            let from_1900 =
                ExcelDateTime::new(moment.as_f64(), calamine::ExcelDateTimeType::DateTime, false);
            let usual = from_1900.to_ymd_hms_milli() == moment.to_ymd_hms_milli();
            formatted(moment.as_f64()).filter(|_| usual).unwrap_or_else(|| plain_date(moment, lang))
        }
        Data::Bool(true) => lang.pick("ИСТИНА", "TRUE").into(),
        Data::Bool(false) => lang.pick("ЛОЖЬ", "FALSE").into(),
        other => other.to_string(),
    }
}

fn in_format(value: f64, (code, id): (&str, Option<u32>), lang: Lang) -> Option<String> {
    let regional = id.is_some_and(|id| REGIONAL_DATES.contains(&id));
    if regional || code == "@" || code.eq_ignore_ascii_case("general") {
        return None;
    }
    let russian = Locale {
        // The formatter takes the dots of 12.04.1961 for decimal points.
        decimal_separator: if is_moment(code) { '.' } else { ',' },
        thousands_separator: '\u{A0}',
        month_names_full: RUSSIAN_MONTHS,
        month_names_short: RUSSIAN_SHORT_MONTHS,
        ..Locale::en_us()
    };
    let options =
        FormatOptions { locale: lang.pick(russian, Locale::en_us()), ..FormatOptions::default() };
    ssfmt::format(value, code, &options)
        .ok()
        .map(|text| text.trim().to_owned())
        .filter(|text| !text.is_empty())
}

fn is_moment(code: &str) -> bool {
    ssfmt::NumberFormat::parse(code).is_ok_and(|it| it.is_date_format())
}

fn plain_number(value: f64, lang: Lang) -> String {
    let rounded = format!("{value:.*e}", SIGNIFICANT_DIGITS - 1).parse().unwrap_or(value);
    let spelt_out = rounded == 0.0 || (1e-9..1e15).contains(&f64::abs(rounded));
    if spelt_out { rounded.to_string() } else { format!("{rounded:E}") }
        .replace('.', lang.pick(",", "."))
}

fn plain_date(moment: ExcelDateTime, lang: Lang) -> String {
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let date = date(year.into(), month.into(), day.into(), lang);
    let seconds = if second > 0 { format!(":{second:02}") } else { String::new() };
    match moment.as_f64() {
        days if days < 1.0 => format!("{hour}:{minute:02}{seconds}"),
        days if days.fract() == 0.0 => date,
        _ => format!("{date} {hour}:{minute:02}{seconds}"),
    }
}

fn date(year: i32, month: u32, day: u32, lang: Lang) -> String {
    lang.pick(format!("{day:02}.{month:02}.{year}"), format!("{year}-{month:02}-{day:02}"))
}
