//! Tells a question that has been reworded: it has the same answer, and is about the same things.
//! A gist holds only hashes, so it can outlive the account of the question's author.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::LazyLock;

use stihia_shared::matcher::tokens;
use stihia_shared::quiz::content::{Kind, Question};

use super::folded;
use crate::judge;

const STEM_LETTERS: usize = 5;
const ENDINGS: [&str; 14] =
    ["ами", "ями", "ого", "его", "ому", "ом", "ем", "ах", "ях", "ов", "ев", "ing", "ed", "s"];
/// The words with which anything can be asked, whole or as their stems.
const ASKING: &str = "как каки каког каком кот котор что чем чег кто ког кем чь где куд когд откуд скольк сколь поче почем зач \
    это эт этот этог этом эти этих тот так такж для при над под без через про из на по за от до со об же ли или ил был бы он их \
    назов назыв назва явля являе являю счита наход распо имен имее име ответ вопро внима укаж выбер скаж сам напис автор созда \
    what which who whom whose where when why how many much the and for from with was wa were are is did doe thi that these it \
    its name call of in on at to by as an known wrote writt autho follo one";
/// Longer questions are told well enough by this many words.
const MAX_WORDS: usize = 48;

#[derive(Default)]
pub struct Gist {
    /// Empty for true or false, whose answer tells nothing.
    answer: Vec<u32>,
    /// In the order of the question.
    words: Vec<u32>,
}

/// FNV-1a. It is stored, so it must never change. A number's hash is odd.
fn hash(stem: &str) -> u32 {
    let hash = stem
        .bytes()
        .fold(0x811C_9DC5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    (hash & !1) | u32::from(stem.contains(|c: char| c.is_ascii_digit()))
}

/// A word in lower case without its ending, so that it is found in any grammatical case.
pub(super) fn without_ending(word: &str) -> &str {
    let cut = ENDINGS
        .iter()
        .find_map(|it| word.strip_suffix(it))
        .filter(|it| it.chars().count() > 2)
        .unwrap_or(word);
    Some(cut.trim_end_matches(|c| "аеиоуыэюяйь".contains(c)))
        .filter(|it| it.chars().count() > 1)
        .unwrap_or(cut)
}

fn stem(word: &str) -> String {
    match word.contains(|c: char| c.is_ascii_digit()) {
        true => word.into(),
        false => without_ending(&folded(word)).chars().take(STEM_LETTERS).collect(),
    }
}

fn is_asking(word_stem: &str) -> bool {
    static STEMS: LazyLock<HashSet<String>> =
        LazyLock::new(|| ASKING.split_whitespace().flat_map(|it| [it.into(), stem(it)]).collect());
    STEMS.contains(word_stem)
}

fn distinct(stems: impl Iterator<Item = String>) -> Vec<u32> {
    let mut hashes = Vec::new();
    for hash in stems.map(|it| hash(&it)) {
        hashes.extend((!hashes.contains(&hash) && hashes.len() < MAX_WORDS).then_some(hash));
    }
    hashes
}

fn hashes(stored: &str) -> impl Iterator<Item = u32> {
    stored.split('.').filter_map(|it| u32::from_str_radix(it, 16).ok())
}

fn shared(one: &[u32], other: &[u32]) -> usize {
    one.iter().filter(|it| other.contains(it)).count()
}

impl Gist {
    pub fn of(question: &Question) -> Self {
        Self::new(
            &question.text,
            &if question.kind() == Kind::TrueFalse { Vec::new() } else { question.key_texts() },
        )
    }

    pub fn new(text: &str, answers: &[String]) -> Self {
        let is_long =
            |word: &String| word.chars().count() > 1 || word.contains(|c: char| c.is_ascii_digit());
        let words = tokens(text).into_iter().filter(is_long).map(|it| stem(&it));
        let answer = Vec::from_iter(answers.iter().flat_map(|it| judge::plain_words(it)));
        // Initials are left out, unless a letter is all that there is.
        let has_long = answer.iter().any(is_long);
        Self {
            answer: distinct(
                answer.iter().filter(|it| is_long(it) || !has_long).map(|it| stem(it)),
            ),
            words: distinct(words.filter(|stem| !is_asking(stem))),
        }
    }

    /// As it is displayed.
    pub fn read(stored: &str) -> Self {
        stored.split_once('/').map_or_else(Self::default, |(answer, words)| Self {
            answer: hashes(answer).collect(),
            words: hashes(words).collect(),
        })
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let common = shared(&self.words, &other.words);
        let [fewer, more] =
            [usize::min, usize::max].map(|pick| pick(self.words.len(), other.words.len()));
        // «2 + 2» and «3 + 1» have one answer, and so can the champions of two years.
        let has_own_number = |one: &Self, other: &Self| {
            one.words.iter().any(|it| it % 2 == 1 && !other.words.contains(it))
        };
        if common == 0 || (has_own_number(self, other) && has_own_number(other, self)) {
            return false;
        }
        if self.answer.is_empty() || other.answer.is_empty() {
            return self.answer == other.answer && common == fewer && 4 * common >= 3 * more;
        }
        // With half in common the subject decides, and it mostly comes last: the legs or the paws
        // of a spider, but not the paws of a cat and of a dog.
        let is_on_one_subject =
            2 * common > fewer || (2 * common == fewer && self.words.last() == other.words.last());
        2 * shared(&self.answer, &other.answer) > self.answer.len().min(other.answer.len())
            && is_on_one_subject
            && 4 * common >= more
    }
}

impl fmt::Display for Gist {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [answer, words] = [&self.answer, &self.words]
            .map(|list| Vec::from_iter(list.iter().map(|it| format!("{it:x}"))).join("."));
        write!(formatter, "{answer}/{words}")
    }
}

