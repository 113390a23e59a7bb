//! Letting someone play after the start. They sit down as the next question opens, since the open
//! one is already being scored, and an observer may have seen its key.

use super::{Context, Output, QuizGame};
use crate::account::UserId;
use crate::game::Change;
use crate::quiz::MAX_PLAYERS;
use crate::quiz::wire::{Phase, Role};
use crate::refusal::{Fault, Problem, Refusal};

impl QuizGame {
    /// Also lifts a kick. A former player gets their points and their spent skills back.
    pub(super) fn admit(
        &mut self,
        by: UserId,
        user: UserId,
        telegram_id: Option<i64>,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        if user == by {
            return Err(Fault::new("user", Problem::IsHost).into());
        }
        self.require_known(user)?;
        self.check_door(user)?;
        if self.roster.players.contains_key(&user) || self.roster.admitted.contains(&user) {
            return Ok(Change::None);
        }
        self.require_phase(&[Phase::Start, Phase::Game])?;
        if self.opened == self.setup.quiz.questions.len() {
            return Err(Refusal::NoQuestionLeft);
        }
        if self.roster.players.len() + self.roster.admitted.len() >= MAX_PLAYERS {
            return Err(Refusal::GameFull { max: MAX_PLAYERS });
        }
        self.roster.absent.remove(&user);
        self.roster.admitted.insert(user);
        self.roster.telegram_ids.extend(telegram_id.map(|id| (user, id)));
        if self.roster.observers.insert(user) {
            cx.outputs.push(Output::Seat { user, role: Some(Role::Observer) });
        }
        Ok(self.announce_update(cx))
    }

    /// Says whether anyone sat down.
    pub(super) fn seat_admitted(&mut self, cx: &mut Context) -> bool {
        let admitted = std::mem::take(&mut self.roster.admitted);
        for &user in &admitted {
            self.roster.seat_late(user);
            cx.outputs.push(Output::Seat { user, role: Some(Role::Player) });
            self.note_roster(Some(user), cx);
        }
        if !admitted.is_empty() {
            self.roster.order_ties();
        }
        !admitted.is_empty()
    }
}
