//! Judges typed answers as a fair host would, for the quiz, the Arena and Pixel. Its verdicts are
//! journalled, so it can be improved without changing any game that has been played.

mod dictionary;
mod keyboard;
mod numbers;
mod pairing;
mod readings;
mod slips;
mod word;
mod words;

pub use dictionary::{load, load_soon};
use stihia_shared::matcher::{Phrase, title_without_season, tokens};
use stihia_shared::quiz::content::{Judge, Kind, MAX_TYPED_CHARS, Question};
use stihia_shared::quiz::figure::{Decimal, read_figure};

use self::words::{words, words_as_spelt};

/// Shorter words are alike by chance, and more of them would make an answer slow to judge.
const NEAR_MISS_LETTERS: usize = 4;
const NEAR_MISS_WORDS: usize = 8;
/// The share of a word's letters that are right.
const NEAR_MISS_LIKENESS: f64 = 0.65;

/// `None` if the question is not typed, or the answer is too long, or is no number where one is asked.
pub fn verdict(question: &Question, typed: &str) -> Option<bool> {
    let is_short = typed.chars().count() <= MAX_TYPED_CHARS;
    is_short.then(|| question.body.judge_text(typed, &FairHost).ok())?
}

/// Whether a wrong answer is worth the host's look: it shares a word with a right one, or nearly does.
pub fn is_near_miss(question: &Question, typed: &str) -> bool {
    let long_words = |text: &str| {
        let words = tokens(text).into_iter().take(NEAR_MISS_WORDS);
        Vec::from_iter(words.filter(|word| word.chars().count() >= NEAR_MISS_LETTERS))
    };
    let typed = long_words(typed);
    let is_like = |key: &String| {
        typed.iter().any(|it| strsim::normalized_damerau_levenshtein(key, it) >= NEAR_MISS_LIKENESS)
    };
    question.body.typed_key().iter().any(|key| long_words(key).iter().any(is_like))
}

/// A guess at the closest number is measured by the game, which reads only digits.
pub fn guess_in_digits(question: &Question, typed: &str) -> Option<String> {
    let needs_reading = question.kind() == Kind::Closest
        && typed.chars().count() <= MAX_TYPED_CHARS
        && read_figure(typed).is_none();
    needs_reading.then(|| readings::readings(typed).first().map(Decimal::to_string))?
}

/// An answer's words, with its numbers in digits however they were written.
pub fn plain_words(answer: &str) -> Vec<String> {
    words(answer).into_iter().map(|word| word.text).collect()
}

struct FairHost;

impl Judge for FairHost {
    fn is_spelt_as(&self, key: &str, typed: &str) -> bool {
        is_spelt_as(key, typed)
    }

    fn means(&self, key: &str, typed: &str) -> bool {
        means(key, typed)
    }

    fn numbers_in(&self, typed: &str) -> Vec<Decimal> {
        readings::readings(typed)
    }
}

/// In Pixel a season's number does not count, nor any number at the end.
pub fn names_title(title: &str, guess: &str) -> bool {
    means(title, guess) || means(&title_without_season(title), &title_without_season(guess))
}

pub fn means(key: &str, typed: &str) -> bool {
    let keys = [words(key), words(&without_remarks(key))];
    let fits = |typed: &str| {
        let typed = words(typed);
        keys.iter().any(|key| pairing::agree(key, &typed))
    };
    // A real word was meant as it stands, and a lone key or two could be anything.
    let is_gibberish =
        || typed.trim().chars().count() > 2 && !words(typed).iter().all(word::Word::is_known);
    is_spelt_as(key, typed)
        || fits(typed)
        || pairing::agree(&words_as_spelt(key), &words_as_spelt(typed))
        || (is_gibberish() && fits(&keyboard::in_other_layout(typed)))
}

fn is_spelt_as(key: &str, typed: &str) -> bool {
    let [key, typed] = [key, typed].map(Phrase::new);
    key.is_same(&typed) || keyboard::shapes(&key.key) == keyboard::shapes(&typed.key)
}

/// Without what a host has added in brackets.
fn without_remarks(key: &str) -> String {
    let mut depth = 0_usize;
    let outside = |letter: char| {
        depth =
            depth.saturating_add_signed(isize::from(letter == '(') - isize::from(letter == ')'));
        if depth == 0 && letter != ')' { letter } else { ' ' }
    };
    key.chars().map(outside).collect()
}
