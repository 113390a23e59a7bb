//! The state of a game as one member sees it. Its size does not grow with the room.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Settings;
use crate::Millis;
use crate::account::{Link, UserId};
use crate::quiz::content::{Kind, Picture};
use crate::quiz::rules::{CLASSIC_ROOM, FORMER_BALANCED, Rules, RulesChoice};
use crate::quiz::{Bonus, Element, Kit, Points, Skill, SkillLock};

/// Before the key in the projector's link, this makes its token.
pub const SCREEN_TOKEN_PREFIX: &str = "screen-";
/// Beyond this many members a list of names no longer fits a screen, and counts are sent instead.
pub const SMALL_ROOM: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Phase {
    Waiting,
    Checking,
    Start,
    Game,
    End,
}

/// The point of the game that a host's move was made for. What is left out can be anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub phase: Option<Phase>,
    pub index: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Player,
    Host,
    Observer,
}

/// A member as the room knows them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: UserId,
    pub name: String,
    /// 2 for the second person of this name in the game, and so on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namesake: Option<u32>,
    pub element: Option<Element>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub avatar: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
}

impl Person {
    pub fn kit(&self) -> Kit {
        Kit::of(self.element, self.avatar)
    }

    /// The name, told apart from a namesake's.
    pub fn label(&self) -> String {
        match self.namesake {
            Some(number) => format!("{} #{number}", self.name),
            None => self.name.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub game: String,
    pub code: String,
    pub seq: u64,
    pub phase: Phase,
    pub role: Role,
    pub server_time: Millis,
    pub deadline: Option<Millis>,
    pub player_count: usize,
    pub element_avatar_id: Option<UserId>,
    pub question: Option<QuestionView>,
    pub me: Option<Me>,
    pub aborted: bool,
    pub title: String,
    pub host_name: String,
    pub question_count: usize,
    pub confirmed_count: usize,
    pub observer_count: usize,
    /// The observers who play from the next question.
    pub admitted_count: usize,
    pub prize_places: Vec<usize>,
    /// `Auto` only until check-in ends.
    pub rules: RulesChoice,
    /// The game has the numbers that its rules had in database format 7.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub former_rules: bool,
    /// The host has left `sealed` to the size of the room.
    pub seals_by_size: bool,
    pub avatar: Option<Person>,
    /// A short game with bots.
    pub demo: bool,
    /// The host has brought an event's teams, which `game/teams` ranks.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_teams: bool,
    /// The caller is an admin or a manager.
    pub staff: bool,
    pub settings: Settings,
    /// During a pause, what is left of the countdown. `deadline` is then null.
    pub paused_ms: Option<Millis>,
    pub cover: Option<Picture>,
    /// The caller watches now, and plays from the next question.
    pub admitted: bool,
    /// The game that this room has gone on to.
    pub next_game: Option<String>,
    /// In hex, like `seed`.
    pub seed_hash: String,
    /// Null until the end.
    pub seed: Option<String>,
}

impl State {
    /// The numbers in force, or that would be if the game began now.
    pub fn numbers(&self) -> &'static Rules {
        match self.former_rules {
            true => &FORMER_BALANCED,
            false => self.rules.in_room_of(self.player_count).rules(),
        }
    }

    /// The settings as they would be if the game began now.
    pub fn expected_settings(&self) -> Settings {
        let is_lobby = matches!(self.phase, Phase::Waiting | Phase::Checking);
        let will_seal = is_lobby && self.seals_by_size && self.player_count > CLASSIC_ROOM;
        Settings { sealed: self.settings.sealed || will_seal, ..self.settings }
    }

    /// Its news has counts instead of names, and comes seldom.
    pub fn is_crowded(&self) -> bool {
        self.player_count + self.observer_count > SMALL_ROOM
    }

    pub fn moment(&self) -> Moment {
        Moment { phase: Some(self.phase), index: self.question.as_ref().map(|it| it.index) }
    }

    pub fn sees_answers(&self) -> bool {
        self.role.sees_answers(self.staff)
    }
}

impl Role {
    /// Staff who play see only what a player sees.
    pub fn sees_answers(self, staff: bool) -> bool {
        self == Self::Host || (self == Self::Observer && staff)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum QuestionStatus {
    #[serde(rename = "GAME")]
    Open,
    #[serde(rename = "END")]
    Closed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionView {
    pub index: usize,
    pub status: QuestionStatus,
    pub kind: Kind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
    pub text: String,
    pub options: Vec<String>,
    pub points: Points,
    pub bonuses: Vec<Bonus>,
    /// With any time that the host has added.
    pub time_s: i64,
    /// More than one option may be correct.
    pub multiple: bool,
    pub answered_count: usize,
    #[serde(flatten)]
    pub reveal: Option<Reveal>,
}

/// What the room learns at the close. It does not exist before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reveal {
    pub correct: Vec<usize>,
    pub stats: Stats,
    /// How many chose each option, or for an order, put it in its right place.
    pub votes: Vec<usize>,
    pub lucky: Option<Lucky>,
    /// The accepted answers of a typed kind.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub explanation: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    pub right: usize,
    pub wrong: usize,
    pub abstained: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lucky {
    pub winner: Person,
    pub points: Points,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SkillState {
    Available,
    Active,
    Used,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Me {
    #[serde(flatten)]
    pub person: Person,
    pub answered: bool,
    pub skills: BTreeMap<Skill, SkillState>,
    pub confirmed: bool,
    /// The options chosen on the current question.
    pub options: Vec<usize>,
    /// What was typed on it.
    pub text: Option<String>,
    pub attack_lock: Option<SkillLock>,
    /// Whom the skill of the current question is aimed at.
    pub target: Option<Person>,
}

/// An element or null. Unlike a bare `Option` it cannot be left out, so that a misspelt field
/// does not pass for "no element".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ElementChoice(pub Option<Element>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CreatedGame {
    pub game: String,
    pub code: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// The link to share: the Mini App's if there is one, and otherwise `web_url`.
    #[serde(flatten)]
    pub link: Link,
    pub web_url: String,
    /// The path of the projector's page. Only the host gets it.
    pub screen_path: Option<String>,
}
