//! Hook: a game of luck in a group chat, with a mute at stake.

mod game;
mod rules;
pub mod text;

pub use game::{Attempt, Command, Event, HookGame, Obstacle, Setup};
pub use rules::{RULES, Rules, Verdict};
