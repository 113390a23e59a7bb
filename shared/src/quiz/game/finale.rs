//! A finished game as Telegram is told of it.

use super::QuizGame;
use crate::account::{User, UserId};
use crate::chat::Venue;
use crate::paging::Window;
use crate::quiz::wire::TableRow;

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
                .filter(|row| self.roster.players[&row.person.id].has_answered())
                .collect(),
            winners: placed.chain(drawn).collect(),
        })
    }
}
