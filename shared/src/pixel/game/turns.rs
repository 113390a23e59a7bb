//! Who starts the next round: the last winner, whoever they name, anyone, or the bot.

use serde::{Deserialize, Serialize};

use super::{Moment, Phase, PixelGame};
use crate::account::{User, UserId};
use crate::pixel::rules::{TAKEN_TURN_ODDS, TAKEN_TURN_PAUSE_MS};
use crate::pixel::schedule::Awake;
use crate::pixel::{Achievement, Cause, Event, Obstacle, Puzzle};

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
    pub fn skippable(&self, by: UserId) -> Result<(i64, bool), Obstacle> {
        self.require_idle(by)?;
        match &self.turn.holder {
            None => Err(Obstacle::TurnIsOpen),
            Some(holder) if holder.id == by || self.turn.nameless => {
                Ok((self.turn.number, holder.id == by))
            }
            Some(holder) => Err(Obstacle::NotYourTurn(holder.clone())),
        }
    }

    pub(super) fn skip(
        &mut self,
        by: UserId,
        turn: Option<i64>,
        to: Option<User>,
    ) -> Result<(), Obstacle> {
        if turn.is_some_and(|turn| turn != self.turn.number) {
            return Err(Obstacle::Stale);
        }
        self.skippable(by)?;
        if let Some(to) = &to {
            self.check_start(by)?;
            if to.id == by {
                return Err(Obstacle::SkipToSelf);
            }
        }
        self.give_turn(to);
        Ok(())
    }

    fn require_waiting(&self, turn: i64) -> Result<(), Obstacle> {
        let waiting = self.turn.number == turn && self.phase == Phase::Idle;
        if waiting { Ok(()) } else { Err(Obstacle::Stale) }
    }

    pub(super) fn call_in_group(
        &mut self,
        turn: i64,
        username: Option<String>,
        at: &mut Moment,
    ) -> Result<(), Obstacle> {
        self.require_waiting(turn)?;
        // Night has fallen since the reminder set out, so it is tried again in the morning.
        if self.clock.schedule.is_quiet(at.now) {
            self.turn.reminded = false;
            return Ok(());
        }
        self.turn.nameless = username.is_none();
        at.tell(Event::Unreached { username });
        Ok(())
    }

    /// The turn is given first, so that nothing is lost if the library turns out to be empty.
    pub(super) fn perhaps_take_turn(&self, round: i64, at: &mut Moment) {
        let drawn = self.seed.roll("taken_turn", &[round]).is_multiple_of(TAKEN_TURN_ODDS);
        if drawn && self.may_start_own_round(at) {
            at.tell(Event::Summoned { turn: self.turn.number, after_ms: TAKEN_TURN_PAUSE_MS });
        }
    }

    fn may_start_own_round(&self, at: &Moment) -> bool {
        self.own_rounds && !self.clock.schedule.is_quiet(at.now)
    }

    pub(super) fn start_own_round(
        &mut self,
        turn: i64,
        puzzle: Puzzle,
        at: &mut Moment,
    ) -> Result<(), Obstacle> {
        self.require_waiting(turn)?;
        if !self.may_start_own_round(at) {
            return Err(Obstacle::Stale);
        }
        let (number, holder) = (self.next_number(), self.turn.holder.clone());
        at.tell(Event::Holds(puzzle.shots.clone()));
        let cause = holder.clone().map_or(Cause::Start, Cause::TurnTaken);
        self.begin_round(number, None, puzzle, cause, at);
        if let Some(holder) = holder {
            self.award(&holder, [Achievement::TurnTaken], at);
        }
        Ok(())
    }
}
