//! The parts of uploads that games play. A cut is listed when its game is created, made in the
//! background or when it is first asked for, and swept once no game holds it.

use std::collections::BTreeMap;
use std::sync::Arc;

use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::quiz::clip_address::{clip_secret, sealed_id};
use stihia_shared::quiz::content::{Clip, Quiz};
use stihia_shared::quiz::wire::ClipError;
use stihia_shared::refusal::Refusal;
use tempfile::TempDir;

use super::disk_failure;
use super::pieces::ClipFile;
use crate::Backend;
use crate::ids::hash;
use crate::quiz::holder::Holder;
use crate::quiz::media::{Uploads, hold_for_game};
use crate::quiz::recording::Recording;
use crate::storage::{Statement, StorageError};

/// Games that play the same part share its cut.
fn cut_id(Clip { id, from_ms, to_ms, .. }: &Clip) -> String {
    hex::encode(&hash(&format!("cut {id} {from_ms} {to_ms}"))[..16])
}

/// Its times are 0, so that it never counts as a fresh upload and is the first to be swept.
fn list_cut(id: &str, clip: &Clip, host: UserId, bytes: i64) -> [Statement; 2] {
    let own = Statement::new(
        "INSERT INTO media (id, uploader_id, bytes, created_at, held_at, jpeg)
         VALUES ($1, (SELECT id FROM users WHERE id = $2), $3, 0, 0, $4) ON CONFLICT DO NOTHING",
    );
    let describe = Statement::new(
        "INSERT INTO clips (id, is_video, duration_ms, source_id, from_ms, peaks)
         VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
    );
    let part = Recording { kind: clip.kind, duration_ms: clip.duration_ms() };
    let describe = describe.text(id).number(i64::from(part.is_video())).number(part.duration_ms);
    [
        own.text(id).number(host.0).number(bytes).bytes(Vec::new()),
        describe.text(&clip.id).number(clip.from_ms).bytes(Vec::new()),
    ]
}

impl Backend {
    /// What makes a new game hold its pictures and clips, and gives the clips their addresses.
    pub(in crate::quiz) async fn media_of_game(
        &self,
        Holder { room, author: host, quiz, link_seed, .. }: Holder<'_>,
    ) -> Result<Vec<Statement>, Refusal> {
        let mut statements = Vec::from_iter(quiz.media_ids().map(|it| hold_for_game(room, it)));
        if quiz.clips().next().is_none() {
            return Ok(statements);
        }
        let uploads =
            Uploads::among(&self.database, quiz.clips().map(|it| &*it.id).collect()).await?;
        let mut cuts = BTreeMap::new();
        for clip in quiz.clips() {
            let whole_ms = uploads.recording(clip).ok_or(Refusal::NoSuchQuiz)?.duration_ms;
            let mut played = clip.id.clone();
            if clip.duration_ms() < whole_ms {
                let whole = self.clip_file(&clip.id).await?.ok_or(Refusal::NoSuchQuiz)?;
                let bytes = whole.len() as i64 * clip.duration_ms() / whole_ms;
                played = cut_id(clip);
                statements.extend(list_cut(&played, clip, host, bytes));
                statements.push(hold_for_game(room, &played));
                cuts.insert(played.clone(), bytes);
            }
            let (secret, insert) = (
                clip_secret(link_seed, clip),
                "INSERT INTO game_clips (secret, sealed_id, room_id, clip_id) VALUES ($1, $2, $3, $4)
                 ON CONFLICT DO NOTHING",
            );
            let address = Statement::new(insert).text(&secret).text(sealed_id(&secret));
            statements.push(address.text(room).text(played));
        }
        if !cuts.is_empty() {
            self.clips.ffmpeg.require().await?;
            self.require_room_for_cuts(host, cuts).await?;
            statements.push(self.trim_unheld(host));
        }
        Ok(statements)
    }

    /// The cuts of a host's running games may take as much as their library. `new` has sizes by id.
    async fn require_room_for_cuts(
        &self,
        host: UserId,
        mut new: BTreeMap<String, i64>,
    ) -> Result<(), Refusal> {
        let query = sqlx::query_as::<_, (String, i64)>(
            "SELECT id, bytes FROM media
             WHERE uploader_id = $1 AND created_at = 0 AND id IN (SELECT media_id FROM game_media)",
        );
        let held = query.bind(host.0).fetch_all(self.database.pool()).await;
        let held = BTreeMap::from_iter(held.map_err(StorageError::from)?);
        new.retain(|id, _| !held.contains_key(id));
        let [held, new] = [held, new].map(|cuts| cuts.values().sum::<i64>() as usize);
        let max_bytes = self.config.hosting.quota.bytes;
        if held + new > max_bytes {
            return Err(Refusal::OutOfSpace { max_bytes });
        }
        self.require_server_space(host, new).await
    }

    /// In the order of play, while the lobby fills.
    pub(crate) fn cut_soon(self: &Arc<Self>, quiz: &Quiz) {
        let (backend, cuts) = (self.clone(), Vec::from_iter(quiz.clips().map(cut_id)));
        if cuts.is_empty() {
            return;
        }
        tokio::spawn(async move {
            for id in cuts {
                // A whole upload has no cut, and one that fails is tried again when it is asked for.
                let _unmade = backend.cut(&id).await;
            }
        });
    }

    pub(super) async fn cut(&self, id: &str) -> Result<ClipFile, Refusal> {
        let _alone = self.clips.cutting.lock().await;
        let query = sqlx::query_as::<_, (String, Millis, i64, Millis)>(
            "SELECT source_id, from_ms, is_video, duration_ms FROM clips
             WHERE id = $1 AND file_id IS NULL AND id IN (SELECT media_id FROM game_media)",
        );
        let unmade = query.bind(id).fetch_optional(self.database.pool()).await;
        if let Some((source, from_ms, is_video, duration_ms)) =
            unmade.map_err(StorageError::from)?
        {
            let folder = TempDir::new().map_err(disk_failure)?;
            let (whole, cut) = (folder.path().join("whole"), folder.path().join("cut"));
            self.copy_clip(&self.clip_file(&source).await?.ok_or(Refusal::NoSuchLink)?, &whole)
                .await?;
            let part = Recording::from_columns((is_video, duration_ms));
            if !self.clips.ffmpeg.encode((&whole, &cut), from_ms, part, |_| {}).await?.succeeded {
                tracing::error!("ffmpeg could not cut a clip");
                return Err(ClipError::Damaged.into());
            }
            self.store_clip(id, &cut).await?;
        }
        self.clip_file(id).await?.ok_or(Refusal::NoSuchLink)
    }
}
