//! How one question is scored: a pure function from a [`Sheet`] of facts to a [`Row`] per player.

mod at_answer;
mod at_close;
mod bounds;
mod draft;
mod sheet;

use std::cmp::Reverse;

pub use at_close::Scored;
pub(super) use bounds::{check_question, within};
pub use draft::{DraftAnswer, DraftSkill, ScoredPlayer, SheetDraft, SheetResult};
pub use sheet::{Entrant, Rolls, Sheet, SheetError, SkillPlay, Terms};

use super::{Effects, Kit, KitLoss, Points};
use crate::account::UserId;

/// One player's score on one question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub id: UserId,
    pub kit: Kit,
    pub kit_loss: Option<KitLoss>,
    pub effects: Effects,
    /// The streak that the player carries to the next question.
    pub streak: u32,
    ashed: bool,
    drawback_fired: bool,
}

/// A place in the standings. The order is the table's: higher total first, then the smaller id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing(Reverse<Points>, UserId);

impl Standing {
    pub fn new(id: UserId, total: Points) -> Self {
        Self(Reverse(total), id)
    }

    pub fn id(self) -> UserId {
        self.1
    }

    pub fn total(self) -> Points {
        self.0.0
    }
}
