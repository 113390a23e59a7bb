//! A clip's file in the database. It is written and read in pieces, so that it is never whole in memory.

use std::path::Path;

use bytes::Bytes;
use stihia_shared::quiz::clip_address::seal;
use stihia_shared::refusal::Refusal;
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use super::disk_failure;
use crate::Backend;
use crate::ids::new_id;
use crate::quiz::bundled;
use crate::storage::{Statement, StorageError};

const PIECE_BYTES: u64 = 256 << 10;

#[derive(Clone)]
pub(super) enum ClipFile {
    Bundled { file_id: String, bytes: &'static [u8] },
    Stored { clip_id: String, file_id: String, bytes: u64 },
}

impl ClipFile {
    pub fn len(&self) -> u64 {
        match self {
            Self::Bundled { bytes, .. } => bytes.len() as u64,
            Self::Stored { bytes, .. } => *bytes,
        }
    }
}

impl Backend {
    /// `None` also for a cut that has yet to be made.
    pub(super) async fn clip_file(&self, id: &str) -> Result<Option<ClipFile>, StorageError> {
        if let Some(file) = bundled::media::find(id) {
            return Ok(file
                .recording
                .map(|_| ClipFile::Bundled { file_id: id.into(), bytes: file.bytes }));
        }
        let query = sqlx::query_as::<_, (String, i64)>(
            "SELECT file_id, file_bytes FROM clips WHERE id = $1 AND file_id IS NOT NULL",
        );
        Ok(query.bind(id).fetch_optional(self.database.pool()).await?.map(|(file_id, bytes)| {
            ClipFile::Stored { clip_id: id.into(), file_id, bytes: bytes as u64 }
        }))
    }

    /// From `offset`, which is inside the file, to the end of that piece. A whole hall asks for the
    /// same pieces, so each is read and sealed once.
    pub(super) async fn read_clip(
        &self,
        file: &ClipFile,
        secret: Option<&str>,
        offset: u64,
    ) -> Result<Bytes, Refusal> {
        let number = offset / PIECE_BYTES;
        let read = async {
            let mut piece = self.read_piece(file, number).await?.ok_or(Refusal::NoSuchLink)?;
            secret.into_iter().for_each(|secret| seal(secret, number * PIECE_BYTES, &mut piece));
            Ok::<_, Refusal>(piece.into())
        };
        let (ClipFile::Bundled { file_id, .. } | ClipFile::Stored { file_id, .. }) = file;
        let key = (secret.unwrap_or(file_id).to_owned(), number);
        let piece = self.clips.pieces.get_or_insert_async(&key, read).await?;
        Ok(piece.slice((offset % PIECE_BYTES) as usize..))
    }

    async fn read_piece(
        &self,
        file: &ClipFile,
        number: u64,
    ) -> Result<Option<Vec<u8>>, StorageError> {
        match file {
            ClipFile::Bundled { bytes, .. } => {
                Ok(bytes.chunks(PIECE_BYTES as usize).nth(number as usize).map(Vec::from))
            }
            ClipFile::Stored { clip_id, file_id, .. } => {
                let query = sqlx::query_scalar(
                    "SELECT data FROM clip_pieces WHERE clip_id = $1 AND file_id = $2 AND number = $3",
                );
                let query = query.bind(clip_id).bind(file_id).bind(number as i64);
                Ok(query.fetch_optional(self.database.pool()).await?)
            }
        }
    }

    /// False if the clip is gone.
    pub(in crate::quiz) async fn copy_upload(&self, id: &str, to: &Path) -> Result<bool, Refusal> {
        let Some(file) = self.clip_file(id).await? else { return Ok(false) };
        self.copy_clip(&file, to).await.map(|()| true)
    }

    /// For ffmpeg, which needs to seek.
    pub(super) async fn copy_clip(&self, file: &ClipFile, to: &Path) -> Result<(), Refusal> {
        let (mut copy, mut offset) = (tokio::fs::File::create(to).await.map_err(disk_failure)?, 0);
        while offset < file.len() {
            let piece = self.read_clip(file, None, offset).await?;
            copy.write_all(&piece).await.map_err(disk_failure)?;
            offset += piece.len() as u64;
        }
        copy.flush().await.map_err(disk_failure)
    }

    /// Gives a clip its file, unless another node has done so first.
    pub(super) async fn store_clip(&self, id: &str, from: &Path) -> Result<(), Refusal> {
        let mut file = tokio::fs::File::open(from).await.map_err(disk_failure)?;
        let (file_id, mut bytes) = (new_id(), 0);
        for number in 0.. {
            let mut piece = Vec::with_capacity(PIECE_BYTES as usize);
            match (&mut file).take(PIECE_BYTES).read_to_end(&mut piece).await {
                Ok(0) => break,
                read => bytes += read.map_err(disk_failure)?,
            }
            let insert = Statement::new(
                "INSERT INTO clip_pieces (clip_id, file_id, number, data) VALUES ($1, $2, $3, $4)",
            );
            let insert = insert.text(id).text(&file_id).number(number).bytes(piece);
            self.database.commit(vec![insert]).await?;
        }
        let finish = Statement::new(
            "UPDATE clips SET file_id = $2, file_bytes = $3 WHERE id = $1 AND file_id IS NULL",
        );
        let drop_if_second = Statement::new(
            "DELETE FROM clip_pieces WHERE clip_id = $1 AND file_id = $2
                 AND file_id <> (SELECT file_id FROM clips WHERE id = $1)",
        );
        let finish = finish.text(id).text(&file_id).number(bytes as i64);
        Ok(self.database.commit(vec![finish, drop_if_second.text(id).text(file_id)]).await?)
    }
}
