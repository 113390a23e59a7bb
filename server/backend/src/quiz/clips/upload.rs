//! Takes a recording from its author, and describes it to their editor.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{MutexGuard, PoisonError};

use axum::body::Body;
use stihia_shared::account::UserId;
use stihia_shared::quiz::wire::{MAX_MEDIA_BYTES, Media, MediaProgress};
use stihia_shared::refusal::Refusal;
use tempfile::TempDir;

use super::{Clips, disk_failure};
use crate::ids::{is_id, new_id};
use crate::quiz::bundled;
use crate::quiz::recording::Recording;
use crate::storage::{Statement, StorageError};
use crate::{Backend, Call, Permit, web};

/// Uploads wait on the disk, where they may take this many times the memory that permits stand for: 2 GiB.
const DISK_PER_PERMIT: usize = 32;

/// An uploader's entry in [`Clips::progress`], which goes however their upload ends.
pub struct Progress<'a>(&'a Clips, UserId);

impl Drop for Progress<'_> {
    fn drop(&mut self) {
        self.0.percents().remove(&self.1);
    }
}

impl Progress<'_> {
    pub fn set(&self, percent: u8) {
        self.0.percents().insert(self.1, percent);
    }
}

impl Clips {
    pub(in crate::quiz) fn progress_of(&self, uploader: UserId) -> Progress<'_> {
        Progress(self, uploader)
    }

    /// Held while a file of this size lies in the temporary folder.
    pub(in crate::quiz) async fn room_on_disk(
        &self,
        user: UserId,
        bytes: usize,
    ) -> Result<Permit, Refusal> {
        self.uploading.take(user, bytes / DISK_PER_PERMIT).await
    }

    fn percents(&self) -> MutexGuard<'_, HashMap<UserId, u8>> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Call {
    /// Whatever can be refused without reading the body is refused first.
    pub async fn upload_clip(&self, body: Body) -> Result<Media, Refusal> {
        let (uploader, clips) = (self.host().await?.id, &self.backend.clips);
        let expected = web::announced_size(&body, MAX_MEDIA_BYTES)?.unwrap_or(MAX_MEDIA_BYTES);
        clips.ffmpeg.require().await?;
        self.backend.require_quota(uploader, 1).await?;
        let _room = clips.room_on_disk(uploader, expected).await?;
        let folder = TempDir::new().map_err(disk_failure)?;
        let sent = folder.path().join("sent");
        let mut file = tokio::fs::File::create(&sent).await.map_err(disk_failure)?;
        web::spool(body, MAX_MEDIA_BYTES, &mut file).await?.map_err(disk_failure)?;
        let progress = clips.progress_of(uploader);
        self.convert_clip(uploader, &sent, |it| progress.set(it)).await
    }

    /// Tells how far it has got, in percent, once its turn has come.
    pub(in crate::quiz) async fn convert_clip(
        &self,
        uploader: UserId,
        sent: &Path,
        tell: impl Fn(u8),
    ) -> Result<Media, Refusal> {
        let (clips, folder) = (&self.backend.clips, TempDir::new().map_err(disk_failure)?);
        let converted = folder.path().join("converted");
        clips.ffmpeg.require().await?;
        let stated = clips.ffmpeg.examine(sent).await?;
        let turn = clips.converting.acquire().await;
        tell(0);
        let Recording { kind, duration_ms } =
            clips.ffmpeg.convert((sent, &converted), stated, tell).await?;
        let peaks = clips.ffmpeg.waveform(&converted).await?;
        drop(turn);

        let (backend, media) =
            (self.backend.clone(), Media { id: new_id(), kind, duration_ms, peaks });
        // Apart from the request, so that one who hangs up leaves no half of a file.
        let stored = tokio::spawn(async move {
            let _folder = folder;
            backend.add_clip(uploader, &media, &converted).await.map(|()| media)
        });
        stored.await.unwrap_or(Err(Refusal::Unavailable))
    }

    /// It refuses if there is no ffmpeg, which the editor asks before it sends a file.
    pub async fn media_progress(&self) -> Result<MediaProgress, Refusal> {
        let (by, clips) = (self.host().await?, &self.backend.clips);
        let percent = clips.percents().get(&by.id).copied();
        // The pictures of an import need none.
        if percent.is_none() {
            clips.ffmpeg.require().await?;
        }
        Ok(MediaProgress { percent })
    }

    /// As with a picture, the id is the only key.
    pub async fn media_info(&self, id: String) -> Result<Media, Refusal> {
        let (backend, _) = (&self.backend, self.caller().await?);
        let (Recording { kind, duration_ms }, peaks) = match bundled::media::find(&id) {
            Some(file) => (file.recording.ok_or(Refusal::NoSuchLink)?, file.peaks.to_vec()),
            None => backend.uploaded_clip(&id).await?.ok_or(Refusal::NoSuchLink)?,
        };
        Ok(Media { id, kind, duration_ms, peaks })
    }
}

impl Backend {
    async fn add_clip(
        &self,
        uploader: UserId,
        Media { id, kind, duration_ms, peaks }: &Media,
        file: &Path,
    ) -> Result<(), Refusal> {
        let bytes = tokio::fs::metadata(file).await.map_err(disk_failure)?.len() as usize;
        let is_video = Recording { kind: *kind, duration_ms: *duration_ms }.is_video();
        let describe = Statement::new(
            "INSERT INTO clips (id, is_video, duration_ms, from_ms, peaks) VALUES ($1, $2, $3, 0, $4)",
        );
        let describe = describe.text(id).number(i64::from(is_video)).number(*duration_ms);
        self.add_media(uploader, id, bytes, Vec::new(), Some(describe.bytes(peaks.clone())))
            .await?;
        self.store_clip(id, file).await
    }

    async fn uploaded_clip(&self, id: &str) -> Result<Option<(Recording, Vec<u8>)>, StorageError> {
        if !is_id(id) {
            return Ok(None);
        }
        let query = sqlx::query_as(
            "SELECT is_video, duration_ms, peaks FROM clips WHERE id = $1 AND source_id IS NULL AND file_id IS NOT NULL",
        );
        let row = query.bind(id).fetch_optional(self.database.pool()).await?;
        Ok(row.map(|(is_video, ms, peaks)| (Recording::from_columns((is_video, ms)), peaks)))
    }
}
