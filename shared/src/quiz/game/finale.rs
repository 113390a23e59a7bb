//! A finished game as Telegram is told of it.

use super::QuizGame;
use crate::account::{User, UserId};
use crate::chat::Venue;
use crate::paging::Window;
use crate::quiz::Points;
use crate::quiz::wire::{TableRow, TeamReport};

pub const PODIUM: usize = 3;

pub struct Winner {
    pub row: TableRow,
    /// `None` for the random prize.
    pub place: Option<usize>,
    /// The team whose place it is.
    pub team: Option<String>,
}

/// A player or a team that is on the podium, or has a prize place below it.
pub struct Placing {
    pub rank: usize,
    pub name: String,
    pub points: Points,
}

/// What Telegram is told of a finished game.
pub struct Finale {
    pub title: String,
    pub host: User,
    pub venue: Option<Venue>,
    pub aborted: bool,
    pub player_count: usize,
    pub closed_count: usize,
    pub placings: Vec<Placing>,
    /// In order of place, and then the random one.
    pub winners: Vec<Winner>,
}

impl QuizGame {
    /// `None` while the game runs, and for a demo.
    pub fn finale(&self) -> Option<Finale> {
        let podium = Window::new(None, Some(PODIUM));
        let results =
            self.results(UserId::SCREEN, podium).ok().filter(|_| self.setup.demo.is_none())?;
        let (placings, placed) = match self.settings.teams {
            true => self.placed_teams(),
            false => {
                let podium = results
                    .standings
                    .iter()
                    .filter(|it| self.roster.players[&it.person.id].has_answered());
                let rows = podium.chain(results.winner_rows.iter().filter(|it| it.rank > PODIUM));
                let placing = |it: &TableRow| Placing {
                    rank: it.rank,
                    name: it.person.label(),
                    points: it.total_points,
                };
                let winner =
                    |row: &TableRow| Winner { place: Some(row.rank), row: row.clone(), team: None };
                (rows.map(placing).collect(), results.winner_rows.iter().map(winner).collect())
            }
        };
        let drawn = results.random_winner_row.map(|row| Winner { place: None, row, team: None });
        Some(Finale {
            title: self.setup.quiz.title.clone(),
            host: self.setup.host.clone(),
            venue: self.setup.venue,
            aborted: results.aborted,
            player_count: results.player_count,
            closed_count: results.closed_count,
            placings,
            winners: placed.into_iter().chain(drawn).collect(),
        })
    }

    fn placed_teams(&self) -> (Vec<Placing>, Vec<Winner>) {
        let (mut placings, mut winners) = (Vec::new(), Vec::new());
        for TeamReport { row: team, members } in self.team_reports() {
            let players = members.iter().filter_map(|it| self.roster.players.get_key_value(&it.id));
            let players = Vec::from_iter(players.filter(|(_, player)| player.has_answered()));
            winners.extend(players.iter().filter(|_| team.prize_place).map(|&(&id, player)| {
                Winner {
                    row: self.table_row(id, player),
                    place: Some(team.rank),
                    team: Some(team.name.clone()),
                }
            }));
            if team.prize_place || (team.rank <= PODIUM && !players.is_empty()) {
                placings.push(Placing {
                    rank: team.rank,
                    name: team.name,
                    points: team.total_points,
                });
            }
        }
        (placings, winners)
    }
}
