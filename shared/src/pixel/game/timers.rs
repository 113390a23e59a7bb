//! What happens by itself. Every timer follows from the state, and runs on the group's clock.

use super::{Context, Phase, PixelGame};
use crate::pixel::rules::{
    ADVANCE_MS, DRAFT_MS, NUDGE_MS, OWN_ROUND_MS, REMINDER_MS, ROUND_MS, TURN_MS,
};
use crate::pixel::schedule::Awake;
use crate::pixel::{Cause, Defeat, Output};

#[derive(Clone, Copy)]
pub(super) enum Timer {
    /// The phase, or the turn, has run out.
    End,
    Advance,
    Reminder,
    OwnRound,
}

impl PixelGame {
    /// The weightiest first: after an outage, nobody is reminded of what ends in the same breath.
    pub(super) fn timers(&self) -> Vec<(Awake, Timer)> {
        let turn = &self.turn;
        let timers = match &self.phase {
            _ if !self.on => vec![],
            Phase::Idle if turn.holder.is_some() => vec![
                Some((turn.since + TURN_MS, Timer::End)),
                (!turn.reminded).then_some((turn.since + REMINDER_MS, Timer::Reminder)),
            ],
            Phase::Idle => {
                vec![self.own_rounds.then_some((turn.since + OWN_ROUND_MS, Timer::OwnRound))]
            }
            Phase::Drafting(draft) => vec![Some((draft.touched + DRAFT_MS, Timer::End))],
            Phase::Playing(round) => vec![
                Some((round.started + ROUND_MS, Timer::End)),
                Some((round.stirred + ADVANCE_MS, Timer::Advance)),
                (!round.nudged).then_some((round.stirred + NUDGE_MS, Timer::Reminder)),
            ],
            Phase::Voting(_, vote) => vec![Some((vote.ends, Timer::End))],
        };
        timers.into_iter().flatten().collect()
    }

    pub(super) fn fire(&mut self, cx: &mut Context) {
        let now = self.clock.now;
        let Some((_, timer)) = self.timers().into_iter().find(|&(due, _)| due <= now) else {
            return;
        };
        match (self.phase.clone(), timer) {
            (Phase::Idle, Timer::End) => {
                self.give_turn(None);
                cx.tell(Output::TurnExpired);
            }
            (Phase::Idle, Timer::Reminder) => {
                self.turn.reminded = true;
                let remind = |user| Output::Reminded { turn: self.turn.number, user };
                cx.outputs.extend(self.turn.holder.as_ref().map(|holder| remind(holder.id)));
            }
            // If the library is empty, it is asked again as much later.
            (Phase::Idle, _) => {
                self.turn.since = now;
                cx.tell(Output::Summoned { turn: self.turn.number, after_ms: 0 });
            }
            (Phase::Drafting(draft), _) => {
                self.clear_table(cx);
                cx.tell(Output::DraftExpired { creator: draft.creator.id });
            }
            (Phase::Playing(round), Timer::End) => self.lose(round, Defeat::OutOfTime, cx),
            (Phase::Playing(round), Timer::Advance) => {
                self.advance(round, Cause::Silence, Defeat::Silence, cx);
            }
            (Phase::Playing(mut round), _) => {
                round.nudged = true;
                cx.tell(Output::Nudged { picture: round.picture(now) });
                self.phase = Phase::Playing(round);
            }
            (Phase::Voting(round, vote), _) => self.close_vote(&round, &vote, cx),
        }
    }
}
