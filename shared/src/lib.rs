//! Stihia's rules, wire types and texts.
//!
//! Nothing here does I/O, reads a clock or draws global randomness, so the same code runs on the
//! server, in the browser and in a replay.

#[macro_use]
pub mod text;

pub mod account;
pub mod chance;
pub mod game;
pub mod paging;
pub mod quiz;
pub mod refusal;
pub mod server_clock;

/// Unix time, or a duration, in milliseconds.
pub type Millis = i64;
