//! What the island hands over to tables: the ledger, and finished fights.

use serde_json::json;
use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::arena::wire::LedgerRow;
use stihia_shared::arena::{Fight, FightId, Item, LedgerLine};
use stihia_shared::calendar::DAY_MS;
use stihia_shared::paging::{Page, Window};

use crate::storage::{Database, Statement, StorageError};

const FIGHTS_KEPT_MS: Millis = 30 * DAY_MS;

pub fn write_line(number: i64, user: UserId, line: LedgerLine, now: Millis) -> Statement {
    Statement::new(
        "INSERT INTO arena_ledger (number, user_id, moved_at, gold, reason, item) VALUES ($1, $2, $3, $4, $5, $6)",
    )
    .number(number)
    .number(user.0)
    .number(now)
    .number(line.gold)
    .text(json!(line.reason).to_string())
    .text_or_null(line.item.map(|item| json!(item).to_string()))
}

/// The latest first.
pub async fn ledger(
    database: &Database,
    user: UserId,
    window: Window,
) -> Result<Page<LedgerRow>, StorageError> {
    let count = "SELECT COUNT(*) FROM arena_ledger WHERE user_id = $1";
    let rows = "SELECT moved_at, gold, reason, item FROM arena_ledger WHERE user_id = $1
                ORDER BY number DESC LIMIT $2 OFFSET $3";
    let read = |(at, gold, reason, item): (Millis, i64, String, Option<String>)| {
        let item = item.as_deref().map(serde_json::from_str::<Item>).transpose()?;
        Ok(LedgerRow {
            at,
            gold,
            reason: serde_json::from_str(&reason)?,
            item: item.map(|it| it.kind),
        })
    };
    database.page([count, rows], user.0, window, read).await
}

pub fn write_fight(fight: &Fight, now: Millis) -> Statement {
    Statement::new("INSERT INTO arena_fights (id, ended_at, body) VALUES ($1, $2, $3)")
        .number(fight.id.0)
        .number(now)
        .text(json!(fight).to_string())
}

pub async fn fight(database: &Database, id: FightId) -> Result<Option<Fight>, StorageError> {
    let query = sqlx::query_scalar("SELECT body FROM arena_fights WHERE id = $1").bind(id.0);
    let body: Option<String> = query.fetch_optional(database.pool()).await?;
    Ok(body.as_deref().map(serde_json::from_str).transpose()?)
}

pub fn sweep(now: Millis) -> Statement {
    Statement::new("DELETE FROM arena_fights WHERE ended_at < $1").number(now - FIGHTS_KEPT_MS)
}

pub fn forget(user: UserId) -> Statement {
    Statement::new("DELETE FROM arena_ledger WHERE user_id = $1").number(user.0)
}
