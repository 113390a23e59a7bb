//! Who starts the next round: the last winner, whoever they name, anyone, or the bot.

use serde::{Deserialize, Serialize};

use super::{Context, Phase, PixelGame};
use crate::account::{User, UserId};
use crate::pixel::rules::{TAKEN_TURN_ODDS, TAKEN_TURN_PAUSE_MS};
use crate::pixel::schedule::Awake;
use crate::pixel::{Achievement, Cause, Output, PixelError, Puzzle};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Turn {
    pub number: i64,
    /// `None` while it is open to all.
    pub holder: Option<User>,
    pub since: Awake,
    pub reminded: bool,
    /// The bot can neither write to the holder nor name them, so anyone may open the turn.
    nameless: bool,
}

impl PixelGame {
    pub(super) fn give_turn(&mut self, holder: Option<User>) {
        let number = self.next_number();
        self.turn = Turn { number, holder, since: self.clock.now, ..Turn::default() };
    }

    /// The turn's number, and whether this player may hand it on rather than only open it.
    pub fn skippable(&self, by: UserId) -> Result<(i64, bool), PixelError> {
        self.require_idle(by)?;
        match &self.turn.holder {
            None => Err(PixelError::TurnIsOpen),
            Some(holder) if holder.id == by || self.turn.nameless => {
                Ok((self.turn.number, holder.id == by))
            }
            Some(holder) => Err(PixelError::NotYourTurn(holder.clone())),
        }
    }

    pub(super) fn skip(
        &mut self,
        by: UserId,
        turn: Option<i64>,
        to: Option<User>,
    ) -> Result<(), PixelError> {
        if turn.is_some_and(|turn| turn != self.turn.number) {
            return Err(PixelError::Stale);
        }
        self.skippable(by)?;
        if let Some(to) = &to {
            self.check_start(by)?;
            if to.id == by {
                return Err(PixelError::SkipToSelf);
            }
        }
        self.give_turn(to);
        Ok(())
    }

    fn require_waiting(&self, turn: i64) -> Result<(), PixelError> {
        let waiting = self.turn.number == turn && self.phase == Phase::Idle;
        if waiting { Ok(()) } else { Err(PixelError::Stale) }
    }

    pub(super) fn call_in_group(
        &mut self,
        turn: i64,
        username: Option<String>,
        cx: &mut Context,
    ) -> Result<(), PixelError> {
        self.require_waiting(turn)?;
        // Night has fallen since the reminder set out, so it is tried again in the morning.
        if self.clock.schedule.is_quiet(cx.now) {
            self.turn.reminded = false;
            return Ok(());
        }
        self.turn.nameless = username.is_none();
        cx.tell(Output::Unreached { username });
        Ok(())
    }

    /// The turn is given first, so that nothing is lost if the library turns out to be empty.
    pub(super) fn perhaps_take_turn(&self, round: i64, cx: &mut Context) {
        let drawn = self.seed.roll("taken_turn", &[round]).is_multiple_of(TAKEN_TURN_ODDS);
        if drawn && self.may_start_own_round(cx) {
            cx.tell(Output::Summoned { turn: self.turn.number, after_ms: TAKEN_TURN_PAUSE_MS });
        }
    }

    fn may_start_own_round(&self, cx: &Context) -> bool {
        self.own_rounds && !self.clock.schedule.is_quiet(cx.now)
    }

    pub(super) fn start_own_round(
        &mut self,
        turn: i64,
        puzzle: Puzzle,
        cx: &mut Context,
    ) -> Result<(), PixelError> {
        self.require_waiting(turn)?;
        if !self.may_start_own_round(cx) {
            return Err(PixelError::Stale);
        }
        let (number, holder) = (self.next_number(), self.turn.holder.clone());
        cx.tell(Output::Holds(puzzle.shots.clone()));
        let cause = holder.clone().map_or(Cause::Start, Cause::TurnTaken);
        self.begin_round(number, None, puzzle, cause, cx);
        if let Some(holder) = holder {
            self.award(&holder, [Achievement::TurnTaken], cx);
        }
        Ok(())
    }
}
