//! The stored JSON that names accounts. Hook and Pixel keep Telegram's ids.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::{AnyConnection, AssertSqlSafe};
use stihia_shared::arena::events::{Appearance, Standings};
use stihia_shared::arena::{Fight, Island};
use stihia_shared::game::Game;
use stihia_shared::quiz::game::{Archive, QuizGame, Setup};

use super::ids::Ids;
use crate::quiz::copies;
use crate::rooms;
use crate::storage::{Statement, StorageError};

/// Writes nothing until the new ids are drawn.
pub async fn rewrite(connection: &mut AnyConnection, ids: &mut Ids) -> Result<(), StorageError> {
    let query = sqlx::query_as("SELECT id, kind FROM rooms WHERE kind IN ($1, $2)");
    let rooms: Vec<(String, String)> =
        query.bind(QuizGame::KIND).bind(Island::KIND).fetch_all(&mut *connection).await?;
    for (id, kind) in rooms {
        let statements = match kind.as_str() {
            QuizGame::KIND => quiz(connection, &id, ids).await,
            _ => island(connection, &id, ids).await,
        };
        match statements {
            Err(StorageError::Json(_)) => {
                tracing::error!(room = id, "an unreadable room is left as it is")
            }
            statements => {
                for statement in statements?.iter().filter(|_| ids.are_drawn) {
                    statement.execute(connection).await?;
                }
            }
        }
    }
    let tournament = "event_id, number, 0";
    column::<Fight>(connection, ids, ["arena_fights", "body", "id, 0, 0"]).await?;
    column::<Standings>(connection, ids, ["tournaments", "brief", tournament]).await?;
    column::<Standings>(connection, ids, ["tournaments", "body", tournament]).await?;
    column::<Appearance>(
        connection,
        ids,
        ["tournament_players", "body", "event_id, number, user_id"],
    )
    .await
}

async fn quiz(
    connection: &mut AnyConnection,
    id: &str,
    ids: &mut Ids,
) -> Result<Vec<Statement>, StorageError> {
    let query = sqlx::query_as("SELECT setup, snapshot FROM rooms WHERE id = $1").bind(id);
    let (setup, snapshot): (String, Option<String>) = query.fetch_one(&mut *connection).await?;
    let (mut setup, mut statements): (Setup, _) = (serde_json::from_str(&setup)?, Vec::new());
    if let Some(snapshot) = snapshot {
        let mut archive: Archive = serde_json::from_str(&snapshot)?;
        archive.keep_rolls();
        let update = Statement::new("UPDATE rooms SET snapshot = $1 WHERE id = $2");
        statements.push(update.text(ids.json(&archive)?).text(id));
        statements.extend(rooms::compact(id));
    } else {
        let query = sqlx::query_as("SELECT page, entries FROM journal WHERE room_id = $1").bind(id);
        let pages: Vec<(i64, String)> = query.fetch_all(connection).await?;
        for (page, entries) in pages {
            let mut entries = rooms::read_page::<QuizGame>(id, &entries);
            for command in entries.iter_mut().filter_map(|entry| entry.command.as_mut()) {
                let player = command.seats().filter(|id| !id.is_guest() && !id.is_bot());
                command.telegram_id = player.map(|id| id.0);
                setup.keep_rolls(player);
            }
            let update =
                Statement::new("UPDATE journal SET entries = $1 WHERE room_id = $2 AND page = $3");
            statements.push(update.text(ids.json(&entries)?).text(id).number(page));
        }
        let update = Statement::new("UPDATE rooms SET setup = $1 WHERE id = $2");
        statements.push(update.text(ids.json(&setup)?).text(id));
    }
    setup.host.id = ids.replace(setup.host.id);
    statements.push(copies::note(&(&setup).into(), copies::size(&setup.quiz), setup.created_at));
    Ok(statements)
}

/// Its rolls depend on ids too, so its journal is folded into a snapshot while they still hold.
async fn island(
    connection: &mut AnyConnection,
    id: &str,
    ids: &mut Ids,
) -> Result<Vec<Statement>, StorageError> {
    let Some((timeline, pages @ 1..)) = rooms::read_whole::<Island>(connection, id).await? else {
        return Ok(Vec::new());
    };
    let update =
        Statement::new("UPDATE rooms SET snapshot = $1, snapshot_pages = $2 WHERE id = $3");
    Ok(vec![
        update.text(ids.json(timeline.game())?).number(pages).text(id),
        Statement::new("DELETE FROM journal WHERE room_id = $1").text(id),
    ])
}

/// `key` is three numbers that name a row. Every name in this SQL is a literal above.
async fn column<T: Serialize + DeserializeOwned>(
    connection: &mut AnyConnection,
    ids: &mut Ids,
    [table, column, key]: [&str; 3],
) -> Result<(), StorageError> {
    let key = key.replace('0', "CAST(0 AS BIGINT)");
    let list = sqlx::query_as(AssertSqlSafe(format!("SELECT {key} FROM {table}")));
    let rows: Vec<(i64, i64, i64)> = list.fetch_all(&mut *connection).await?;
    let place =
        Vec::from_iter(key.split(", ").zip(1..).map(|(name, at)| format!("{name} = ${at}")))
            .join(" AND ");
    for (first, second, third) in rows {
        let read = sqlx::query_scalar(AssertSqlSafe(format!(
            "SELECT {column} FROM {table} WHERE {place}"
        )));
        let stored: String =
            read.bind(first).bind(second).bind(third).fetch_one(&mut *connection).await?;
        let Ok(value) = serde_json::from_str::<T>(&stored) else { continue };
        let json = ids.json(&value)?;
        if ids.are_drawn {
            let write = sqlx::query(AssertSqlSafe(format!(
                "UPDATE {table} SET {column} = $4 WHERE {place}"
            )));
            write.bind(first).bind(second).bind(third).bind(json).execute(&mut *connection).await?;
        }
    }
    Ok(())
}
