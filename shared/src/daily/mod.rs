//! A question every day and `/blitz`, which a club's group plays as Telegram's own quiz polls.

mod blitz;
mod command;
mod game;
pub mod poll;
mod scores;
pub mod text;
pub mod wire;

pub use command::{Command, DailyError, Marked, Output, Placing, Tag};
pub use game::{Daily, read_hour, written_hour};

pub const BLITZ_QUESTIONS: usize = 10;
