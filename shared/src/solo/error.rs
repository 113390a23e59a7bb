//! Why someone cannot play later.

use serde::Serialize;

use super::text as t;
use crate::refusal::{ErrorCode, GameError};
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SoloError {
    NoSuchKey,
    WasThere,
    KnowsKeys,
    PlayersOnly,
    Closed,
    NothingToAsk,
}

impl GameError for SoloError {
    fn code(&self) -> ErrorCode {
        match self {
            Self::NoSuchKey => ErrorCode::NotFound,
            Self::WasThere | Self::KnowsKeys | Self::PlayersOnly => ErrorCode::Forbidden,
            Self::Closed | Self::NothingToAsk => ErrorCode::of_rule(self),
        }
    }

    fn explanation(&self, lang: Lang) -> String {
        let text = match self {
            Self::NoSuchKey => t::no_such_key,
            Self::WasThere => t::was_there,
            Self::KnowsKeys => t::knows_keys,
            Self::PlayersOnly => t::players_only,
            Self::Closed => t::is_closed,
            Self::NothingToAsk => t::nothing_to_ask,
        };
        text(lang).into()
    }
}
