//! Limits on the numbers of a file, inside which scoring cannot overflow.

use std::ops::RangeInclusive;

use super::SheetError;
use crate::Millis;
use crate::quiz::content::{BASE_POINTS, TIME_S};
use crate::quiz::{MAX_PLAYERS, Points};

pub fn check_question(base: Points, time_ms: Millis, players: usize) -> Result<(), SheetError> {
    within("base", base, BASE_POINTS)?;
    within("time_ms", time_ms, 1..=TIME_S.end() * 1_000)?;
    within("the number of players", players as i64, 0..=MAX_PLAYERS as i64)
}

pub fn within(
    field: impl ToString,
    value: i64,
    allowed: RangeInclusive<i64>,
) -> Result<(), SheetError> {
    if allowed.contains(&value) {
        return Ok(());
    }
    let (min, max) = allowed.into_inner();
    Err(SheetError::OutOfRange { field: field.to_string(), value, min, max })
}
