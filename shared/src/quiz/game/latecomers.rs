//! Letting someone play after the start. They sit down as the next question opens, since the open
//! one is already being scored, and an observer may have seen its key.

use super::{Context, Output, QuizGame};
use crate::account::UserId;
use crate::game::Change;
use crate::quiz::wire::{Phase, Role};
use crate::quiz::{Element, MAX_PLAYERS, QuizError};
use crate::refusal::{Absence, Fault, Problem, Refusal};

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
        if self.role(user) == Ok(Role::Host) {
            return Err(Fault::new("user", Problem::IsHost).into());
        }
        self.require_known(user)?;
        self.check_door(user)?;
        if self.has_seat(user) {
            return Ok(Change::None);
        }
        self.require_free_seat(user)?;
        self.let_in(user, telegram_id, cx);
        self.rank_teams();
        Ok(self.announce_update(cx))
    }

    /// Those whom the host lets in with one press: the observers, and whoever missed check-in.
    pub fn latecomers(&self, by: UserId) -> Result<Vec<UserId>, Refusal> {
        self.require_host(by)?;
        let roster = &self.roster;
        let waiting =
            roster.observers.iter().copied().chain(roster.absent_for(Absence::MissedCheckIn));
        let is_left_out = |id: &UserId| {
            [&roster.watchers, &roster.insiders, &roster.removed, &roster.erased]
                .iter()
                .any(|it| it.contains(id))
        };
        Ok(waiting.filter(|&id| !self.has_seat(id) && !is_left_out(&id)).collect())
    }

    /// `users` have their Telegram ids, which order ties.
    pub(super) fn admit_all(
        &mut self,
        by: UserId,
        users: &[(UserId, Option<i64>)],
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        let mut waiting = self.latecomers(by)?;
        self.require_question_left()?;
        waiting.sort_unstable();
        let before = self.roster.admitted.len();
        for &(user, telegram_id) in users.iter().filter(|it| waiting.binary_search(&it.0).is_ok()) {
            if self.require_free_seat(user).is_ok() {
                self.let_in(user, telegram_id, cx);
            }
        }
        Ok(if self.roster.admitted.len() > before {
            self.announce_update(cx)
        } else {
            Change::None
        })
    }

    /// Someone who has played keeps their element, whatever they ask for.
    pub(super) fn enter_late(
        &mut self,
        user: UserId,
        (element, level): (Option<Element>, Option<u8>),
        telegram_id: Option<i64>,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        if self.roster.players.contains_key(&user) {
            return Ok(Change::None);
        }
        let is_admitted = self.roster.admitted.contains(&user);
        if !is_admitted {
            self.check_entry(user)?;
            self.let_in(user, telegram_id, cx);
            self.note_roster(None, cx);
        }
        let element =
            element.filter(|_| !self.setup.rules.is_plain() && !self.roster.has_played(user));
        match self.roster.people.get_mut(&user) {
            Some(person) if element.is_some_and(|it| person.element != Some(it)) => {
                (person.element, person.level) = (element, level)
            }
            _ if is_admitted => return Ok(Change::None),
            _ => {}
        }
        Ok(Change::Made)
    }

    pub(super) fn check_entry(&self, user: UserId) -> Result<(), Refusal> {
        match self.role(user) {
            Ok(Role::Observer) | Err(Refusal::Absent(Absence::MissedCheckIn)) => {
                self.require_known(user)?
            }
            Ok(_) => return Err(Refusal::PlayersOnly),
            Err(refusal) => return Err(refusal),
        }
        if self.roster.watchers.contains(&user) {
            return Err(QuizError::HasSeenAnswers.into());
        }
        if self.roster.removed.contains(&user) {
            return Err(QuizError::WasRemoved.into());
        }
        if self.settings.locked {
            return Err(Refusal::Locked);
        }
        self.require_free_seat(user)
    }

    fn has_seat(&self, user: UserId) -> bool {
        self.roster.players.contains_key(&user) || self.roster.admitted.contains(&user)
    }

    fn require_question_left(&self) -> Result<(), Refusal> {
        self.require_phase(&[Phase::Start, Phase::Game])?;
        if self.opened < self.setup.quiz.questions.len() {
            Ok(())
        } else {
            Err(Refusal::NoQuestionLeft)
        }
    }

    fn require_free_seat(&self, user: UserId) -> Result<(), Refusal> {
        if self.roster.insiders.contains(&user) {
            return Err(QuizError::HasSeenAnswers.into());
        }
        self.require_question_left()?;
        if self.roster.players.len() + self.roster.admitted.len() >= MAX_PLAYERS {
            return Err(Refusal::GameFull { max: MAX_PLAYERS });
        }
        Ok(())
    }

    fn let_in(&mut self, user: UserId, telegram_id: Option<i64>, cx: &mut Context) {
        self.roster.absent.remove(&user);
        self.roster.removed.remove(&user);
        self.roster.admitted.insert(user);
        self.roster.telegram_ids.extend(telegram_id.map(|id| (user, id)));
        if self.roster.observers.insert(user) {
            cx.outputs.push(Output::Seat { user, role: Some(Role::Observer) });
        }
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
            self.seat_loners();
        }
        !admitted.is_empty()
    }
}
