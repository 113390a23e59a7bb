//! Why a call on a group's library is refused.

use crate::refusal::{ErrorCode, GameError};
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LibraryError {
    AdminsOnly,
    Full,
}

texts! {
    admins_only {
        ru: "Библиотеку видят только администраторы этой группы, вошедшие через Telegram.",
        en: "Only that group's admins, signed in through Telegram, can open its library.",
    }
    full { ru: "Библиотека группы заполнена. Удалите ненужные загадки.", en: "The group's library is full. Delete some puzzles." }
}

impl GameError for LibraryError {
    fn code(&self) -> ErrorCode {
        match self {
            Self::AdminsOnly => ErrorCode::Forbidden,
            Self::Full => ErrorCode::OverQuota,
        }
    }

    fn explanation(&self, lang: Lang) -> String {
        match self {
            Self::AdminsOnly => admins_only(lang).into(),
            Self::Full => full(lang).into(),
        }
    }
}
