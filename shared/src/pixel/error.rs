//! Why a command is refused.

use super::rules::{Amount, Pixels};
use crate::Millis;
use crate::account::User;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PixelError {
    Off,
    /// Its round or turn is over, or its price has changed.
    Stale,
    ForeignMenu,
    BadAmount(Amount),

    NoRound,
    RoundRunning,
    Voting,
    Drafting(User),
    OwnDraft,
    NotYourTurn(User),
    TurnIsOpen,
    SkipToSelf,

    NoTitle,
    LongTitle,
    ManyTitles,
    ManyShots,

    EmptyGuess,
    /// The round's creator, or someone who has seen its entry in the library.
    KnowsAnswer,
    TooSoon(Millis),
    CreatorOnly,
    NoCorrectionsInHardMode,
    NobodyGuessed,
    WinnerKnewAnswer,
    VoteForSelf,
    CannotStop,

    SmallBounty(Pixels),
    Poor {
        balance: Pixels,
        needed: Pixels,
    },
    SoldOut,
}
