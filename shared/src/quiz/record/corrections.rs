//! A record's corrections, and the facts of its game as some of them leave those.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Line, Record};
use crate::account::UserId;
use crate::quiz::wire::Outcome;
use crate::quiz::{MAX_ADJUSTMENT, Points};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordedCorrection {
    /// How many of the record's questions had closed.
    pub after: usize,
    /// How many skills had been played on the next.
    pub after_skills: usize,
    #[serde(flatten)]
    pub amended: Amended,
}

/// A `question` and a `team` are places in the record's lists, from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Amended {
    Void {
        question: usize,
        on: bool,
    },
    /// These two list the players whose verdicts changed.
    Rekey {
        question: usize,
        right: Vec<UserId>,
        wrong: Vec<UserId>,
    },
    Accept {
        question: usize,
        right: Vec<UserId>,
        wrong: Vec<UserId>,
    },
    Adjust {
        player: UserId,
        points: Points,
        reason: String,
    },
    Move {
        player: UserId,
        team: usize,
    },
}

#[derive(Clone, Default)]
pub(super) struct Facts {
    pub void: BTreeSet<usize>,
    /// By question and player, those that are no longer as at the close.
    verdicts: BTreeMap<(usize, UserId), bool>,
    /// Each with how many questions had closed.
    pub adjustments: Vec<(usize, UserId, Points)>,
    pub teams: BTreeMap<UserId, usize>,
}

impl Facts {
    pub fn before_corrections(record: &Record) -> Self {
        let seats = record
            .teams
            .iter()
            .enumerate()
            .flat_map(|(team, members)| members.iter().map(move |&id| (id, team)));
        Self { teams: seats.collect(), ..Self::default() }
    }

    pub fn is_correct(&self, question: usize, line: &Line) -> bool {
        self.verdicts.get(&(question, line.player)).copied().unwrap_or(line.correct)
    }

    /// Says whether the game could have made it. If not, it changes nothing.
    pub fn correct(&mut self, record: &Record, correction: &RecordedCorrection) -> bool {
        let closed = record.questions.get(..correction.after);
        let is_listed =
            |id| record.finisher(id).is_some() || record.departed.iter().any(|it| it.id == id);
        match (closed, &correction.amended) {
            (Some(closed), &Amended::Void { question, on }) if question < closed.len() => {
                if on {
                    self.void.insert(question)
                } else {
                    self.void.remove(&question)
                }
            }
            (
                Some(closed),
                Amended::Rekey { question, right, wrong }
                | Amended::Accept { question, right, wrong },
            ) => {
                let Some(asked) = closed.get(*question) else { return false };
                let answered = asked.answers.iter().filter(|it| it.at_ms.is_some());
                let was = BTreeMap::from_iter(
                    answered.map(|it| (it.player, self.is_correct(*question, it))),
                );
                let now =
                    right.iter().map(|&id| (id, true)).chain(wrong.iter().map(|&id| (id, false)));
                let is_sound = now.clone().all(|(id, verdict)| was.get(&id) == Some(&!verdict));
                self.verdicts.extend(
                    now.filter(|_| is_sound).map(|(id, verdict)| ((*question, id), verdict)),
                );
                is_sound
            }
            (Some(_), &Amended::Adjust { player, points, .. })
                if is_listed(player) && (-MAX_ADJUSTMENT..=MAX_ADJUSTMENT).contains(&points) =>
            {
                self.adjustments.push((correction.after, player, points));
                true
            }
            (Some(_), &Amended::Move { player, team })
                if team < record.teams.len()
                    && self.teams.get(&player).is_some_and(|&it| it != team) =>
            {
                self.teams.insert(player, team);
                true
            }
            _ => false,
        }
    }
}

impl Record {
    fn corrected_facts(&self) -> Facts {
        let mut facts = Facts::before_corrections(self);
        self.corrections.iter().for_each(|it| _ = facts.correct(self, it));
        facts
    }

    /// The places in `teams` of those that have a winner among their players at the end.
    pub fn winning_teams(&self) -> BTreeSet<usize> {
        let teams = self.corrected_facts().teams;
        self.winners.iter().filter_map(|winner| teams.get(winner).copied()).collect()
    }

    /// A player's line on each question that they played, with its number and its last verdict.
    pub fn lines_of(&self, player: UserId) -> Vec<(usize, Line, Outcome)> {
        let facts = self.corrected_facts();
        let lines = self.questions.iter().enumerate().filter_map(|(index, question)| {
            let line = question.answers.iter().find(|line| line.player == player)?;
            let outcome = match line.at_ms {
                _ if facts.void.contains(&index) => Outcome::Void,
                Some(_) if facts.is_correct(index, line) => Outcome::Right,
                Some(_) => Outcome::Wrong,
                None => Outcome::Abstained,
            };
            Some((index + 1, *line, outcome))
        });
        lines.collect()
    }
}
