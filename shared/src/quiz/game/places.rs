//! The places that a finished game gives, for a table that outlasts it.

use serde::{Deserialize, Serialize};

use super::QuizGame;
use super::roster::Player;
use crate::account::UserId;
use crate::quiz::content::Question;
use crate::quiz::wire::Stats;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Places {
    /// Everyone who answered, the best first. In a game of teams each has their team's place.
    pub players: Vec<(UserId, usize)>,
    /// Those who answered and left before the end, and so have no place.
    pub departed: Vec<UserId>,
    /// The teams that have a name of their own.
    pub teams: Vec<(String, usize)>,
}

impl QuizGame {
    /// `None` for a game that still runs, was stopped, or is a demo.
    pub fn places(&self) -> Option<Places> {
        self.ending().filter(|it| !it.aborted && self.setup.demo.is_none())?;
        let (roster, mut places) = (&self.roster, Places::default());
        let has_answered = |id: &UserId| roster.team_player(*id).is_some_and(Player::has_answered);
        if !self.settings.teams {
            let placed = roster.standings.iter().map(|it| it.id()).zip(1..);
            places.players.extend(placed.filter(|(id, _)| has_answered(id)));
            places.departed.extend(roster.departed().map(|(id, _)| id).filter(has_answered));
            return Some(places);
        }
        for (standing, place) in self.team_tables.overall.iter().zip(1..) {
            let players = Vec::from_iter(standing.players.iter().copied().filter(has_answered));
            let team = self.teams.list.get(&standing.team);
            let team = team.filter(|it| it.solo.is_none() && !players.is_empty());
            places.teams.extend(team.map(|it| (it.name.clone(), place)));
            places.players.extend(players.into_iter().map(|id| (id, place)));
        }
        Some(places)
    }

    /// The scored questions that the room has seen, each with its outcome if it has closed.
    pub fn asked_questions(&self) -> impl Iterator<Item = (&Question, Option<Stats>)> {
        let asked = self.setup.quiz.questions[..self.opened].iter().enumerate();
        let scored = asked.filter(|(_, it)| it.kind().is_scored());
        scored.map(|(index, it)| (it, self.reveals.get(index).map(|reveal| reveal.stats)))
    }

    /// Those who had a seat once the game had begun, unless the host has removed them.
    pub fn participants(&self) -> Vec<UserId> {
        let took_part = |id: &UserId| self.has_started() && self.roster.team_player(*id).is_some();
        self.roster.everyone().map(|(id, _)| id).filter(took_part).collect()
    }
}
