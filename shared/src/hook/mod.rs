//! Hook: a game of luck in a group chat, with a mute at stake.

mod game;
mod rules;
pub mod text;

pub use game::{Attempt, Command, HookError, HookGame, Output, Setup};
pub use rules::{RULES, Rules, Verdict};
