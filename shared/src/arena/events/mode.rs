//! How a tournament is played.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Dm,
    Tdm,
    /// A live quiz that the teams were brought to. It cannot be planned.
    Quiz,
}
