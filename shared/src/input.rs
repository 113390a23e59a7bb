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
pub fn tidy(typed: &str) -> String {
    Vec::from_iter(typed.replace(char::is_control, " ").split_whitespace()).join(" ")
}

pub fn check_count(field: &str, count: usize, allowed: RangeInclusive<usize>) -> Result<(), Fault> {
    let problem = Problem::Count { min: *allowed.start(), max: *allowed.end() };
    require(allowed.contains(&count), field, problem)
}

pub fn check_text(field: &str, text: &str, max: usize) -> Result<(), Fault> {
    require(!text.trim().is_empty(), field, Problem::Empty)?;
    check_length(field, text, max)
}

/// Stops at the first repeat, which comes early in a long list of few possible values.
pub fn check_distinct<T: PartialEq>(field: &str, items: &[T]) -> Result<(), Fault> {
    let distinct = items.iter().enumerate().all(|(index, item)| !items[..index].contains(item));
    require(distinct, field, Problem::Repeated)
}

/// One or more different options out of `option_count`.
pub fn check_choice(field: &str, choice: &[usize], option_count: usize) -> Result<(), Fault> {
    check_count(field, choice.len(), 1..=option_count)?;
    if choice.iter().any(|&option| option >= option_count) {
        return Err(Fault::new(field, Problem::Range { min: 0, max: option_count as i64 - 1 }));
    }
    check_distinct(field, choice)
}
