//! The names of the kinds of item. What each means is in its file under `kinds`.

use serde::{Deserialize, Serialize};

/// What an item of a quiz is. Every scored kind is judged right or wrong, and then scored alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Played as `Multiple` if more than one option is correct.
    #[default]
    Choice,
    Multiple,
    TrueFalse,
    Text,
    Number,
    Order,
    Closest,
    Match,
    Pin,
    Poll,
    Cloud,
    Round,
    Slide,
    Break,
}
