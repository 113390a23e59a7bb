//! What a game starts from.

use serde::{Deserialize, Serialize};

use super::{Company, Demo, Merging};
use crate::Millis;
use crate::account::User;
use crate::chance::Seed;
use crate::chat::Venue;
use crate::quiz::content::Quiz;
use crate::quiz::draws::GivenRolls;
use crate::quiz::rules::{Rules, RulesChoice};
use crate::quiz::teams::Lineup;

/// Everything that is fixed when a game is created.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub id: String,
    pub code: String,
    pub host: User,
    pub quiz: Quiz,
    pub rules: Rules,
    /// With `auto` rules, what takes their place if the room turns out large.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub large_room_rules: Option<Box<Rules>>,
    /// A large room is sealed unless the host says otherwise. Games of format 7 were not.
    #[serde(default)]
    pub seals_large_room: bool,
    /// Decides every roll, and is revealed at the end.
    pub seed: Seed,
    /// Makes the projector's key and the next game's id, and is never revealed. A game of format 3
    /// or earlier made them from `seed`, which must then stay secret too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link_seed: Option<Seed>,
    pub created_at: Millis,
    #[serde(default = "Merging::first")]
    pub merging: Merging,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub demo: Option<Demo>,
    /// What a game that is played again takes over from the one before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub company: Option<Company>,
    /// The Telegram group that is invited, and told the podium.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub venue: Option<Venue>,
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
            rules: rules.rules(),
            large_room_rules: rules.large_room_rules(),
            seals_large_room: true,
            seed,
            link_seed: Some(link_seed),
            created_at: now,
            merging: Merging::CURRENT,
            demo: None,
            company: None,
            venue: None,
            lineup: None,
            given_rolls: GivenRolls::default(),
        }
    }

    pub fn screen_key(&self) -> String {
        let inherited = self.company.as_ref().map(|company| company.screen_key.clone());
        inherited.unwrap_or_else(|| self.link_secret("screen"))
    }

    pub(super) fn link_secret(&self, purpose: &str) -> String {
        self.link_seed.as_ref().unwrap_or(&self.seed).secret(purpose)
    }

    /// The seed, if it may be revealed at the end.
    pub(super) fn checkable_seed(&self) -> Option<&Seed> {
        self.link_seed.as_ref().map(|_| &self.seed)
    }
}
