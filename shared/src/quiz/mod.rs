//! The live quiz.

mod bonus;
pub mod bundled;
pub mod calculator;
pub mod character;
pub mod clip_address;
pub mod code;
pub mod comparison;
pub mod content;
pub mod draws;
mod effect;
mod element;
mod error;
pub mod figure;
pub mod game;
pub mod mirror;
pub mod record;
pub mod rules;
pub mod scoring;
pub mod simulation;
mod skill;
mod streak;
pub mod teams;
pub mod text;
pub mod wire;

pub use bonus::Bonus;
pub use effect::{Effect, EffectId, Effects};
pub use element::{Element, Kit, KitLoss};
pub use error::QuizError;
pub use skill::{Skill, SkillLock};
pub use streak::StreakRank;

/// Points can be negative, and products of them need 64 bits.
pub type Points = i64;

/// The limit for players, and separately for observers.
pub const MAX_PLAYERS: usize = 20_000;
/// Staking everything doubles a total, which a few dozen such questions would take out of range.
pub const MAX_STAKE: Points = 1_000_000_000_000;
pub const MAX_PRIZE_PLACES: usize = 100;
/// Each one scores a part of the game again, and so does each in a check of its record.
pub const MAX_CORRECTIONS: usize = 500;
pub const MAX_REASON_CHARS: usize = 200;
/// Either way, in one adjustment.
pub const MAX_ADJUSTMENT: Points = 1_000_000;
pub const MAX_COHOSTS: usize = 10;

/// The most that a player with this total may stake on a question of these points.
pub fn highest_stake(total: Points, points: Points) -> Points {
    total.max(points).min(MAX_STAKE)
}
