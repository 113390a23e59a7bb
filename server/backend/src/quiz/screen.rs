//! The projector's token, which is accepted wherever a game is only looked at.

use stihia_shared::account::{Caller, UserId};
use stihia_shared::quiz::wire::SCREEN_TOKEN_PREFIX;
use stihia_shared::refusal::Refusal;

use crate::Backend;
use crate::accounts::hash;

impl Backend {
    /// A signed-in user, or this game's projector.
    pub(super) async fn viewer(&self, token: Option<&str>, game: &str) -> Result<Caller, Refusal> {
        let Some(key) = token.and_then(|token| token.strip_prefix(SCREEN_TOKEN_PREFIX)) else {
            return self.authenticate(token).await;
        };
        let screen = Caller { id: UserId::SCREEN, staff: false };
        let expected = self.in_quiz(game, screen, None, |game, _, _| Ok(game.screen_key())).await?;
        // Comparing hashes tells nothing by its timing about the key.
        if hash(key) == hash(&expected) { Ok(screen) } else { Err(Refusal::Unauthenticated) }
    }
}
