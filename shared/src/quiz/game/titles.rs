//! The titles that a game's facts give at its end. They score nothing.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::QuizGame;
use super::roster::{Played, Player};
use crate::account::UserId;
use crate::quiz::content::{Kind, Programme};
use crate::quiz::wire::{Outcome, Title, TitleKind, Titles};
use crate::refusal::Refusal;

/// Less than these is no feat.
const LEAST_RIGHT: usize = 3;
const LEAST_PLACES: i64 = 2;
const LEAST_STUMPED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Feat {
    kind: TitleKind,
    user: UserId,
    figure: i64,
}

fn is_right(played: &&Played) -> bool {
    played.outcome() == Outcome::Right
}

fn longest_run(player: &Player) -> i64 {
    let counted = Vec::from_iter(player.history.iter().filter(|it| !it.void));
    counted.split(|it| !is_right(it)).map(<[_]>::len).max().unwrap_or(0) as i64
}

impl QuizGame {
    pub fn titles(&self, user: UserId) -> Result<Titles, Refusal> {
        self.role(user)?;
        let title = |&Feat { kind, user, figure }: &Feat| Title {
            kind,
            person: self.roster.person(user).clone(),
            figure,
        };
        Ok(Titles {
            titles: self.ending().ok_or(Refusal::WrongPhase)?.feats.iter().map(title).collect(),
        })
    }

    /// Who has won which. It is empty until the end.
    pub fn title_holders(&self) -> Vec<(UserId, TitleKind)> {
        self.ending().iter().flat_map(|it| &it.feats).map(|it| (it.user, it.kind)).collect()
    }

    pub(super) fn find_feats(&self) -> Vec<Feat> {
        let found = [
            (TitleKind::Fastest, self.fastest()),
            (
                TitleKind::Streak,
                self.best(|_, it| Some(longest_run(it)).filter(|&run| run >= LEAST_RIGHT as i64)),
            ),
            (TitleKind::Comeback, self.best_comeback()),
            (TitleKind::OnlyOne, self.only_one_who_knew()),
        ];
        found
            .into_iter()
            .filter_map(|(kind, it)| it.map(|(user, figure)| Feat { kind, user, figure }))
            .collect()
    }

    /// The highest figure. Of those who share it, the best placed.
    fn best(&self, figure: impl Fn(UserId, &Player) -> Option<i64>) -> Option<(UserId, i64)> {
        let ids = self.roster.standings.iter().map(|it| it.id());
        ids.filter_map(|id| Some((id, figure(id, &self.roster.players[&id])?)))
            .min_by_key(|it| Reverse(it.1))
    }

    /// Among those who were right at least half of the time, so that tapping blindly does not win it.
    fn fastest(&self) -> Option<(UserId, i64)> {
        let least = LEAST_RIGHT.max(self.counted().div_ceil(2));
        let negated_mean = |_, player: &Player| {
            let times =
                Vec::from_iter(player.history.iter().filter(is_right).filter_map(Played::at_ms));
            (times.len() >= least).then(|| -times.iter().sum::<i64>() / times.len() as i64)
        };
        self.best(negated_mean).map(|(user, negated)| (user, -negated))
    }

    fn best_comeback(&self) -> Option<(UserId, i64)> {
        let mut scored =
            (0..self.reveals.len()).filter(|&it| self.setup.quiz.questions[it].kind().is_scored());
        let first_half = 0..scored.nth(self.closed_count / 2).filter(|_| self.closed_count >= 4)?;
        let halfway = self.ranked_round(&first_half);
        let halfway = BTreeMap::from_iter(halfway.iter().map(|it| it.id()).zip(1..));
        self.best(|id, player| {
            let gained = halfway[&id] - self.roster.rank(id, player) as i64;
            (gained >= LEAST_PLACES && !player.played_in(&first_half).is_empty()).then_some(gained)
        })
    }

    /// On the question that the most others got wrong. A closest number always has one winner.
    fn only_one_who_knew(&self) -> Option<(UserId, i64)> {
        let lonely = self.reveals.iter().enumerate().filter(|(index, it)| {
            let is_closest = self.setup.quiz.questions[*index].kind() == Kind::Closest;
            it.stats.right == 1 && it.stats.wrong >= LEAST_STUMPED && !it.void && !is_closest
        });
        let (index, _) = lonely.max_by_key(|(_, it)| it.stats.wrong)?;
        let number = self.setup.quiz.number_of(index)? as i64;
        self.best(|_, player| player.played(index).filter(is_right).map(|_| number))
    }
}
