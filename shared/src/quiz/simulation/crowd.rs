//! How modelled players know, hurry and use their skills. None of it depends on their element.

use rand::Rng;
use rand::seq::SliceRandom;
use rand_distr::{Distribution, LogNormal};
use serde::Serialize;

use super::Dice;
use crate::Millis;
use crate::quiz::Skill;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Crowd {
    /// Each player's chance of being right is drawn evenly between these percentages.
    pub knowledge: [u8; 2],
    /// Times are log-normal. One past the limit is no answer.
    pub median_s: f64,
    /// The standard deviation of a time's logarithm.
    pub spread: f64,
    /// The percentage of their skills that players use, each on a question taken at random.
    pub skills: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    Mixed,
    Experts,
    Party,
}

impl Model {
    pub const ALL: [Self; 3] = [Self::Mixed, Self::Experts, Self::Party];

    pub fn slug(self) -> &'static str {
        match self {
            Self::Mixed => "mixed",
            Self::Experts => "experts",
            Self::Party => "party",
        }
    }

    pub fn crowd(self) -> Crowd {
        match self {
            Self::Mixed => Crowd { knowledge: [40, 90], median_s: 5.4, spread: 0.5, skills: 0 },
            Self::Experts => Crowd { knowledge: [70, 95], median_s: 4.0, spread: 0.4, skills: 100 },
            Self::Party => Crowd { knowledge: [25, 75], median_s: 8.0, spread: 0.6, skills: 50 },
        }
    }
}

pub(super) struct Player {
    knowledge: f64,
    seconds: LogNormal<f64>,
}

impl Crowd {
    pub(super) fn draw_player(&self, dice: &mut Dice) -> Player {
        let [low, high] = self.knowledge.map(|percent| f64::from(percent) / 100.0);
        let seconds = LogNormal::new(self.median_s.ln(), self.spread.clamp(0.0, f64::MAX));
        Player {
            knowledge: low + (high - low) * dice.random::<f64>(),
            seconds: seconds.expect("a spread is a number"),
        }
    }

    /// Each skill that a player will use, with its question.
    pub(super) fn plan_skills(&self, dice: &mut Dice, questions: usize) -> Vec<(usize, Skill)> {
        let mut skills = Vec::from(Skill::ALL);
        skills.retain(|_| dice.random_range(0..100) < self.skills);
        skills.shuffle(dice);
        let mut indexes = Vec::from_iter(0..questions);
        let (chosen, _) = indexes.partial_shuffle(dice, skills.len());
        chosen.iter().copied().zip(skills).collect()
    }
}

impl Player {
    /// When they answer, and whether rightly.
    pub(super) fn answer(&self, dice: &mut Dice) -> (Millis, bool) {
        ((self.seconds.sample(dice) * 1_000.0) as Millis, dice.random::<f64>() < self.knowledge)
    }
}
