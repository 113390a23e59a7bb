//! The countdown, and the host's hand on it: pauses, added time and advancing by itself.

use super::{ABANDONED_AFTER_MS, QuizGame, Stage, Turn};
use crate::Millis;
use crate::account::UserId;
use crate::game::Change;
use crate::quiz::content::Kind;
use crate::quiz::wire::Phase;
use crate::refusal::Refusal;

/// How long a result stays on when the game advances by itself, and longer with an explanation.
const REVIEW_MS: Millis = 8_000;
const EXPLAINED_REVIEW_MS: Millis = 14_000;
/// Once everyone has answered, this is left for playing a skill.
const AFTER_ANSWERS_MS: Millis = 5_000;

impl Stage {
    fn deadline(&self) -> Option<Millis> {
        match self {
            Self::Checking { deadline } | Self::Starting { deadline } => Some(*deadline),
            Self::Asking(round) => Some(round.hurried_to.unwrap_or(round.deadline())),
            Self::Reviewing { deadline } => *deadline,
            Self::Waiting | Self::Ended(_) => None,
        }
    }

    fn delay(&mut self, by: Millis) {
        match self {
            Self::Checking { deadline } | Self::Starting { deadline } => *deadline += by,
            Self::Asking(round) => {
                round.opened_at += by;
                round.hurried_to = round.hurried_to.map(|it| it + by);
            }
            Self::Reviewing { deadline } => *deadline = deadline.map(|it| it + by),
            Self::Waiting | Self::Ended(_) => {}
        }
    }
}

impl QuizGame {
    /// The deadline that people see.
    pub(super) fn countdown(&self) -> Option<Millis> {
        self.stage.deadline().filter(|_| self.paused_at.is_none())
    }

    pub(super) fn paused_ms(&self) -> Option<Millis> {
        Some(self.stage.deadline()? - self.paused_at?)
    }

    pub(super) fn stage_deadline(&self) -> Option<Millis> {
        let abandoned_at = self.active_at + ABANDONED_AFTER_MS;
        self.countdown().or((self.phase() != Phase::End).then_some(abandoned_at))
    }

    pub(super) fn pause(&mut self, by: UserId, turn: &mut Turn) -> Result<Change, Refusal> {
        self.require_host(by)?;
        self.stage.deadline().ok_or(Refusal::WrongPhase)?;
        if self.paused_at.is_some() {
            return Ok(Change::None);
        }
        self.paused_at = Some(turn.now);
        Ok(self.announce_update(turn))
    }

    /// The pause is cut out of the question, so it costs no points for speed.
    pub(super) fn resume(&mut self, by: UserId, turn: &mut Turn) -> Result<Change, Refusal> {
        self.require_host(by)?;
        let Some(paused_at) = self.paused_at.take() else { return Ok(Change::None) };
        self.stage.delay(turn.now - paused_at);
        self.announce_update(turn);
        self.end_check_in_if_complete(turn);
        Ok(Change::Made)
    }

    /// Like a pause, an outage is cut out of the countdown.
    pub(super) fn give_time_back(&mut self, since: Millis, turn: &mut Turn) -> Change {
        let Some(deadline) = self.countdown() else { return Change::None };
        self.stage.delay(turn.now - since.max(self.active_at).min(deadline));
        self.announce_update(turn)
    }

    pub(super) fn extend(
        &mut self,
        by: UserId,
        index: usize,
        time_s: i64,
        turn: &mut Turn,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        let round = self.open_round(index)?;
        if time_s <= round.time_s {
            return Ok(Change::None);
        }
        (round.time_s, round.hurried_to) = (time_s, None);
        Ok(self.announce_update(turn))
    }

    /// When a result that is shown now gives way by itself.
    pub(super) fn review_deadline(&self, now: Millis) -> Option<Millis> {
        let explained = !self.reveals.last()?.explanation.is_empty();
        let review_ms = if explained { EXPLAINED_REVIEW_MS } else { REVIEW_MS };
        self.settings.auto_advance.then_some(now + review_ms)
    }

    /// Typed answers keep their time, in which the host looks through the near misses.
    pub(super) fn hurry_if_all_answered(&mut self, turn: &mut Turn) {
        let Stage::Asking(round) = &mut self.stage else { return };
        let soon = self.paused_at.unwrap_or(turn.now) + AFTER_ANSWERS_MS;
        if self.settings.auto_advance
            && self.setup.quiz.questions[round.index].kind != Kind::Text
            && round.awaited == 0
            && soon < round.hurried_to.unwrap_or(round.deadline())
        {
            round.hurried_to = Some(soon);
            self.announce_update(turn);
        }
    }

    /// Follows a change of the setting in mid-game.
    pub(super) fn reset_auto_advance(&mut self, turn: &mut Turn) {
        let review_deadline = self.review_deadline(turn.now);
        match &mut self.stage {
            Stage::Reviewing { deadline } => (*deadline, self.paused_at) = (review_deadline, None),
            Stage::Asking(round) => round.hurried_to = None,
            _ => {}
        }
        self.hurry_if_all_answered(turn);
    }
}