/// Gists by the words of their answers, so that each is compared with few others.
pub struct Lookalikes<'a> {
    gists: &'a [Gist],
    by_word: HashMap<u32, Vec<usize>>,
}

fn entry_words(gist: &Gist) -> &[u32] {
    if gist.answer.is_empty() { &gist.words } else { &gist.answer }
}

impl<'a> Lookalikes<'a> {
    pub fn among(gists: &'a [Gist]) -> Self {
        let mut by_word = HashMap::<u32, Vec<usize>>::new();
        for (index, gist) in gists.iter().enumerate() {
            entry_words(gist).iter().for_each(|&word| by_word.entry(word).or_default().push(index));
        }
        Self { gists, by_word }
    }

    /// Their indexes, perhaps more than once.
    pub fn of(&self, gist: &Gist) -> impl Iterator<Item = usize> {
        let candidates =
            entry_words(gist).iter().filter_map(|word| self.by_word.get(word)).flatten();
        candidates.copied().filter(|&index| self.gists[index].is_like(gist))
    }

    /// The same for a gist as it is stored. Most are ruled out by their answer, and are read no further.
    pub fn of_stored(&self, stored: &str) -> Vec<usize> {
        let answer = stored.split('/').next().unwrap_or_default();
        let may_be_like =
            answer.is_empty() || hashes(answer).any(|it| self.by_word.contains_key(&it));
        if may_be_like { self.of(&Gist::read(stored)).collect() } else { Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gist(line: &str) -> Gist {
        let (text, answer) = line.split_once('|').unwrap_or((line, ""));
        let answers = Vec::from_iter((!answer.is_empty()).then(|| answer.to_owned()));
        Gist::read(&Gist::new(text, &answers).to_string())
    }

    #[test]
    fn a_rewording_is_known() {
        for [one, other] in [
            ["Столица Японии?|Токио", "Какой город является столицей Японии?|токио"],
            [
                "Кто написал «Евгения Онегина»?|А. С. Пушкин",
                "Назовите автора романа «Евгений Онегин».|Пушкин",
            ],
            ["Сколько лап у паука?|8", "Сколько ног у пауков?|Восемь"],
            ["Какая река течёт через Казань?|Волга", "На какой реке стоит Казань?|На Волге"],
            [
                "В каком году Гагарин полетел в космос?|1961",
                "Год полёта Юрия Гагарина в космос|1961",
            ],
            [
                "Which lake is the deepest in the world?|Baikal",
                "What is the world's deepest lake?|Lake Baikal",
            ],
            ["Лёд легче воды.", "Правда ли, что лёд легче воды?"],
        ] {
            assert!(gist(one).is_like(&gist(other)) && gist(other).is_like(&gist(one)), "{one}");
        }
    }

    #[test]
    fn the_same_answer_or_the_same_words_are_not_enough() {
        for [one, other] in [
            ["Столица Японии?|Токио", "Столица Франции?|Париж"],
            ["Кто написал «Полтаву»?|Пушкин", "Кто написал «Дубровского»?|Пушкин"],
            ["Сколько лап у кошки?|4", "Сколько лап у собаки?|4"],
            ["Сколько будет 2 + 2?|4", "Сколько будет 3 + 1?|4"],
            [
                "Кто выиграл чемпионат мира в 1998 году?|Франция",
                "Кто выиграл чемпионат мира в 2018 году?|Франция",
            ],
            ["Кто такой Онегин?|Герой", "Кто этот Печорин?|Герой"],
            ["Чей это флаг?|Япония", "Чей это флаг?|Лаос"],
            ["Автор «Войны и мира»?|Лев Толстой", "Автор «Войны и мира»?|Алексей Толстой"],
            ["Лёд легче воды.", "Свинец легче воды."],
        ] {
            assert!(!gist(one).is_like(&gist(other)) && !gist(other).is_like(&gist(one)), "{one}");
        }
    }
}
