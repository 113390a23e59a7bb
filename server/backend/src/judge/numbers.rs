//! Numbers in words, in Roman numerals, and with a unit.

use std::collections::HashMap;
use std::sync::LazyLock;

use stihia_shared::matcher::roman_value;

use super::word::{Word, is_among};

/// Each number's words. One that ends in a hyphen is the stem of a Russian ordinal.
const NAMES: [(u64, &str); 40] = [
    (0, "ноль нуль нулев- zero"),
    (1, "один одна одно перв- one first"),
    (2, "два две двое двух втор- two second"),
    (3, "три трое трех трет- three third"),
    (4, "четыре четверо четырех четверт- four fourth"),
    (5, "пять пятеро пяти пят- five fifth"),
    (6, "шесть шестеро шести шест- six sixth"),
    (7, "семь семеро семи седьм- seven seventh"),
    (8, "восемь восьми восьм- eight eighth"),
    (9, "девять девяти девят- nine ninth"),
    (10, "десять десяти десят- ten tenth"),
    (11, "одиннадцать одинадцать одиннадцат- eleven eleventh"),
    (12, "двенадцать двенадцат- twelve twelfth"),
    (13, "тринадцать тринадцат- thirteen thirteenth"),
    (14, "четырнадцать четырнадцат- fourteen fourteenth"),
    (15, "пятнадцать пятнадцат- fifteen fifteenth"),
    (16, "шестнадцать шестнадцат- sixteen sixteenth"),
    (17, "семнадцать семнадцат- seventeen seventeenth"),
    (18, "восемнадцать восемнадцат- eighteen eighteenth"),
    (19, "девятнадцать девятнадцат- nineteen nineteenth"),
    (20, "двадцать двадцат- twenty twentieth"),
    (30, "тридцать тридцат- thirty thirtieth"),
    (40, "сорок сороков- forty fortieth"),
    (50, "пятьдесят пятидесят- fifty fiftieth"),
    (60, "шестьдесят шестидесят- sixty sixtieth"),
    (70, "семьдесят семидесят- seventy seventieth"),
    (80, "восемьдесят восьмидесят- eighty eightieth"),
    (90, "девяносто девяност- ninety ninetieth"),
    (100, "сто сот- hundred hundredth"),
    (200, "двести"),
    (300, "триста"),
    (400, "четыреста"),
    (500, "пятьсот"),
    (600, "шестьсот"),
    (700, "семьсот"),
    (800, "восемьсот"),
    (900, "девятьсот"),
    (1_000, "тысяча тысячи тысяч тыс thousand"),
    (1_000_000, "миллион миллиона миллионов млн million"),
    (1_000_000_000, "миллиард миллиарда миллиардов млрд billion"),
];
const ORDINAL_ENDINGS: &str = "ый ой ий ая ое ые ого ом ья ье ьего ьем";
/// As in «1-й» and "20th".
const DIGIT_ENDINGS: &str = "й я е го ый ой ий ая ое st nd rd th";
const BEFORE_AND: &str = "hundred thousand";

fn value(word: &str) -> Option<u64> {
    static VALUES: LazyLock<HashMap<String, u64>> = LazyLock::new(|| {
        let forms = |name: &str| match name.strip_suffix('-') {
            Some(stem) => ORDINAL_ENDINGS.split(' ').map(|end| format!("{stem}{end}")).collect(),
            None => vec![name.to_owned()],
        };
        let named = |(value, names): (u64, &'static str)| {
            names.split(' ').flat_map(forms).map(move |form| (form, value))
        };
        NAMES.into_iter().flat_map(named).collect()
    });
    VALUES.get(word).copied()
}

/// The number that `so_far` becomes with one more word, if that word can go on from it.
fn continued(so_far: u64, word: &str) -> Option<u64> {
    let next = value(word).filter(|&next| next > 0 && so_far > 0)?;
    if next >= 1_000 || word.starts_with("hundred") {
        // It multiplies what has come since the last greater word.
        let greater = if next == 100 { 1_000 } else { next * 1_000 };
        let small = Some(so_far % greater).filter(|it| (1..next.min(1_000)).contains(it))?;
        return (so_far - small).checked_add(small * next);
    }
    let room = if next < 10 {
        10
    } else if next < 100 {
        100
    } else {
        1_000
    };
    (so_far.is_multiple_of(room) && so_far != 10).then(|| so_far.checked_add(next))?
}

/// Replaces each number, however it is written, with one word in digits.
pub fn in_digits(words: Vec<Word>, reads_names: bool) -> Vec<Word> {
    let mut read: Vec<Word> = Vec::new();
    let mut is_after_hundred = false;
    for mut word in words {
        if std::mem::replace(&mut is_after_hundred, is_among(BEFORE_AND, &word.text))
            && word.text == "and"
        {
            continue;
        }
        let last = read.last_mut().filter(|last| last.is_number());
        let so_far = last.as_ref().and_then(|last| last.text.parse().ok());
        let is_group =
            word.text.len() == 3 && word.is_number() && !word.is_part && so_far.is_some();
        match (
            last,
            so_far.filter(|_| reads_names).and_then(|so_far| continued(so_far, &word.text)),
        ) {
            (Some(last), Some(number)) => last.text = number.to_string(),
            (Some(last), None) if is_group => last.text += &word.text,
            (Some(_), None) if word.is_part && is_among(DIGIT_ENDINGS, &word.text) => {}
            _ => {
                let roman = roman_value(&word.text).filter(|_| !word.is_cut).map(|it| it as u64);
                word.text = value(&word.text)
                    .filter(|_| reads_names)
                    .or(roman)
                    .map_or(word.text, |it| it.to_string());
                read.push(word);
            }
        }
    }
    read
}
