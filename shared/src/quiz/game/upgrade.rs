//! Readies a game of database format 7, whose ids are Telegram's, for having them replaced. Rolls
//! depend on ids, so the game keeps those that its players had.

use super::{Archive, Setup};
use crate::account::UserId;

impl Setup {
    pub fn keep_rolls(&mut self, players: impl IntoIterator<Item = UserId>) {
        for player in players.into_iter().filter(|id| !id.is_guest() && !id.is_bot()) {
            self.given_rolls.keep(&self.seed, player, self.quiz.questions.len());
        }
    }
}

impl Archive {
    pub fn keep_rolls(&mut self) {
        self.setup.keep_rolls(self.everyone_who_played());
    }
}
