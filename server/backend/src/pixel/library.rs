//! The calls with which a group's admins keep its library. Telegram is asked each time who they are.

use std::collections::BTreeSet;

use futures::future::try_join_all;
use stihia_shared::Done;
use stihia_shared::account::{ERASED_NAME, UserId};
use stihia_shared::chat::ChatId;
use stihia_shared::pixel::wire::{
    Content, Entry, Groups, Library, MAX_ENTRIES, MIN_ENTRY_SHOTS, Stored,
};
use stihia_shared::pixel::{
    LibraryError, MAX_SHOTS, MAX_TITLE_CHARS, MAX_TITLES, PixelError, add_titles,
};
use stihia_shared::refusal::{Fault, Problem, Refusal};

use super::{groups, shots};
use crate::Call;
use crate::ids::{is_id, new_id};
use crate::storage::{Statement, StorageError};
use crate::telegram::chats;

impl Call {
    pub async fn pixel_groups(&self) -> Result<Groups, Refusal> {
        let Some(user) = self.in_telegram().await? else {
            return Ok(Groups { groups: Vec::new() });
        };
        let known = groups::of(&self.backend.database, user).await?;
        let kept = try_join_all(known.iter().map(|group| self.is_admin(group.chat, user))).await?;
        Ok(Groups {
            groups: known.into_iter().zip(kept).filter(|it| it.1).map(|it| it.0).collect(),
        })
    }

    /// Pixel knows people by their Telegram ids.
    async fn in_telegram(&self) -> Result<Option<UserId>, Refusal> {
        let own = self.backend.accounts.telegram_id(self.caller().await?.id).await?;
        Ok(self.vouched_for.or(own.map(UserId)))
    }

    async fn is_admin(&self, chat: ChatId, user: UserId) -> Result<bool, Refusal> {
        let Some(admins) = self.backend.group_admins.get() else { return Ok(false) };
        admins.has(chats::find(&self.backend.database, chat.0).await?.address, user).await
    }

    /// The caller and the group's title. A stranger does not learn whether there is such a group.
    pub async fn librarian(&self, chat: ChatId) -> Result<(UserId, String), Refusal> {
        let user = self.in_telegram().await?.ok_or(LibraryError::AdminsOnly)?;
        match groups::title(&self.backend.database, chat).await? {
            Some(title) if self.is_admin(chat, user).await? => Ok((user, title)),
            _ => Err(LibraryError::AdminsOnly.into()),
        }
    }

    pub async fn pixel_library(&self, chat: ChatId) -> Result<Library, Refusal> {
        let (user, title) = self.librarian(chat).await?;
        let query = sqlx::query_as(
            "SELECT entries.id, author_id, COALESCE(users.name, $1), titles, used, shots.id, bytes
             FROM pixel_entries AS entries JOIN pixel_shots AS shots ON entry_id = entries.id
             LEFT JOIN users ON users.telegram_id = author_id WHERE entries.chat_id = $2
             ORDER BY entries.created_at DESC, entries.id, position",
        );
        let rows =
            query.bind(ERASED_NAME).bind(chat.0).fetch_all(self.backend.database.pool()).await;
        let rows: Vec<(String, i64, String, String, i64, String, i64)> =
            rows.map_err(StorageError::from)?;
        let entries = rows.chunk_by(|one, next| one.0 == next.0).map(|rows| {
            let (id, author_id, author, titles, used, ..) = rows[0].clone();
            let content = Content {
                titles: titles.lines().map(String::from).collect(),
                shots: rows.iter().map(|(.., shot, _)| shot.clone()).collect(),
            };
            let content = (author_id == user.0).then_some(content);
            Entry { id, author, used: used > 0, shot_count: rows.len(), content }
        });
        Ok(Library {
            title,
            entries: entries.collect(),
            bytes: rows.iter().map(|(.., bytes)| *bytes as usize).sum(),
            max_bytes: self.backend.config.hosting.quota.bytes,
        })
    }

    /// For someone whom [`Self::librarian`] has let in.
    pub async fn upload_shot(
        &self,
        uploader: UserId,
        chat: ChatId,
        file: impl AsRef<[u8]> + Send + 'static,
    ) -> Result<Stored, Refusal> {
        let (backend, shot) = (&self.backend, self.backend.read_shot(file).await?);
        let id = shot.id.clone();
        backend.require_disk()?;
        backend
            .database
            .commit(shot.store(uploader, Some(chat), backend.config.clock.now()))
            .await?;
        Ok(Stored { id })
    }

    pub async fn shot(&self, id: &str) -> Result<Vec<u8>, Refusal> {
        let id = Some(id).filter(|id| is_id(id)).ok_or(Refusal::NoSuchLink)?;
        shots::load(&self.backend.database, id).await?.ok_or(Refusal::NoSuchLink)
    }

