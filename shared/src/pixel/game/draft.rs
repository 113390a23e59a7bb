//! Setting a round up in private. It holds the group's one place for a round meanwhile.

use super::{Context, Phase, PixelGame};
use crate::account::{User, UserId};
use crate::pixel::{Cause, Draft, MAX_SHOTS, Output, PixelError, Puzzle, add_titles};

impl PixelGame {
    /// Whether this player may begin a set-up now.
    pub fn check_start(&self, user: UserId) -> Result<(), PixelError> {
        self.require_idle(user)?;
        match &self.turn.holder {
            Some(holder) if holder.id != user => Err(PixelError::NotYourTurn(holder.clone())),
            _ => Ok(()),
        }
    }

    pub(super) fn require_idle(&self, user: UserId) -> Result<(), PixelError> {
        match &self.phase {
            _ if !self.on => Err(PixelError::Off),
            Phase::Idle => Ok(()),
            Phase::Drafting(draft) if draft.creator.id == user => Err(PixelError::OwnDraft),
            Phase::Drafting(draft) => Err(PixelError::Drafting(draft.creator.clone())),
            Phase::Playing(_) => Err(PixelError::RoundRunning),
            Phase::Voting(..) => Err(PixelError::Voting),
        }
    }

    pub fn draft_of(&self, user: UserId) -> Option<&Draft> {
        match &self.phase {
            Phase::Drafting(draft) if draft.creator.id == user => Some(draft),
            _ => None,
        }
    }

    fn new_draft(&mut self, creator: User, puzzle: Puzzle) -> Result<Draft, PixelError> {
        self.check_start(creator.id)?;
        Ok(Draft { number: self.next_number(), creator, puzzle, touched: 0, previewed: false })
    }

    fn pressed_draft(&self, by: UserId, round: i64) -> Result<Draft, PixelError> {
        self.draft_of(by).filter(|draft| draft.number == round).cloned().ok_or(PixelError::Stale)
    }

    pub(super) fn supply(
        &mut self,
        by: User,
        shots: Vec<String>,
        text: Option<&str>,
        cx: &mut Context,
    ) -> Result<(), PixelError> {
        let mut draft = match self.draft_of(by.id) {
            Some(draft) => draft.clone(),
            None if shots.is_empty() => return Err(PixelError::Stale),
            None => self.new_draft(by, Puzzle::default())?,
        };
        draft.puzzle.shots.extend(shots);
        if draft.puzzle.shots.len() > MAX_SHOTS {
            return Err(PixelError::ManyShots);
        }
        if let Some(text) = text {
            draft.puzzle.titles = add_titles(&draft.puzzle.titles, text)?;
        }
        self.keep(draft, cx);
        Ok(())
    }

    pub(super) fn borrow(
        &mut self,
        by: User,
        puzzle: Puzzle,
        cx: &mut Context,
    ) -> Result<(), PixelError> {
        self.new_draft(by, puzzle).map(|draft| self.keep(draft, cx))
    }

    pub(super) fn retitle(
        &mut self,
        by: UserId,
        round: i64,
        cx: &mut Context,
    ) -> Result<(), PixelError> {
        let mut draft = self.pressed_draft(by, round)?;
        draft.puzzle.titles.clear();
        self.keep(draft, cx);
        Ok(())
    }

    fn keep(&mut self, mut draft: Draft, cx: &mut Context) {
        let preview = !draft.previewed && !draft.puzzle.titles.is_empty();
        (draft.touched, draft.previewed) = (self.clock.now, draft.previewed || preview);
        cx.tell(Output::Holds(draft.puzzle.shots.clone()));
        let preview = preview.then_some(self.rules.blocks[0]);
        cx.tell(Output::Drafted { draft: draft.clone(), preview });
        self.phase = Phase::Drafting(draft);
    }

    /// The turn stays where it was.
    pub(super) fn discard(
        &mut self,
        by: UserId,
        round: i64,
        cx: &mut Context,
    ) -> Result<(), PixelError> {
        self.pressed_draft(by, round).map(|_| self.clear_table(cx))
    }

    pub(super) fn launch(
        &mut self,
        by: UserId,
        round: i64,
        cx: &mut Context,
    ) -> Result<(), PixelError> {
        let Draft { number, creator, puzzle, .. } = self.pressed_draft(by, round)?;
        if puzzle.titles.is_empty() {
            return Err(PixelError::NoTitle);
        }
        self.player(creator.id, cx).active_at = Some(cx.now);
        self.begin_round(number, Some(creator), puzzle, Cause::Start, cx);
        Ok(())
    }
}
