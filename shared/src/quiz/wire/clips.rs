//! Clips: as they are uploaded, and as a game plays them.

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::quiz::content::{CLIP_MS, ClipKind};
use crate::refusal::{ErrorCode, GameError};
use crate::text::Lang;
use crate::text::numbers::{seconds, span};

pub const MEDIA_PATH: &str = "/api/v1/media/upload";
/// A minute from a phone at its best quality is about 400 MB.
pub const MAX_MEDIA_BYTES: usize = 500 << 20;
/// A chime that comes with Stihia.
pub const SOUND_CHECK_ID: &str = "000000000000000000000000000000c0";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Media {
    pub id: String,
    pub kind: ClipKind,
    pub duration_ms: Millis,
    /// The loudness from 0 to 100 in equal steps, for a waveform. Empty for a silent video.
    pub peaks: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MediaProgress {
    /// Of the caller's upload, while this node converts it.
    pub percent: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClipView {
    pub url: String,
    pub kind: ClipKind,
    pub duration_ms: Millis,
    /// By the server's clock. A pause moves it forward.
    pub starts_at: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ComingClips {
    /// The addresses of their sealed copies, in the order of play.
    pub sealed: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClipError {
    NoFfmpeg,
    UnknownFormat,
    Damaged,
    TooLong(ClipKind),
    TooShort,
    /// Converting it ran out of time or memory.
    TooHeavy,
}

texts! {
    no_ffmpeg {
        ru: "Для звука и видео серверу нужна программа ffmpeg. Попросите владельца сайта установить её.",
        en: "Sound and video need ffmpeg, which this server lacks. Ask the site's owner to install it.",
    }
    unknown_format {
        ru: "Это не звук и не видео, или файл повреждён. Подойдёт MP3, M4A, OGG, WAV, MP4, MOV или WebM.",
        en: "This is neither sound nor video, or the file is damaged. Use MP3, M4A, OGG, WAV, MP4, MOV or WebM.",
    }
    damaged {
        ru: "Файл повреждён, обрезан или защищён от копирования. Сохраните или скачайте его заново.",
        en: "The file is damaged, cut short or protected against copying. Save or download it again.",
    }
    too_long(limit) { ru: "Запись слишком длинная: предел — {limit}. Обрежьте её.", en: "The recording is too long: the limit is {limit}. Shorten it." }
    too_short(limit) { ru: "Запись короче {limit}.", en: "The recording is shorter than {limit}." }
    too_heavy {
        ru: "Сервер не справился с этим файлом. Обрежьте его или сохраните в меньшем разрешении.",
        en: "This file is too heavy for the server. Shorten it, or save it at a lower resolution.",
    }
}

impl GameError for ClipError {
    fn code(&self) -> ErrorCode {
        if *self == Self::NoFfmpeg { ErrorCode::Rule("no_ffmpeg") } else { ErrorCode::Invalid }
    }

    fn explanation(&self, lang: Lang) -> String {
        match self {
            Self::NoFfmpeg => no_ffmpeg(lang).into(),
            Self::UnknownFormat => unknown_format(lang).into(),
            Self::Damaged => damaged(lang).into(),
            Self::TooLong(kind) => too_long(lang, span(lang, kind.longest_ms())),
            Self::TooShort => too_short(lang, seconds(lang, *CLIP_MS.start())),
            Self::TooHeavy => too_heavy(lang).into(),
        }
    }
}
