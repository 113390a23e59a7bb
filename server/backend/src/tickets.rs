//! Secrets in links: each lets its holder do one thing as its owner, for a short while.

use serde::{Deserialize, Serialize};
use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::calendar::HOUR_MS;
use stihia_shared::quiz::wire::{QuizFormat, ReportFormat};
use stihia_shared::text::Lang;

use crate::Backend;
use crate::ids::{hash, new_id};
use crate::storage::{Statement, StorageError};

/// Time to walk to the other device, and time for Telegram to ask before it downloads.
const SIGN_IN_MS: Millis = HOUR_MS;
const DOWNLOAD_MS: Millis = 600_000;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    SignIn,
    Quiz {
        id: String,
        format: QuizFormat,
        lang: Lang,
    },
    Report {
        game: String,
        format: ReportFormat,
        lang: Lang,
    },
    Record {
        game: String,
        lang: Lang,
    },
    /// A file of another game, in that game's own form.
    Plugin(serde_json::Value),
}

impl Backend {
    /// Returns the secret. An earlier ticket for the same purpose stops working.
    pub(crate) async fn issue_ticket(
        &self,
        owner: UserId,
        purpose: &Purpose,
    ) -> Result<String, StorageError> {
        let lifetime = if matches!(purpose, Purpose::SignIn) { SIGN_IN_MS } else { DOWNLOAD_MS };
        let (key, purpose) = (new_id(), serde_json::to_string(purpose)?);
        let revoke = Statement::new("DELETE FROM tickets WHERE user_id = $1 AND purpose = $2");
        let insert = Statement::new(
            "INSERT INTO tickets (user_id, purpose, hash, expires_at) VALUES ($1, $2, $3, $4)",
        );
        let insert = insert.number(owner.0).text(&purpose).text(hex::encode(hash(&key)));
        let statements = vec![
            revoke.number(owner.0).text(purpose),
            insert.number(self.config.clock.now() + lifetime),
        ];
        self.database.commit(statements).await?;
        Ok(key)
    }

    pub(crate) async fn ticket(
        &self,
        key: &str,
    ) -> Result<Option<(UserId, Purpose)>, StorageError> {
        let query = sqlx::query_as(
            "SELECT user_id, purpose FROM tickets WHERE hash = $1 AND expires_at > $2",
        );
        let query = query.bind(hex::encode(hash(key))).bind(self.config.clock.now());
        let row: Option<(i64, String)> = query.fetch_optional(self.database.pool()).await?;
        row.map(|(owner, purpose)| Ok((UserId(owner), serde_json::from_str(&purpose)?))).transpose()
    }
}

/// Fails as overtaken if the ticket has just been spent.
pub fn spend(key: &str) -> Statement {
    Statement::new("DELETE FROM tickets WHERE hash = $1")
        .text(hex::encode(hash(key)))
        .needing_a_row()
}

pub fn revoke_sign_in(owner: UserId) -> Statement {
    let delete = Statement::new("DELETE FROM tickets WHERE user_id = $1 AND purpose = $2");
    delete.number(owner.0).text(serde_json::json!(Purpose::SignIn).to_string())
}

pub fn sweep(now: Millis) -> Statement {
    Statement::new("DELETE FROM tickets WHERE expires_at <= $1").number(now)
}
