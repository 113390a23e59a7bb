//! A round that is being set up.

use serde::{Deserialize, Serialize};

use super::Puzzle;
use super::schedule::Awake;
use crate::account::User;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// That of the round which it will be.
    pub number: i64,
    pub creator: User,
    pub puzzle: Puzzle,
    pub(super) touched: Awake,
    pub(super) previewed: bool,
}
