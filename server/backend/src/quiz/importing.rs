//! A host's file on its way in: it is read apart from the server, and its media become uploads.

use std::collections::HashMap;
use std::io;
use std::path::Path;
use std::sync::Arc;

use axum::body::Body;
use sha2::{Digest, Sha256};
use stihia_shared::account::UserId;
use stihia_shared::input::MAX_UPLOAD_BYTES;
use stihia_shared::quiz::text::import as t;
use stihia_shared::quiz::wire::{ImportNote, Imported, Layout, max_import_bytes};
use stihia_shared::refusal::Refusal;
use tempfile::TempDir;

use super::clips::disk_failure;
use super::import::{Attached, Reading, Request, SENT_FILE, read_folder};
use super::media::Uploads;
use crate::blocking::off_thread;
use crate::{Call, web};

/// What a file's id stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    Picture,
    Clip,
}

impl Call {
    /// Whatever can be refused without reading the body is refused first.
    pub async fn import_file(
        &self,
        name: &str,
        layouts: Vec<Layout>,
        body: impl Into<Body>,
    ) -> Result<Imported, Refusal> {
        let (host, backend, max_bytes) =
            (self.host().await?.id, &self.backend, max_import_bytes(name));
        let body = body.into();
        let expected = web::announced_size(&body, max_bytes)?.unwrap_or(max_bytes);
        let _room = backend.clips.room_on_disk(host, expected).await?;
        let folder = Arc::new(TempDir::new().map_err(disk_failure)?);
        let mut file =
            tokio::fs::File::create(folder.path().join(SENT_FILE)).await.map_err(disk_failure)?;
        web::spool(body, max_bytes, &mut file).await?.map_err(disk_failure)?;

        let request =
            Request { name: name.replace(char::is_control, " "), lang: self.lang(), layouts };
        let read = backend
            .config
            .file_reader
            .unwrap_or(|folder, request| Ok(read_folder(folder, request)?));
        let held = folder.clone();
        let Reading { mut imported, attached } =
            backend.run_blocking(move || read(held.path(), &request)).await?;
        self.store_attached(host, folder.path(), &attached, &mut imported).await?;
        self.drop_foreign_media(&attached, &mut imported).await?;
        Ok(imported)
    }

    /// One that is refused costs its question only the picture or the clip.
    async fn store_attached(
        &self,
        host: UserId,
        folder: &Path,
        attached: &[Attached],
        imported: &mut Imported,
    ) -> Result<(), Refusal> {
        let clips =
            Vec::from_iter(imported.items().flat_map(|it| it.clips()).map(|(_, it)| it.id.clone()));
        let (progress, mut ids, mut is_full) =
            (self.backend.clips.progress_of(host), HashMap::new(), None);
        for (done, file) in attached.iter().enumerate() {
            progress.set((100 * done / attached.len()) as u8);
            let used_as = if clips.contains(&file.id()) { Use::Clip } else { Use::Picture };
            let stored = match is_full.clone() {
                Some(refusal) => Err(refusal),
                None => self.store_once(host, &file.path(folder), used_as).await,
            };
            match stored {
                Ok(id) => drop(ids.insert(file.id(), id)),
                Err(Refusal::Unavailable) => return Err(Refusal::Unavailable),
                Err(refusal) => {
                    let note =
                        t::refused_media(self.lang(), &file.name, refusal.message(self.lang()));
                    imported.notes.push(ImportNote::remark(0, note));
                    is_full = matches!(refusal, Refusal::OutOfSpace { .. } | Refusal::ServerFull)
                        .then_some(refusal);
                }
            }
        }
        imported.replace_media(|id| Some(ids.get(id).cloned().unwrap_or(id.into())));
        Ok(())
    }

    /// A file is read again after each correction and each lost reply, and must not fill the quota.
    async fn store_once(&self, host: UserId, file: &Path, used_as: Use) -> Result<String, Refusal> {
        let (backend, path) = (&self.backend, file.to_owned());
        let (digest, bytes) = off_thread(move || {
            let mut digest = Sha256::new();
            let bytes = io::copy(&mut std::fs::File::open(path)?, &mut digest)?;
            Ok((digest.finalize().into(), bytes))
        })
        .await?;
        let key = (host, digest, used_as == Use::Clip);
        if let Some(id) = backend.imported_media.get(&key)
            && !Uploads::among(&backend.database, vec![&id]).await?.0.is_empty()
        {
            return Ok(id);
        }
        let id = match used_as {
            Use::Clip => self.convert_clip(host, file, |_| {}).await?.id,
            Use::Picture if bytes > MAX_UPLOAD_BYTES as u64 => {
                return Err(Refusal::TooLarge { max_bytes: MAX_UPLOAD_BYTES });
            }
            Use::Picture => {
                let _permit = backend.permits.take(host, bytes as usize).await?;
                self.upload_picture(host, tokio::fs::read(file).await.map_err(disk_failure)?)
                    .await?
                    .id
            }
        };
        backend.imported_media.insert(key, id.clone());
        Ok(id)
    }

    /// A bare export names its media, which only the server that it came from has. A clip that
    /// was converted on the way can be a little shorter than it was.
    async fn drop_foreign_media(
        &self,
        attached: &[Attached],
        imported: &mut Imported,
    ) -> Result<(), Refusal> {
        let mut named = Vec::from_iter(imported.quiz.media_ids());
        named.extend(imported.more.iter().flat_map(|it| it.media_ids()));
        let uploads = Uploads::among(&self.backend.database, named).await?;
        let mut foreign = 0;
        imported.replace_media(|id| {
            let is_here = uploads.0.contains_key(id);
            foreign += usize::from(!is_here && attached.iter().all(|it| it.id() != id));
            is_here.then(|| id.into())
        });
        for clip in
            imported.items_mut().flat_map(|it| [&mut it.clip, &mut it.reveal_clip]).flatten()
        {
            clip.to_ms =
                uploads.recording(clip).map_or(clip.to_ms, |it| it.duration_ms.min(clip.to_ms));
        }
        imported.notes.extend(
            (foreign > 0).then(|| ImportNote::remark(0, t::foreign_pictures(self.lang(), foreign))),
        );
        Ok(())
    }
}
