//! How a room is stored: its setup, the pages of its journal, and its latest snapshot.

use stihia_shared::Millis;
use stihia_shared::game::{Entry, Game, Timeline};

use crate::storage::{Database, Statement, StorageError};

/// The end of a loaded room's journal.
pub(super) struct Journal {
    pages: i64,
    wake_at: Option<Millis>,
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

pub(super) async fn redact<G: Game>(
    database: &Database,
    id: &str,
    in_setup: impl Fn(&mut G::Setup),
    in_command: impl Fn(&mut G::Command),
) -> Result<(), StorageError> {
    let mut setup = setup::<G>(database, id).await?;
    in_setup(&mut setup);
    let update = Statement::new("UPDATE rooms SET setup = $1 WHERE id = $2");
    let mut statements = vec![update.text(serde_json::to_string(&setup)?).text(id)];

    let query = sqlx::query_as("SELECT page, entries FROM journal WHERE room_id = $1").bind(id);
    let pages: Vec<(i64, String)> = query.fetch_all(database.pool()).await?;
    for (page, stored) in pages {
        let mut entries: Vec<Entry<G::Command>> = serde_json::from_str(&stored)?;
        entries.iter_mut().filter_map(|entry| entry.command.as_mut()).for_each(&in_command);
        let redacted = serde_json::to_string(&entries)?;
        if redacted != stored {
            let update = "UPDATE journal SET entries = $1 WHERE room_id = $2 AND page = $3";
            statements.push(Statement::new(update).text(redacted).text(id).number(page));
        }
    }
    database.commit(statements).await
}

impl Journal {
    pub async fn load<G: Game>(
        database: &Database,
        id: &str,
    ) -> Result<Option<(Self, Timeline<G>)>, StorageError> {
        let room: Option<(String, i64, Option<Millis>)> = sqlx::query_as(
            "SELECT COALESCE(snapshot, setup), snapshot_pages, wake_at FROM rooms
             WHERE id = $1 AND kind = $2",
        )
        .bind(id)
        .bind(G::KIND)
        .fetch_optional(database.pool())
        .await?;
        let Some((origin, snapshot_pages, wake_at)) = room else { return Ok(None) };
        let pages: Vec<String> = sqlx::query_scalar(
            "SELECT entries FROM journal WHERE room_id = $1 AND page >= $2 ORDER BY page",
        )
        .bind(id)
        .bind(snapshot_pages)
        .fetch_all(database.pool())
        .await?;

        let mut timeline = Timeline::new(match snapshot_pages {
            0 => G::new(serde_json::from_str(&origin)?),
            _ => G::restore(serde_json::from_str(&origin)?),
        });
        for page in &pages {
            for entry in serde_json::from_str::<Vec<Entry<G::Command>>>(page)? {
                timeline.replay(&entry).map_err(StorageError::Replay)?;
            }
        }
        Ok(Some((Self { pages: snapshot_pages + pages.len() as i64, wake_at }, timeline)))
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
                .text(serde_json::to_string(entries)?),
        ];
        self.pages += 1;
        if self.wake_at != timeline.next_wake() {
            self.wake_at = timeline.next_wake();
            let update = Statement::new("UPDATE rooms SET wake_at = $1 WHERE id = $2");
            statements.push(update.number(self.wake_at).text(id));
        }
        if let Some(snapshot) = timeline.game().snapshot() {
            statements.push(
                Statement::new("UPDATE rooms SET snapshot = $1, snapshot_pages = $2 WHERE id = $3")
                    .text(serde_json::to_string(&snapshot)?)
                    .number(self.pages)
                    .text(id),
            );
            if !G::KEEPS_HISTORY {
                statements.push(Statement::new("DELETE FROM journal WHERE room_id = $1").text(id));
            }
        }
        Ok(statements)
    }
}
