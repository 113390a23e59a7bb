//! How a room is stored: its setup, the pages of its journal, and its latest snapshot.

use sqlx::AnyConnection;
use stihia_shared::Millis;
use stihia_shared::game::{Entry, Game, Timeline};

use crate::blocking::in_place;
use crate::storage::{Database, Signal, Statement, StorageError};

/// The end of a loaded room's journal.
pub(super) struct Journal {
    pages: i64,
    wake_at: Option<Millis>,
    /// The pages that its snapshot stood for when it was loaded.
    base: i64,
    /// The size of what it was loaded from.
    bytes: usize,
}

/// How far a room had told its listeners, when it had to load again.
#[derive(Clone, Copy)]
pub(super) struct Told {
    pages: i64,
    base: i64,
}

pub(super) fn create<G: Game>(id: &str, setup: G::Setup) -> Result<Statement, StorageError> {
    Ok(Statement::new("INSERT INTO rooms (id, kind, setup, wake_at) VALUES ($1, $2, $3, $4)")
        .text(id)
        .text(G::KIND)
        .text(serde_json::to_string(&setup)?)
        .number(Timeline::new(G::new(setup)).next_wake()))
}

/// The rooms with a deadline up to `horizon`.
pub(super) async fn due<G: Game>(
    database: &Database,
    horizon: Millis,
) -> Result<Vec<String>, StorageError> {
    let query = "SELECT id FROM rooms WHERE kind = $1 AND wake_at <= $2 ORDER BY wake_at";
    Ok(sqlx::query_scalar(query).bind(G::KIND).bind(horizon).fetch_all(database.pool()).await?)
}

/// Drops the setup and the journal of a room that has ended, and whose snapshot stands for them.
pub fn compact(id: &str) -> [Statement; 2] {
    [
        "UPDATE rooms SET setup = '' WHERE id = $1 AND snapshot_pages > 0",
        "DELETE FROM journal WHERE room_id = $1 AND page < (SELECT snapshot_pages FROM rooms WHERE id = $1)",
    ]
    .map(|sql| Statement::new(sql).text(id))
}

/// A room as it stands, and how many pages its journal has had.
pub async fn read_whole<G: Game>(
    connection: &mut AnyConnection,
    id: &str,
) -> Result<Option<(Timeline<G>, i64)>, StorageError> {
    let loaded = Journal::load(connection, id, None).await?;
    Ok(loaded.map(|(journal, timeline, _)| (timeline, journal.pages)))
}

/// Fails as overtaken if someone else has redacted the same text meanwhile.
pub(super) async fn redact<G: Game>(
    database: &Database,
    id: &str,
    in_setup: impl Fn(&mut G::Setup),
    in_command: impl Fn(&mut G::Command),
) -> Result<(), StorageError> {
    let query = sqlx::query_scalar("SELECT setup FROM rooms WHERE id = $1").bind(id);
    let Some::<String>(stored) = query.fetch_optional(database.pool()).await? else {
        return Ok(());
    };
    let mut statements = Vec::new();
    // What cannot be read cannot be shown either, and must not keep an account from being deleted.
    let redacted = in_place(stored.len(), || {
        let mut setup = serde_json::from_str(&stored).ok()?;
        in_setup(&mut setup);
        serde_json::to_string(&setup).ok()
    });
    if let Some(redacted) = redacted.filter(|redacted| *redacted != stored) {
        let update = Statement::new("UPDATE rooms SET setup = $1 WHERE id = $2 AND setup = $3");
        statements.push(update.text(redacted).text(id).text(stored).needing_a_row());
    }

    let query = sqlx::query_as("SELECT page, entries FROM journal WHERE room_id = $1").bind(id);
    let pages: Vec<(i64, String)> = query.fetch_all(database.pool()).await?;
    for (page, stored) in pages {
        let mut entries = read_page::<G>(id, &stored);
        entries.iter_mut().filter_map(|entry| entry.command.as_mut()).for_each(&in_command);
        let redacted = serde_json::to_string(&entries)?;
        if redacted != stored {
            let update =
                "UPDATE journal SET entries = $1 WHERE room_id = $2 AND page = $3 AND entries = $4";
            statements.push(
                Statement::new(update)
                    .text(redacted)
                    .text(id)
                    .number(page)
                    .text(stored)
                    .needing_a_row(),
            );
        }
    }
    database.commit(statements).await
}

/// An entry that cannot be read is left out, like one that the rules now refuse.
pub fn read_page<G: Game>(id: &str, page: &str) -> Vec<Entry<G::Command>> {
    serde_json::from_str(page).unwrap_or_else(|error| {
        tracing::error!(room = id, at = error.column(), "a part of the journal cannot be read");
        let entries: Vec<serde_json::Value> = serde_json::from_str(page).unwrap_or_default();
        entries.into_iter().filter_map(|entry| serde_json::from_value(entry).ok()).collect()
    })
}

/// A game that is seldom snapshotted keeps some pages from before its snapshot, so that a node which
/// is a little behind still replays them and hears their outputs.
fn first_kept_page<G: Game>(snapshot_pages: i64) -> i64 {
    if G::KEEPS_HISTORY { 0 } else { snapshot_pages + 1 - G::COMMITS_PER_SNAPSHOT }
}

