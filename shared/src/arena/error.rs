//! The rule that forbids a move. Its name is the error's code.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ArenaError {
    IslandClosed,
    NotConnected,
    Dead,
    InFight,
    NoBloodlust,
    SafePlace,
    OwnFaction,
    TargetOffline,
    TargetDead,
    TargetSafe,
    TargetElsewhere,
    TargetInFight,
    NoPortal,
    NotAlone,
    PvpOff,
    InTournament,
    TargetInTournament,
    OwnTeam,
    NotYourTeam,

    FightOver,
    FightClosed,
    StatusPending,
    AlreadyFought,
    TargetOut,
    SideFull,

    StatusSettled,
    StatusFixed,
    AttackerCannotOpen,
    NoStatusChanges,

    NotFighting,
    NotPlayingYet,
    NotAnEnemy,
    ItemPassive,
    OnceAFight,
    Unhurt,

    FactionLocked,
    NoWayIn,
    PrivateSector,
    ItemsHidden,
    NoIssuedArmour,
    NotInTemple,
    NoGold,
    DailyPurchaseLimit,
    TooManyStatusChanges,
    SlotsFull,
    OfferLimit,
    GuestsCannotOffer,
}

/// Forbids the move unless `allowed`.
pub(super) fn require(allowed: bool, error: ArenaError) -> Result<(), ArenaError> {
    if allowed { Ok(()) } else { Err(error) }
}
