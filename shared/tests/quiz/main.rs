//! The quiz's rules, through the crate's public interface.

#![allow(clippy::unwrap_used)]

mod calculator;
mod content;
mod demo;
mod descriptions;
mod editing;
mod evening;
mod flow;
mod game_properties;
mod judging;
mod mirror;
mod news;
mod play;
mod question_kinds;
mod report;
mod results;
mod roles;
mod scoring_at_answer;
mod scoring_at_close;
mod scoring_properties;
mod settings;
mod sheets;
mod table;

/// The same cases on every run.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(0x57_1A1A),
        failure_persistence: None,
        ..Default::default()
    }
}
