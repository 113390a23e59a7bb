//! Why a club refuses something.

use super::text::errors as t;
use crate::refusal::{ErrorCode, GameError};
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClubError {
    /// Also for a club that does not exist, so that a stranger cannot tell.
    MembersOnly,
    HostsOnly,
    Removed,
    StaleKey,
    NoSuchNight,
    NoSuchSeason,
    NoSuchMember,
    LastHost,
    GroupAdmin,
    Founder,
    SeasonClosed,
    NightHasBegun,
    TimeTaken,
    TooManyNights {
        max: usize,
    },
    TooManyClubs {
        max: usize,
    },
}

impl GameError for ClubError {
    fn code(&self) -> ErrorCode {
        match self {
            Self::MembersOnly | Self::HostsOnly | Self::Removed => ErrorCode::Forbidden,
            Self::StaleKey | Self::NoSuchNight | Self::NoSuchSeason | Self::NoSuchMember => {
                ErrorCode::NotFound
            }
            Self::LastHost
            | Self::GroupAdmin
            | Self::Founder
            | Self::SeasonClosed
            | Self::TimeTaken => ErrorCode::Conflict,
            Self::NightHasBegun => ErrorCode::WrongPhase,
            Self::TooManyNights { .. } | Self::TooManyClubs { .. } => ErrorCode::OverQuota,
        }
    }

    fn explanation(&self, lang: Lang) -> String {
        match self {
            Self::MembersOnly => t::members_only(lang),
            Self::HostsOnly => t::hosts_only(lang),
            Self::Removed => t::removed(lang),
            Self::StaleKey => t::stale_key(lang),
            Self::NoSuchNight => t::no_such_night(lang),
            Self::NoSuchSeason => t::no_such_season(lang),
            Self::NoSuchMember => t::no_such_member(lang),
            Self::LastHost => t::last_host(lang),
            Self::GroupAdmin => t::group_admin(lang),
            Self::Founder => t::founder(lang),
            Self::SeasonClosed => t::season_closed(lang),
            Self::NightHasBegun => t::night_has_begun(lang),
            Self::TimeTaken => t::time_taken(lang),
            Self::TooManyNights { max } => return t::too_many_nights(lang, max),
            Self::TooManyClubs { max } => return t::too_many_clubs(lang, max),
        }
        .into()
    }
}
