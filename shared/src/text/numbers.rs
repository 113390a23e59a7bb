//! Numbers as each language writes them, and the nouns that agree with them.

use super::Lang;
use crate::Millis;

pub struct Noun {
    /// The forms after 1, 2 and 5.
    ru: [&'static str; 3],
    en: [&'static str; 2],
}

pub const POINTS: Noun =
    Noun { ru: ["очко", "очка", "очков"], en: ["point", "points"] };
pub const PLAYERS: Noun =
    Noun { ru: ["игрок", "игрока", "игроков"], en: ["player", "players"] };
pub const QUESTIONS: Noun = Noun {
    ru: ["вопрос", "вопроса", "вопросов"],
    en: ["question", "questions"],
};
pub const CHARACTERS: Noun = Noun {
    ru: ["символ", "символа", "символов"],
    en: ["character", "characters"],
};
pub const DIGITS: Noun =
    Noun { ru: ["цифра", "цифры", "цифр"], en: ["digit", "digits"] };
pub const DAYS: Noun = Noun { ru: ["день", "дня", "дней"], en: ["day", "days"] };
pub const NIGHTS: Noun =
    Noun { ru: ["вечер", "вечера", "вечеров"], en: ["night", "nights"] };
pub const MEMBERS: Noun = Noun {
    ru: ["участник", "участника", "участников"],
    en: ["member", "members"],
};
pub const WINS: Noun =
    Noun { ru: ["победа", "победы", "побед"], en: ["win", "wins"] };
pub const SECONDS: Noun =
    Noun { ru: ["секунда", "секунды", "секунд"], en: ["second", "seconds"] };

impl Noun {
    pub fn form(&self, lang: Lang, count: i64) -> &'static str {
        let count = count.unsigned_abs();
        match lang {
            Lang::En => self.en[usize::from(count != 1)],
            Lang::Ru => match (count % 100, count % 10) {
                (11..=14, _) => self.ru[2],
                (_, 1) => self.ru[0],
                (_, 2..=4) => self.ru[1],
                _ => self.ru[2],
            },
        }
    }

    /// The number with its noun, which a line break never parts.
    pub fn count(&self, lang: Lang, count: impl TryInto<i64>) -> String {
        let count = count.try_into().unwrap_or(i64::MAX);
        format!("{}\u{A0}{}", number(lang, count), self.form(lang, count))
    }
}

/// Grouped in thousands, with a true minus.
pub fn number(lang: Lang, value: i64) -> String {
    let digits = value.unsigned_abs().to_string();
    let mut written = String::from(if value < 0 { "−" } else { "" });
    for (position, digit) in digits.chars().enumerate() {
        if position > 0 && (digits.len() - position).is_multiple_of(3) {
            written.push(lang.pick('\u{202F}', ','));
        }
        written.push(digit);
    }
    written
}

pub fn signed(lang: Lang, value: i64) -> String {
    format!("{}{}", if value > 0 { "+" } else { "" }, number(lang, value))
}

/// A count of tenths as a decimal, without a trailing zero.
pub fn tenths(lang: Lang, value: u64) -> String {
    match value % 10 {
        0 => (value / 10).to_string(),
        fraction => format!("{}{}{fraction}", value / 10, lang.pick(',', '.')),
    }
}

pub fn seconds(lang: Lang, duration: Millis) -> String {
    format!("{}\u{A0}{}", tenths(lang, duration.unsigned_abs() / 100), lang.pick("с", "s"))
}

/// Hours and minutes, or minutes and seconds, rounded up so that nobody is told to come back too early.
pub fn span(lang: Lang, duration: Millis) -> String {
    let seconds = duration.unsigned_abs().div_ceil(1_000);
    let seconds = if seconds > 3_600 { seconds.next_multiple_of(60) } else { seconds };
    let parts = [
        (seconds / 3_600, lang.pick("ч", "h")),
        (seconds / 60 % 60, lang.pick("мин", "min")),
        (seconds % 60, lang.pick("с", "s")),
    ];
    let parts = parts.into_iter().filter(|&(count, _)| count > 0);
    Vec::from_iter(parts.map(|(count, unit)| format!("{count}\u{A0}{unit}"))).join(" ")
}

/// The ordinal that goes with «место» or "place".
pub fn ordinal(lang: Lang, place: usize) -> String {
    let suffix = match (lang, place % 100, place % 10) {
        (Lang::Ru, ..) => "-е",
        (_, 11..=13, _) => "th",
        (.., 1) => "st",
        (.., 2) => "nd",
        (.., 3) => "rd",
        _ => "th",
    };
    format!("{place}{suffix}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn russian_nouns_agree_with_their_number() {
        let cases = [
            ("очко", vec![1, 21, 101, 1001, -1, -31]),
            ("очка", vec![2, 3, 4, 22, 104, -2]),
            ("очков", vec![0, 5, 10, 11, 12, 13, 14, 20, 25, 111, 1012, -11]),
        ];
        for (form, counts) in cases {
            for count in counts {
                assert_eq!(POINTS.form(Lang::Ru, count), form, "{count}");
            }
        }
    }

    #[test]
    fn english_is_singular_only_for_one() {
        let forms = [0, 1, 2, 21].map(|count| PLAYERS.form(Lang::En, count));
        assert_eq!(forms, ["players", "player", "players", "players"]);
    }

    #[test]
    fn numbers_follow_the_language() {
        assert_eq!(number(Lang::En, -1_234_567), "−1,234,567");
        assert_eq!(number(Lang::Ru, 12_000), "12\u{202F}000");
        assert_eq!([5, 0, -999].map(|value| signed(Lang::En, value)), ["+5", "0", "−999"]);
        assert_eq!(seconds(Lang::Ru, 2_540), "2,5\u{A0}с");
        assert_eq!(tenths(Lang::En, 150), "15");
    }

    #[test]
    fn a_span_is_rounded_up() {
        let spans =
            [1, 59_001, 61_000, 300_000].map(|it| span(Lang::En, it).replace('\u{A0}', "_"));
        assert_eq!(spans, ["1_s", "1_min", "1_min 1_s", "5_min"]);
    }

    #[test]
    fn ordinals() {
        let english = [1, 2, 3, 4, 11, 12, 13, 21, 112].map(|place| ordinal(Lang::En, place));
        assert_eq!(english, ["1st", "2nd", "3rd", "4th", "11th", "12th", "13th", "21st", "112th"]);
        assert_eq!(ordinal(Lang::Ru, 3), "3-е");
    }
}
