//! Pairs the words of an answer with those of the key, and decides whether the rest matter.

use super::dictionary;
use super::slips::{is_near, is_slip};
use super::word::{Word, is_among};

const FIRST_NAME_ALONE: &str = "наполеон леонардо микеланджело рафаэль галилео данте рембрандт \
    napoleon leonardo michelangelo galileo dante rembrandt";

/// Every word is tried against every other, on the games' thread. A longer phrase must be spelt right.
const MAX_WORDS: usize = 16;

/// One of the two phrases, and which of its words have found a pair.
struct Side<'a> {
    words: &'a [Word],
    paired: Vec<bool>,
}

impl<'a> Side<'a> {
    fn new(words: &'a [Word]) -> Self {
        Self { words, paired: vec![false; words.len()] }
    }

    fn with(&self, paired: bool) -> impl Iterator<Item = (usize, &'a Word)> {
        self.words.iter().enumerate().filter(move |&(at, _)| self.paired[at] == paired)
    }

    /// A closing letter, as in "vitamin A", is no article.
    fn spare(&self) -> Vec<(usize, &'a Word)> {
        let matters =
            |&(at, word): &(usize, &Word)| !word.is_filler() || at + 1 == self.words.len();
        self.with(false).filter(matters).collect()
    }

    /// Whether the word is a part of a name that can be left out beside the surname.
    fn is_name_part(&self, at: usize, is_key: bool) -> bool {
        let word = &self.words[at];
        let leads = self.with(true).any(|(surname, it)| surname > at && !it.is_part);
        if word.is_letter() {
            return leads || word.is_cut || !is_key;
        }
        let is_unlisted = || if is_key { word.is_capitalised } else { !word.is_known() };
        word.is_given_name()
            || (word.is_patronymic() && at > 0 && self.words.len() > 2)
            || (leads && is_unlisted() && word.may_be_given_name())
    }
}

pub fn agree(key: &[Word], typed: &[Word]) -> bool {
    !key.is_empty()
        && key.len().max(typed.len()) <= MAX_WORDS
        && numbers(key) == numbers(typed)
        && (agree_joined(key, typed)
            || agree_by_words(key, typed)
            || is_known_by_first_name(key, typed))
}

fn numbers(words: &[Word]) -> Vec<&str> {
    words.iter().filter(|word| word.is_number()).map(|word| word.text.as_str()).collect()
}

fn is_known_by_first_name(key: &[Word], typed: &[Word]) -> bool {
    let are_all_names = key.iter().all(|word| word.is_given_name() || is_surname(word));
    matches!(typed, [only] if only.text == key[0].text && is_among(FIRST_NAME_ALONE, &only.text) && are_all_names)
}

/// For words that were run together or split.
fn agree_joined(key: &[Word], typed: &[Word]) -> bool {
    let [ours, theirs] =
        [key, typed].map(|words| String::from_iter(words.iter().map(|word| word.shape.as_str())));
    let is_respaced = key.len() != typed.len() && !key.iter().chain(typed).any(Word::is_letter);
    ours == theirs || (is_respaced && is_near(&ours, &theirs) && !typed.iter().all(Word::is_known))
}

fn agree_by_words(key: &[Word], typed: &[Word]) -> bool {
    let (mut key, mut typed) = (Side::new(key), Side::new(typed));
    pair(&mut key, &mut typed, |ours, theirs| ours.shape == theirs.shape);
    pair(&mut key, &mut typed, is_slip);
    let core = Vec::from_iter(key.with(true).map(|it| it.1).filter(|it| !it.is_filler()));
    let has_surname = core.iter().any(|word| is_surname(word));
    pair(&mut key, &mut typed, |ours, theirs| is_short_for(ours, theirs, has_surname));

    let (missing, extra) = (key.spare(), typed.spare());
    if missing.is_empty() && extra.is_empty() {
        return key.paired.contains(&true);
    }
    let is_one_person = has_surname && !key.words.iter().any(Word::is_conjunction);
    let [(missing_kinds, missing), (extra_kinds, extra)] = [missing, extra].map(|spare| {
        spare.into_iter().partition::<Vec<_>, _>(|(_, word)| {
            word.is_generic() && !(word.is_letter() && is_one_person)
        })
    });
    let are_names = |side: &Side, spare: &[(usize, &Word)], is_key| {
        spare.iter().all(|&(at, _)| is_one_person && side.is_name_part(at, is_key))
    };
    // What each side adds would contradict the other: a lake and a waterfall, Лев and Алексей.
    (missing_kinds.is_empty() || extra_kinds.is_empty())
        && (missing.is_empty() || extra.is_empty())
        && key
            .with(true)
            .any(|(_, word)| !word.is_generic() && (word.is_letter() || !word.is_filler()))
        && are_names(&key, &missing, true)
        && are_names(&typed, &extra, false)
}

fn pair(key: &mut Side, typed: &mut Side, fits: impl Fn(&Word, &Word) -> bool) {
    for (ours, word) in Vec::from_iter(key.with(false)) {
        let found = typed.with(false).find(|(_, other)| fits(word, other));
        if let Some((theirs, _)) = found {
            (key.paired[ours], typed.paired[theirs]) = (true, true);
        }
    }
}

fn is_surname(word: &Word) -> bool {
    !(word.is_number() || word.is_letter() || word.is_given_name() || word.is_generic())
        && (word.is_capitalised || !dictionary::is_common(&word.text))
}

/// An initial beside a surname, or a short form such as «км» and "Mt".
fn is_short_for(one: &Word, other: &Word, has_surname: bool) -> bool {
    let is_initial = |short: &Word, long: &Word| {
        let is_name = has_surname && (long.is_given_name() || long.is_patronymic());
        let is_kind = short.is_generic() && long.is_generic() && short.text.chars().count() <= 2;
        short.text.chars().next() == long.text.chars().next()
            && short.text.chars().all(|letter| long.text.contains(letter))
            && (is_kind || (is_name && short.is_letter()))
    };
    is_initial(one, other) || is_initial(other, one)
}
