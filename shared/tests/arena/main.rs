//! The Arena's rules, through the crate's public interface and on simulated time.

#![allow(clippy::unwrap_used)]

mod attacking;
mod auras;
mod days;
mod epic;
mod events;
mod isle;
mod items;
mod list;
mod properties;
mod questions;
mod referee;
mod rewards;
mod rounds;
#[path = "../seeded/mod.rs"]
mod seeded;
mod status;
