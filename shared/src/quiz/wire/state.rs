//! The state of a game as one member sees it. Its size does not grow with the room.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Person, QuestionView, Settings};
use crate::Millis;
use crate::account::{Link, UserId};
use crate::quiz::content::{Picture, Point};
use crate::quiz::rules::{CLASSIC_ROOM, FORMER_BALANCED, Rules, RulesChoice};
use crate::quiz::{Element, Points, Skill, SkillLock};

/// Before the key in the projector's link, this makes its token.
pub const SCREEN_TOKEN_PREFIX: &str = "screen-";
/// Beyond this many members a list of names no longer fits a screen, and counts are sent instead.
pub const SMALL_ROOM: usize = 50;
/// A quiz of fewer questions has no race to keep secret.
const SUSPENSE_FROM: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Phase {
    Waiting,
    Checking,
    Start,
    Game,
    End,
}

impl Phase {
    /// People can still come in as players.
    pub fn is_gathering(self) -> bool {
        matches!(self, Self::Waiting | Self::Checking)
    }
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
    /// All the items.
    pub question_count: usize,
    pub scored_count: usize,
    /// The quiz has more than simple questions.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_programme: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_clips: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_club: bool,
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
    /// The game has teams: the room's tables, or those of an event.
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
    /// The caller watches, and can ask to play.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub may_enter: bool,
    /// The caller runs this game, which is someone else's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub cohost: bool,
    pub correction_count: usize,
    /// At the end, how many places of the podium are still to be shown.
    pub hidden_places: usize,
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

    pub fn is_plain(&self) -> bool {
        self.rules == RulesChoice::Plain
    }

    /// The settings as they would be if the game began now.
    pub fn expected_settings(&self) -> Settings {
        let is_large = self.seals_by_size && self.player_count > CLASSIC_ROOM;
        let will_seal = self.phase.is_gathering() && (is_large || self.is_plain());
        Settings { sealed: self.settings.sealed || will_seal, ..self.settings }
    }

    /// Its news has counts instead of names, and comes seldom.
    pub fn is_crowded(&self) -> bool {
        self.player_count + self.observer_count > SMALL_ROOM
    }

    pub fn moment(&self) -> Moment {
        Moment { phase: Some(self.phase), index: self.question.as_ref().map(|it| it.index) }
    }

    /// The last question has closed, and its standings would give the podium away.
    pub fn keeps_suspense(&self) -> bool {
        let is_last =
            |it: &QuestionView| it.reveal.is_some() && it.number == Some(self.scored_count);
        self.hidden_places > 0
            || (self.scored_count >= SUSPENSE_FROM && self.question.as_ref().is_some_and(is_last))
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub point: Option<Point>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stake: Option<Points>,
    pub attack_lock: Option<SkillLock>,
    /// Whom the skill of the current question is aimed at.
    pub target: Option<Person>,
    /// The room knows them by a generated name.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub masked: bool,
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
    /// Only the quiz's owner gets it, and anyone if the quiz is a bundled one.
    pub quiz_id: Option<String>,
}

/// Whoever opens the link runs the game beside its host.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct CohostLink {
    #[serde(flatten)]
    pub link: Link,
    pub key: String,
}