impl Journal {
    /// With the game come the outputs after `told`, which its listeners have missed.
    pub async fn load<G: Game>(
        connection: &mut AnyConnection,
        id: &str,
        told: Option<Told>,
    ) -> Result<Option<(Self, Timeline<G>, Vec<G::Output>)>, StorageError> {
        // A snapshot has no outputs, so a room that was running replays past one that is new to it.
        let from_start = G::KEEPS_HISTORY && told.is_some_and(|told| told.base == 0);
        let query = match from_start {
            true => "SELECT COALESCE(NULLIF(setup, ''), snapshot), CASE setup WHEN '' THEN snapshot_pages ELSE 0 END, wake_at
                     FROM rooms WHERE id = $1 AND kind = $2",
            false => {
                "SELECT COALESCE(snapshot, setup), snapshot_pages, wake_at FROM rooms WHERE id = $1 AND kind = $2"
            }
        };
        let room: Option<(String, i64, Option<Millis>)> =
            sqlx::query_as(query).bind(id).bind(G::KIND).fetch_optional(&mut *connection).await?;
        let Some((origin, base, wake_at)) = room else { return Ok(None) };
        let bytes = origin.len();
        let mut timeline = Timeline::new(in_place(bytes, move || match base {
            0 => serde_json::from_str(&origin).map(G::new),
            _ => serde_json::from_str(&origin).map(G::restore),
        })?);
        let mut journal = Self { pages: base, wake_at, base, bytes };
        let missed = journal
            .read_on(connection, id, &mut timeline, told.map_or(i64::MAX, |told| told.pages))
            .await?;
        Ok(Some((journal, timeline, missed)))
    }

    /// Takes the room's lock until the transaction ends, and returns what other nodes did before that.
    pub async fn catch_up<G: Game>(
        &mut self,
        transaction: &mut AnyConnection,
        id: &str,
        timeline: &mut Timeline<G>,
    ) -> Result<Vec<G::Output>, StorageError> {
        // The weaker lock lets rows that refer to the room be written meanwhile.
        let lock = sqlx::query_as(
            "SELECT snapshot_pages, wake_at FROM rooms WHERE id = $1 FOR NO KEY UPDATE",
        );
        let snapshot_pages: i64;
        (snapshot_pages, self.wake_at) = lock.bind(id).fetch_one(&mut *transaction).await?;
        let missed = self.read_on(transaction, id, timeline, self.pages).await?;
        // The pages that it lacks have been dropped.
        if snapshot_pages > self.pages {
            let loaded = Self::load(transaction, id, None).await?;
            (*self, *timeline, _) = loaded.ok_or(sqlx::Error::RowNotFound)?;
        }
        Ok(missed)
    }

    /// Replays the pages that it lacks, and returns the outputs of those from `untold` on.
    async fn read_on<G: Game>(
        &mut self,
        connection: &mut AnyConnection,
        id: &str,
        timeline: &mut Timeline<G>,
        untold: i64,
    ) -> Result<Vec<G::Output>, StorageError> {
        let query = sqlx::query_as(
            "SELECT page, entries FROM journal WHERE room_id = $1 AND page >= $2 ORDER BY page",
        );
        let pages: Vec<(i64, String)> =
            query.bind(id).bind(self.pages).fetch_all(connection).await?;
        let mut missed = Vec::new();
        for (number, page) in pages {
            if number != self.pages {
                break;
            }
            for entry in read_page::<G>(id, &page) {
                // One move that the rules now refuse must not cost everyone the whole game.
                let outputs = timeline.replay(&entry).unwrap_or_else(|refusal| {
                    tracing::error!(room = id, code = ?refusal.code(), "a journalled move was refused, and is left out");
                    Vec::new()
                });
                missed.extend(outputs.into_iter().filter(|_| self.pages >= untold));
            }
            self.pages += 1;
        }
        Ok(missed)
    }

    pub fn told(&self) -> Told {
        Told { pages: self.pages, base: self.base }
    }

    /// The writes for one more page. If they fail, this journal must be dropped and loaded again.
    pub fn append<G: Game>(
        &mut self,
        id: &str,
        timeline: &Timeline<G>,
        entries: &[Entry<G::Command>],
    ) -> Result<Vec<Statement>, StorageError> {
        let mut statements = vec![
            Statement::new("INSERT INTO journal (room_id, page, entries) VALUES ($1, $2, $3)")
                .text(id)
                .number(self.pages)
                .text(serde_json::to_string(entries)?)
                .signalling(Signal::Room(id.into())),
        ];
        self.pages += 1;
        if self.wake_at != timeline.next_wake() {
            self.wake_at = timeline.next_wake();
            let update = Statement::new("UPDATE rooms SET wake_at = $1 WHERE id = $2");
            statements.push(update.number(self.wake_at).text(id));
        }
        let is_hastened =
            entries.iter().filter_map(|entry| entry.command.as_ref()).any(G::hastens_snapshot);
        if (is_hastened || self.pages % G::COMMITS_PER_SNAPSHOT == 0)
            && let Some(snapshot) = timeline.game().snapshot()
        {
            let write = move || serde_json::to_string(&snapshot);
            statements.push(
                Statement::new("UPDATE rooms SET snapshot = $1, snapshot_pages = $2 WHERE id = $3")
                    .text(in_place(self.bytes, write)?)
                    .number(self.pages)
                    .text(id),
            );
            if !G::KEEPS_HISTORY {
                let delete = Statement::new("DELETE FROM journal WHERE room_id = $1 AND page < $2");
                statements.push(delete.text(id).number(first_kept_page::<G>(self.pages)));
            }
        }
        Ok(statements)
    }
}
