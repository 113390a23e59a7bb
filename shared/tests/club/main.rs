//! A club's rules, through the crate's public interface.

#![allow(clippy::unwrap_used)]

mod daily;
mod dates;
mod schedule;
mod season;
#[path = "../seeded/mod.rs"]
mod seeded;

use stihia_shared::Millis;

const MINUTE: Millis = 60_000;
const HOUR: Millis = 60 * MINUTE;
const DAY: Millis = 24 * HOUR;
const BERLIN: &str = "Europe/Berlin";

/// Such as `2027-03-26T20:00+01`.
fn at(time: &str) -> Millis {
    time.parse::<jiff::Timestamp>().unwrap().as_millisecond()
}
