//! Streaks, and the week's table. A streak counts questions and not days, so a day with no question
//! breaks none.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::command::Placing;
use crate::account::UserId;

/// Yesterday's poll can still be open when the hour has been moved, and its votes can come late.
const KEPT_POLLS: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Scores {
    players: BTreeMap<UserId, Score>,
    /// The latest last.
    polls: Vec<DailyPoll>,
    /// The turn of the latest poll that reached the group.
    delivered: u64,
    pub asked_this_week: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct DailyPoll {
    turn: u64,
    /// The turn of the one that the group had before it.
    follows: u64,
    correct: Vec<usize>,
    voters: BTreeSet<UserId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Score {
    streak: u32,
    /// The turn of their latest vote.
    turn: u64,
    right_this_week: usize,
}

impl Scores {
    pub fn ask(&mut self, turn: u64, correct: Vec<usize>) {
        self.polls.drain(..self.polls.len().saturating_sub(KEPT_POLLS - 1));
        self.polls.push(DailyPoll {
            turn,
            follows: self.delivered,
            correct,
            voters: BTreeSet::new(),
        });
    }

    /// Says whether that is news.
    pub fn note_delivered(&mut self, turn: u64) -> bool {
        let is_new = turn > self.delivered && self.polls.iter().any(|it| it.turn == turn);
        if is_new {
            (self.delivered, self.asked_this_week) = (turn, self.asked_this_week + 1);
        }
        is_new
    }

    /// Says whether it counted. Only a player's first vote in a poll does.
    pub fn vote(&mut self, turn: u64, user: UserId, options: &[usize]) -> bool {
        let Some(poll) = self.polls.iter_mut().find(|it| it.turn == turn) else { return false };
        if !poll.voters.insert(user) {
            return false;
        }
        let (is_right, score) = (poll.correct == options, self.players.entry(user).or_default());
        score.right_this_week += usize::from(is_right);
        if turn > score.turn {
            let before = if score.turn == poll.follows { score.streak } else { 0 };
            (score.streak, score.turn) = (if is_right { before + 1 } else { 0 }, turn);
        }
        self.note_delivered(turn);
        true
    }

    /// It lives until they miss a question, and the latest one is not missed yet.
    pub fn streak(&self, user: UserId) -> u32 {
        let latest = self.polls.iter().find(|it| it.turn == self.delivered);
        let alive_from = latest.map_or(self.delivered, |it| it.follows);
        self.players.get(&user).filter(|it| it.turn >= alive_from).map_or(0, |it| it.streak)
    }

    /// The most right answers first, and of those the longer streak.
    pub fn week(&self) -> Vec<Placing> {
        let placing = |(&user, score): (&UserId, &Score)| Placing {
            user,
            right: score.right_this_week,
            figure: self.streak(user).into(),
        };
        let mut table = Vec::from_iter(self.players.iter().map(placing).filter(|it| it.right > 0));
        table.sort_by_key(|it| Reverse((it.right, it.figure)));
        table
    }

    /// Only those whose streak lives are kept.
    pub fn begin_week(&mut self) {
        let alive = self.players.iter().filter(|(user, _)| self.streak(**user) > 0);
        self.players =
            alive.map(|(&user, &score)| (user, Score { right_this_week: 0, ..score })).collect();
        self.asked_this_week = 0;
    }

    pub fn forget(&mut self, user: UserId) -> bool {
        self.players.remove(&user).is_some()
    }
}
