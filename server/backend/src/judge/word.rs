//! One word of a typed answer.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::dictionary;

static GENERIC_WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    include_str!("../../dictionaries/generic_words.txt").split_whitespace().collect()
});
static GIVEN_NAMES: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    include_str!("../../dictionaries/given_names.txt").split_whitespace().collect()
});
const ARTICLES: &str = "the a an в во на of in";
const CONJUNCTIONS: &str = "и and";
const NAME_PARTICLES: &str = "да де ди ван фон дер ле da de di van von der le";
const PATRONYMIC_ENDINGS: [&str; 6] = ["ович", "евич", "ьич", "овна", "евна", "ична"];
const SURNAME_ENDINGS: [&str; 8] = ["ов", "ев", "ин", "ова", "ева", "ина", "ий", "ая"];
/// They begin the names of places, and neither dictionary has them as ordinary words.
const PLACE_PREFIXES: &str = "сан санкт санта сент лос лас нью шри рио буэнос коста пуэрто эль \
    san santa los las sri rio buenos costa puerto el saudi hong";

#[derive(Clone, Debug, Default)]
pub struct Word {
    /// In lower case and without accents. A number is in digits, however it was written.
    pub text: String,
    /// Equal for look-alike spellings.
    pub shape: String,
    pub is_capitalised: bool,
    /// A part of a word such as Нью-Йорк.
    pub is_part: bool,
    /// Written with a full stop, as an initial is.
    pub is_cut: bool,
}

impl Word {
    pub fn is_number(&self) -> bool {
        self.text.ends_with(char::is_numeric)
    }

    pub fn is_letter(&self) -> bool {
        self.text.chars().count() == 1 && !self.is_number()
    }

    pub fn is_known(&self) -> bool {
        self.is_number() || (!self.is_letter() && dictionary::is_known(&self.text))
    }

    pub fn is_conjunction(&self) -> bool {
        !self.is_cut && is_among(CONJUNCTIONS, &self.text)
    }

    pub fn is_filler(&self) -> bool {
        self.is_conjunction() || (!self.is_cut && is_among(ARTICLES, &self.text))
    }

    /// It says what kind of thing the answer is: «озеро», «год», "mount".
    pub fn is_generic(&self) -> bool {
        GENERIC_WORDS.contains(self.text.as_str())
    }

    /// A known part of a person's name that is not the surname.
    pub fn is_given_name(&self) -> bool {
        GIVEN_NAMES.contains(self.text.as_str()) || is_among(NAME_PARTICLES, &self.text)
    }

    pub fn is_patronymic(&self) -> bool {
        PATRONYMIC_ENDINGS.iter().any(|ending| self.text.ends_with(ending))
    }

    /// Before a surname, it can be a given name that the list lacks.
    pub fn may_be_given_name(&self) -> bool {
        !(self.is_part
            || self.is_number()
            || is_among(PLACE_PREFIXES, &self.text)
            || SURNAME_ENDINGS.iter().any(|ending| self.text.ends_with(ending))
            || dictionary::is_common(&self.text))
    }
}

pub fn is_among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}
