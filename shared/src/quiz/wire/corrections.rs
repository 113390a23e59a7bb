//! What a host has corrected, and what is still in dispute.

use serde::{Deserialize, Serialize};

use super::{Outcome, Person};
use crate::quiz::Points;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CorrectionKind {
    Void,
    /// A void question counts again.
    Restore,
    Rekey,
    Accept,
    /// An accepted answer is wrong again.
    Reject,
    Adjust,
    /// A player goes to another team.
    Move,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correction {
    pub kind: CorrectionKind,
    /// The number of the question, from 1.
    pub question: Option<usize>,
    /// The new key, the typed answer, the reason or the team.
    pub text: String,
    /// Whose points were adjusted, or who was moved.
    pub person: Option<Person>,
    /// Of an adjustment.
    pub points: Points,
    /// How many answers got another verdict.
    pub rejudged: usize,
    /// What it did to the caller's total, on its own question and on all later ones.
    pub own_points: Points,
    /// The caller's new verdict, if they got one.
    pub own_outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Corrections {
    /// In the order in which they were made.
    pub corrections: Vec<Correction>,
}

/// A closed question, in the host's list of what can be corrected.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClosedQuestion {
    pub index: usize,
    pub number: usize,
    pub text: String,
    pub void: bool,
    /// How many players wait for the host's word on their answer.
    pub appeals: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClosedQuestions {
    pub questions: Vec<ClosedQuestion>,
}
