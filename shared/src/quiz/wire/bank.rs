//! All of a host's questions, and which of them a club has heard.

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::quiz::content::QuestionDraft;

/// The most questions that one search returns.
pub const BANK_PAGE: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BankQuestion {
    pub quiz_id: String,
    pub quiz_title: String,
    pub question: QuestionDraft,
    pub last_played: Option<LastPlayed>,
    pub heard: Vec<Heard>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastPlayed {
    pub at: Millis,
    /// The title of that game's quiz.
    pub title: String,
    /// The name of its club.
    pub club: Option<String>,
    pub right: usize,
    pub asked: usize,
}

/// One of the host's clubs has had this question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heard {
    pub club: String,
    pub club_name: String,
    pub at: Millis,
    pub reworded: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeardQuestions {
    pub questions: Vec<HeardQuestion>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeardQuestion {
    /// Among the quiz's items.
    pub index: usize,
    pub text: String,
    pub heard: Vec<Heard>,
}
