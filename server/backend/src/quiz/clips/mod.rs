//! Sound and video in quizzes. An upload is converted once and kept whole, so that its author can trim
//! it again. Players are sent only the cut that an item names.

mod convert;
mod cuts;
mod ffmpeg;
mod pieces;
mod stream;
mod upload;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use bytes::Bytes;
pub use ffmpeg::{Ffmpeg, Launcher};
use quick_cache::sync::Cache;
use stihia_shared::account::UserId;
use stihia_shared::refusal::Refusal;
use tokio::sync::Semaphore;

use crate::Config;
use crate::permits::Permits;

const CACHED_ADDRESSES: usize = 256;
/// 24 MiB: the next few clips of a few games.
const CACHED_PIECES: usize = 96;
/// So that a song need not wait for someone else's long video.
const CONVERTED_AT_ONCE: usize = 2;

pub struct Clips {
    ffmpeg: Ffmpeg,
    /// Apart from the other permits, so that the editor saves while a clip is on its way.
    uploading: Permits,
    converting: Semaphore,
    /// How far each uploader's conversion has got, in percent.
    progress: Mutex<HashMap<UserId, u8>>,
    /// Apart from `converting`, so that no game waits for an upload.
    cutting: tokio::sync::Mutex<()>,
    addresses: Cache<String, Arc<stream::Address>>,
    /// By the file's id, or the secret that it is sealed with, and the piece's number.
    pieces: Cache<(String, u64), Bytes>,
    /// Downloads pass through it one slice at a time. It holds when the last was due.
    turn: tokio::sync::Mutex<tokio::time::Instant>,
}

impl Clips {
    pub fn new(config: &Config) -> Self {
        Self {
            ffmpeg: Ffmpeg::new(config.ffmpeg.clone(), config.launcher),
            uploading: Permits::default(),
            converting: Semaphore::new(CONVERTED_AT_ONCE),
            progress: Mutex::default(),
            cutting: ().into(),
            addresses: Cache::new(CACHED_ADDRESSES),
            pieces: Cache::new(CACHED_PIECES),
            turn: tokio::time::Instant::now().into(),
        }
    }

    pub fn forget_shown(&self) {
        self.addresses.clear();
        self.pieces.clear();
    }
}

/// The cause goes to the log.
pub(super) fn disk_failure(error: std::io::Error) -> Refusal {
    tracing::error!(%error, "could not work on a file in the temporary folder");
    match error.kind() {
        std::io::ErrorKind::StorageFull => Refusal::ServerFull,
        _ => Refusal::Unavailable,
    }
}
