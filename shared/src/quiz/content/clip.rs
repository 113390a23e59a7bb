//! A stretch of uploaded sound or video that an item plays.

use serde::{Deserialize, Serialize};

use super::CLIP_MS;
use crate::Millis;
use crate::input::{check_range, require};
use crate::refusal::{Fault, Problem};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClipKind {
    #[default]
    Audio,
    Video,
}

impl ClipKind {
    /// The longest file that can be uploaded.
    pub fn longest_ms(self) -> Millis {
        match self {
            Self::Audio => 1_200_000,
            Self::Video => 300_000,
        }
    }

    fn is_audio(&self) -> bool {
        *self == Self::Audio
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clip {
    pub id: String,
    #[serde(default)]
    pub from_ms: Millis,
    pub to_ms: Millis,
    /// An author leaves it out. The server fills it in for a game.
    #[serde(default, skip_serializing_if = "ClipKind::is_audio")]
    pub kind: ClipKind,
}

impl Clip {
    pub fn new(id: String, from_ms: Millis, to_ms: Millis) -> Self {
        Self { id, from_ms, to_ms, kind: ClipKind::default() }
    }

    pub fn duration_ms(&self) -> Millis {
        self.to_ms.saturating_sub(self.from_ms).clamp(0, *CLIP_MS.end())
    }

    pub(super) fn check(&self, field: &str) -> Result<(), Fault> {
        check_range(field, self.from_ms, 0..=ClipKind::Audio.longest_ms())?;
        let problem = Problem::Unfit {
            ru: "отрывок должен длиться от 0,2 секунды до 10 минут",
            en: "the part that plays must last from 0.2 seconds to 10 minutes",
        };
        require(CLIP_MS.contains(&self.to_ms.saturating_sub(self.from_ms)), field, problem)
    }
}
