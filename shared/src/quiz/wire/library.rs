//! A host's quizzes, and the files that they take away.

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::quiz::content::{Picture, QuizDraft};

pub const PICTURE_PATH: &str = "/api/v1/picture/upload";
/// Deleted quizzes take no quota, so only this many are kept.
pub const KEPT_DELETED: usize = 20;

impl Picture {
    pub fn path(&self) -> String {
        format!("/pictures/{}", self.id)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedQuiz {
    pub id: String,
    /// Grows with every change.
    pub revision: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredQuiz {
    pub id: String,
    pub quiz: QuizDraft,
    pub revision: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Restored {
    /// It had been offered to the Arena, which has no room for it any more.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub offer_withdrawn: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuizCard {
    pub id: String,
    pub title: String,
    pub cover: Option<Picture>,
    pub question_count: usize,
    /// It has no faults, and can be hosted.
    pub ready: bool,
    pub shared: bool,
    pub updated_at: Millis,
    pub deleted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Library {
    /// The last changed first.
    pub quizzes: Vec<QuizCard>,
    pub used: Quota,
    pub limit: Quota,
    /// Why this user may not host, if they may not.
    pub barred: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quota {
    pub quizzes: usize,
    pub bytes: usize,
}

/// What the holder of a shared link learns before taking a copy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedQuiz {
    pub title: String,
    pub cover: Option<Picture>,
    pub question_count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum QuizFormat {
    Xlsx,
    Json,
    /// The JSON together with its pictures and clips.
    Zip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReportFormat {
    Xlsx,
    Csv,
}

/// An address that needs no token and soon expires, since Telegram fetches a file by itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Download {
    pub path: String,
    pub file_name: String,
}

impl QuizFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Xlsx => "xlsx",
            Self::Json => "json",
            Self::Zip => "zip",
        }
    }
}

impl ReportFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Xlsx => "xlsx",
            Self::Csv => "csv",
        }
    }
}

/// The reply of `quiz/judge`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub correct: bool,
}
