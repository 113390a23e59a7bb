//! What can be asked of a group's game without changing it.

use super::{Phase, PixelGame};
use crate::Millis;
use crate::account::{User, UserId};
use crate::chat::Venue;
use crate::pixel::rules::{Pixels, Rules, TURN_MS};
use crate::pixel::{Achievement, Picture, Schedule};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Open,
    Turn { holder: User, left_ms: Millis },
    Drafting(User),
    Playing(Picture),
    Voting { left_ms: Millis },
}

/// What `/stop` would stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stoppable {
    pub round: i64,
    /// Only for its creator: an admin could read it, decline, and guess. Empty if it has none yet.
    pub title: Option<String>,
    /// The group is guessing, so there is an answer to reveal.
    pub running: bool,
}

impl PixelGame {
    pub fn is_on(&self) -> bool {
        self.on
    }

    pub fn venue(&self) -> Venue {
        self.venue
    }

    /// The group's name.
    pub fn group(&self) -> &str {
        &self.group
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn schedule(&self) -> &Schedule {
        &self.clock.schedule
    }

    pub fn starts_own_rounds(&self) -> bool {
        self.own_rounds
    }

    pub fn balance(&self, user: UserId) -> Pixels {
        self.players.get(&user).map_or(self.rules.start, |player| player.balance)
    }

    pub fn has_earned(&self, user: UserId, achievement: Achievement) -> bool {
        self.players.get(&user).is_some_and(|player| player.achievements.contains(&achievement))
    }

    pub fn status(&self, now: Millis) -> Status {
        let now = self.clock.reading(now);
        match (&self.phase, &self.turn.holder) {
            (Phase::Idle, None) => Status::Open,
            (Phase::Idle, Some(holder)) => {
                Status::Turn { holder: holder.clone(), left_ms: self.turn.since + TURN_MS - now }
            }
            (Phase::Drafting(draft), _) => Status::Drafting(draft.creator.clone()),
            (Phase::Playing(round), _) => Status::Playing(round.picture(now)),
            (Phase::Voting(_, vote), _) => Status::Voting { left_ms: vote.ends - now },
        }
    }

    pub fn stoppable(&self, by: UserId) -> Option<Stoppable> {
        let (round, puzzle, own) = match &self.phase {
            Phase::Idle => return None,
            Phase::Drafting(draft) => (draft.number, &draft.puzzle, draft.creator.id == by),
            Phase::Playing(round) | Phase::Voting(round, _) => {
                (round.number, &round.puzzle, round.is_by(by))
            }
        };
        Some(Stoppable {
            round,
            title: own.then(|| puzzle.title().into()),
            running: self.round().is_ok(),
        })
    }
}
