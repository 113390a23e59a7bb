//! Pixel in the app: a group's library of puzzles. The game itself is played in Telegram.

pub mod api;
#[cfg(feature = "hydrate")]
mod library;
mod listing;

pub(crate) use listing::Pixel;
