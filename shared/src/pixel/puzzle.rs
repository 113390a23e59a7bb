//! What a round asks: a title with its other names, and its screenshots.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::PixelError;
use crate::account::UserId;
use crate::input::tidy;
use crate::matcher::Phrase;

/// With these, a round's whole set-up fits in one message.
pub const MAX_TITLES: usize = 12;
pub const MAX_TITLE_CHARS: usize = 150;
pub const MAX_SHOTS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The first is the one that is revealed.
    pub titles: Vec<String>,
    /// The ids of stored pictures. The first is the one to guess from, and in hard mode the second too.
    pub shots: Vec<String>,
    /// The library's entry that it is.
    pub entry: Option<String>,
    /// Those who know the answer, apart from the round's creator.
    pub barred: BTreeSet<UserId>,
}

/// Adds each line that is a new name. Only a line break parts names: any sign may be inside one.
pub fn add_titles(titles: &[String], typed: &str) -> Result<Vec<String>, PixelError> {
    let mut titles = titles.to_vec();
    for line in typed.lines().map(tidy).filter(|line| !line.is_empty()) {
        if line.chars().count() > MAX_TITLE_CHARS {
            return Err(PixelError::LongTitle);
        }
        if !titles.iter().any(|title| Phrase::new(title).key == Phrase::new(&line).key) {
            titles.push(line);
        }
        if titles.len() > MAX_TITLES {
            return Err(PixelError::ManyTitles);
        }
    }
    if titles.is_empty() { Err(PixelError::NoTitle) } else { Ok(titles) }
}

impl Puzzle {
    pub fn title(&self) -> &str {
        self.titles.first().map_or("", String::as_str)
    }

    pub(super) fn is_named(&self, guess: &str) -> bool {
        self.titles.iter().any(|title| crate::matcher::is_title(title, guess))
    }

    /// The title's letters and digits, or its signs if it has none.
    pub(super) fn letters(&self) -> impl DoubleEndedIterator<Item = char> {
        let has_letters = self.title().chars().any(char::is_alphanumeric);
        self.title().chars().filter(move |c| c.is_alphanumeric() || !has_letters)
    }

    /// Such as `▢▢▢▢: ▢▢`.
    pub(super) fn shape(&self) -> String {
        let letters = BTreeSet::from_iter(self.letters());
        self.title().chars().map(|c| if letters.contains(&c) { '▢' } else { c }).collect()
    }
}
