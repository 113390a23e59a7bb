//! A game that has a date, which its club can move or call off.

use super::prizes::Ending;
use super::{Context, QuizGame};
use crate::Millis;
use crate::game::Change;
use crate::quiz::wire::Phase;
use crate::refusal::Refusal;

impl QuizGame {
    pub fn club(&self) -> Option<&str> {
        self.setup.club.as_deref()
    }

    pub(super) fn postpone(&mut self, starts_at: Millis) -> Result<Change, Refusal> {
        self.require_phase(&[Phase::Waiting])?;
        let is_same = self.setup.starts_at.replace(starts_at) == Some(starts_at);
        Ok(Change::made_if(!is_same))
    }

    pub(super) fn call_off(&mut self, cx: &mut Context) -> Result<Change, Refusal> {
        if self.aborted() {
            return Ok(Change::None);
        }
        self.require_phase(&[Phase::Waiting])?;
        self.end(Ending::ABORTED, cx);
        Ok(Change::Made)
    }
}
