//! The recorded facts of one question. A sheet cannot hold an impossible one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::TieOrder;
use crate::Millis;
use crate::account::UserId;
use crate::quiz::rules::{Perks, Rules};
use crate::quiz::{Bonus, Element, Points, Skill};

/// What a question is played for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rules: Rules,
    pub base: Points,
    pub time_ms: Millis,
    pub bonuses: Vec<Bonus>,
    pub lucky_roll: u64,
}

/// A player as the question opens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub id: UserId,
    #[serde(default)]
    pub element: Option<Element>,
    #[serde(default)]
    pub avatar: bool,
    #[serde(default)]
    pub total: Points,
    #[serde(default)]
    pub streak: u32,
    #[serde(default)]
    pub rolls: Rolls,
}

/// Each from 0 to 99. The default fires nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rolls {
    pub drawback: u8,
    pub ash: u8,
    pub gust: u8,
    pub gust_double: u8,
}

impl Default for Rolls {
    fn default() -> Self {
        Self { drawback: 99, ash: 99, gust: 99, gust_double: 99 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SkillPlay {
    pub skill: Skill,
    pub target: Option<UserId>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SheetError {
    #[error("player {0} is listed twice")]
    ListedTwice(UserId),
    #[error("unknown player {0}")]
    UnknownPlayer(UserId),
    #[error("two answers from player {0}")]
    TwoAnswers(UserId),
    #[error("two skills from player {0}")]
    TwoSkills(UserId),
    #[error("the answer of player {player} at {at_ms} ms is outside the limit of {time_ms} ms")]
    OutsideLimit { player: UserId, at_ms: Millis, time_ms: Millis },
    #[error("player {0} is right with no time of answer")]
    RightWithoutTime(UserId),
    #[error("the THIEF or FOG of player {0} needs another player as its target")]
    NoTarget(UserId),
    #[error("more than one player is the avatar")]
    TwoAvatars,
    #[error("{field} is {value}, outside {min} to {max}")]
    OutOfRange { field: String, value: i64, min: i64, max: i64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Right {
    pub at_ms: Millis,
    /// Among the correct answers, from 1.
    pub place: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub entrant: Entrant,
    pub answered: bool,
    /// `None` is a miss: a wrong answer or no answer.
    pub right: Option<Right>,
    pub skill: Option<Skill>,
    pub fogged: bool,
}

impl Line {
    pub fn plays(&self, skill: Skill) -> bool {
        self.skill == Some(skill)
    }
}

/// Lists of players hold positions in `lines`, in order of arrival.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub(super) terms: Terms,
    pub(super) lines: Vec<Line>,
    positions: BTreeMap<UserId, usize>,
    pub(super) first_answer: Option<UserId>,
    pub(super) correct: Vec<usize>,
    /// Each thief with their target.
    pub(super) thefts: Vec<(usize, usize)>,
    pub(super) ties: TieOrder,
    pub(super) stakes: Option<BTreeMap<UserId, Points>>,
}

impl Sheet {
    pub fn new(
        terms: Terms,
        entrants: impl IntoIterator<Item = Entrant>,
    ) -> Result<Self, SheetError> {
        let mut positions = BTreeMap::new();
        let mut lines = Vec::new();
        for entrant in entrants {
            if positions.insert(entrant.id, lines.len()).is_some() {
                return Err(SheetError::ListedTwice(entrant.id));
            }
            lines.push(Line { entrant, answered: false, right: None, skill: None, fogged: false });
        }
        if lines.iter().filter(|line| line.entrant.avatar).count() > 1 {
            return Err(SheetError::TwoAvatars);
        }
        let (correct, thefts, ties, stakes) = Default::default();
        Ok(Self { terms, lines, positions, first_answer: None, correct, thefts, ties, stakes })
    }

    pub fn with_ties(self, ties: TieOrder) -> Self {
        Self { ties, ..self }
    }

    pub fn player_count(&self) -> usize {
        self.lines.len()
    }

    pub fn time_ms(&self) -> Millis {
        self.terms.time_ms
    }

    pub fn record_answer(
        &mut self,
        player: UserId,
        at_ms: Millis,
        correct: bool,
    ) -> Result<(), SheetError> {
        let position = self.position(player)?;
        let (line, time_ms) = (&mut self.lines[position], self.terms.time_ms);
        if line.answered {
            return Err(SheetError::TwoAnswers(player));
        }
        if !(0..=time_ms).contains(&at_ms) {
            return Err(SheetError::OutsideLimit { player, at_ms, time_ms });
        }
        line.answered = true;
        self.first_answer.get_or_insert(player);
        if correct {
            self.mark_right(position, at_ms);
        }
        Ok(())
    }

    /// Changes verdicts: `right` is every correct answer with its time, in order of arrival.
    pub fn rejudge(&mut self, right: impl IntoIterator<Item = (UserId, Millis)>) {
        for position in self.correct.drain(..) {
            self.lines[position].right = None;
        }
        for (player, at_ms) in right {
            let answered = self.position(player).ok().filter(|&it| self.lines[it].answered);
            if let Some(position) = answered {
                self.mark_right(position, at_ms.clamp(0, self.terms.time_ms));
            }
        }
    }

    fn mark_right(&mut self, position: usize, at_ms: Millis) {
        self.correct.push(position);
        self.lines[position].right = Some(Right { at_ms, place: self.correct.len() as i64 });
    }

    pub fn record_skill(&mut self, player: UserId, play: SkillPlay) -> Result<(), SheetError> {
        let position = self.position(player)?;
        if self.lines[position].skill.is_some() {
            return Err(SheetError::TwoSkills(player));
        }
        if play.skill.is_attack() {
            let target = play.target.filter(|&target| target != player);
            let target = self.position(target.ok_or(SheetError::NoTarget(player))?)?;
            if play.skill == Skill::Fog {
                self.lines[target].fogged = true;
            } else {
                self.thefts.push((position, target));
            }
        }
        self.lines[position].skill = Some(play.skill);
        Ok(())
    }

    pub(super) fn position(&self, player: UserId) -> Result<usize, SheetError> {
        self.positions.get(&player).copied().ok_or(SheetError::UnknownPlayer(player))
    }

    pub(super) fn has(&self, bonus: Bonus) -> bool {
        self.terms.bonuses.contains(&bonus)
    }

    pub(super) fn hall(&self) -> i64 {
        self.terms.rules.hall(self.lines.len() as i64)
    }

    pub(super) fn perks(&self) -> &Perks {
        let rules = &self.terms.rules;
        if self.has(Bonus::AllElementsBoost) { &rules.boosted_perks } else { &rules.perks }
    }
}
