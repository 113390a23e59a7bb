//! A fight.

use serde::{Deserialize, Serialize};

use super::Person;
use crate::Millis;
use crate::account::UserId;
use crate::arena::decimal::hundredths;
use crate::arena::rules::EpicRow;
use crate::arena::{
    Aura, Deed, EventId, Fate, FightId, FightKind, Gold, Item, ItemKind, Place, Side, Stats,
};
use crate::quiz::content::{Kind, Picture};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FightStage {
    Asking,
    /// The round has ended, and the next has not begun.
    Recap,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FightView {
    pub fight: FightId,
    pub open: bool,
    /// From 1.
    pub round: u32,
    /// The attackers first.
    pub sides: [SideView; 2],
    pub kind: FightKind,
    pub sector: Place,
    /// That of a private sector.
    pub sector_name: Option<String>,
    pub event: Option<EventId>,
    pub stage: FightStage,
    /// The last moment to answer, or the end of the recap.
    pub deadline: Option<Millis>,
    pub round_ms: Millis,
    /// When the hits land if nobody does anything more.
    pub closes_at: Option<Millis>,
    pub status_until: Option<Millis>,
    /// How many have yet to answer.
    pub awaited: usize,
    pub epic: Option<EpicRow>,
    /// At the end, null is a draw.
    pub winner: Option<Side>,
    pub question: Option<Asked>,
    pub key: Option<Key>,
    /// Null for an onlooker.
    pub me: Option<MyPart>,
    pub server_time: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SideView {
    /// All who ever joined it, in that order.
    pub members: Vec<UserId>,
    pub aura: Option<Aura>,
    pub fighters: Vec<FighterView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FighterView {
    #[serde(flatten)]
    pub person: Person,
    pub health: i64,
    /// With the aura.
    pub stats: Stats,
    pub fate: Fate,
    /// It plays from the next round.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub waiting: bool,
    /// In the round that is open.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub answered: bool,
    /// That of its monster.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scroll: Option<ItemKind>,
    /// After a round that it played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last: Option<Tally>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub dealt: i64,
    pub taken: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asked {
    pub kind: Kind,
    pub text: String,
    pub options: Vec<String>,
    pub picture: Option<Picture>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key {
    pub correct: Vec<usize>,
    pub answers: Vec<String>,
    pub explanation: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MyPart {
    pub side: Side,
    pub aim: Option<UserId>,
    /// The answer of this round.
    pub options: Vec<usize>,
    pub text: Option<String>,
    /// Null until the round ends.
    pub right: Option<bool>,
    pub usable: Vec<Item>,
    /// What the fight has paid so far.
    pub experience: i64,
    pub points: i64,
    #[serde(with = "hundredths")]
    pub gold: Gold,
    /// How its kills have changed the character's bloodlust.
    pub bloodlust: i64,
    pub new_level: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    pub round: u32,
    pub rounds: u32,
    pub deeds: Vec<Deed>,
}

impl FightView {
    pub fn fighter(&self, id: UserId) -> Option<&FighterView> {
        self.sides.iter().flat_map(|side| &side.fighters).find(|it| it.person.id == id)
    }
}
