//! The host's options for one game.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub shuffle_questions: bool,
    pub shuffle_options: bool,
    pub telegram_only: bool,
    /// A player learns their verdict and their effects only at the close.
    pub sealed: bool,
    pub auto_advance: bool,
    /// A scored question opens without its options and its clock.
    pub read_first: bool,
    /// Nobody new can join.
    pub locked: bool,
    /// The podium and the prizes are for teams.
    pub teams: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    ShuffleQuestions,
    ShuffleOptions,
    TelegramOnly,
    Sealed,
    AutoAdvance,
    ReadFirst,
    Locked,
    Teams,
}

impl Setting {
    pub const ALL: [Self; 8] = [
        Self::Teams,
        Self::ReadFirst,
        Self::ShuffleQuestions,
        Self::ShuffleOptions,
        Self::Sealed,
        Self::TelegramOnly,
        Self::AutoAdvance,
        Self::Locked,
    ];

    pub fn changes_in_play(self) -> bool {
        matches!(self, Self::AutoAdvance | Self::ReadFirst | Self::Locked)
    }

    pub fn is_on(self, mut settings: Settings) -> bool {
        *self.of(&mut settings)
    }

    pub fn of(self, settings: &mut Settings) -> &mut bool {
        match self {
            Self::ShuffleQuestions => &mut settings.shuffle_questions,
            Self::ShuffleOptions => &mut settings.shuffle_options,
            Self::TelegramOnly => &mut settings.telegram_only,
            Self::Sealed => &mut settings.sealed,
            Self::AutoAdvance => &mut settings.auto_advance,
            Self::ReadFirst => &mut settings.read_first,
            Self::Locked => &mut settings.locked,
            Self::Teams => &mut settings.teams,
        }
    }
}
