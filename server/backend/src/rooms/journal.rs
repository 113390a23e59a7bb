//! How a room is stored: its setup, the pages of its journal, and its latest snapshot.

use sqlx::AnyConnection;
use stihia_shared::Millis;
use stihia_shared::game::{Entry, Game, Timeline};

use crate::storage::{Database, Signal, Statement, StorageError};

/// The end of a loaded room's journal.
pub(super) struct Journal {
    pages: i64,
    wake_at: Option<Millis>,
    /// The pages that its snapshot stood for when it was loaded.
    base: i64,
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

pub(super) async fn setup<G: Game>(
    database: &Database,
    id: &str,
) -> Result<G::Setup, StorageError> {
    let query = sqlx::query_scalar("SELECT setup FROM rooms WHERE id = $1").bind(id);
    let setup: String = query.fetch_one(database.pool()).await?;
    Ok(serde_json::from_str(&setup)?)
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
    let mut setup = serde_json::from_str(&stored)?;
    in_setup(&mut setup);
    let update = Statement::new("UPDATE rooms SET setup = $1 WHERE id = $2 AND setup = $3");
    let mut statements =
        vec![update.text(serde_json::to_string(&setup)?).text(id).text(stored).needing_a_row()];

    let query = sqlx::query_as("SELECT page, entries FROM journal WHERE room_id = $1").bind(id);
    let pages: Vec<(i64, String)> = query.fetch_all(database.pool()).await?;
    for (page, stored) in pages {
        let mut entries: Vec<Entry<G::Command>> = serde_json::from_str(&stored)?;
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

/// A game that is seldom snapshotted keeps some pages from before its snapshot, so that a node which
/// is a little behind still replays them and hears their events.
fn first_kept_page<G: Game>(snapshot_pages: i64) -> i64 {
    if G::KEEPS_HISTORY { 0 } else { snapshot_pages + 1 - G::COMMITS_PER_SNAPSHOT }
}

impl Journal {
    /// With the game come the events after `told`, which its listeners have missed.
    pub async fn load<G: Game>(
        connection: &mut AnyConnection,
        id: &str,
        told: Option<Told>,
    ) -> Result<Option<(Self, Timeline<G>, Vec<G::Event>)>, StorageError> {
        // A snapshot has no events, so a room that was running replays past one that is new to it.
        let from_start = G::KEEPS_HISTORY && told.is_some_and(|told| told.base == 0);
        let query = match from_start {
            true => "SELECT setup, snapshot_pages, wake_at FROM rooms WHERE id = $1 AND kind = $2",
            false => {
                "SELECT COALESCE(snapshot, setup), snapshot_pages, wake_at FROM rooms WHERE id = $1 AND kind = $2"
            }
        };
        let room: Option<(String, i64, Option<Millis>)> =
            sqlx::query_as(query).bind(id).bind(G::KIND).fetch_optional(&mut *connection).await?;
        let Some((origin, snapshot_pages, wake_at)) = room else { return Ok(None) };
        let base = if from_start { 0 } else { snapshot_pages };
        let mut timeline = Timeline::new(match base {
            0 => G::new(serde_json::from_str(&origin)?),
            _ => G::restore(serde_json::from_str(&origin)?),
        });
        let mut journal = Self { pages: base, wake_at, base };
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
    ) -> Result<Vec<G::Event>, StorageError> {
        // The weaker lock lets rows that refer to the room be written meanwhile.
        let lock = sqlx::query_as(
            "SELECT snapshot_pages, wake_at FROM rooms WHERE id = $1 FOR NO KEY UPDATE",
        );
        let snapshot_pages: i64;
        (snapshot_pages, self.wake_at) = lock.bind(id).fetch_one(&mut *transaction).await?;
        if first_kept_page::<G>(snapshot_pages) > self.pages {
            let loaded = Self::load(transaction, id, None).await?;
            (*self, *timeline, _) = loaded.ok_or(sqlx::Error::RowNotFound)?;
        }
        self.read_on(transaction, id, timeline, self.pages).await
    }

    /// Replays the pages that it lacks, and returns the events of those from `untold` on.
    async fn read_on<G: Game>(
        &mut self,
        connection: &mut AnyConnection,
        id: &str,
        timeline: &mut Timeline<G>,
        untold: i64,
    ) -> Result<Vec<G::Event>, StorageError> {
        let query = sqlx::query_scalar(
            "SELECT entries FROM journal WHERE room_id = $1 AND page >= $2 ORDER BY page",
        );
        let pages: Vec<String> = query.bind(id).bind(self.pages).fetch_all(connection).await?;
        let mut missed = Vec::new();
        for page in pages {
            for entry in serde_json::from_str::<Vec<Entry<G::Command>>>(&page)? {
                let events = timeline.replay(&entry).map_err(StorageError::Replay)?;
                missed.extend(events.into_iter().filter(|_| self.pages >= untold));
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
            statements.push(
                Statement::new("UPDATE rooms SET snapshot = $1, snapshot_pages = $2 WHERE id = $3")
                    .text(serde_json::to_string(&snapshot)?)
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
