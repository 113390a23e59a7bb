//! Numbers as people type them. They are decimals, so that the edge of a tolerance is exact.

pub use rust_decimal::Decimal;

/// Keeps every sum and difference far from overflow.
const MAX_DIGITS: usize = 24;

/// Spaces may group the digits. A lone comma is a decimal point.
pub fn read_figure(typed: &str) -> Option<Decimal> {
    let bare: String = typed.chars().filter(|&c| !c.is_whitespace() && c != '\'').collect();
    let bare = bare.replace(['−', '–', '—'], "-");
    let last_mark = bare.chars().rfind(|c| ".,".contains(*c));
    let point = last_mark.filter(|&mark| bare.matches(mark).count() == 1);
    let (whole, fraction) = point.and_then(|it| bare.split_once(it)).unwrap_or((&bare, ""));
    let (sign, whole) = match whole.strip_prefix('-') {
        Some(rest) => ("-", rest),
        None => ("", whole.strip_prefix('+').unwrap_or(whole)),
    };
    let groups: Vec<&str> = whole.split(['.', ',']).collect();
    let whole = groups.concat();
    let digits = format!("{whole}{fraction}");
    let well_formed = groups[1..].iter().all(|group| group.len() == 3)
        && (1..=MAX_DIGITS).contains(&digits.len())
        && digits.bytes().all(|byte| byte.is_ascii_digit());
    let exact = || Decimal::from_str_exact(&format!("{sign}0{whole}.{fraction}0")).ok();
    well_formed.then(exact)?.map(|figure| figure.normalize())
}

/// 1,500 is one and a half in Russian, and fifteen hundred in English. This is the second reading.
pub fn read_as_thousands(typed: &str) -> Option<Decimal> {
    let (head, tail) = typed.trim().split_once(',')?;
    let head_digits = head.trim_start_matches(['-', '−', '+']);
    let grouped = (1..=3).contains(&head_digits.len())
        && !head_digits.starts_with('0')
        && tail.len() == 3
        && tail.bytes().all(|byte| byte.is_ascii_digit());
    grouped.then(|| read_figure(&format!("{head}{tail}")))?
}
