//! Scoring a game again from a corrected question on. Rolls, skills and targets stay as they were.

use std::collections::BTreeMap;

use super::sheets::{Seat, enter_moves, new_sheet};
use super::{QuizGame, Stage};
use crate::account::UserId;
use crate::quiz::content::Programme;
use crate::quiz::wire::Lucky;
use crate::quiz::{EffectId, Points};

impl QuizGame {
    /// Returns what has changed in each total.
    pub(super) fn rescore_from(&mut self, first: usize) -> BTreeMap<UserId, Points> {
        let before = Vec::from_iter(self.roster.everyone().map(|(id, it)| (id, it.total)));
        let mut turn = self.setup.quiz.scored_before(first);
        for (_, player) in self.roster.everyone_mut() {
            let (kept, later) =
                player.history.split_at(player.history.partition_point(|it| it.index < first));
            player.total = kept.iter().map(|it| it.effects.sum()).sum();
            player.streak = later.first().map_or(player.streak, |it| it.streak_before);
        }
        self.add_adjustments(|after| after <= turn);
        for index in first..self.reveals.len() {
            if self.setup.quiz.questions[index].kind().is_scored() {
                self.rescore(index, turn);
                turn += 1;
                self.add_adjustments(|after| after == turn);
            }
        }
        for (_, player) in self.roster.everyone_mut() {
            player.right_ms = player.history.iter().map(|it| it.right_ms(&self.setup.rules)).sum();
        }
        self.roster.rank_players();
        self.rank_rounds();
        if let Stage::Asking(round) = &mut self.stage {
            round.follow_totals(&self.setup, &self.roster, &self.stakes);
        }
        let gains = before
            .into_iter()
            .zip(self.roster.everyone())
            .map(|((id, was), (_, it))| (id, it.total - was));
        gains.filter(|&(_, gain)| gain != 0).collect()
    }

    fn add_adjustments(&mut self, is_due: impl Fn(usize) -> bool) {
        for (_, user, points) in self.ledger.adjustments().filter(|it| is_due(it.0)) {
            self.roster.present_or_benched(user).into_iter().for_each(|it| it.total += points);
        }
    }

    fn rescore(&mut self, index: usize, turn: usize) {
        if turn > 0 && turn + 1 == self.closed_count {
            self.note_previous_ranks(index);
        }
        let is_void = self.reveals[index].void;
        let plays = Vec::from_iter(
            self.roster.everyone().filter_map(|(id, it)| Some((id, it, it.played(index)?))),
        );
        // With nothing at stake, no effect applies and the streak stands.
        let seats = plays.iter().map(|&(id, player, played)| Seat {
            id,
            player,
            stake: played.stake.filter(|_| !is_void),
        });
        let mut sheet = new_sheet(&self.setup, &self.roster, (index, turn), seats, is_void);
        let answers = plays.iter().filter_map(|(id, _, it)| Some((*id, it.answer.as_ref()?)));
        let skills = plays.iter().filter_map(|(id, _, it)| Some((*id, it.skill?)));
        enter_moves(&mut sheet, answers, skills);

        let scored = sheet.score();
        self.reveals[index].lucky =
            scored.lucky.map(|winner| &scored.rows[winner]).map(|row| Lucky {
                winner: self.roster.person(row.id).clone(),
                points: row.effects.get(EffectId::LuckyBonus),
            });
        let entrants = self.roster.everyone_mut().filter(|(_, it)| it.played(index).is_some());
        for ((_, player), row) in entrants.zip(scored.rows) {
            let place = player.history.partition_point(|it| it.index < index);
            let played = &mut player.history[place];
            (played.effects, played.kit_loss) = (row.effects, row.kit_loss);
            (played.void, played.streak_before) = (is_void, player.streak);
            (player.total, player.streak) = (player.total + played.effects.sum(), row.streak);
        }
    }

    /// The totals are those before this question, which is the last to have closed.
    fn note_previous_ranks(&mut self, index: usize) {
        let entrants = self.roster.everyone().filter(|(_, it)| it.played(index).is_some());
        let mut standings = Vec::from_iter(entrants.map(|(id, player)| {
            let right_ms =
                player.played_in(&(0..index)).iter().map(|it| it.right_ms(&self.setup.rules));
            self.roster.ties.standing(id, player.total).timed(right_ms.sum())
        }));
        standings.sort_unstable();
        for (rank, standing) in (1..).zip(standings) {
            self.roster.players.entry(standing.id()).and_modify(|it| it.previous_rank = Some(rank));
        }
    }
}
