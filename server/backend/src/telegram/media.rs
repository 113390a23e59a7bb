//! The pictures of a post. A letter only names them: they are made when it is delivered.

use serde::{Deserialize, Serialize};
use stihia_shared::account::User;

/// Telegram's limit.
const ALBUM_SIZE: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Media {
    /// A photo, or an album. With `blocks`, pixelated to that width.
    Shots { shots: Vec<String>, blocks: Option<i64> },
    /// The video in which the blocks resolve.
    Reveal { shot: String, blocks: i64, winner: Option<User> },
}

impl Media {
    /// As many posts as these screenshots need, in full quality.
    pub fn albums(shots: &[String]) -> impl Iterator<Item = Self> {
        shots.chunks(ALBUM_SIZE).map(|shots| Self::Shots { shots: shots.into(), blocks: None })
    }

    /// Each picture of an album counts against the chat's allowance.
    pub fn message_count(&self) -> usize {
        match self {
            Self::Shots { shots, .. } => shots.len().clamp(1, ALBUM_SIZE),
            Self::Reveal { .. } => 1,
        }
    }
}
