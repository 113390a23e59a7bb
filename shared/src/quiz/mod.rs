//! The live quiz.

mod arrangement;
pub mod bundled;
pub mod calculator;
mod checks;
pub mod code;
pub mod comparison;
pub mod content;
mod draws;
pub mod editing;
mod effect;
pub mod figure;
pub mod game;
mod judging;
mod kinds;
pub mod mirror;
pub mod record;
pub mod rules;
pub mod scoring;
pub mod simulation;
mod streak;
pub mod teams;
pub mod text;
pub mod wire;

pub use effect::{Effect, EffectId, Effects};
pub use kinds::{Bonus, Element, Kit, KitLoss, Skill, SkillLock};
pub use streak::StreakRank;

/// Points can be negative, and products of them need 64 bits.
pub type Points = i64;
