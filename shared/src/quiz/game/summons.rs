//! When a quiz needs a player who is looking at another page.

use super::{QuizGame, Shown, Stage};
use crate::Millis;
use crate::account::UserId;
use crate::game::Game;
use crate::quiz::wire::Phase;
use crate::summons::{Need, Summons};

/// For this long after the end the host may well play again.
const ENCORE_WITHIN_MS: Millis = 1_800_000;

impl QuizGame {
    pub fn summons(&self, user: UserId, now: Millis) -> Option<Summons> {
        let player = self.roster.players.get(&user);
        let is_running = self.phase() != Phase::End;
        let may_go_on = self.setup.demo.is_none() && now - self.clock.active_at < ENCORE_WITHIN_MS;
        let is_needed = player.is_some_and(|player| match &self.stage {
            Stage::Checking { .. } => !player.confirmed,
            Stage::Starting { .. } => true,
            Stage::Asking(round) => !round.answers.contains_key(&user),
            Stage::Showing { what: Shown::Topic, .. } => !self.stakes.contains_key(&user),
            _ => false,
        });
        let number = 2 * self.opened as u64 + u64::from(self.has_started());
        let need =
            self.countdown().filter(|_| is_needed).map(|at| Need { number, left_ms: at - now });
        let path = format!("/g/{}", self.setup.id);
        (self.role(user).is_ok() && (is_running || may_go_on)).then_some(Summons {
            path,
            is_running,
            need,
        })
    }
}
