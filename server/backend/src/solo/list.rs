//! What there is to play in a club, and what a user has hosted or played.

use stihia_shared::Millis;
use stihia_shared::quiz::code::clean_code;
use stihia_shared::refusal::Refusal;
use stihia_shared::solo::wire::{List, Listed, Race, Standing};

use crate::Call;
use crate::quiz::KEPT_AFTER_END_MS;
use crate::storage::StorageError;

const LISTED: i64 = 30;

type Columns = (String, String, Millis, Option<String>, i64, Option<i64>, i64);

macro_rules! solos_where {
    ($condition:literal) => {
        sqlx::query_as::<_, Columns>(concat!(
            "SELECT room_id, title, closes_at, game_id, host_id,
                (SELECT has_finished FROM solo_players WHERE user_id = $1 AND room_id = solos.room_id),
                (SELECT COUNT(*) FROM seats WHERE user_id = $1 AND room_id = game_id AND left_at IS NULL)
             FROM solos WHERE ", $condition, " ORDER BY closes_at DESC LIMIT $2"
        ))
    };
}

impl Call {
    /// For someone whom a code has just led to a finished game. A code that `game/join` has not
    /// confirmed finds nothing, so that this is no way round the limit on guesses.
    pub async fn race_for_code(&self, code: String) -> Result<Race, Refusal> {
        let (backend, code) = (&self.backend, clean_code(&code)?);
        self.caller().await?;
        if !backend.limits.knows_code(self.visitor.address, &code) {
            return Ok(Race { key: None });
        }
        let query = sqlx::query_scalar(
            "SELECT solos.room_id FROM codes JOIN solos ON game_id = codes.room_id
             WHERE code = $1 AND closes_at > $2 AND ended_at >= $3 ORDER BY closes_at DESC LIMIT 1",
        );
        let now = backend.config.clock.now();
        let query = query.bind(code).bind(now).bind(now - KEPT_AFTER_END_MS);
        let key =
            query.fetch_optional(backend.database.pool()).await.map_err(StorageError::from)?;
        Ok(Race { key })
    }

    pub async fn list_solos(&self, club: Option<String>) -> Result<List, Refusal> {
        let (backend, user) = (&self.backend, self.caller().await?.id);
        let query = match club {
            Some(club) => {
                let (club, _) = backend.club_of_member(&club, user).await?;
                solos_where!("club_id = $3").bind(user.0).bind(LISTED).bind(club.id)
            }
            None => solos_where!(
                "host_id = $1 OR room_id IN (SELECT room_id FROM solo_players WHERE user_id = $1)"
            )
            .bind(user.0)
            .bind(LISTED),
        };
        let rows = query.fetch_all(backend.database.pool()).await.map_err(StorageError::from)?;
        let listed = |(key, title, closes_at, game, host, has_finished, seats): Columns| {
            let state = match has_finished {
                _ if host == user.0 => Standing::Host,
                Some(0) => Standing::Begun,
                Some(_) => Standing::Finished,
                None if seats > 0 => Standing::WasThere,
                None => Standing::New,
            };
            Listed {
                key,
                title,
                closes_at,
                closed: closes_at <= backend.config.clock.now(),
                game,
                state,
            }
        };
        Ok(List { solos: rows.into_iter().map(listed).collect() })
    }
}
