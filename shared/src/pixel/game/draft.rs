//! Setting a round up in private. It holds the group's one place for a round meanwhile.

use serde::{Deserialize, Serialize};

use super::{Moment, Phase, PixelGame};
use crate::account::{User, UserId};
use crate::pixel::schedule::Awake;
use crate::pixel::{Cause, Event, MAX_SHOTS, Obstacle, Puzzle, add_titles};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// That of the round which it will be.
    pub number: i64,
    pub creator: User,
    pub puzzle: Puzzle,
    pub(super) touched: Awake,
    previewed: bool,
}

impl PixelGame {
    /// Whether this player may begin a set-up now.
    pub fn check_start(&self, user: UserId) -> Result<(), Obstacle> {
        self.require_idle(user)?;
        match &self.turn.holder {
            Some(holder) if holder.id != user => Err(Obstacle::NotYourTurn(holder.clone())),
            _ => Ok(()),
        }
    }

    pub(super) fn require_idle(&self, user: UserId) -> Result<(), Obstacle> {
        match &self.phase {
            _ if !self.on => Err(Obstacle::Off),
            Phase::Idle => Ok(()),
            Phase::Drafting(draft) if draft.creator.id == user => Err(Obstacle::OwnDraft),
            Phase::Drafting(draft) => Err(Obstacle::Drafting(draft.creator.clone())),
            Phase::Playing(_) => Err(Obstacle::RoundRunning),
            Phase::Voting(..) => Err(Obstacle::Voting),
        }
    }

    pub fn draft_of(&self, user: UserId) -> Option<&Draft> {
        match &self.phase {
            Phase::Drafting(draft) if draft.creator.id == user => Some(draft),
            _ => None,
        }
    }

    fn new_draft(&mut self, creator: User, puzzle: Puzzle) -> Result<Draft, Obstacle> {
        self.check_start(creator.id)?;
        Ok(Draft { number: self.next_number(), creator, puzzle, touched: 0, previewed: false })
    }

    fn pressed_draft(&self, by: UserId, round: i64) -> Result<Draft, Obstacle> {
        self.draft_of(by).filter(|draft| draft.number == round).cloned().ok_or(Obstacle::Stale)
    }

    pub(super) fn supply(
        &mut self,
        by: User,
        shots: Vec<String>,
        text: Option<&str>,
        at: &mut Moment,
    ) -> Result<(), Obstacle> {
        let mut draft = match self.draft_of(by.id) {
            Some(draft) => draft.clone(),
            None if shots.is_empty() => return Err(Obstacle::Stale),
            None => self.new_draft(by, Puzzle::default())?,
        };
        draft.puzzle.shots.extend(shots);
        if draft.puzzle.shots.len() > MAX_SHOTS {
            return Err(Obstacle::ManyShots);
        }
        if let Some(text) = text {
            draft.puzzle.titles = add_titles(&draft.puzzle.titles, text)?;
        }
        self.keep(draft, at);
        Ok(())
    }

    pub(super) fn borrow(
        &mut self,
        by: User,
        puzzle: Puzzle,
        at: &mut Moment,
    ) -> Result<(), Obstacle> {
        self.new_draft(by, puzzle).map(|draft| self.keep(draft, at))
    }

    pub(super) fn retitle(
        &mut self,
        by: UserId,
        round: i64,
        at: &mut Moment,
    ) -> Result<(), Obstacle> {
        let mut draft = self.pressed_draft(by, round)?;
        draft.puzzle.titles.clear();
        self.keep(draft, at);
        Ok(())
    }

    fn keep(&mut self, mut draft: Draft, at: &mut Moment) {
        let preview = !draft.previewed && !draft.puzzle.titles.is_empty();
        (draft.touched, draft.previewed) = (self.clock.now, draft.previewed || preview);
        at.tell(Event::Holds(draft.puzzle.shots.clone()));
        let preview = preview.then_some(self.rules.blocks[0]);
        at.tell(Event::Drafted { draft: draft.clone(), preview });
        self.phase = Phase::Drafting(draft);
    }

    /// The turn stays where it was.
    pub(super) fn discard(
        &mut self,
        by: UserId,
        round: i64,
        at: &mut Moment,
    ) -> Result<(), Obstacle> {
        self.pressed_draft(by, round).map(|_| self.clear_table(at))
    }

    pub(super) fn launch(
        &mut self,
        by: UserId,
        round: i64,
        at: &mut Moment,
    ) -> Result<(), Obstacle> {
        let Draft { number, creator, puzzle, .. } = self.pressed_draft(by, round)?;
        if puzzle.titles.is_empty() {
            return Err(Obstacle::NoTitle);
        }
        self.player(creator.id, at).active_at = Some(at.now);
        self.begin_round(number, Some(creator), puzzle, Cause::Start, at);
        Ok(())
    }
}
