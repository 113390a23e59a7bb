//! What the calls about events reply.

use serde::{Deserialize, Serialize};

use super::{Appearance, EventError, Plan, Post, Standings, Warning};
use crate::account::User;
use crate::arena::{EventId, Item, Place};
use crate::paging::Page;
use crate::team::{Mark, Tag};

/// A line of the public list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventCard {
    pub event: EventId,
    pub name: String,
    pub about: String,
    pub creator: User,
    /// The active one, planned or running.
    pub tournament: Option<Plan>,
    pub running: bool,
    pub tournament_count: u32,
    pub participants: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventList {
    /// The running first, then the caller's own, then the planned, and the newest of each first.
    pub events: Vec<EventCard>,
    pub total: usize,
    /// What a new one would cost the caller.
    #[serde(with = "crate::arena::decimal::hundredths")]
    pub fee: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventView {
    #[serde(flatten)]
    pub card: EventCard,
    pub teams: Vec<TeamView>,
    /// What everyone gets in `dm`.
    pub solo: CampView,
    pub roster: Vec<MemberView>,
    pub region: Option<SectorView>,
    pub end_region: Option<SectorView>,
    pub has_chat: bool,
    /// Of the running tournament, or else of the last.
    pub board: Option<Standings>,
    /// The caller's, while a tournament lends them one.
    pub org: Option<OrgView>,
    /// For the creator, until the start.
    pub checklist: Option<Checklist>,
    pub may_remove: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamView {
    #[serde(flatten)]
    pub mark: Mark,
    pub name: String,
    #[serde(flatten)]
    pub camp: CampView,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CampView {
    pub respawns: i64,
    pub respawn_region: Option<SectorView>,
    pub org: Option<String>,
    pub chests: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberView {
    #[serde(flatten)]
    pub user: User,
    pub tag: Option<Tag>,
    pub accepted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    pub roster: Vec<MemberView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SectorView {
    pub place: Place,
    /// That of a private sector which still exists.
    pub name: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checklist {
    pub blockers: Vec<EventError>,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AssetsView {
    /// Where the caller has full rights.
    pub sectors: Vec<SectorView>,
    pub chests: Vec<ChestView>,
    pub orgs: Vec<OrgView>,
    /// For an admin, all that are given.
    pub grants: Vec<Grant>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grant {
    pub user: User,
    pub sector: SectorView,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChestView {
    pub name: String,
    /// An issued row is empty until the end.
    pub rows: Vec<Vec<Item>>,
    pub serves: Option<Binding>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Binding {
    pub event: EventId,
    pub event_name: String,
    pub team: Option<Mark>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OrgView {
    pub name: String,
    pub sectors: Vec<SectorView>,
    pub chests: Vec<ChestView>,
    pub feed: Vec<Post>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    #[serde(flatten)]
    pub card: EventCard,
    /// The finished ones, the latest first and in brief. One that is asked for comes alone and whole.
    pub tournaments: Vec<Standings>,
    pub total: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Career {
    pub user: User,
    #[serde(flatten)]
    pub tournaments: Page<Appearance>,
}
