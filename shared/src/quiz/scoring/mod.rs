//! How one question is scored: a pure function from a [`Sheet`] of facts to a [`Row`] per player.

mod at_answer;
mod at_close;
mod bounds;
mod draft;
mod flat;
mod rule_bounds;
mod sheet;
mod standing;

pub use at_close::Scored;
pub(super) use bounds::{check_question, within};
pub use draft::{DraftAnswer, DraftSkill, ScoredPlayer, SheetDraft, SheetResult};
pub use sheet::{Entrant, Rolls, Sheet, SheetError, SkillPlay, Terms};
pub use standing::{Standing, TieOrder};

use super::{Effects, Kit, KitLoss};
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
