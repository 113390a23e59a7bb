//! What the game keeps of each player. Every change of a balance goes through here.

use std::collections::BTreeSet;
use std::collections::btree_map::Entry;

use serde::{Deserialize, Serialize};

use super::{Context, PixelGame};
use crate::Millis;
use crate::account::{User, UserId};
use crate::pixel::rules::Pixels;
use crate::pixel::{Account, Achievement, Output, PixelError, Reason, Transfer};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Player {
    pub balance: Pixels,
    pub hosted: u32,
    pub achievements: BTreeSet<Achievement>,
    /// By Telegram's clock.
    pub guessed_at: Option<Millis>,
    /// When they last guessed or hosted.
    pub active_at: Option<Millis>,
}

impl PixelGame {
    /// A newcomer gets their starting 💠 first.
    pub(super) fn player(&mut self, id: UserId, cx: &mut Context) -> &mut Player {
        if let Entry::Vacant(newcomer) = self.players.entry(id) {
            newcomer.insert(Player::default());
            self.pay(Account::Bank, id, self.rules.start, Reason::Welcome, cx);
        }
        self.players.entry(id).or_default()
    }

    pub(super) fn pay(
        &mut self,
        from: Account,
        to: UserId,
        amount: Pixels,
        reason: Reason,
        cx: &mut Context,
    ) {
        self.player(to, cx).balance += amount;
        self.enter(from, Account::Player(to), amount, reason, cx);
    }

    pub(super) fn charge(
        &mut self,
        from: UserId,
        to: Account,
        amount: Pixels,
        reason: Reason,
        cx: &mut Context,
    ) -> Result<(), PixelError> {
        let balance = &mut self.player(from, cx).balance;
        if *balance < amount {
            return Err(PixelError::Poor { balance: *balance, needed: amount });
        }
        *balance -= amount;
        self.enter(Account::Player(from), to, amount, reason, cx);
        Ok(())
    }

    fn enter(
        &mut self,
        from: Account,
        to: Account,
        amount: Pixels,
        reason: Reason,
        cx: &mut Context,
    ) {
        if amount > 0 {
            self.transfers += 1;
            cx.tell(Output::Moved(Transfer { number: self.transfers, from, to, amount, reason }));
        }
    }

    /// Tells of those that are new.
    pub(super) fn award(
        &mut self,
        user: &User,
        earned: impl IntoIterator<Item = Achievement>,
        cx: &mut Context,
    ) {
        let own = &mut self.player(user.id, cx).achievements;
        let achievements = Vec::from_iter(earned.into_iter().filter(|&it| own.insert(it)));
        if !achievements.is_empty() {
            cx.tell(Output::Achieved { user: user.clone(), achievements });
        }
    }
}
