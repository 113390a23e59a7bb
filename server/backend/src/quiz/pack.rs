//! A quiz together with its pictures and clips, as one ZIP that any server imports whole.

use std::fs;
use std::io::{self, Seek, Write};
use std::path::Path;

use axum::body::Body;
use futures::stream;
use stihia_shared::account::UserId;
use stihia_shared::quiz::content::QuizDraft;
use stihia_shared::refusal::Refusal;
use tempfile::TempDir;
use tokio::io::AsyncReadExt;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::clips::disk_failure;
use super::media::Uploads;
use crate::Backend;

const SENT_PIECE_BYTES: u64 = 64 << 10;

impl Backend {
    /// It can be as large as a quota, so it is put together on the disk. Gives its size too.
    pub(super) async fn pack(
        &self,
        owner: UserId,
        quiz: QuizDraft,
    ) -> Result<(Body, u64), Refusal> {
        // Every server has the bundled media, which take no room.
        let uploads = Vec::from_iter(
            Uploads::of(&self.database, &quiz).await?.0.into_iter().filter(|(_, it)| it.bytes > 0),
        );
        let bytes: i64 = uploads.iter().map(|(_, it)| it.bytes).sum();
        let room = self.clips.room_on_disk(owner, 2 * bytes as usize).await?;
        let (folder, mut names) = (TempDir::new().map_err(disk_failure)?, Vec::new());
        for (id, upload) in uploads {
            let name = format!(
                "{id}.{}",
                upload.recording.map_or("jpg", |it| if it.is_video() { "mp4" } else { "m4a" })
            );
            let path = folder.path().join(&name);
            match upload.recording {
                Some(_) if !self.copy_upload(&id, &path).await? => continue,
                Some(_) => {}
                None => {
                    tokio::fs::write(path, self.picture(&id).await?).await.map_err(disk_failure)?
                }
            }
            names.push(name);
        }
        let (file, bytes) = self
            .run_blocking(move || zipped(&quiz, folder.path(), &names).map_err(disk_failure))
            .await?;
        let pieces = stream::try_unfold(
            (tokio::fs::File::from_std(file), room),
            |(mut file, room)| async move {
                let mut piece = Vec::new();
                let count = (&mut file).take(SENT_PIECE_BYTES).read_to_end(&mut piece).await?;
                io::Result::Ok((count > 0).then_some((piece, (file, room))))
            },
        );
        Ok((Body::from_stream(pieces), bytes))
    }
}

/// A file with no name, which goes when it is closed.
fn zipped(quiz: &QuizDraft, folder: &Path, names: &[String]) -> io::Result<(fs::File, u64)> {
    let (mut archive, options) =
        (ZipWriter::new(tempfile::tempfile()?), SimpleFileOptions::default());
    archive.start_file("quiz.json", options)?;
    archive.write_all(&serde_json::to_vec_pretty(quiz)?)?;
    for name in names {
        archive.start_file(
            format!("media/{name}"),
            options.compression_method(CompressionMethod::Stored),
        )?;
        io::copy(&mut fs::File::open(folder.join(name))?, &mut archive)?;
    }
    let mut file = archive.finish()?;
    let bytes = file.stream_position()?;
    file.rewind().map(|()| (file, bytes))
}
