//! A game that has one room for each chat, on the same runtime as the quiz.

use stihia_backend::Backend;
use stihia_backend::rooms::{IDLE_AFTER, Outlet, Rooms};
use stihia_backend::storage::Statement;
use stihia_shared::chance::Seed;
use stihia_shared::chat::ChatId;
use stihia_shared::game::Game;
use stihia_shared::refusal::Refusal;
use stihia_shared::side_game::SideGame;

use crate::api::backoff;

/// Turns a game's outputs into outbox items, and knows how its room begins.
pub trait ChatOutlet<G: Game>: Outlet<G> + Default {
    fn setup(chat: ChatId, seed: Seed) -> G::Setup;
}

pub struct ChatRooms<G: Game, L>(Rooms<G, L>);

impl<G: Game, L: ChatOutlet<G>> ChatRooms<G, L> {
    /// Carries on with what a restart cut short. The timers of a game that is turned off stay still.
    pub async fn resume(backend: &Backend, game: SideGame) -> Self {
        let (database, clock) = (backend.database().clone(), backend.config().clock.clone());
        let rooms = Rooms::new(database, clock, L::default(), IDLE_AFTER).held();
        while backend.require_on(game).is_ok()
            && let Err(error) = rooms.resume().await
        {
            tracing::error!(game = G::KIND, %error, "could not resume the games");
            tokio::time::sleep(backoff(u32::MAX)).await;
        }
        Self(rooms)
    }

    /// Writes `extra` in one transaction with the command's effects.
    pub async fn apply(
        &self,
        chat: ChatId,
        command: G::Command,
        extra: Vec<Statement>,
    ) -> Result<(), Refusal> {
        self.0.call_with(&self.open(chat).await?, |timeline| timeline.apply(command), extra).await
    }

    pub async fn view<T: Send + 'static>(
        &self,
        chat: ChatId,
        view: impl FnOnce(&G) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        self.0.call(&self.open(chat).await?, |timeline| Ok(view(timeline.game()))).await
    }

    /// The id of the chat's room, which is made on first use.
    async fn open(&self, chat: ChatId) -> Result<String, Refusal> {
        let id = format!("{}{}", G::KIND, chat.0);
        if self.0.call(&id, |_| Ok(())).await == Err(Refusal::NoSuchGame) {
            // Another chat's worker may be making it at the same moment.
            match self.0.create(&id, L::setup(chat, Seed(rand::random())), Vec::new()).await {
                Err(error) if error.is_duplicate() => {}
                created => created?,
            }
        }
        Ok(id)
    }
}
