//! The standings within each round of a night.

use std::ops::Range;

use super::QuizGame;
use super::roster::Player;
use crate::account::UserId;
use crate::input::require;
use crate::paging::{Page, Window};
use crate::quiz::content::Programme;
use crate::quiz::scoring::Standing;
use crate::quiz::wire::{BRIEFED_LEADERS, Outcome, RoundTable, Standings, TableRow};
use crate::refusal::{Problem, Refusal};

impl QuizGame {
    /// `round` counts from 0.
    pub fn round_table(
        &self,
        user: UserId,
        round: usize,
        window: Window,
    ) -> Result<Page<TableRow>, Refusal> {
        self.role(user)?;
        let missing = Problem::Unfit {
            ru: "в квизе нет такого раунда",
            en: "the quiz has no such round",
        };
        let rounds = self.setup.quiz.rounds();
        require(round < rounds.len(), "round", missing)?;
        let table = self.roster.round_tables.get(round).ok_or(Refusal::WrongPhase)?;
        let rows =
            window.cut(0..table.len()).map(|place| self.round_row(table, place, &rounds[round]));
        Ok(Page { items: rows.collect(), total: table.len() })
    }

    pub fn standings(&self, user: UserId) -> Result<Standings, Refusal> {
        let mut overall = self.table(user, Window::new(None, Some(BRIEFED_LEADERS)))?.items;
        let own = self.roster.players.get(&user).map(|player| self.table_row(user, player));
        overall.extend(own.filter(|row| row.rank > BRIEFED_LEADERS));
        let round = self.played_rounds().pop().map(|it| self.round_leaders(it, user));
        Ok(Standings {
            round,
            overall,
            teams: self.team_leaders(None, user),
            own_team: self.teams.of(user).filter(|_| self.has_teams()),
        })
    }

    /// Whether this item is the last scored question of a round.
    pub(super) fn ends_round(&self, index: usize) -> bool {
        let is_scored = |it: &usize| self.setup.quiz.questions[*it].kind().is_scored();
        self.setup.quiz.round_of(index).and_then(|(_, items)| items.rev().find(is_scored))
            == Some(index)
    }

    /// Those in which a scored question has closed.
    pub(super) fn played_rounds(&self) -> Vec<(usize, Range<usize>)> {
        let closed = &self.setup.quiz.questions[..self.reveals.len()];
        let is_played = |items: &Range<usize>| {
            closed.iter().take(items.end).skip(items.start).any(|it| it.kind().is_scored())
        };
        self.setup.quiz.rounds().into_iter().enumerate().filter(|(_, it)| is_played(it)).collect()
    }

    pub(super) fn round_leaders(
        &self,
        (round, items): (usize, Range<usize>),
        user: UserId,
    ) -> RoundTable {
        let table = &self.roster.round_tables[round];
        let own = self.roster.players.get(&user).map(|it| self.round_standing(user, it, &items));
        let own = own.and_then(|own| table.binary_search(&own).ok());
        let places =
            (0..table.len().min(BRIEFED_LEADERS)).chain(own.filter(|&it| it >= BRIEFED_LEADERS));
        RoundTable {
            round,
            title: self.setup.quiz.questions[items.start].text.clone(),
            rows: places.map(|place| self.round_row(table, place, &items)).collect(),
            teams: self.team_leaders(Some(round), user),
        }
    }

    /// All that have opened. They are kept sorted, since a whole room asks for one at once.
    pub(super) fn rank_rounds(&mut self) {
        let opened = self.setup.quiz.rounds().into_iter().filter(|items| items.start < self.opened);
        self.roster.round_tables = opened.map(|items| self.ranked_round(&items)).collect();
        self.rank_teams();
    }

    pub(super) fn rank_current_round(&mut self) {
        if let Some((round, items)) =
            self.current_index().and_then(|it| self.setup.quiz.round_of(it))
        {
            self.roster.round_tables[round] = self.ranked_round(&items);
        }
    }

    pub(super) fn ranked_round(&self, items: &Range<usize>) -> Vec<Standing> {
        let players = self.roster.players.iter();
        let mut table = Vec::from_iter(players.map(|(&id, it)| self.round_standing(id, it, items)));
        table.sort_unstable();
        table
    }

    pub(super) fn round_standing(
        &self,
        id: UserId,
        player: &Player,
        items: &Range<usize>,
    ) -> Standing {
        let played = player.played_in(items);
        let standing =
            self.roster.ties.standing(id, played.iter().map(|it| it.effects.sum()).sum());
        standing.timed(played.iter().map(|it| it.right_ms(&self.setup.rules)).sum())
    }

    fn round_row(&self, table: &[Standing], place: usize, items: &Range<usize>) -> TableRow {
        let (id, total_points) = (table[place].id(), table[place].total());
        let player = &self.roster.players[&id];
        let neighbours = [place.checked_sub(1), Some(place + 1)].into_iter().flatten();
        TableRow {
            person: self.roster.person(id).clone(),
            rank: place + 1,
            previous_rank: None,
            total_points,
            correct: player
                .played_in(items)
                .iter()
                .filter(|it| it.outcome() == Outcome::Right)
                .count(),
            streak: player.streak,
            prize_place: false,
            tied: neighbours.filter_map(|it| table.get(it)).any(|it| it.total() == total_points),
            last_points: 0,
        }
    }
}
