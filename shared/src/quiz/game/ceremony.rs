//! Showing the podium place by place. The results are final all along: only the telling waits.

use serde::{Deserialize, Serialize};

use super::{Context, Output, PODIUM, QuizGame};
use crate::Millis;
use crate::account::UserId;
use crate::game::Change;
use crate::quiz::wire::Phase;
use crate::refusal::Refusal;

/// Between two places, when the game advances by itself.
const STEP_MS: Millis = 5_000;
/// A host who has gone must not keep the results from the room.
const LONGEST_MS: Millis = 120_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Ceremony {
    /// The places from this one up are still to be shown.
    pub hidden: usize,
    pub due_at: Option<Millis>,
}

impl QuizGame {
    pub(super) fn plan_ceremony(&self, now: Millis) -> Ceremony {
        let rows = if self.settings.teams {
            self.team_tables.overall.len()
        } else {
            self.roster.players.len()
        };
        self.ceremony_at(if self.counted() > 0 { rows.min(PODIUM) } else { 0 }, now)
    }

    fn ceremony_at(&self, hidden: usize, now: Millis) -> Ceremony {
        let due_at = match self.ceremony.due_at {
            _ if self.runs_ceremony() => now + STEP_MS,
            due_at => due_at.unwrap_or(now + LONGEST_MS),
        };
        Ceremony { hidden, due_at: (hidden > 0).then_some(due_at) }
    }

    fn runs_ceremony(&self) -> bool {
        self.settings.auto_advance || self.setup.host.id.is_bot()
    }

    /// Shows this place and all below it, so a repeat shows no more.
    pub(super) fn show_place(
        &mut self,
        by: UserId,
        place: usize,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        self.require_phase(&[Phase::End])?;
        Ok(self.show_down_to(place, cx))
    }

    pub(super) fn ceremony_is_due(&mut self, cx: &mut Context) {
        self.show_down_to(if self.runs_ceremony() { self.ceremony.hidden } else { 1 }, cx);
    }

    pub(super) fn show_down_to(&mut self, place: usize, cx: &mut Context) -> Change {
        if place > self.ceremony.hidden {
            return Change::None;
        }
        self.ceremony = self.ceremony_at(place - 1, cx.now);
        cx.outputs.extend((place == 1).then_some(Output::Crowned));
        self.announce_update(cx)
    }
}
