//! Stihia's rules, wire types and texts.
//!
//! Nothing here does I/O, reads a clock or draws global randomness, so the same code runs on the
//! server, in the browser and in a replay.

#[macro_use]
mod ids;
#[macro_use]
pub mod text;

pub mod account;
pub mod arena;
pub mod calendar;
pub mod calls;
pub mod chance;
pub mod chat;
pub mod club;
pub mod daily;
pub mod game;
pub mod hook;
pub mod input;
pub mod matcher;
pub mod paging;
pub mod pixel;
pub mod quiz;
pub mod refusal;
pub mod server_clock;
pub mod side_game;
pub mod solo;
pub mod summons;
pub mod team;

/// Unix time, or a duration, in milliseconds.
pub type Millis = i64;

/// The reply of a call that has nothing to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Done {}

/// Takes the item out if it is there, and adds it at the end if not.
pub fn toggle<T: PartialEq>(items: &mut Vec<T>, item: T) {
    match items.iter().position(|other| *other == item) {
        Some(at) => _ = items.remove(at),
        None => items.push(item),
    }
}

/// Does nothing if either place is past the end.
pub fn move_item<T>(items: &mut Vec<T>, from: usize, to: usize) {
    if from.max(to) < items.len() {
        let item = items.remove(from);
        items.insert(to, item);
    }
}
