//! A game's clips: their addresses, and when they play.

use super::{Context, QuizGame};
use crate::account::UserId;
use crate::game::Change;
use crate::quiz::clip_address::{clip_path, clip_secret, sealed_id};
use crate::quiz::content::{Clip, Question};
use crate::quiz::wire::{ClipView, ComingClips, Phase};
use crate::refusal::Refusal;

/// Enough to be well ahead of the game, and few enough for a phone's memory.
const PRELOADED: usize = 8;

impl QuizGame {
    /// From the current item on.
    pub fn coming_clips(&self, user: UserId) -> Result<ComingClips, Refusal> {
        self.role(user)?;
        let items = &self.setup.quiz.questions[self.current_index().unwrap_or(0)..];
        let clips = items.iter().flat_map(Question::clips).filter(|_| self.phase() != Phase::End);
        let address = |clip| clip_path(&sealed_id(&clip_secret(&self.setup.link_seed, clip)));
        Ok(ComingClips { sealed: clips.take(PRELOADED).map(address).collect() })
    }

    pub(super) fn clip_view(&self, clip: &Clip) -> ClipView {
        ClipView {
            url: clip_path(&clip_secret(&self.setup.link_seed, clip)),
            kind: clip.kind,
            duration_ms: clip.duration_ms(),
            starts_at: self.clock.clip_at,
        }
    }

    pub(super) fn replay_clip(
        &mut self,
        by: UserId,
        index: usize,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        let shown =
            self.question_view().filter(|it| it.index == index && it.current_clip().is_some());
        shown.ok_or(Refusal::WrongPhase)?;
        self.clock.start_clip(cx.now);
        Ok(self.announce_update(cx))
    }
}
