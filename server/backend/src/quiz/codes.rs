//! Which game a code leads to, and which games a user has a seat in.

use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::calendar::DAY_MS;

use crate::storage::{Database, Statement, StorageError};

/// For this long after the end, an old link still leads its players to their podium.
pub const KEPT_AFTER_END_MS: Millis = DAY_MS;
/// As many as the home page has room for.
const LISTED_GAMES: i64 = 4;

/// No leading zero, which spreadsheets and people drop.
pub fn new_code() -> String {
    rand::random_range(100_000..1_000_000).to_string()
}

/// Fails as a duplicate while another game holds the code.
pub fn claim(code: &str, game: &str, now: Millis) -> [Statement; 2] {
    [
        Statement::new("DELETE FROM codes WHERE code = $1 AND ended_at < $2")
            .text(code)
            .number(now - KEPT_AFTER_END_MS),
        Statement::new("INSERT INTO codes (code, room_id) VALUES ($1, $2)").text(code).text(game),
    ]
}

pub fn release(game: &str, now: Millis) -> Statement {
    Statement::new("UPDATE codes SET ended_at = $1 WHERE room_id = $2").number(now).text(game)
}

/// Hands the code of a finished game to the next game of the same room.
pub fn pass_on(from: &str, to: &str) -> Statement {
    let update =
        Statement::new("UPDATE codes SET room_id = $1, ended_at = NULL WHERE room_id = $2");
    update.text(to).text(from).needing_a_row()
}

/// Takes or leaves a seat. An account that has just been deleted gets none.
pub fn seat(user: UserId, game: &str, taken: bool, now: Millis) -> Statement {
    Statement::new(
        "INSERT INTO seats (user_id, room_id, seated_at, left_at)
         SELECT id, $2, $3, $4 FROM users WHERE id = $1
         ON CONFLICT (user_id, room_id) DO UPDATE SET left_at = excluded.left_at",
    )
    .number(user.0)
    .text(game)
    .number(now)
    .number((!taken).then_some(now))
}

/// The code's game, the user's name, and whether they have been in that game.
pub type Found = (Option<String>, Option<String>, bool);

/// It is one query, since a whole hall asks at once.
pub async fn look_up(database: &Database, code: &str, user: UserId) -> Result<Found, StorageError> {
    let query = sqlx::query_as(
        "SELECT (SELECT room_id FROM codes WHERE code = $1), (SELECT name FROM users WHERE id = $2),
             (SELECT COUNT(*) FROM codes JOIN seats ON seats.room_id = codes.room_id WHERE code = $1 AND user_id = $2)",
    );
    let (game, name, seats): (_, _, i64) =
        query.bind(code).bind(user.0).fetch_one(database.pool()).await?;
    Ok((game, name, seats > 0))
}

/// Running games and then just finished ones, the newest first.
pub async fn games_of(
    database: &Database,
    user: UserId,
    now: Millis,
) -> Result<Vec<String>, StorageError> {
    let query = sqlx::query_scalar(
        "SELECT seats.room_id FROM seats JOIN codes ON codes.room_id = seats.room_id
         WHERE user_id = $1 AND left_at IS NULL AND (ended_at IS NULL OR ended_at >= $2)
         ORDER BY ended_at IS NOT NULL, seated_at DESC LIMIT $3",
    );
    let query = query.bind(user.0).bind(now - KEPT_AFTER_END_MS).bind(LISTED_GAMES);
    Ok(query.fetch_all(database.pool()).await?)
}
