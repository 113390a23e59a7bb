//! Pixel: a group guesses a title from a pixelated screenshot.

mod command;
mod event;
mod game;
mod ledger;
mod obstacle;
mod puzzle;
pub mod rules;
mod schedule;
pub mod text;
pub mod wire;

pub use command::{Command, Item, Setting};
pub use event::{
    Achievement, Ballot, Cause, Clue, Defeat, Event, Guess, Picture, Reveal, Verdict, Win,
};
pub use game::{Draft, PixelGame, Setup, Shelf, Status, Stoppable};
pub use ledger::{Account, Reason, Transfer};
pub use obstacle::Obstacle;
pub use puzzle::{MAX_SHOTS, MAX_TITLE_CHARS, MAX_TITLES, Puzzle, add_titles};
pub use schedule::{Period, QuietHours, Schedule};
