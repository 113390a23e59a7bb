//! The letters and numbers by which a file names its options.

use stihia_shared::quiz::content::OPTION_COUNT;
use stihia_shared::quiz::text::screens::option_letter;
use stihia_shared::text::Lang;

/// Latin and Cyrillic capitals that look alike. B is the second letter, and В the third.
const TWINS: [(char, char); 5] = [('A', 'А'), ('B', 'В'), ('C', 'С'), ('E', 'Е'), ('K', 'К')];

#[derive(Clone, Copy, Default)]
pub struct Labelling {
    /// The alphabet of the options, if they have letters.
    alphabet: Option<Lang>,
    pub from_zero: bool,
}

fn letter(label: &str) -> Option<char> {
    let label = label.to_uppercase();
    label.chars().next().filter(|first| first.is_alphabetic() && first.len_utf8() == label.len())
}

impl Labelling {
    /// The way in which these options are labelled.
    pub fn of(labels: &[&str]) -> Self {
        let letters = Vec::from_iter(labels.iter().filter_map(|label| letter(label)));
        let alphabet = if letters.contains(&'Б') { Lang::Ru } else { Lang::En };
        Self {
            alphabet: (!letters.is_empty()).then_some(alphabet),
            from_zero: labels.contains(&"0"),
        }
    }

    /// The alphabet in which these keys are written, if a letter with no twin shows it.
    pub fn alphabet_of<'a>(keys: impl Iterator<Item = &'a str>) -> Option<Lang> {
        let letters = String::from_iter(keys.filter(|it| {
            Self::default().positions(it).is_some()
                && it.split(|c: char| !c.is_alphabetic()).all(|word| word.chars().count() < 2)
        }));
        match (
            letters.contains(['б', 'Б', 'в', 'г', 'Г', 'д', 'Д']),
            letters.contains(['b', 'd', 'D', 'f', 'F']),
        ) {
            (true, false) => Some(Lang::Ru),
            (false, true) => Some(Lang::En),
            _ => None,
        }
    }

    /// For reading `key`, if it is in the `alphabet` of the other keys rather than the options' own.
    pub fn for_key(self, key: &str, alphabet: Option<Lang>) -> Self {
        let meant = alphabet.filter(|&it| key.is_ascii() == (it == Lang::En));
        Self { alphabet: self.alphabet.map(|own| meant.unwrap_or(own)), ..self }
    }

    /// В is the third letter, and is taken for the second if the options are A, B and C.
    pub fn mistakes(self, key: &str) -> bool {
        let twin = self.alphabet.map(|it| it.pick("B", "В"));
        key.split(|c: char| !c.is_alphabetic()).any(|it| Some(&*it.to_uppercase()) == twin)
    }

    pub fn has_letters(self) -> bool {
        self.alphabet.is_some()
    }

    /// Whether `next` comes right after `last`, among numbers or in either alphabet.
    pub fn follows(last: &str, next: &str) -> bool {
        let within = |lang| {
            let labelling = Self { alphabet: Some(lang), from_zero: false };
            labelling.position(last).is_some_and(|it| labelling.position(next) == Some(it + 1))
        };
        letter(last).is_some() == letter(next).is_some() && Lang::ALL.into_iter().any(within)
    }

    /// From 0. A letter counts as the option's letter that it looks like.
    pub fn position(self, label: &str) -> Option<usize> {
        let Some(typed) = letter(label) else {
            return usize::from(label.parse::<u8>().ok()?)
                .checked_sub(usize::from(!self.from_zero));
        };
        let twins = TWINS.iter().find(|&&(latin, cyrillic)| typed == latin || typed == cyrillic);
        let within = |lang: Lang, letter| {
            (0..*OPTION_COUNT.end()).find(|&it| option_letter(lang, it) == letter)
        };
        let by_look = |lang: Lang| within(lang, twins.map_or(typed, |&(en, ru)| lang.pick(ru, en)));
        (self.alphabet.and_then(by_look))
            .or_else(|| Lang::ALL.into_iter().find_map(|lang| within(lang, typed)))
            .or_else(|| by_look(Lang::En))
    }

    /// Positions from 0, if all of a list such as `1,3`, `1.3`, `Ответ 2` or `A и C` is labels.
    pub fn positions(self, list: &str) -> Option<Vec<usize>> {
        const FILLERS: [&str; 7] = ["", "и", "and", "ответ", "вариант", "answer", "option"];
        // "C++" is no letter.
        let list = Some(list).filter(|it| !it.ends_with('+'))?.to_lowercase();
        let list = list.replace("option_", "option ").replace("answer_", "answer ");
        let words = list.split(|c: char| c.is_whitespace() || ",;.()[]\"'/&+№".contains(c));
        let mut labels =
            Vec::from_iter(words.filter(|word| list.trim() == "и" || !FILLERS.contains(word)));
        // A number that was formatted as 2.00.
        if labels.len() == 2 && labels[1].bytes().all(|byte| byte == b'0') {
            labels.pop();
        }
        let positions = labels.into_iter().map(|label| self.position(label));
        positions.collect::<Option<Vec<_>>>().filter(|list| !list.is_empty())
    }

    /// The same for `ACD` or `13`, which rise, and for `231`, which orders all of `count` options.
    pub fn run_together(self, word: &str, count: usize) -> Option<Vec<usize>> {
        let positions = word.trim().chars().map(|it| self.position(it.encode_utf8(&mut [0; 4])));
        let positions = positions.collect::<Option<Vec<_>>>()?;
        let is_order = positions.len() == count && (0..count).all(|it| positions.contains(&it));
        (positions.len() > 1 && (is_order || positions.is_sorted_by(|a, b| a < b)))
            .then_some(positions)
    }
}

/// `B) Baikal` as its label and its text.
pub fn split_label(line: &str) -> Option<(&str, &str)> {
    let (label, text) = line.trim_start_matches('(').split_once([')', '.'])?;
    let is_decimal =
        label.parse::<u8>().is_ok() && text.starts_with(char::is_numeric) && !line.contains(')');
    // «А. С. Пушкин» has no label, and «Б. А. С. Пушкин» has one.
    let initials = text.split_inclusive('.').take(2).take_while(|piece| {
        piece
            .trim()
            .strip_suffix('.')
            .is_some_and(|it| letter(it).is_some() && it == it.to_uppercase())
    });
    let is_initial = letter(label).is_some()
        && line.strip_prefix(label).is_some_and(|it| it.starts_with('.'))
        && initials.count() == 1;
    Labelling::default()
        .position(label)
        .filter(|_| !is_decimal && !is_initial)
        .map(|_| (label, text.trim()))
}
