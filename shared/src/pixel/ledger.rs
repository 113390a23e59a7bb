//! 💠 are never made or destroyed, only moved. The bank may go below zero, and nobody else.

use super::rules::Pixels;
use crate::account::UserId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Account {
    Bank,
    Pot,
    Player(UserId),
}

impl Account {
    /// As the ledger's table has it.
    pub fn number(self) -> i64 {
        match self {
            Self::Bank => 0,
            Self::Pot => -1,
            Self::Player(id) => id.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Welcome,
    Prize,
    HostBonus,
    Bounty,
    Pot,
    BountyRefund,
    Purchase,
    PurchaseRefund,
}

impl Reason {
    /// As the ledger's table has it.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Welcome => "welcome",
            Self::Prize => "prize",
            Self::HostBonus => "host_bonus",
            Self::Bounty => "bounty",
            Self::Pot => "pot",
            Self::BountyRefund => "bounty_refund",
            Self::Purchase => "purchase",
            Self::PurchaseRefund => "purchase_refund",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transfer {
    /// From 1 in each group, with no gaps.
    pub number: i64,
    pub from: Account,
    pub to: Account,
    pub amount: Pixels,
    pub reason: Reason,
}
