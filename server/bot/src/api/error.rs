//! The ways in which a call to Telegram fails, sorted by what to do next.

use std::time::Duration;

use serde::Deserialize;

/// For a 429 that does not say how long.
const DEFAULT_WAIT_S: u32 = 5;
const LONGEST_BACKOFF: Duration = Duration::from_secs(30);

/// No variant holds the token.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ApiError {
    #[error("Telegram asks to wait for {} s", .0.as_secs())]
    Busy(Duration),
    #[error("the group has become the supergroup {0}")]
    Upgraded(i64),
    /// Asking again would get the same answer.
    #[error("Telegram refused: {0}")]
    Refused(String),
    #[error("Telegram does not accept STIHIA_BOT_TOKEN")]
    BadToken,
    #[error("Telegram cannot be reached: {0}")]
    Down(String),
}

#[derive(Default, Deserialize)]
pub(super) struct Parameters {
    retry_after: Option<u32>,
    migrate_to_chat_id: Option<i64>,
}

impl ApiError {
    pub(super) fn from_reply(code: u16, description: String, parameters: Parameters) -> Self {
        // An album's refusal only quotes that of one of its pictures.
        let quoted = description
            .split_once("retry after ")
            .and_then(|(_, rest)| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok());
        let wait = parameters.retry_after.or(quoted).or((code == 429).then_some(DEFAULT_WAIT_S));
        match (wait, parameters.migrate_to_chat_id, code) {
            (Some(seconds), ..) => Self::Busy(Duration::from_secs(seconds.max(1).into())),
            (_, Some(address), _) => Self::Upgraded(address),
            (.., 401 | 404) => Self::BadToken,
            (.., 400..500) => Self::Refused(description),
            _ => Self::Down(description),
        }
    }

    pub(super) fn kind(&self) -> &'static str {
        match self {
            Self::Busy(_) => "busy",
            Self::Upgraded(_) | Self::Refused(_) | Self::BadToken => "refused",
            Self::Down(_) => "unreachable",
        }
    }

    /// Telegram's wording changes over time, so only a part of it is compared, in lower case.
    pub fn says(&self, words: &str) -> bool {
        matches!(self, Self::Refused(description) if description.to_lowercase().contains(words))
    }

    /// How long to wait after so many failures before this one. `None` if waiting cannot help.
    pub fn patience(&self, failures: u32) -> Option<Duration> {
        match self {
            Self::Busy(wait) => Some(*wait),
            Self::BadToken | Self::Down(_) => Some(backoff(failures)),
            Self::Upgraded(_) | Self::Refused(_) => None,
        }
    }
}

pub fn backoff(failures: u32) -> Duration {
    Duration::from_secs(2_u64.saturating_pow(failures)).min(LONGEST_BACKOFF)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_may_pass_is_waited_for() {
        let wait = |code, retry_after, failures| {
            let parameters = Parameters { retry_after, migrate_to_chat_id: None };
            ApiError::from_reply(code, String::new(), parameters)
                .patience(failures)
                .map(|it| it.as_secs())
        };
        assert_eq!([Some(245), Some(0), None].map(|it| wait(429, it, 9)), [245, 1, 5].map(Some));
        assert_eq!(
            [0, 1, 4, 5, u32::MAX].map(|it| wait(502, None, it)),
            [1, 2, 16, 30, 30].map(Some)
        );
        assert_eq!([400, 401, 403].map(|it| wait(it, None, 0)), [None, Some(1), None]);
    }
}
