//! A group's library, as the app sees it.

use serde::{Deserialize, Serialize};

use crate::chat::ChatId;

pub const SHOT_UPLOAD_PATH: &str = "/api/v1/pixel/upload";
pub const MAX_ENTRIES: usize = 500;
/// The bot's own rounds show two at once.
pub const MIN_ENTRY_SHOTS: usize = 2;

pub fn shot_path(id: &str) -> String {
    format!("/shots/{id}")
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    pub chat: ChatId,
    pub title: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Groups {
    pub groups: Vec<Group>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Library {
    pub title: String,
    /// The newest first.
    pub entries: Vec<Entry>,
    pub bytes: usize,
    pub max_bytes: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    pub author: String,
    /// It has been played since the library was last gone through.
    pub used: bool,
    pub shot_count: usize,
    /// Only for its author, so that other admins can still guess it.
    pub content: Option<Content>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Content {
    pub titles: Vec<String>,
    pub shots: Vec<String>,
}

/// A new or changed entry, or an uploaded screenshot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stored {
    pub id: String,
}
