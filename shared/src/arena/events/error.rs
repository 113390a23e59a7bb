//! What stands in an organiser's way.

use serde::{Deserialize, Serialize};

use crate::team::Tag;

/// The rule that forbids an order. Its name is the error's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EventError {
    CreatorOnly,
    TournamentActive,
    NoTournament,
    TournamentRunning,
    NotRunning,
    FewTeams,
    FewPlayers,
    OutsideHours,

    TagTaken,
    ColorTaken,
    TagNeeded,
    AlreadyAccepted,
    RosterFull,
    AmbiguousName,
    Disqualified,

    NoEvent,
    OwnedLimit,
    NameTaken,
    NoSectorRights,
    SectorBusy,
    RowFull,
    KitIssued,
}

impl EventError {
    pub(in crate::arena) fn unless(self, allowed: bool) -> Result<(), Self> {
        if allowed { Ok(()) } else { Err(self) }
    }
}

/// It does not stop the start, but the creator should know it first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Warning {
    NoRegion,
    Applications { count: usize },
    Teamless { count: usize },
    PlayingElsewhere { count: usize },
    Offline { count: usize },
    NoKit { tag: Option<Tag>, count: usize },
    UnfitRespawn { tag: Option<Tag> },
    RespawnOutside { tag: Option<Tag> },
    UnfitEnd,
}
