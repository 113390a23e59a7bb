//! What every game asks of a typed number or text.

use std::ops::RangeInclusive;

use crate::refusal::{Fault, Problem};

/// Of any file that the site or the bot takes.
pub const MAX_UPLOAD_BYTES: usize = 20 << 20;

pub(crate) fn require(holds: bool, field: &str, problem: Problem) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault::new(field, problem)) }
}

pub(crate) fn check_range(
    field: &str,
    value: i64,
    allowed: RangeInclusive<i64>,
) -> Result<(), Fault> {
    let problem = Problem::Range { min: *allowed.start(), max: *allowed.end() };
    require(allowed.contains(&value), field, problem)
}

pub fn check_length(field: &str, text: &str, max: usize) -> Result<(), Fault> {
    require(text.chars().count() <= max, field, Problem::TooLong { max })
}

/// On one line, with single spaces.
pub(crate) fn tidy(typed: &str) -> String {
    Vec::from_iter(typed.replace(char::is_control, " ").split_whitespace()).join(" ")
}
