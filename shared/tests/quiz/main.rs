//! The quiz's rules, through the crate's public interface.

#![allow(clippy::unwrap_used)]

mod balance;
mod calculator;
mod ceremony;
mod characters;
mod cohosts;
mod comparison;
mod content;
mod correction_properties;
mod corrections;
mod crashes;
mod defaults;
mod demo;
mod descriptions;
mod editing;
mod evening;
mod flow;
mod game_properties;
mod items;
mod judging;
mod latecomers;
mod later;
mod leavers;
mod mirror;
mod news;
mod night;
mod night_properties;
mod places;
mod play;
mod question_kinds;
mod random_play;
mod record;
mod report;
mod results;
mod roles;
mod scoring_at_answer;
mod scoring_at_close;
mod scoring_properties;
mod second_chances;
#[path = "../seeded/mod.rs"]
mod seeded;
mod settings;
mod sheets;
mod table;
mod tables;
mod teams;

use seeded::seeded;
