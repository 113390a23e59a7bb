//! Why a call was refused, and how that looks on the wire.

mod code;
mod file_messages;
mod game_error;
mod messages;

use serde::{Deserialize, Serialize};

pub use self::code::ErrorCode;
pub use self::game_error::{AnyGameError, GameError};
use crate::text::Lang;

/// What is wrong with one field of the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Empty,
    ControlCharacter,
    TooLong {
        max: usize,
    },
    Count {
        min: usize,
        max: usize,
    },
    Range {
        min: i64,
        max: i64,
    },
    Repeated,
    Digits {
        count: usize,
    },
    IsHost,
    NotANumber,
    /// Such as 1,500.
    TwoReadings,
    NothingMarked,
    UnknownPicture,
    NotATag {
        max_letters: usize,
    },
    /// In the words of the game that reads the field.
    Unfit {
        ru: &'static str,
        en: &'static str,
    },
    /// The JSON parser's own words.
    Malformed(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The path of the field, such as `questions[2].time_s`.
    pub field: String,
    pub problem: Problem,
}

impl Fault {
    pub fn new(field: impl Into<String>, problem: Problem) -> Self {
        Self { field: field.into(), problem }
    }

    /// The same fault, seen from the object that holds the field.
    pub fn inside(self, parent: &str) -> Self {
        Self::new(format!("{parent}.{}", self.field), self.problem)
    }
}

/// Why nothing could be read from an uploaded file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileProblem {
    Empty,
    /// PDF, an old Word document, a picture or the like.
    OtherFormat,
    UnknownForm,
    Damaged,
    BadJson {
        line: usize,
        column: usize,
    },
    UnpacksTooLarge {
        max_bytes: usize,
    },
    TooManyRows {
        max: usize,
    },
    /// Reading it ran out of memory or time, or crashed the reader.
    Overwhelming,
    NotAPicture,
    /// The same for a picture. A progressive JPEG or a WebP takes more memory for each pixel.
    HeavyPicture,
    /// A screenshot that is too small or too narrow to make a puzzle of.
    OddShape {
        min_side: u32,
        max_ratio: u32,
    },
    TooManyPixels {
        max_megapixels: u64,
    },
}

/// Why a former member is out of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Absence {
    Kicked,
    MissedCheckIn,
    TelegramOnly,
    /// The game ended while they were out.
    GameOver,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Invalid(Fault),
    BadFile(FileProblem),
    Unauthenticated,
    BadLaunch,
    StaleLaunch,
    StaleLink,
    NoTelegram,
    NoGuests,
    AdminsOnly,
    NoSuchUser,
    Stranger,
    Absent(Absence),
    HostOnly,
    PlayersOnly,
    StaffOnly,
    WatchersOnly,
    HostCannotLeave,
    ForeignQuiz,
    HostingForTelegram,
    HostingForStaff,
    Locked,
    NoSuchLink,
    Paused,
    /// The move was made for an earlier phase or question.
    MovedOn,
    NoQuestionLeft,
    EditedElsewhere,
    /// A repeat of a call that the server was stopped in the middle of.
    OutcomeUnknown,
    /// A guest's account would be lost with it.
    OnlyKey,
    /// The host's recent games hold too much of their quizzes.
    TooManyGames {
        max_bytes: usize,
    },
    /// What is left of the disk is kept for games.
    ServerFull,
    GuestSpaceFull,
    TooManyQuizzes {
        max: usize,
    },
    OutOfSpace {
        max_bytes: usize,
    },
    NoSuchCode,
    NoSuchGame,
    NoSuchQuiz,
    NoSuchMember,
    NoTeams,
    /// An error of one game's own.
    Game(AnyGameError),
    TurnedOff,
    NoSuchCall,
    NotOverSocket,
    GameOver,
    AlreadyAnswered,
    QuestionClosed,
    WrongPhase,
    NoPlayers,
    SkillUsed,
    SkillActive,
    /// Under the plain rules, with stakes, or where nothing is scored.
    NoSkillsHere,
    GameFull {
        max: usize,
    },
    TooLarge {
        max_bytes: usize,
    },
    RateLimited,
    TooManyGuesses,
    Unavailable,
}

