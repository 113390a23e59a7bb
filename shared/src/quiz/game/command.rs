//! What goes into the game and what comes out of it. Commands are the journal's format.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{MAX_EXTENDED_S, PODIUM};
use crate::Millis;
use crate::account::{Caller, UserId};
use crate::input::{check_choice, check_count, check_range, check_text, require};
use crate::quiz::content::{ANSWER_COUNT, MAX_TYPED_CHARS, OPTION_COUNT, Point, Quiz};
use crate::quiz::rules::{Rules, RulesChoice};
use crate::quiz::teams::{Lineup, TeamId};
use crate::quiz::wire::{Broadcast, QuestionStatus, Role, Setting, StaffNews};
use crate::quiz::{
    Element, MAX_ADJUSTMENT, MAX_PLAYERS, MAX_PRIZE_PLACES, MAX_REASON_CHARS, Points, Skill,
};
use crate::refusal::{Fault, Problem};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Command {
    pub by: Caller,
    pub action: Action,
    /// Of the player whom the command seats, to order ties. A finished game drops it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub telegram_id: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub notice: Option<Notice>,
    /// Of the caller's character, where the command chooses an element.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    /// The number of the socket whose reply will tell it all that the command did.
    #[serde(skip)]
    pub socket: Option<u64>,
}

/// What the server has noticed in a command's text. It is journalled, so that a better judge or
/// word list cannot change a replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    NearMiss,
    ObsceneWord,
    /// The name is obscene, and the room is shown this one.
    Alias(String),
}

impl Command {
    pub fn new(by: Caller, action: Action) -> Self {
        Self { by, action, telegram_id: None, notice: None, level: None, socket: None }
    }

    pub(super) fn alias(&self) -> Option<&str> {
        if let Some(Notice::Alias(alias)) = &self.notice { Some(alias) } else { None }
    }

    pub fn chosen_element(&self) -> Option<Element> {
        match self.action {
            Action::Element { element } | Action::Enter { element } => element,
            _ => None,
        }
    }

