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

    /// The same for `ACD`. Few words have their letters in the order of the alphabet.
    pub fn run_together(self, word: &str) -> Option<Vec<usize>> {
        let positions = word.trim().chars().map(|it| self.position(it.encode_utf8(&mut [0; 4])));
        let positions = positions.collect::<Option<Vec<_>>>()?;
        let is_letters = word.trim().chars().all(char::is_alphabetic);
        (is_letters && positions.len() > 1 && positions.is_sorted_by(|a, b| a < b))
            .then_some(positions)
    }
}

/// `B) Baikal` as its label and its text.
pub fn split_label(line: &str) -> Option<(&str, &str)> {
    let (label, text) = line.trim_start_matches('(').split_once([')', '.'])?;
    let is_decimal =
        label.parse::<u8>().is_ok() && text.starts_with(char::is_numeric) && !line.contains(')');
    Labelling::default().position(label).filter(|_| !is_decimal).map(|_| (label, text.trim()))
}
