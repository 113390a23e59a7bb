//! Pixel in words. Messages are in Telegram's HTML, and take their numbers from the rules. The
//! Russian avoids verbs that would need a player's gender.

pub mod admin;
pub mod ending;
mod errors;
pub mod guide;
pub mod library;
pub mod private;
pub mod round;
pub mod standing;

use super::rules::Pixels;
use crate::text::Lang;
use crate::text::numbers::number;

pub fn pixels(lang: Lang, amount: Pixels) -> String {
    format!("{}\u{A0}💠", number(lang, amount))
}

/// The lines that are there, one under another.
pub fn lines(lines: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}
