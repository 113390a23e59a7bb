//! The quiz in words. Descriptions take their numbers from the rules in force.

mod bonuses;
mod effects;
pub mod guide;
mod kits;
pub mod screens;
mod skills;

pub use kits::Trait;
