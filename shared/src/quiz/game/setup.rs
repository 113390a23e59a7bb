//! What a game starts from.

use serde::{Deserialize, Serialize};

use super::{CarriedRoster, Demo, Merging};
use crate::Millis;
use crate::account::{User, UserId};
use crate::chance::Seed;
use crate::chat::Venue;
use crate::quiz::content::Quiz;
use crate::quiz::draws::GivenRolls;
use crate::quiz::rules::{Rules, RulesChoice};
use crate::quiz::teams::Lineup;

/// Where a game's quiz came from, so that it can be read again at the start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub quiz_id: String,
    pub revision: i64,
    /// `None` for a bundled quiz. In a rehearsal that a bot hosts, it is not the host.
    pub author: Option<UserId>,
}

/// Everything that is fixed when a game is created.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub id: String,
    pub code: String,
    pub host: User,
    pub quiz: Quiz,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Source>,
    pub rules: Rules,
    /// With `auto` rules, what takes their place if the room turns out large.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub large_room_rules: Option<Box<Rules>>,
    /// A large room is sealed unless the host says otherwise. Games of format 7 were not.
    #[serde(default)]
    pub seals_large_room: bool,
    /// Decides every roll, and is revealed at the end.
    pub seed: Seed,
    /// Makes the projector's key and the next game's id, and is never revealed.
    pub link_seed: Seed,
    pub created_at: Millis,
    pub merging: Merging,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub demo: Option<Demo>,
    /// What a game that is played again takes over from the one before.
    #[serde(rename = "company", default, skip_serializing_if = "Option::is_none")]
    pub carried_roster: Option<CarriedRoster>,
    /// The Telegram group that is invited, and told the podium.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub venue: Option<Venue>,
    /// The id of the club whose night it is, which means nothing to the game itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub club: Option<String>,
    /// With a date, the club does the inviting, and the lobby is not idle before then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub starts_at: Option<Millis>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lineup: Option<Lineup>,
    #[serde(default, skip_serializing_if = "GivenRolls::is_empty")]
    pub given_rolls: GivenRolls,
}

impl Setup {
    /// A game for newcomers, still without its id and its code.
    pub fn new(
        host: User,
        quiz: Quiz,
        rules: RulesChoice,
        [seed, link_seed]: [Seed; 2],
        now: Millis,
    ) -> Self {
        Self {
            id: String::new(),
            code: String::new(),
            host,
            quiz,
            source: None,
            rules: rules.rules(),
            large_room_rules: rules.large_room_rules(),
            seals_large_room: true,
            seed,
            link_seed,
            created_at: now,
            merging: Merging::CURRENT,
            demo: None,
            carried_roster: None,
            venue: None,
            club: None,
            starts_at: None,
            lineup: None,
            given_rolls: GivenRolls::default(),
        }
    }

    /// Whose quiz it is. Its copy counts against them, and goes with their account.
    pub fn author(&self) -> UserId {
        self.source.as_ref().and_then(|it| it.author).unwrap_or(self.host.id)
    }

    pub fn screen_key(&self) -> String {
        let inherited = self.carried_roster.as_ref().map(|carried| carried.screen_key.clone());
        inherited.unwrap_or_else(|| self.link_seed.secret("screen"))
    }
}
