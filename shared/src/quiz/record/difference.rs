//! What a check can find. Questions count from 0.

use crate::account::UserId;
use crate::chance::SeedHash;
use crate::quiz::scoring::SheetError;
use crate::quiz::{Points, Skill};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Difference {
    /// The seed has another hash than the record says.
    Seed {
        recorded: SeedHash,
        replayed: SeedHash,
    },
    /// The record is bound to another hash than the one that was shown during the game.
    ShownHash {
        recorded: SeedHash,
        shown: SeedHash,
    },
    /// The game shows someone else, or another total, in this place. Each is a name with a total.
    Table {
        place: usize,
        recorded: Option<String>,
        shown: Option<String>,
    },
    Avatar {
        recorded: Option<UserId>,
        replayed: Option<UserId>,
    },
    /// The game could not have made it. Corrections count from 0.
    Correction {
        number: usize,
    },
    /// The replay has another team, or another total, in this place.
    Team {
        place: usize,
    },
    /// `first` is listed before `second`, yet answered later.
    Order {
        question: usize,
        first: UserId,
        second: UserId,
    },
    /// Played a second time, by someone who could not attack, or where no skill applies.
    Skill {
        question: usize,
        player: UserId,
        skill: Skill,
    },
    /// Below zero, or more than the player could stake.
    Stake {
        question: usize,
        player: UserId,
        stake: Points,
    },
    Target {
        question: usize,
        player: UserId,
        recorded: Option<UserId>,
        replayed: Option<UserId>,
    },
    Points {
        question: usize,
        player: UserId,
        recorded: Points,
        replayed: Points,
    },
    Lucky {
        question: usize,
        recorded: Option<UserId>,
        replayed: Option<UserId>,
    },
    Total {
        player: UserId,
        recorded: Points,
        replayed: Points,
    },
    Correct {
        player: UserId,
        recorded: usize,
        replayed: usize,
    },
    Rank {
        player: UserId,
        recorded: usize,
        replayed: usize,
    },
    Winners {
        recorded: Vec<UserId>,
        replayed: Vec<UserId>,
    },
    RandomPrize {
        recorded: Option<UserId>,
        replayed: Option<UserId>,
    },
}

/// Why a record cannot be replayed at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("{0}")]
    Game(#[from] SheetError),
    #[error("question {}: {}", .0 + 1, .1)]
    Question(usize, SheetError),
}
