//! The host's hand on the clock: pauses, added time and advancing by itself.

use super::{Context, QuizGame, Stage};
use crate::Millis;
use crate::account::UserId;
use crate::game::Change;
use crate::refusal::Refusal;

/// How long a result stays on when the game advances by itself, and longer with an explanation.
const REVIEW_MS: Millis = 8_000;
const EXPLAINED_REVIEW_MS: Millis = 14_000;
/// Once everyone has answered, this is left for playing a skill.
const AFTER_ANSWERS_MS: Millis = 5_000;

impl QuizGame {
    pub(super) fn pause(&mut self, by: UserId, cx: &mut Context) -> Result<Change, Refusal> {
        self.require_host(by)?;
        self.stage.deadline().ok_or(Refusal::WrongPhase)?;
        if !self.clock.pause(cx.now) {
            return Ok(Change::None);
        }
        Ok(self.announce_update(cx))
    }

    pub(super) fn resume(&mut self, by: UserId, cx: &mut Context) -> Result<Change, Refusal> {
        self.require_host(by)?;
        if !self.clock.resume(&mut self.stage, cx.now) {
            return Ok(Change::None);
        }
        self.announce_update(cx);
        self.end_check_in_if_complete(cx);
        Ok(Change::Made)
    }

    pub(super) fn give_time_back(&mut self, since: Millis, cx: &mut Context) -> Change {
        if !self.clock.give_back(&mut self.stage, since, cx.now) {
            return Change::None;
        }
        self.announce_update(cx)
    }

    pub(super) fn extend(
        &mut self,
        by: UserId,
        index: usize,
        time_s: i64,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        let round = self.open_round(index)?;
        if time_s <= round.time_s {
            return Ok(Change::None);
        }
        (round.time_s, round.hurried_to) = (time_s, None);
        Ok(self.announce_update(cx))
    }

    /// When a result that is shown now gives way by itself.
    pub(super) fn review_deadline(&self, now: Millis) -> Option<Millis> {
        let explained = !self.reveals.last()?.explanation.is_empty();
        let review_ms = if explained { EXPLAINED_REVIEW_MS } else { REVIEW_MS };
        self.settings.auto_advance.then_some(now + review_ms)
    }

    /// Typed answers keep their time, in which the host looks through the near misses.
    pub(super) fn hurry_if_all_answered(&mut self, cx: &mut Context) {
        let Stage::Asking(round) = &mut self.stage else { return };
        let soon = self.clock.time(cx.now) + AFTER_ANSWERS_MS;
        if self.settings.auto_advance
            && !self.setup.quiz.questions[round.index].kind().has_near_misses()
            && round.awaited == 0
            && soon < round.hurried_to.unwrap_or(round.deadline())
        {
            round.hurried_to = Some(soon);
            self.announce_update(cx);
        }
    }

    /// Follows a change of the setting in mid-game.
    pub(super) fn reset_auto_advance(&mut self, cx: &mut Context) {
        let review_deadline = self.review_deadline(cx.now);
        match &mut self.stage {
            Stage::Reviewing { deadline } => {
                *deadline = review_deadline;
                self.clock.restart();
            }
            Stage::Asking(round) => round.hurried_to = None,
            _ => {}
        }
        self.hurry_if_all_answered(cx);
    }
}