impl Refusal {
    pub fn code(&self) -> ErrorCode {
        match self {
            Self::Invalid(_) | Self::BadFile(_) => ErrorCode::Invalid,
            Self::Unauthenticated
            | Self::BadLaunch
            | Self::StaleLink
            | Self::StaleLaunch
            | Self::NoTelegram => ErrorCode::Unauthenticated,
            Self::Stranger
            | Self::Absent(_)
            | Self::NoGuests
            | Self::AdminsOnly
            | Self::HostOnly
            | Self::PlayersOnly
            | Self::StaffOnly
            | Self::WatchersOnly
            | Self::HostCannotLeave
            | Self::HostingForTelegram
            | Self::HostingForStaff
            | Self::Locked
            | Self::TurnedOff
            | Self::ForeignQuiz => ErrorCode::Forbidden,
            Self::NoSuchCode
            | Self::NoSuchUser
            | Self::NoSuchGame
            | Self::NoSuchQuiz
            | Self::NoSuchMember
            | Self::NoTeams
            | Self::NoSuchCall
            | Self::NotOverSocket
            | Self::NoSuchLink
            | Self::GameOver => ErrorCode::NotFound,
            Self::Game(game) => game.error.code(),
            Self::AlreadyAnswered => ErrorCode::AlreadyAnswered,
            Self::QuestionClosed => ErrorCode::QuestionClosed,
            Self::WrongPhase
            | Self::NoPlayers
            | Self::Paused
            | Self::MovedOn
            | Self::NoQuestionLeft => ErrorCode::WrongPhase,
            Self::EditedElsewhere | Self::OutcomeUnknown | Self::OnlyKey => ErrorCode::Conflict,
            Self::TooManyGames { .. }
            | Self::ServerFull
            | Self::GuestSpaceFull
            | Self::TooManyQuizzes { .. }
            | Self::OutOfSpace { .. } => ErrorCode::OverQuota,
            Self::SkillUsed => ErrorCode::SkillUsed,
            Self::SkillActive => ErrorCode::SkillActive,
            Self::NoSkillsHere => ErrorCode::SkillUnavailable,
            Self::GameFull { .. } => ErrorCode::GameFull,
            Self::TooLarge { .. } => ErrorCode::TooLarge,
            Self::RateLimited | Self::TooManyGuesses => ErrorCode::RateLimited,
            Self::Unavailable => ErrorCode::Unavailable,
        }
    }

    /// The game's own error, if it is of this type.
    pub fn as_game_error<E: GameError>(&self) -> Option<&E> {
        if let Self::Game(error) = self { error.downcast() } else { None }
    }

    pub fn to_error(&self, lang: Lang) -> ApiError {
        let absence = match self {
            Self::Absent(absence) => Some(*absence),
            _ => None,
        };
        let (field, reason) = match self {
            Self::Invalid(fault) => (Some(fault.field.clone()), Some(fault.problem.sentence(lang))),
            _ => (None, None),
        };
        ApiError { code: self.code(), message: self.message(lang), absence, field, reason }
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::Invalid(fault)
    }
}

impl<E: GameError + Eq> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::Game(AnyGameError::new(error))
    }
}

impl From<FileProblem> for Refusal {
    fn from(problem: FileProblem) -> Self {
        Self::BadFile(problem)
    }
}

/// The body of every error reply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct ApiError {
    #[serde(serialize_with = "ErrorCode::write")]
    pub code: ErrorCode,
    pub message: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub absence: Option<Absence>,
    /// The path of the field at fault, which `message` also names.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// What is wrong with that field, in words that can stand beside it in a form.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

impl ApiError {
    pub fn new(code: ErrorCode, message: String) -> Self {
        Self { code, message, absence: None, field: None, reason: None }
    }

    /// What a page shows: never the API's name for a field.
    pub fn text(&self) -> String {
        self.reason.as_ref().unwrap_or(&self.message).clone()
    }
}
