//! Hook's numbers, its roll, and what a loss can come to.

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::chance::Seed;

pub struct Rules {
    pub steps: u8,
    pub step_ms: Millis,
    /// The chance at each step.
    pub escape_percent: u8,
    pub mute_ms: Millis,
    pub cooldown_ms: Millis,
    /// A person is told to wait at most once in this time.
    pub refusal_gap_ms: Millis,
    /// Telegram makes a mute permanent if it arrives with under 30 s left.
    pub shortest_mute_ms: Millis,
}

pub const RULES: Rules = Rules {
    steps: 5,
    step_ms: 800,
    escape_percent: 14,
    mute_ms: 300_000,
    cooldown_ms: 300_000,
    refusal_gap_ms: 60_000,
    shortest_mute_ms: 60_000,
};

impl Rules {
    pub fn escapes(&self, seed: &Seed, attempt: i64) -> bool {
        let roll = |step: u8| seed.percentile("hook", &[attempt, step.into()]);
        (1..=self.steps).any(|step| roll(step) < self.escape_percent)
    }

    /// The chance of an escape in so many steps, in whole percent.
    pub fn chance_within(&self, steps: u8) -> u8 {
        let staying = 1.0 - f64::from(self.escape_percent) / 100.0;
        (100.0 * (1.0 - staying.powi(steps.into()))).round() as u8
    }

    pub fn may_mute(&self, until: Millis, now: Millis) -> bool {
        until - now >= self.shortest_mute_ms
    }
}

/// Whether a loser was muted, or why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Muted,
    Admin,
    Moderator,
    /// A mute would have replaced someone else's restriction.
    AlreadyRestricted,
    Absent,
    NoRight,
    BasicGroup,
    /// Telegram refused, or took too long.
    Failed,
}
