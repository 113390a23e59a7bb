//! What there is to play in a club, and what a user has hosted or played.

use stihia_shared::Millis;
use stihia_shared::refusal::Refusal;
use stihia_shared::solo::wire::{List, Listed, Standing};

use crate::Call;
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
