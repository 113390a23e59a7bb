//! Prize places and the random prize.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::roster::Player;
use super::{QuizGame, Setup, Turn};
use crate::account::{User, UserId};
use crate::chat::Venue;
use crate::game::Change;
use crate::paging::Window;
use crate::quiz::draws;
use crate::quiz::wire::{Phase, TableRow};
use crate::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Ending {
    pub aborted: bool,
    /// In order of place.
    pub winners: Vec<UserId>,
    pub random_winner: Option<UserId>,
    /// Games of format 7 gave a place its prize even if its holder had answered nothing.
    #[serde(default)]
    pub needs_answer: bool,
}

impl Ending {
    pub const ABORTED: Self =
        Self { aborted: true, winners: Vec::new(), random_winner: None, needs_answer: true };
}

pub const PODIUM: usize = 3;

pub struct Winner {
    pub row: TableRow,
    /// `None` for the random prize.
    pub place: Option<usize>,
}

/// What Telegram is told of a finished game.
pub struct Finale {
    pub title: String,
    pub host: User,
    pub venue: Option<Venue>,
    pub aborted: bool,
    pub player_count: usize,
    pub closed_count: usize,
    pub podium: Vec<TableRow>,
    /// In order of place, and then the random one.
    pub winners: Vec<Winner>,
}

impl QuizGame {
    /// `None` while the game runs, and for a demo.
    pub fn finale(&self) -> Option<Finale> {
        let podium = Window::new(None, Some(PODIUM));
        let results =
            self.results(UserId::SCREEN, podium).ok().filter(|_| self.setup.demo.is_none())?;
        let placed =
            results.winner_rows.into_iter().map(|row| Winner { place: Some(row.rank), row });
        let drawn = results.random_winner_row.map(|row| Winner { place: None, row });
        Some(Finale {
            title: self.setup.quiz.title.clone(),
            host: self.setup.host.clone(),
            venue: self.setup.venue,
            aborted: results.aborted,
            player_count: results.player_count,
            closed_count: results.closed_count,
            podium: (results.standings.into_iter())
                .filter(|row| self.may_win(row.person.id))
                .collect(),
            winners: placed.chain(drawn).collect(),
        })
    }

    pub(super) fn set_prize_places(
        &mut self,
        by: UserId,
        places: &[i64],
        turn: &mut Turn,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        self.require_phase(&[Phase::Waiting])?;
        let places: BTreeSet<usize> = places.iter().map(|&place| place as usize).collect();
        if places.iter().eq(&self.prize_places) {
            return Ok(Change::None);
        }
        self.prize_places = places.into_iter().collect();
        self.note_roster(None, turn);
        Ok(Change::Made)
    }

    pub(super) fn wins_prize(&self, user: UserId, rank: usize) -> bool {
        match self.ending() {
            Some(ending) => ending.winners.contains(&user),
            None => !user.is_bot() && self.prize_places.contains(&rank) && self.may_win(user),
        }
    }

    /// Being in the room is not enough, once there has been something to answer.
    fn may_win(&self, user: UserId) -> bool {
        self.reveals.is_empty() || self.roster.players.get(&user).is_some_and(Player::has_answered)
    }

    /// For a game whose last question has closed.
    pub(super) fn award_prizes(&self) -> Ending {
        let Setup { seed, rules, .. } = &self.setup;
        let winners =
            draws::winners(&self.roster.standings, &self.prize_places, |id| self.may_win(id));
        let players = self.roster.players.iter().map(|(&id, player)| (id, player.correct_count()));
        let random_winner =
            draws::random_winner(seed, rules, self.reveals.len(), players, &winners);
        Ending { aborted: false, winners, random_winner, needs_answer: true }
    }
}
