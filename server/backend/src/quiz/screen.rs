//! The projector's token, which is accepted wherever a game is only looked at.

use stihia_shared::account::{Caller, UserId};
use stihia_shared::quiz::wire::SCREEN_TOKEN_PREFIX;
use stihia_shared::refusal::Refusal;

use crate::Backend;
use crate::ids::{hash, is_id};
use crate::storage::StorageError;

impl Backend {
    /// A signed-in user, or this game's projector.
    pub(super) async fn viewer(&self, token: Option<&str>, game: &str) -> Result<Caller, Refusal> {
        let Some(key) = token.and_then(|token| token.strip_prefix(SCREEN_TOKEN_PREFIX)) else {
            return self.authenticate(token).await;
        };
        let expected = match self.screen_hashes.get(game) {
            Some(known) => known,
            // Boxed, or every view would keep room for it.
            None => Box::pin(self.read_screen_hash(game)).await?,
        };
        // Comparing hashes tells nothing by its timing about the key.
        if expected != hex::encode(hash(key)) {
            return Err(Refusal::Unauthenticated);
        }
        self.limits.screen(hash(key))?;
        Ok(Caller { id: UserId::SCREEN, staff: false })
    }

    /// Not from the game itself, which a wrong key must not load.
    async fn read_screen_hash(&self, game: &str) -> Result<String, Refusal> {
        let query = sqlx::query_scalar("SELECT screen_hash FROM games WHERE room_id = $1");
        let query = query.bind(Some(game).filter(|game| is_id(game)).ok_or(Refusal::NoSuchGame)?);
        let found: Option<String> =
            query.fetch_optional(self.database.pool()).await.map_err(StorageError::from)?;
        let found = found.ok_or(Refusal::NoSuchGame)?;
        self.screen_hashes.insert(game.into(), found.clone());
        Ok(found)
    }
}
