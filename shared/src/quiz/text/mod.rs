//! The quiz in words. Descriptions take their numbers from the rules in force.

pub mod aliases;
pub mod bank;
mod bonuses;
pub mod calculator;
pub mod characters;
pub mod corrections;
mod effect_rules;
mod effects;
pub mod fairness;
pub mod files;
pub mod guide;
pub mod hosting;
pub mod import;
mod kits;
pub mod night_editor;
pub mod printing;
pub mod programme;
pub mod record;
pub mod screens;
pub mod show;
mod skills;
pub mod teams;
pub mod telegram;
pub mod workshop;

pub use effect_rules::Source;
pub use kits::Trait;
