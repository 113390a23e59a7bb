//! An answer as a list of words, each with what its spelling tells of it.

use stihia_shared::matcher::tokens;

use super::word::Word;
use super::{keyboard, numbers};

pub fn words(text: &str) -> Vec<Word> {
    read(text, true)
}

/// Numbers in words stay words, in which a slip can be forgiven.
pub fn words_as_spelt(text: &str) -> Vec<Word> {
    read(text, false)
}

fn read(text: &str, reads_names: bool) -> Vec<Word> {
    let text = text.replace('&', " and ");
    let in_chunk = |chunk: &str| {
        let parts = tokens(chunk);
        let about = Word {
            is_capitalised: chunk
                .chars()
                .find(|it| it.is_alphabetic())
                .is_some_and(char::is_uppercase),
            is_part: parts.len() > 1 && !chunk.contains('.'),
            is_cut: chunk.contains('.'),
            ..Word::default()
        };
        parts.into_iter().map(move |text| Word { text, ..about.clone() })
    };
    let words =
        numbers::in_digits(text.split_whitespace().flat_map(in_chunk).collect(), reads_names);
    words.into_iter().map(|word| Word { shape: keyboard::shapes(&word.text), ..word }).collect()
}
