//! Finished tournaments in the database, by event and by player.

use serde::de::DeserializeOwned;
use serde_json::json;
use stihia_shared::account::UserId;
use stihia_shared::arena::EventId;
use stihia_shared::arena::events::{Appearance, PlayerScore, Standings};
use stihia_shared::paging::{Page, Window};

use crate::storage::{Database, Statement, StorageError};

/// A player who has deleted their account meanwhile gets no line.
pub fn write(standings: &Standings) -> Vec<Statement> {
    let keyed =
        |sql| Statement::new(sql).number(standings.event.0).number(i64::from(standings.tournament));
    let whole =
        keyed("INSERT INTO tournaments (event_id, number, brief, body) VALUES ($1, $2, $3, $4)")
            .text(json!(standings.brief()).to_string())
            .text(json!(standings).to_string());
    let player = |player: &PlayerScore| {
        keyed(
            "INSERT INTO tournament_players (event_id, number, user_id, ended_at, body)
                SELECT $1, $2, $3, $4, $5 WHERE EXISTS (SELECT 1 FROM users WHERE id = $3)",
        )
        .number(player.id.0)
        .number(standings.ends_at)
        .text(json!(standings.appearance(player)).to_string())
    };
    standings.players.iter().map(player).chain([whole]).collect()
}

pub fn remove(event: EventId) -> Vec<Statement> {
    [
        "DELETE FROM tournaments WHERE event_id = $1",
        "DELETE FROM tournament_players WHERE event_id = $1",
    ]
    .map(|sql| Statement::new(sql).number(event.0))
    .into()
}

pub fn forget(user: UserId) -> Statement {
    Statement::new("DELETE FROM tournament_players WHERE user_id = $1").number(user.0)
}

pub async fn whole(
    database: &Database,
    event: EventId,
    number: i64,
) -> Result<Option<Standings>, StorageError> {
    let query =
        sqlx::query_scalar("SELECT body FROM tournaments WHERE event_id = $1 AND number = $2");
    let body: Option<String> =
        query.bind(event.0).bind(number).fetch_optional(database.pool()).await?;
    Ok(body.as_deref().map(serde_json::from_str).transpose()?)
}

pub async fn briefs(
    database: &Database,
    event: EventId,
    window: Window,
) -> Result<Page<Standings>, StorageError> {
    let count = "SELECT COUNT(*) FROM tournaments WHERE event_id = $1";
    let rows =
        "SELECT brief FROM tournaments WHERE event_id = $1 ORDER BY number DESC LIMIT $2 OFFSET $3";
    database.page([count, rows], event.0, window, read).await
}

pub async fn career(
    database: &Database,
    user: UserId,
    window: Window,
) -> Result<Page<Appearance>, StorageError> {
    let count = "SELECT COUNT(*) FROM tournament_players WHERE user_id = $1";
    let rows = "SELECT body FROM tournament_players WHERE user_id = $1
                ORDER BY ended_at DESC, event_id, number DESC LIMIT $2 OFFSET $3";
    database.page([count, rows], user.0, window, read).await
}

fn read<T: DeserializeOwned>((body,): (String,)) -> Result<T, serde_json::Error> {
    serde_json::from_str(&body)
}
