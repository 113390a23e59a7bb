//! The limits and the defaults of a quiz.

use std::ops::RangeInclusive;

use crate::Millis;
use crate::quiz::Points;

pub const MAX_TITLE_CHARS: usize = 300;
pub const MAX_QUESTION_CHARS: usize = 2_000;
pub const MAX_OPTION_CHARS: usize = 500;
pub const MAX_TYPED_CHARS: usize = 200;
pub const MAX_CLOUD_CHARS: usize = 40;
pub const MAX_ALT_CHARS: usize = 300;
pub const ANSWER_COUNT: RangeInclusive<usize> = 1..=10;
pub const QUESTION_COUNT: RangeInclusive<usize> = 1..=500;
pub const OPTION_COUNT: RangeInclusive<usize> = 2..=10;
pub const TIME_S: RangeInclusive<i64> = 5..=3_600;
pub const BASE_POINTS: RangeInclusive<Points> = 0..=100_000;
pub const CLIP_MS: RangeInclusive<Millis> = 200..=600_000;
pub const DEFAULT_TIME_S: i64 = 20;
pub const DEFAULT_POINTS: Points = 1_000;
pub const BREAK_TIME_S: i64 = 600;

/// Typing and ordering take longer than a tap.
pub const COMPOSING_TIME_S: i64 = 30;