    /// Whom it makes a player for good.
    pub fn seats(&self) -> Option<UserId> {
        match self.action {
            Action::Confirm | Action::Enter { .. } => Some(self.by.id),
            Action::Admit { user } => Some(user),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Join {
        name: String,
    },
    Leave,
    Observe,
    Kick {
        user: UserId,
    },
    Readmit {
        user: UserId,
    },
    /// Lifts a kick and gives the person a seat, without their having to join again.
    BringBack {
        user: UserId,
    },
    Element {
        element: Option<Element>,
    },
    Prizes {
        places: Vec<i64>,
    },
    Start,
    Confirm,
    Answer {
        index: usize,
        options: Vec<usize>,
    },
    Pin {
        index: usize,
        point: Point,
    },
    Wager {
        index: usize,
        points: Points,
    },
    /// Goes on from the stakes or from the reading. With `from`, only from that one of the two.
    Open {
        index: usize,
        from: Option<QuestionStatus>,
    },
    /// Plays the current clip again.
    Replay {
        index: usize,
    },
    /// Keeps a word out of a cloud, or lets it back.
    Hide {
        index: usize,
        text: String,
        hidden: bool,
    },
    Skill {
        index: usize,
        skill: Skill,
    },
    Close {
        index: usize,
    },
    Next {
        index: usize,
    },
    Abort,
    Write {
        index: usize,
        text: String,
        /// The server's verdict, stored so that a better judge cannot change a replay.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        fits: Option<bool>,
    },
    Accept {
        index: usize,
        text: String,
        accepted: bool,
    },
    Set {
        setting: Setting,
        on: bool,
    },
    /// With every number, so that a replay does not depend on the program's own copy.
    Rules {
        rules: Box<Rules>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        large_room_rules: Option<Box<Rules>>,
    },
    Teams {
        lineup: Option<Box<Lineup>>,
    },
    /// Ends check-in without those who have not confirmed.
    Begin,
    Pause,
    Resume,
    /// `time_s` is the question's new total, so that a repeat adds nothing.
    Extend {
        index: usize,
        time_s: i64,
    },
    Rename {
        user: UserId,
        name: String,
    },
    Admit {
        user: UserId,
    },
    /// Each with their Telegram id.
    AdmitAll {
        users: Vec<(UserId, Option<i64>)>,
    },
    /// A latecomer asks to play.
    Enter {
        element: Option<Element>,
    },
    Void {
        index: usize,
        on: bool,
    },
    Rekey {
        index: usize,
        correct: Vec<usize>,
        answers: Vec<String>,
        /// Those whose typed answers the server finds right now.
        fits: Option<BTreeSet<UserId>>,
    },
    Adjust {
        user: UserId,
        points: Points,
        reason: String,
    },
    Appeal {
        index: usize,
    },
    /// The caller has shown the co-hosts' key, which is not journalled.
    Assist {
        name: String,
    },
    RevokeCohosts,
    AddTeam {
        name: String,
    },
    RenameTeam {
        team: TeamId,
        name: String,
    },
    RemoveTeam {
        team: TeamId,
    },
    JoinTeam {
        team: TeamId,
    },
    MoveToTeam {
        user: UserId,
        team: TeamId,
    },
    /// Without `everyone`, only the players who have no team.
    DealTeams {
        everyone: bool,
    },
    /// The quiz has been changed since the lobby opened.
    Refresh {
        quiz: Box<Quiz>,
        revision: i64,
    },
    /// Shows this place of the podium.
    Podium {
        place: usize,
    },
    Again {
        game: String,
    },
    /// The game's club has moved its date. The server has checked who asks.
    Postpone {
        starts_at: Millis,
    },
    /// The same for calling it off, which is refused once it has begun.
    CallOff,
    /// The server could take no moves from then until now.
    Outage {
        since: Millis,
    },
    /// The caller has deleted their account.
    Forget,
}

impl Action {
    pub fn choose_rules(choice: RulesChoice) -> Self {
        Self::Rules { rules: choice.rules().into(), large_room_rules: choice.large_room_rules() }
    }

    /// What can be judged without knowing the game or the caller.
    pub fn check(&self) -> Result<(), Fault> {
        match self {
            Self::Answer { options, .. } => check_choice("options", options, *OPTION_COUNT.end()),
            Self::Prizes { places } => {
                check_count("places", places.len(), 0..=MAX_PRIZE_PLACES)?;
                let allowed = 1..=MAX_PLAYERS as i64;
                places.iter().try_for_each(|&place| check_range("places", place, allowed.clone()))
            }
            Self::Pin { point, .. } => point.check("point"),
            Self::Write { text, .. } | Self::Accept { text, .. } | Self::Hide { text, .. } => {
                check_text("text", text, MAX_TYPED_CHARS)
            }
            Self::Extend { time_s, .. } => check_range("time_s", *time_s, 1..=MAX_EXTENDED_S),
            Self::Rekey { correct, answers, .. } => {
                check_count("correct", correct.len(), 0..=*OPTION_COUNT.end())?;
                check_count("answers", answers.len(), 0..=*ANSWER_COUNT.end())
            }
            Self::Adjust { points, reason, .. } => {
                check_range("points", *points, -MAX_ADJUSTMENT..=MAX_ADJUSTMENT)?;
                let nothing = Problem::Unfit {
                    ru: "ноль ничего не изменит",
                    en: "zero would change nothing",
                };
                require(*points != 0, "points", nothing)?;
                check_text("reason", reason, MAX_REASON_CHARS)
            }
            Self::Podium { place } => {
                check_range("place", i64::try_from(*place).unwrap_or(0), 1..=PODIUM as i64)
            }
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    Broadcast(Box<Broadcast>),
    Staff(StaffNews),
    /// This member's command has changed something, which their other sockets do not know yet.
    Moved {
        user: UserId,
        socket: Option<u64>,
    },
    /// Someone came, changed role, or with no role, is out.
    Seat {
        user: UserId,
        role: Option<Role>,
    },
    Ended,
    /// The room knows the winners, or there are none to know. It comes once, with the end or after it.
    Crowned,
}
