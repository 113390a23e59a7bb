//! The host's hand on the clock: pauses, added time and advancing by itself.

use super::{Context, QuizGame, Shown, Stage};
use crate::Millis;
use crate::account::UserId;
use crate::game::Change;
use crate::quiz::content::{Clip, Kind};
use crate::refusal::Refusal;

/// How long a result stays on when the game advances by itself, and longer with an explanation.
const REVIEW_MS: Millis = 8_000;
const EXPLAINED_REVIEW_MS: Millis = 14_000;
/// More for the standings at the end of a round.
const STANDINGS_MS: Millis = 6_000;
const STAKES_MS: Millis = 30_000;
/// Reading aloud: a moment to look up, and then about 14 letters a second.
const GLANCE_MS: Millis = 2_000;
const LETTER_MS: Millis = 70;
/// A card is looked at for this long, even with little to read.
const CARD_MS: Millis = 6_000;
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
        let (is_current, now) = (self.current_index() == Some(index), self.clock.time(cx.now));
        if let Stage::Showing { what: Shown::Break { time_s: had }, deadline } = &mut self.stage
            && is_current
        {
            if time_s <= *had {
                return Ok(Change::None);
            }
            *deadline = Some(deadline.unwrap_or(now) + (time_s - *had) * 1_000);
            *had = time_s;
            return Ok(self.announce_update(cx));
        }
        let round = self.open_round(index)?;
        if time_s <= round.time_s {
            return Ok(Change::None);
        }
        if std::mem::take(&mut round.is_held) {
            round.opened_at += now - round.deadline();
        }
        (round.time_s, round.hurried_to) = (time_s, None);
        Ok(self.announce_update(cx))
    }

    /// When a result that is shown now gives way by itself.
    pub(super) fn review_deadline(&self, now: Millis) -> Option<Millis> {
        let explained = !self.reveals.last()?.explanation.is_empty();
        let review_ms = if explained { EXPLAINED_REVIEW_MS } else { REVIEW_MS };
        let item = self.current_item().filter(|_| self.settings.auto_advance)?;
        let ends_round = self.ends_round(self.reveals.len() - 1);
        let shown_ms = review_ms + if ends_round { STANDINGS_MS } else { 0 };
        Some((now + shown_ms).max(self.clip_end(&item.reveal_clip)))
    }

    /// Only a break has a countdown in a game that does not advance by itself.
    pub(super) fn showing_deadline(&self, what: Shown, now: Millis) -> Option<Millis> {
        let item = self.current_item()?;
        let reading_ms = GLANCE_MS + LETTER_MS * item.text.chars().count() as Millis;
        let deadline = match what {
            Shown::Break { time_s } => return Some(now + time_s * 1_000),
            Shown::Topic => now + STAKES_MS,
            Shown::Card => (now + reading_ms.max(CARD_MS)).max(self.clip_end(&item.clip)),
            Shown::Reading => (now + reading_ms).max(self.clip_end(&item.clip)),
        };
        self.settings.auto_advance.then_some(deadline)
    }

    pub(super) fn clip_end(&self, clip: &Option<Clip>) -> Millis {
        clip.as_ref().map_or(Millis::MIN, |clip| self.clock.clip_at + clip.duration_ms())
    }

    /// Typed words keep their time, in which the host looks through them.
    pub(super) fn hurry_if_all_answered(&mut self, cx: &mut Context) {
        let Stage::Asking(round) = &mut self.stage else { return };
        let soon = self.clock.time(cx.now) + AFTER_ANSWERS_MS;
        let kind = self.setup.quiz.questions[round.index].kind();
        if self.settings.auto_advance
            && !(kind.has_near_misses() || kind == Kind::Cloud)
            && round.awaited == 0
            && soon < round.hurried_to.unwrap_or(round.deadline())
        {
            round.hurried_to = Some(soon);
            self.announce_update(cx);
        }
    }

    /// Follows a change of the setting in mid-game.
    pub(super) fn reset_auto_advance(&mut self, cx: &mut Context) {
        let later = match self.stage {
            Stage::Showing { what, .. } => self.showing_deadline(what, cx.now),
            Stage::Reviewing { .. } => self.review_deadline(cx.now),
            _ => None,
        };
        match &mut self.stage {
            Stage::Showing { what: Shown::Break { .. }, deadline }
                if self.settings.auto_advance =>
            {
                deadline.get_or_insert(cx.now + CARD_MS);
            }
            Stage::Showing { what: Shown::Break { .. }, .. } => {}
            Stage::Showing { deadline, .. } | Stage::Reviewing { deadline } => {
                *deadline = later;
                self.clock.restart();
            }
            // A question that was held meets its deadline again, under the new setting.
            Stage::Asking(round) => (round.hurried_to, round.is_held) = (None, false),
            _ => {}
        }
        self.hurry_if_all_answered(cx);
    }
}
