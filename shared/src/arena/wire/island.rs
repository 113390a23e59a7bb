//! Characters, the map and the factions.

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::account::UserId;
use crate::arena::decimal::hundredths;
use crate::arena::events::wire::SectorView;
use crate::arena::rules::EpicRow;
use crate::arena::{
    Announcement, ArenaError, EventId, Faction, FightId, Gold, Item, ItemKind, ListOptions,
    PastFight, Place, Reason, Stats, Ware,
};
use crate::paging::Page;
use crate::team::Mark;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: UserId,
    pub name: String,
    pub faction: Faction,
    pub level: i64,
    /// While a tournament has them in one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<Mark>,
}

/// The caller's own character.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CharacterView {
    #[serde(flatten)]
    pub person: Person,
    pub stats: Stats,
    pub bloodlust: i64,
    #[serde(with = "hundredths")]
    pub gold: Gold,
    pub status_changes: i64,
    pub experience: i64,
    pub points: i64,
    pub kills: i64,
    pub deaths: i64,
    pub portals: i64,
    /// In a tournament, those that were issued.
    pub items: Vec<Item>,
    /// It has taken its issued armour off.
    pub armour_off: bool,
    /// In whose tournament it plays.
    pub event: Option<EventId>,
    /// Where that tournament is fought.
    pub region: Option<Place>,
    /// Null where there is no limit, or no tournament.
    pub respawns_left: Option<i64>,
    pub pvp_off: bool,
    pub place: Place,
    pub revives_at: Option<Millis>,
    pub fight: Option<FightId>,
    pub list: ListOptions,
    /// False for a guest where Telegram signs people in.
    pub earns: bool,
    pub paid_fights_left: i64,
    pub paid_quizzes_left: i64,
    pub faction_free_at: Millis,
    pub day_turns_at: Millis,
    pub offers: Vec<Offer>,
    pub past: Vec<PastFight>,
    pub server_time: Millis,
}

/// For the countdowns of someone who has no character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub server_time: Millis,
}

/// Something that the temple sells, and what keeps the character from buying it now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub ware: Ware,
    pub ban: Option<ArenaError>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IslandView {
    pub me: CharacterView,
    /// Those of the map, and the private sectors that the viewer may see.
    pub places: Vec<PlaceCount>,
    /// The one whose people and fights these are.
    pub place: Place,
    pub may_enter: bool,
    /// The event whose tournament runs in it.
    pub event: Option<EventId>,
    pub people: Page<ListRow>,
    pub fights: Vec<FightCard>,
    pub spar_ban: Option<ArenaError>,
    /// Set while the island is closed.
    pub opens_at: Option<Millis>,
    pub hours: Option<String>,
    pub zone: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlaceCount {
    #[serde(flatten)]
    pub sector: SectorView,
    pub people: usize,
    pub fights: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Approach {
    Attack,
    Portal,
    Intervene,
}

/// It has either the way to fight this person now, or the rule against it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListRow {
    #[serde(flatten)]
    pub person: Person,
    pub stats: Stats,
    pub dead: bool,
    pub fight: Option<FightId>,
    /// The viewer wants this one marked as fighting.
    pub swords: bool,
    pub approach: Option<Approach>,
    pub ban: Option<ArenaError>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FightCard {
    pub fight: FightId,
    pub open: bool,
    pub round: u32,
    /// The attacker and the victim.
    pub rivals: [Person; 2],
    pub sizes: [usize; 2],
    pub epic: Option<EpicRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Factions {
    /// The most active first.
    pub table: Vec<FactionRow>,
    pub feed: Vec<Announcement>,
    pub week_ends_at: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FactionRow {
    pub faction: Faction,
    pub rank: usize,
    pub points: i64,
    pub last_week_points: i64,
    pub members: usize,
    pub has_chat: bool,
    pub champions: Vec<Champion>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Champion {
    #[serde(flatten)]
    pub person: Person,
    pub points: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LedgerRow {
    pub at: Millis,
    #[serde(with = "hundredths")]
    pub gold: Gold,
    pub reason: Reason,
    pub item: Option<ItemKind>,
}

/// The caller's quizzes, and for staff, also those that others have offered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuizOffers {
    pub quizzes: Vec<QuizOffer>,
    /// All that fights draw from.
    pub question_count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuizOffer {
    pub id: String,
    pub title: String,
    pub question_count: usize,
    pub offered: bool,
    /// It has no faults, without which it is not drawn from.
    pub ready: bool,
    /// Set if it is someone else's.
    pub owner: Option<String>,
}
