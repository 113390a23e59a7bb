//! Stored screenshots. One is kept while a round or an entry of a library has it, and two days more,
//! which outlasts any item that names it. Its id is random and is told to no player.

use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::calendar::DAY_MS;
use stihia_shared::chat::ChatId;
use stihia_shared::pixel::MAX_SHOTS;
use stihia_shared::refusal::Refusal;

use crate::Backend;
use crate::ids::new_id;
use crate::jpeg::{PictureSpec, Shape};
use crate::storage::{Database, Statement, StorageError};

/// A 1080p screenshot keeps every pixel.
pub(super) const MAX_SIDE: u32 = 1_920;
pub(super) const QUALITY: u8 = 90;
pub const SCREENSHOT: PictureSpec = PictureSpec {
    max_side: MAX_SIDE,
    quality: QUALITY,
    shape: Some(Shape { min_side: 100, max_ratio: 5 }),
};
const KEPT_MS: Millis = 2 * DAY_MS;
/// How many of one person's are kept while nothing has them.
const MAX_LOOSE: i64 = 3 * MAX_SHOTS as i64;

pub struct Shot {
    pub id: String,
    jpeg: Vec<u8>,
}

impl Backend {
    pub async fn read_shot(
        &self,
        file: impl AsRef<[u8]> + Send + 'static,
    ) -> Result<Shot, Refusal> {
        Ok(Shot { id: new_id(), jpeg: self.read_picture(SCREENSHOT, file).await? })
    }
}

impl Shot {
    pub fn store(self, uploader: UserId, chat: Option<ChatId>, now: Millis) -> Vec<Statement> {
        let trim = Statement::new(
            "DELETE FROM pixel_shots WHERE uploader_id = $1 AND entry_id IS NULL AND held = 0 AND id NOT IN (
                 SELECT id FROM pixel_shots WHERE uploader_id = $1 AND entry_id IS NULL AND held = 0
                 ORDER BY touched_at DESC LIMIT $2)",
        );
        let insert = Statement::new(
            "INSERT INTO pixel_shots (id, uploader_id, chat_id, touched_at, bytes, jpeg) VALUES ($1, $2, $3, $4, $5, $6)",
        );
        let insert =
            insert.text(self.id).number(uploader.0).number(chat.map(|chat| chat.0)).number(now);
        vec![
            trim.number(uploader.0).number(MAX_LOOSE - 1),
            insert.number(self.jpeg.len() as i64).bytes(self.jpeg),
        ]
    }
}

/// It waits for its sender to choose a group.
pub fn put_aside(id: &str, batch: i64, position: i64, caption: Option<String>) -> Statement {
    let update = Statement::new(
        "UPDATE pixel_shots SET batch = $1, position = $2, caption = $3 WHERE id = $4",
    );
    update.number(batch).number(position).text_or_null(caption).text(id)
}

/// Each with its caption, in the order sent.
pub async fn waiting(
    database: &Database,
    uploader: UserId,
    batch: i64,
) -> Result<Vec<(String, Option<String>)>, StorageError> {
    let query = sqlx::query_as(
        "SELECT id, caption FROM pixel_shots WHERE uploader_id = $1 AND batch = $2 AND chat_id IS NULL ORDER BY position",
    );
    Ok(query.bind(uploader.0).bind(batch).fetch_all(database.pool()).await?)
}

pub fn hold(id: &str, chat: ChatId) -> Statement {
    Statement::new("UPDATE pixel_shots SET held = 1, chat_id = $1 WHERE id = $2 AND held = 0")
        .number(chat.0)
        .text(id)
}

pub fn release(chat: ChatId, now: Millis) -> Statement {
    let update = "UPDATE pixel_shots SET held = 0, touched_at = $1 WHERE chat_id = $2 AND held = 1";
    Statement::new(update).number(now).number(chat.0)
}

pub async fn load(database: &Database, id: &str) -> Result<Option<Vec<u8>>, StorageError> {
    let query = sqlx::query_scalar("SELECT jpeg FROM pixel_shots WHERE id = $1").bind(id);
    Ok(query.fetch_optional(database.pool()).await?)
}

pub(crate) fn sweep(now: Millis) -> Statement {
    Statement::new(
        "DELETE FROM pixel_shots WHERE entry_id IS NULL AND held = 0 AND touched_at < $1",
    )
    .number(now - KEPT_MS)
}
