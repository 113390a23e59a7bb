//! The groups that play Pixel, and who has been seen in each. A private message names no group, so
//! this is how it finds one.

use stihia_shared::Millis;
use stihia_shared::account::{User, UserId};
use stihia_shared::calendar::HOUR_MS;
use stihia_shared::chat::{ChatId, Venue};
use stihia_shared::pixel::wire::Group;

use crate::storage::{Database, Statement, StorageError};
use crate::telegram::people;

/// A sighting is written at most this often.
const SEEN_PRECISION_MS: Millis = HOUR_MS;
/// Each is asked about in Telegram, so there must be few.
const MAX_GROUPS: i64 = 20;

pub fn turn_on(venue: Venue, title: &str) -> Statement {
    let upsert = Statement::new(
        "INSERT INTO pixel_groups (chat_id, topic, title, is_on) VALUES ($1, $2, $3, 1)
         ON CONFLICT (chat_id) DO UPDATE SET topic = $2, title = $3, is_on = 1",
    );
    upsert.number(venue.chat.0).number(i64::from(venue.topic.unwrap_or(0))).text(title)
}

pub fn turn_off(chat: ChatId) -> Statement {
    Statement::new("UPDATE pixel_groups SET is_on = 0 WHERE chat_id = $1").number(chat.0)
}

/// Does nothing unless the group plays Pixel, and with `only_in`, plays it in that topic.
pub fn see(user: UserId, address: i64, only_in: Option<Option<i32>>, now: Millis) -> Statement {
    let upsert = Statement::new(
        "INSERT INTO pixel_members (user_id, chat_id, seen_at) SELECT $1, chat_id, $2 FROM pixel_groups
         WHERE chat_id = COALESCE((SELECT id FROM chats WHERE moved_to = $3), $3)
           AND topic = COALESCE($4, topic) AND is_on = 1
         ON CONFLICT (user_id, chat_id) DO UPDATE SET seen_at = $2 WHERE pixel_members.seen_at < $2",
    );
    let topic = only_in.map(|topic| i64::from(topic.unwrap_or(0)));
    upsert.number(user.0).number(now - now % SEEN_PRECISION_MS).number(address).number(topic)
}

/// The latest first. They may have left some.
pub async fn of(database: &Database, user: UserId) -> Result<Vec<Group>, StorageError> {
    let query = sqlx::query_as(
        "SELECT chat_id, title FROM pixel_members JOIN pixel_groups USING (chat_id)
         WHERE user_id = $1 AND is_on = 1 ORDER BY seen_at DESC, chat_id LIMIT $2",
    );
    let rows = query.bind(user.0).bind(MAX_GROUPS).fetch_all(database.pool()).await?;
    Ok(rows.into_iter().map(|(chat, title)| Group { chat: ChatId(chat), title }).collect())
}

/// `None` if Pixel was never on there.
pub async fn title(database: &Database, chat: ChatId) -> Result<Option<String>, StorageError> {
    let query = sqlx::query_scalar("SELECT title FROM pixel_groups WHERE chat_id = $1");
    Ok(query.bind(chat.0).fetch_optional(database.pool()).await?)
}

pub async fn recent_members(
    database: &Database,
    chat: ChatId,
    except: UserId,
    limit: i64,
) -> Result<Vec<User>, StorageError> {
    let query = sqlx::query_as(
        "SELECT id, name FROM pixel_members JOIN people ON id = user_id
         WHERE chat_id = $1 AND id <> $2 ORDER BY seen_at DESC, name LIMIT $3",
    );
    let rows = query.bind(chat.0).bind(except.0).bind(limit).fetch_all(database.pool()).await?;
    Ok(rows.into_iter().map(|(id, name)| User { id: UserId(id), name }).collect())
}

/// Lets the bot know someone, but only if they wrote where a group plays Pixel. Other talk leaves no trace.
pub fn meet_in_topic(
    user: &User,
    username: &str,
    address: i64,
    topic: Option<i32>,
) -> [Statement; 2] {
    let upsert = Statement::new(
        "INSERT INTO people (id, name, username) SELECT $1, $2, $3 FROM pixel_groups
         WHERE chat_id = COALESCE((SELECT id FROM chats WHERE moved_to = $4), $4) AND topic = $5 AND is_on = 1
         ON CONFLICT (id) DO UPDATE SET name = $2, username = $3
         WHERE people.name <> $2 OR people.username <> $3",
    );
    let upsert = upsert.number(user.id.0).text(&user.name).text(username).number(address);
    [upsert.number(i64::from(topic.unwrap_or(0))), people::release(user.id, username)]
}
