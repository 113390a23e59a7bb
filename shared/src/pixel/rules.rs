//! Every number of Pixel. A group's admins can change the amounts, and nobody the times.

use std::ops::RangeInclusive;
use std::slice::from_mut;

use serde::{Deserialize, Serialize};

use crate::Millis;

const MINUTE: Millis = 60_000;
const HOUR: Millis = 60 * MINUTE;

pub const GUESS_GAP_MS: Millis = 30_000;
pub const NUDGE_MS: Millis = 3 * HOUR;
pub const ADVANCE_MS: Millis = 6 * HOUR;
pub const ROUND_MS: Millis = 48 * HOUR;
pub const DRAFT_MS: Millis = HOUR;
pub const REMINDER_MS: Millis = 15 * MINUTE;
pub const TURN_MS: Millis = 12 * HOUR;
pub const OWN_ROUND_MS: Millis = 24 * HOUR;
pub const VOTE_MS: Millis = 15 * MINUTE;
/// How far back the quorum of `/pass` and the limit on paid wins look.
pub const LOOK_BACK_MS: Millis = 24 * HOUR;

pub const STAGES: usize = 5;
/// Stages count from 0 here, and from 1 in messages.
pub const HOST_BONUS_STAGES: RangeInclusive<usize> = 1..=3;
pub const HARD_STAGES: [usize; 2] = [0, 2];
pub const HARD_TRIES: i64 = 1;
pub const MIN_PASSES: usize = 3;
pub const MIN_VOTES: usize = 3;
/// The bot takes one turn in this many.
pub const TAKEN_TURN_ODDS: u64 = 8;
/// Late guesses at the round that has just ended must not use up the new one's two tries.
pub const TAKEN_TURN_PAUSE_MS: Millis = MINUTE;
pub const VETERAN_ROUNDS: u32 = 10;

/// An amount of 💠.
pub type Pixels = i64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub blocks: [i64; STAGES],
    pub tries: [i64; STAGES],
    pub prizes: [Pixels; STAGES],
    pub points: [i64; STAGES],
    pub hard_factor: i64,
    pub host_bonus: Pixels,
    pub host_points: i64,
    pub paid_wins: i64,
    pub start: Pixels,
    pub min_bounty: Pixels,
    pub last_letter: Pixels,
    pub first_letter: Pixels,
    pub shape: Pixels,
    /// A buyer's first, second and third.
    pub screenshots: [Pixels; 3],
}

pub const DEFAULT: Rules = Rules {
    blocks: [12, 20, 32, 48, 72],
    tries: [1, 2, 3, 4, 5],
    prizes: [40, 30, 25, 20, 15],
    points: [5, 4, 3, 2, 1],
    hard_factor: 2,
    host_bonus: 15,
    host_points: 1,
    paid_wins: 3,
    start: 50,
    min_bounty: 30,
    last_letter: 60,
    first_letter: 100,
    shape: 120,
    screenshots: [150, 225, 300],
};

/// A field of the rules, as `/pixel set` names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Amount {
    Blocks,
    Tries,
    Prizes,
    Points,
    Hard,
    HostBonus,
    HostPoints,
    PaidWins,
    Start,
    Bounty,
    Last,
    First,
    Shape,
    Shots,
}

impl Amount {
    pub const ALL: [Self; 14] = [
        Self::Blocks,
        Self::Tries,
        Self::Prizes,
        Self::Points,
        Self::Hard,
        Self::HostBonus,
        Self::HostPoints,
        Self::PaidWins,
        Self::Start,
        Self::Bounty,
        Self::Last,
        Self::First,
        Self::Shape,
        Self::Shots,
    ];

    pub fn slug(self) -> &'static str {
        match self {
            Self::Blocks => "blocks",
            Self::Tries => "tries",
            Self::Prizes => "prizes",
            Self::Points => "points",
            Self::Hard => "hard",
            Self::HostBonus => "hostbonus",
            Self::HostPoints => "hostpoints",
            Self::PaidWins => "paidwins",
            Self::Start => "start",
            Self::Bounty => "bounty",
            Self::Last => "last",
            Self::First => "first",
            Self::Shape => "shape",
            Self::Shots => "shots",
        }
    }

    pub fn allowed(self) -> RangeInclusive<i64> {
        match self {
            Self::Blocks => 4..=200,
            // Everyone who has guessed must fit in one menu of 100 buttons.
            Self::Tries => 1..=15,
            Self::Hard => 1..=10,
            Self::PaidWins => 0..=100,
            Self::Bounty => 1..=100_000,
            _ => 0..=100_000,
        }
    }

    pub fn values(self, rules: &Rules) -> Vec<i64> {
        self.of(&mut rules.clone()).to_vec()
    }

    pub(super) fn of(self, rules: &mut Rules) -> &mut [i64] {
        match self {
            Self::Blocks => &mut rules.blocks,
            Self::Tries => &mut rules.tries,
            Self::Prizes => &mut rules.prizes,
            Self::Points => &mut rules.points,
            Self::Hard => from_mut(&mut rules.hard_factor),
            Self::HostBonus => from_mut(&mut rules.host_bonus),
            Self::HostPoints => from_mut(&mut rules.host_points),
            Self::PaidWins => from_mut(&mut rules.paid_wins),
            Self::Start => from_mut(&mut rules.start),
            Self::Bounty => from_mut(&mut rules.min_bounty),
            Self::Last => from_mut(&mut rules.last_letter),
            Self::First => from_mut(&mut rules.first_letter),
            Self::Shape => from_mut(&mut rules.shape),
            Self::Shots => &mut rules.screenshots,
        }
    }
}
