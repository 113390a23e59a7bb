//! What the server knows of a stored sound or video.

use stihia_shared::Millis;
use stihia_shared::quiz::content::ClipKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recording {
    pub kind: ClipKind,
    pub duration_ms: Millis,
}

impl Recording {
    pub fn from_columns((is_video, duration_ms): (i64, Millis)) -> Self {
        Self { kind: if is_video == 0 { ClipKind::Audio } else { ClipKind::Video }, duration_ms }
    }

    pub fn is_video(self) -> bool {
        self.kind == ClipKind::Video
    }
}
