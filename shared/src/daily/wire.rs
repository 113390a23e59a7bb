//! The daily question, as the API carries it.

use serde::{Deserialize, Serialize};

use super::poll::Misfit;
use crate::account::UserId;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyView {
    /// Such as `10:00`, in the club's zone. Null while it is off.
    pub hour: Option<String>,
    /// The caller's right answers in a row.
    pub streak: u32,
    /// The top of this week's table.
    pub week: Vec<WeekRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WeekRow {
    pub id: UserId,
    pub name: String,
    pub right: usize,
    pub streak: u32,
}

/// For the club's hosts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pool {
    pub quizzes: Vec<PooledQuiz>,
    /// How many questions can still be asked.
    pub left: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PooledQuiz {
    pub id: String,
    pub title: String,
    pub left: usize,
    pub played: usize,
    pub passed_over: Vec<PassedOver>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PassedOver {
    /// Its number in the quiz.
    pub number: usize,
    /// How it begins. It is empty unless the quiz is the caller's.
    pub excerpt: String,
    /// Null for a question that its author has not finished.
    pub misfit: Option<Misfit>,
    pub reason: String,
}
