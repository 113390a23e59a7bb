//! Pixel: a group guesses a title from a pixelated screenshot.

mod command;
mod draft;
mod error;
mod game;
mod ledger;
mod library_error;
mod output;
mod puzzle;
pub mod rules;
mod schedule;
pub mod text;
pub mod wire;

pub use command::{Command, Item, Setting};
pub use draft::Draft;
pub use error::PixelError;
pub use game::{PixelGame, Setup, ShopOffers, Status, Stoppable};
pub use ledger::{Account, Reason, Transfer};
pub use library_error::LibraryError;
pub use output::{
    Achievement, Ballot, Cause, Clue, Defeat, Guess, Output, Picture, Reveal, Verdict, Win,
};
pub use puzzle::{MAX_SHOTS, MAX_TITLE_CHARS, MAX_TITLES, Puzzle, add_titles};
pub use schedule::{Period, QuietHours, Schedule};