    /// With `id`, replaces the caller's own entry.
    pub async fn save_entry(
        &self,
        chat: ChatId,
        id: Option<String>,
        titles: Vec<String>,
        shots: Vec<String>,
    ) -> Result<Stored, Refusal> {
        let titles = check_entry(&titles, &shots)?.join("\n");
        let (backend, (user, _)) = (&self.backend, self.librarian(chat).await?);
        let (now, _alone) = (backend.config.clock.now(), backend.quota_lock.lock().await);
        let entry =
            Some(id.unwrap_or_else(new_id)).filter(|id| is_id(id)).ok_or(Refusal::NoSuchLink)?;
        self.require_space(chat, &entry, &shots).await?;

        let write = Statement::new(
            "INSERT INTO pixel_entries (titles, id, chat_id, author_id, created_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (id) DO UPDATE SET titles = $1 WHERE pixel_entries.chat_id = $3 AND pixel_entries.author_id = $4",
        );
        let write = write.text(titles).text(&entry).number(chat.0).number(user.0).number(now);
        let attach = |(position, shot): (i64, &String)| {
            let update = Statement::new(
                "UPDATE pixel_shots SET entry_id = $1, position = $2
                 WHERE id = $3 AND chat_id = $4 AND uploader_id = $5 AND entry_id IS NULL",
            );
            update
                .text(&entry)
                .number(position)
                .text(shot)
                .number(chat.0)
                .number(user.0)
                .needing_a_row()
        };
        let statements = [write.needing_a_row(), self.detach_shots(chat, &entry)];
        match backend
            .database
            .commit(statements.into_iter().chain((0..).zip(&shots).map(attach)).collect())
            .await
        {
            Err(error) if error.is_overtaken() => {
                Err(Fault::new("shots", Problem::UnknownPicture).into())
            }
            saved => Ok(saved.map(|()| Stored { id: entry })?),
        }
    }

    async fn require_space(
        &self,
        chat: ChatId,
        entry: &str,
        shots: &[String],
    ) -> Result<(), Refusal> {
        let query =
            sqlx::query_as("SELECT id, entry_id, bytes FROM pixel_shots WHERE chat_id = $1");
        let rows = query.bind(chat.0).fetch_all(self.backend.database.pool()).await;
        let rows: Vec<(String, Option<String>, i64)> = rows.map_err(StorageError::from)?;
        let (mut others, mut before, mut after) = (BTreeSet::new(), 0, 0);
        for (shot, owner, bytes) in &rows {
            let other = owner.as_ref().filter(|&owner| owner != entry);
            others.extend(other);
            before += owner.as_ref().map_or(0, |_| *bytes as usize);
            after += if other.is_some() || shots.contains(shot) { *bytes as usize } else { 0 };
        }
        // A library that is over a lowered quota can still shrink.
        let fits = others.len() < MAX_ENTRIES
            && after <= self.backend.config.hosting.quota.bytes.max(before);
        if fits { Ok(()) } else { Err(LibraryError::Full.into()) }
    }

    fn detach_shots(&self, chat: ChatId, entry: &str) -> Statement {
        let update = "UPDATE pixel_shots SET entry_id = NULL, touched_at = $1 WHERE entry_id = $2 AND chat_id = $3";
        Statement::new(update).number(self.backend.config.clock.now()).text(entry).number(chat.0)
    }

    /// Any admin may delete any entry. A repeat changes nothing.
    pub async fn delete_entry(&self, chat: ChatId, id: String) -> Result<Done, Refusal> {
        self.librarian(chat).await?;
        let delete = Statement::new("DELETE FROM pixel_entries WHERE id = $1 AND chat_id = $2");
        let statements = vec![self.detach_shots(chat, &id), delete.text(id).number(chat.0)];
        Ok(self.backend.database.commit(statements).await.map(|()| Done {})?)
    }
}

/// Returns the titles, tidied.
fn check_entry(titles: &[String], shots: &[String]) -> Result<Vec<String>, Fault> {
    if !(MIN_ENTRY_SHOTS..=MAX_SHOTS).contains(&shots.len()) {
        return Err(Fault::new("shots", Problem::Count { min: MIN_ENTRY_SHOTS, max: MAX_SHOTS }));
    }
    let problem = |error| match error {
        PixelError::LongTitle => Problem::TooLong { max: MAX_TITLE_CHARS },
        PixelError::ManyTitles => Problem::Count { min: 1, max: MAX_TITLES },
        _ => Problem::Empty,
    };
    add_titles(&[], &titles.join("\n")).map_err(|error| Fault::new("titles", problem(error)))
}
