//! What is known of a chat: its language, and where it has moved.

use stihia_shared::chat::ChatId;
use stihia_shared::text::Lang;

use crate::storage::{Database, Statement, StorageError};

#[derive(Clone, Copy, Debug)]
pub struct Chat {
    pub id: ChatId,
    /// Its id in Telegram now.
    pub address: i64,
    pub lang: Lang,
}

/// By the first id of the chat, or by its present one.
pub async fn find(database: &Database, id: i64) -> Result<Chat, StorageError> {
    let query = sqlx::query_as(
        "SELECT id, COALESCE(moved_to, id), lang FROM chats
         WHERE id = $1 OR moved_to = $1 ORDER BY moved_to IS NULL LIMIT 1",
    );
    let row: Option<(i64, i64, Option<String>)> =
        query.bind(id).fetch_optional(database.pool()).await?;
    let (id, address, lang) = row.unwrap_or((id, id, None));
    let lang = lang.as_deref().and_then(Lang::from_tag).unwrap_or_default();
    Ok(Chat { id: ChatId(id), address, lang })
}

pub fn choose_lang(chat: ChatId, lang: Lang) -> Statement {
    let upsert = Statement::new(
        "INSERT INTO chats (id, lang, lang_chosen) VALUES ($1, $2, 1)
         ON CONFLICT (id) DO UPDATE SET lang = excluded.lang, lang_chosen = 1",
    );
    upsert.number(chat.0).text(lang.tag())
}

pub fn guess_lang(chat: ChatId, lang: Lang) -> Statement {
    let upsert = Statement::new(
        "INSERT INTO chats (id, lang) VALUES ($1, $2)
         ON CONFLICT (id) DO UPDATE SET lang = excluded.lang WHERE chats.lang_chosen = 0",
    );
    upsert.number(chat.0).text(lang.tag())
}

/// Everything stays filed under the old id, so no other table has to know of upgrades.
pub fn follow_upgrade(chat: ChatId, address: i64) -> Statement {
    let upsert = Statement::new(
        "INSERT INTO chats (id, moved_to) SELECT $1, $2
         WHERE NOT EXISTS (SELECT 1 FROM chats WHERE moved_to = $2)
         ON CONFLICT (id) DO UPDATE SET moved_to = excluded.moved_to",
    );
    upsert.number(chat.0).number(address)
}
