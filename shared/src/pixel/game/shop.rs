//! Spending 💠 on a round: its bounty, and clues.

use serde::{Deserialize, Serialize};

use super::round::Round;
use super::{Context, Phase, PixelGame};
use crate::account::{User, UserId};
use crate::chat::Cue;
use crate::pixel::rules::Pixels;
use crate::pixel::{Account, Clue, Item, Output, PixelError, Reason};

/// A refunded one is dropped, so nothing is refunded twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Purchase {
    number: i64,
    round: i64,
    buyer: UserId,
    item: Item,
    /// Of a screenshot, its place in the puzzle.
    shot: Option<usize>,
    price: Pixels,
    delivered: bool,
}

/// What one player can buy now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShopOffers {
    pub round: i64,
    pub balance: Pixels,
    pub offers: Vec<(Item, Pixels)>,
}

impl PixelGame {
    pub(super) fn add_bounty(
        &mut self,
        by: User,
        amount: Pixels,
        cue: Cue,
        cx: &mut Context,
    ) -> Result<(), PixelError> {
        let mut round = self.round()?.clone();
        if amount < round.rules.min_bounty {
            return Err(PixelError::SmallBounty(round.rules.min_bounty));
        }
        self.charge(by.id, Account::Pot, amount, Reason::Bounty, cx)?;
        *round.stakes.entry(by.id).or_default() += amount;
        cx.tell(Output::BountyAdded { cue, by, amount, pot: round.pot() });
        self.phase = Phase::Playing(round);
        Ok(())
    }

    pub fn shop_offers(&self, buyer: UserId) -> Result<ShopOffers, PixelError> {
        let round = self.round_for(buyer)?;
        let offer = |item| Some((item, self.offer(round, buyer, item)?.0));
        let offers = Item::ALL.into_iter().filter_map(offer).collect();
        Ok(ShopOffers { round: round.number, balance: self.balance(buyer), offers })
    }

    /// The price, and for a screenshot which one: an unsold one while there is any, and then any
    /// that is new to this buyer.
    fn offer(&self, round: &Round, buyer: UserId, item: Item) -> Option<(Pixels, Option<usize>)> {
        let is_own = |it: &&Purchase| (it.round, it.buyer, it.item) == (round.number, buyer, item);
        let own = Vec::from_iter(self.purchases.iter().filter(is_own).map(|it| it.shot));
        let once = |price| own.is_empty().then_some((price, None));
        match item {
            Item::LastLetter => once(round.rules.last_letter),
            Item::FirstLetter => once(round.rules.first_letter),
            Item::Shape => once(round.rules.shape),
            Item::Screenshot => {
                let extras = round.open_shots()..round.puzzle.shots.len();
                let unseen = extras.filter(|&shot| !own.contains(&Some(shot)));
                let shot = unseen.min_by_key(|shot| round.issued.contains(shot))?;
                Some((*round.rules.screenshots.get(own.len())?, Some(shot)))
            }
        }
    }

    pub(super) fn buy(
        &mut self,
        buyer: UserId,
        number: i64,
        item: Item,
        seen_price: Pixels,
        cx: &mut Context,
    ) -> Result<(), PixelError> {
        self.round().ok().filter(|round| round.number == number).ok_or(PixelError::Stale)?;
        let mut round = self.round_for(buyer)?.clone();
        let (price, shot) = self.offer(&round, buyer, item).ok_or(PixelError::SoldOut)?;
        if price != seen_price {
            return Err(PixelError::Stale);
        }
        self.charge(buyer, Account::Bank, price, Reason::Purchase, cx)?;

        let puzzle = &round.puzzle;
        let clue = match (item, shot) {
            (_, Some(shot)) => {
                Clue::Screenshot { shot: puzzle.shots[shot].clone(), blocks: round.blocks() }
            }
            (Item::LastLetter, _) => Clue::LastLetter(puzzle.letters().next_back().unwrap_or('?')),
            (Item::FirstLetter, _) => Clue::FirstLetter(puzzle.letters().next().unwrap_or('?')),
            _ => Clue::Shape(puzzle.shape()),
        };
        round.issued.extend(shot.filter(|shot| !round.issued.contains(shot)));
        let purchase = self.next_number();
        self.purchases.push(Purchase {
            number: purchase,
            round: round.number,
            buyer,
            item,
            shot,
            price,
            delivered: false,
        });
        cx.tell(Output::Sold { purchase, buyer, clue, balance: self.balance(buyer) });
        self.phase = Phase::Playing(round);
        Ok(())
    }

    /// It may come after the round has ended.
    pub(super) fn settle_clue(
        &mut self,
        number: i64,
        delivered: bool,
        cx: &mut Context,
    ) -> Result<(), PixelError> {
        let awaited = self.purchases.iter().position(|it| it.number == number && !it.delivered);
        let place = awaited.ok_or(PixelError::Stale)?;
        if delivered {
            self.purchases[place].delivered = true;
        } else {
            let Purchase { buyer, price, .. } = self.purchases.remove(place);
            self.pay(Account::Bank, buyer, price, Reason::PurchaseRefund, cx);
            cx.tell(Output::Refunded { buyer, price });
        }
        Ok(())
    }

    pub(super) fn refund_round(&mut self, round: i64, cx: &mut Context) -> Pixels {
        let refunded = Vec::from_iter(self.purchases.extract_if(.., |it| it.round == round));
        for purchase in &refunded {
            self.pay(Account::Bank, purchase.buyer, purchase.price, Reason::PurchaseRefund, cx);
        }
        refunded.iter().map(|purchase| purchase.price).sum()
    }

    pub(super) fn forget_purchases(&mut self) {
        self.purchases.retain(|purchase| !purchase.delivered);
    }
}
