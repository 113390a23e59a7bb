//! What a group's admins decide.

use super::{Context, Phase, PixelGame};
use crate::pixel::{Cause, PixelError, Setting, rules};

impl PixelGame {
    /// A running round keeps the amounts that it began with.
    pub(super) fn set(&mut self, setting: Setting, cx: &mut Context) -> Result<(), PixelError> {
        match setting {
            Setting::On { venue, group } => {
                let moved = std::mem::replace(&mut self.venue, venue) != venue;
                self.group = group;
                if !std::mem::replace(&mut self.on, true) {
                    self.give_turn(None);
                }
                if moved && let Phase::Playing(_) = self.phase {
                    self.show(Cause::Moved, cx);
                }
            }
            Setting::Off => {
                self.call_off(None, false, cx);
                self.on = false;
            }
            Setting::OwnRounds(on) => {
                // The wait for a round counts from now, and not from before the bot could start one.
                if on && !self.own_rounds && self.turn.holder.is_none() {
                    self.turn.since = self.clock.now;
                }
                self.own_rounds = on;
            }
            Setting::Quiet(quiet) => self.clock.schedule.quiet = quiet,
            Setting::Zone(zone) => self.clock.schedule.zone = zone,
            Setting::Amount(amount, values) => {
                let field = amount.of(&mut self.rules);
                let allowed = values.iter().all(|value| amount.allowed().contains(value));
                if values.len() != field.len() || !allowed {
                    return Err(PixelError::BadAmount(amount));
                }
                field.copy_from_slice(&values);
            }
            Setting::DefaultAmounts => self.rules = rules::DEFAULT,
        }
        Ok(())
    }
}
