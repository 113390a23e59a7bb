//! A round that the group can see, and its way from one picture to the next.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Context, Phase, PixelGame};
use crate::Millis;
use crate::account::{User, UserId};
use crate::pixel::rules::{ADVANCE_MS, HARD_STAGES, HARD_TRIES, Pixels, ROUND_MS, Rules, STAGES};
use crate::pixel::schedule::Awake;
use crate::pixel::{Cause, Defeat, Guess, Output, Picture, PixelError, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Round {
    pub number: i64,
    /// `None` for the bot, whose rounds are in hard mode.
    pub creator: Option<User>,
    pub puzzle: Puzzle,
    pub rules: Rules,
    pub step: usize,
    pub misses: i64,
    pub started_at: Millis,
    pub started: Awake,
    /// The last guess, or the last picture.
    pub stirred: Awake,
    pub nudged: bool,
    pub guesses: Vec<Guess>,
    pub passes: BTreeSet<UserId>,
    pub stakes: BTreeMap<UserId, Pixels>,
    /// The screenshots that were sold, by their place in the puzzle, in order of first sale.
    pub issued: Vec<usize>,
}

impl Round {
    pub fn is_hard(&self) -> bool {
        self.creator.is_none()
    }

    /// How many of the puzzle's screenshots everyone sees.
    pub fn open_shots(&self) -> usize {
        if self.is_hard() { 2 } else { 1 }.min(self.puzzle.shots.len())
    }

    fn steps(&self) -> usize {
        if self.is_hard() { HARD_STAGES.len() } else { STAGES }
    }

    fn stage(&self, step: usize) -> usize {
        if self.is_hard() { HARD_STAGES[step] } else { step }
    }

    pub fn blocks(&self) -> i64 {
        self.rules.blocks[self.stage(self.step)]
    }

    pub fn tries_left(&self) -> i64 {
        (if self.is_hard() { HARD_TRIES } else { self.rules.tries[self.step] }) - self.misses
    }

    /// The 💠 and the points for a win at this step.
    pub fn reward(&self, step: usize) -> (Pixels, i64) {
        let factor = if self.is_hard() { self.rules.hard_factor } else { 1 };
        (self.rules.prizes[self.stage(step)] * factor, self.rules.points[self.stage(step)] * factor)
    }

    pub fn pot(&self) -> Pixels {
        self.stakes.values().sum()
    }

    pub fn is_by(&self, user: UserId) -> bool {
        self.creator.as_ref().is_some_and(|creator| creator.id == user)
    }

    pub fn is_known_to(&self, user: UserId) -> bool {
        self.is_by(user) || self.puzzle.barred.contains(&user)
    }

    pub fn picture(&self, now: Awake) -> Picture {
        let round_ms = (self.started + ROUND_MS - now).max(0);
        Picture {
            shots: self.puzzle.shots[..self.open_shots()].into(),
            blocks: self.blocks(),
            creator: self.creator.clone(),
            step: self.step,
            steps: self.steps(),
            tries_left: self.tries_left(),
            prize: self.reward(self.step).0,
            pot: self.pot(),
            step_ms: (self.stirred + ADVANCE_MS - now).clamp(0, round_ms),
            round_ms,
        }
    }
}

impl PixelGame {
    pub(super) fn round(&self) -> Result<&Round, PixelError> {
        match &self.phase {
            Phase::Playing(round) => Ok(round),
            Phase::Voting(..) => Err(PixelError::Voting),
            Phase::Idle | Phase::Drafting(_) => Err(PixelError::NoRound),
        }
    }

    /// The running round, for someone who does not know its answer.
    pub(super) fn round_for(&self, user: UserId) -> Result<&Round, PixelError> {
        Some(self.round()?).filter(|round| !round.is_known_to(user)).ok_or(PixelError::KnowsAnswer)
    }

    /// Starting a round uses the turn up.
    pub(super) fn begin_round(
        &mut self,
        number: i64,
        creator: Option<User>,
        puzzle: Puzzle,
        cause: Cause,
        cx: &mut Context,
    ) {
        cx.outputs.extend(puzzle.entry.clone().map(Output::EntryUsed));
        self.give_turn(None);
        self.phase = Phase::Playing(Round {
            number,
            creator,
            puzzle,
            rules: self.rules.clone(),
            step: 0,
            misses: 0,
            started_at: cx.now,
            started: self.clock.now,
            stirred: self.clock.now,
            nudged: false,
            guesses: Vec::new(),
            passes: BTreeSet::new(),
            stakes: BTreeMap::new(),
            issued: Vec::new(),
        });
        self.show(cause, cx);
    }

    pub(super) fn show(&self, cause: Cause, cx: &mut Context) {
        let picture = self.round().map(|round| round.picture(self.clock.now));
        cx.outputs.extend(picture.map(|picture| Output::Shown { picture, cause }));
    }

    /// To a sharper picture, or after the last one, to `defeat`.
    pub(super) fn advance(
        &mut self,
        mut round: Round,
        cause: Cause,
        defeat: Defeat,
        cx: &mut Context,
    ) {
        if round.step + 1 == round.steps() {
            return self.lose(round, defeat, cx);
        }
        (round.step, round.misses) = (round.step + 1, 0);
        (round.stirred, round.nudged) = (self.clock.now, false);
        round.passes.clear();
        self.phase = Phase::Playing(round);
        self.show(cause, cx);
    }
}
