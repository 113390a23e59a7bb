//! The pictures and clips that come with Stihia, made by `end2end/tools/night/make.js`. Copies of the
//! night name them by these ids, so an id keeps its file for good.

use stihia_shared::Millis;
use stihia_shared::quiz::content::ClipKind::{self, Audio, Video};
use stihia_shared::quiz::content::{Clip, Picture};
use stihia_shared::quiz::wire::SOUND_CHECK_ID;

use crate::quiz::recording::Recording;

pub struct File {
    id: &'static str,
    pub bytes: &'static [u8],
    /// `None` for a picture.
    pub recording: Option<Recording>,
    /// Empty for what has no sound.
    pub peaks: &'static [u8],
}

pub static COVER: File =
    picture("000000000000000000000000000000b0", include_bytes!("media/cover.jpg"));
pub static PLANETS: File =
    picture("000000000000000000000000000000b1", include_bytes!("media/planets.jpg"));
pub static CLOSE_UP: File =
    picture("000000000000000000000000000000b2", include_bytes!("media/close_up.jpg"));
pub static WATERMELON: File =
    picture("000000000000000000000000000000b3", include_bytes!("media/watermelon.jpg"));
pub static JAPAN: File =
    picture("000000000000000000000000000000b4", include_bytes!("media/japan.jpg"));
pub static BANGLADESH: File =
    picture("000000000000000000000000000000b5", include_bytes!("media/bangladesh.jpg"));
pub static PALAU: File =
    picture("000000000000000000000000000000b6", include_bytes!("media/palau.jpg"));
pub static LAOS: File =
    picture("000000000000000000000000000000b7", include_bytes!("media/laos.jpg"));
pub static CUPS: File =
    clip("000000000000000000000000000000b8", include_bytes!("media/cups.mp4"), Video, 8_000);
pub static CUPS_LIFTED: File =
    clip("000000000000000000000000000000b9", include_bytes!("media/cups_lifted.mp4"), Video, 3_000);
pub static JOY: File =
    clip("000000000000000000000000000000ba", include_bytes!("media/joy.m4a"), Audio, 8_000)
        .with_peaks(include_bytes!("media/joy.waveform"));
pub static KING: File =
    clip("000000000000000000000000000000bb", include_bytes!("media/king.m4a"), Audio, 9_000)
        .with_peaks(include_bytes!("media/king.waveform"));
pub static PEDLARS: File =
    clip("000000000000000000000000000000bc", include_bytes!("media/pedlars.m4a"), Audio, 8_000)
        .with_peaks(include_bytes!("media/pedlars.waveform"));
static CHIME: File = clip(SOUND_CHECK_ID, include_bytes!("media/chime.m4a"), Audio, 2_000)
    .with_peaks(include_bytes!("media/chime.waveform"));

static ALL: [&File; 14] = [
    &COVER,
    &PLANETS,
    &CLOSE_UP,
    &WATERMELON,
    &JAPAN,
    &BANGLADESH,
    &PALAU,
    &LAOS,
    &CUPS,
    &CUPS_LIFTED,
    &JOY,
    &KING,
    &PEDLARS,
    &CHIME,
];

pub fn find(id: &str) -> Option<&'static File> {
    ALL.into_iter().find(|file| file.id == id)
}

const fn picture(id: &'static str, bytes: &'static [u8]) -> File {
    File { id, bytes, recording: None, peaks: &[] }
}

const fn clip(id: &'static str, bytes: &'static [u8], kind: ClipKind, duration_ms: Millis) -> File {
    File { id, bytes, recording: Some(Recording { kind, duration_ms }), peaks: &[] }
}

impl File {
    const fn with_peaks(self, peaks: &'static [u8]) -> Self {
        Self { peaks, ..self }
    }

    pub(super) fn picture(&self, alt: &str) -> Option<Picture> {
        Some(Picture { id: self.id.into(), alt: alt.into() })
    }

    /// The whole of it, which needs no ffmpeg to play.
    pub(super) fn clip(&self) -> Option<Clip> {
        let Recording { kind, duration_ms } = self.recording?;
        Some(Clip { kind, ..Clip::new(self.id.into(), 0, duration_ms) })
    }
}
