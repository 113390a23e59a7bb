//! Each game has its own copy of its quiz. This counts them against their host, and drops what a
//! finished game no longer needs.

use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::calendar::DAY_MS;
use stihia_shared::quiz::content::Quiz;
use stihia_shared::quiz::game::Setup;
use stihia_shared::refusal::Refusal;

use super::holder::Holder;
use crate::ids::hash;
use crate::storage::{Statement, StorageError};
use crate::{Backend, judge, rooms};

const COUNTED_FOR_MS: Millis = 30 * DAY_MS;
/// Other nodes need the journal until they have heard the end.
const COMPACT_AFTER_MS: Millis = 600_000;
/// A game on an ordinary quiz is what the server keeps its last space for.
const ORDINARY_BYTES: usize = 128 << 10;

pub fn size(quiz: &Quiz) -> usize {
    serde_json::to_vec(quiz).map_or(0, |json| json.len())
}

pub fn note(holder: &Holder, bytes: usize, created_at: Millis) -> Statement {
    Statement::new("INSERT INTO games (room_id, host_id, created_at, bytes, screen_hash) VALUES ($1, $2, $3, $4, $5)")
        .text(holder.room)
        .number(holder.author.0)
        .number(created_at)
        .number(bytes as i64)
        .text(holder.screen_key.as_deref().map(|key| hex::encode(hash(key))).unwrap_or_default())
}

pub fn note_end(game: &str, now: Millis) -> Statement {
    let update = Statement::new("UPDATE games SET compact_at = $1 WHERE room_id = $2");
    update.number(now + COMPACT_AFTER_MS).text(game)
}

impl Backend {
    /// What counts a new game's quiz and holds its media. With `is_limited` it refuses one too many.
    pub(crate) async fn hold_copy(
        &self,
        holder: Holder<'_>,
        is_limited: bool,
    ) -> Result<Vec<Statement>, Refusal> {
        let bytes = size(holder.quiz);
        if is_limited {
            self.require_game_space(holder.author, bytes).await?;
        }
        if holder.quiz.questions.iter().any(|question| question.kind().is_typed()) {
            judge::load_soon();
        }
        let note = note(&holder, bytes, self.config.clock.now());
        Ok([vec![note], self.media_of_game(holder).await?].concat())
    }

    /// A host's recent games may take half as much as their library. The caller holds its permit, so
    /// no other game of theirs is being created.
    pub(super) async fn require_game_space(
        &self,
        host: UserId,
        bytes: usize,
    ) -> Result<(), Refusal> {
        let query = sqlx::query_scalar(
            "SELECT CAST(COALESCE(SUM(bytes), 0) AS BIGINT) FROM games WHERE host_id = $1 AND created_at > $2",
        );
        let query = query.bind(host.0).bind(self.config.clock.now() - COUNTED_FOR_MS);
        let held: i64 = query.fetch_one(self.database.pool()).await.map_err(StorageError::from)?;
        let max_bytes = self.config.hosting.quota.bytes / 2;
        if held > 0 && held as usize + bytes > max_bytes {
            return Err(Refusal::TooManyGames { max_bytes });
        }
        if bytes > ORDINARY_BYTES { self.require_server_space(host, bytes).await } else { Ok(()) }
    }

    /// For a game whose quiz has been replaced. Only what it has grown by needs room.
    pub(super) async fn count_again(&self, setup: &Setup) -> Result<Statement, Refusal> {
        let query =
            sqlx::query_scalar("SELECT bytes FROM games WHERE room_id = $1").bind(&setup.id);
        let counted: i64 =
            query.fetch_one(self.database.pool()).await.map_err(StorageError::from)?;
        let bytes = size(&setup.quiz);
        if bytes > ORDINARY_BYTES.max(counted as usize) {
            self.require_game_space(setup.author(), bytes - counted as usize).await?;
        }
        Ok(Statement::new("UPDATE games SET bytes = $1 WHERE room_id = $2")
            .number(bytes as i64)
            .text(&setup.id))
    }

    /// The journal goes with the Telegram ids that ordered ties, and the setup with its second copy.
    pub(crate) async fn compact_games(&self) -> Result<(), StorageError> {
        let query = sqlx::query_scalar("SELECT room_id FROM games WHERE compact_at <= $1");
        let due: Vec<String> =
            query.bind(self.config.clock.now()).fetch_all(self.database.pool()).await?;
        for game in due {
            let done =
                Statement::new("UPDATE games SET compact_at = NULL WHERE room_id = $1").text(&game);
            self.database.commit(rooms::compact(&game).into_iter().chain([done]).collect()).await?;
        }
        Ok(())
    }
}
