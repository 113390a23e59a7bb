//! What a player learns about their own score.

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::account::UserId;
use crate::quiz::content::Kind;
use crate::quiz::{Effect, Effects, KitLoss, Points, Skill};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Right,
    Wrong,
    Abstained,
    /// The host has voided the question.
    Void,
}

/// The points of one question, and the effects that sum to them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Breakdown {
    pub points: Points,
    pub element_effects: Vec<Effect>,
    pub skill_effects: Vec<Effect>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kit_loss: Option<KitLoss>,
}

impl Breakdown {
    pub fn new(effects: &Effects, kit_loss: Option<KitLoss>) -> Self {
        let (skill_effects, element_effects) = effects.iter().partition(|it| it.id.is_skill());
        Self { points: effects.sum(), element_effects, skill_effects, kit_loss }
    }

    pub fn effects(&self) -> impl Iterator<Item = Effect> {
        self.element_effects.iter().chain(&self.skill_effects).copied()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnswerReply {
    /// Null while answers are sealed.
    pub correct: Option<bool>,
    #[serde(flatten)]
    pub breakdown: Breakdown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SkillReply {
    pub target: Option<UserId>,
    pub skill_effects: Vec<Effect>,
}

/// The place is as of the last close; the outcome and the breakdown are of the current question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MyRank {
    pub rank: usize,
    pub total_points: Points,
    pub streak: u32,
    pub points_to_prev: Option<Points>,
    pub prize_place: bool,
    /// The rank before the last close, once two questions have closed.
    pub previous_rank: Option<usize>,
    /// How many scored questions the place counts.
    pub closed_count: usize,
    pub index: Option<usize>,
    /// Null until the player answers, or with sealed answers, until the question closes.
    pub outcome: Option<Outcome>,
    #[serde(flatten)]
    pub breakdown: Breakdown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MyScore {
    pub total_points: Points,
    pub questions: Vec<QuestionScore>,
    /// What the host has added or taken, in all.
    #[serde(default)]
    pub adjustment: Points,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionScore {
    pub index: usize,
    /// From 1, among the scored questions.
    pub number: usize,
    pub outcome: Outcome,
    #[serde(flatten)]
    pub breakdown: Breakdown,
    pub kind: Kind,
    pub text: String,
    pub explanation: String,
    pub correct_options: Vec<String>,
    pub chosen_options: Vec<String>,
    pub at_ms: Option<Millis>,
    pub skill: Option<Skill>,
    /// The player may ask the host to look at their answer.
    #[serde(default)]
    pub can_appeal: bool,
    /// They have, and the host has not replied yet.
    #[serde(default)]
    pub appealed: bool,
}
