//! Pixel's rules, through the crate's public interface and on simulated time.

#![allow(clippy::unwrap_used)]

mod group;
mod hard_mode;
mod money;
mod properties;
mod quiet_hours;
mod rounds;
#[path = "../seeded/mod.rs"]
mod seeded;
mod titles;
mod turns;

use seeded::seeded;
