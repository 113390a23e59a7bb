//! The `code` of an error reply, and its HTTP status.

use serde::{Deserialize, Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    Invalid,
    Unauthenticated,
    Forbidden,
    NotFound,
    AlreadyAnswered,
    QuestionClosed,
    WrongPhase,
    SkillUsed,
    SkillActive,
    SkillUnavailable,
    GameFull,
    Conflict,
    OverQuota,
    TooLarge,
    RateLimited,
    Unavailable,
    /// A rule of one game, whose name is the code.
    #[serde(skip)]
    Rule(#[serde(skip)] &'static str),
    /// What a [`Self::Rule`] is read as: a page only shows its message.
    #[serde(other)]
    Other,
}

impl ErrorCode {
    /// The code for a variant of a game's error: its name in `snake_case`.
    pub fn of_rule(rule: &impl Serialize) -> Self {
        serde_variant::to_variant_name(rule).map_or(Self::Conflict, Self::Rule)
    }

    pub(super) fn write<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Rule(name) => to.serialize_str(name),
            _ => self.serialize(to),
        }
    }

    pub fn status(self) -> u16 {
        match self {
            Self::Invalid => 400,
            Self::Unauthenticated => 401,
            Self::Forbidden => 403,
            Self::NotFound => 404,
            Self::AlreadyAnswered
            | Self::QuestionClosed
            | Self::WrongPhase
            | Self::SkillUsed
            | Self::SkillActive
            | Self::SkillUnavailable
            | Self::GameFull
            | Self::Conflict
            | Self::Rule(_)
            | Self::Other
            | Self::OverQuota => 409,
            Self::TooLarge => 413,
            Self::RateLimited => 429,
            Self::Unavailable => 503,
        }
    }
}
