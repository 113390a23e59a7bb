//! The live quiz on the server: its calls, its stored quizzes and its sockets.

mod announcements;
mod audience;
mod bundled;
mod codes;
mod congratulations;
mod downloads;
mod entrance;
pub mod export;
mod history;
pub mod import;
mod library;
mod moves;
mod outlet;
mod pictures;
mod records;
mod screen;
mod shelf;
mod sockets;
mod views;

pub use audience::Audiences;
pub use outlet::QuizOutlet;
pub use records::{Records, record_cache};
pub use shelf::sweep;
pub use sockets::{admit_socket, confirm_socket};
use stihia_shared::Millis;
use stihia_shared::account::Caller;
use stihia_shared::quiz::game::{Action, Command, QuizGame};
use stihia_shared::refusal::Refusal;

use crate::Backend;
use crate::ids::is_id;

/// For comparing what people type: they are loose about case and about ё.
fn folded(text: &str) -> String {
    text.trim().to_lowercase().replace('ё', "е")
}

impl Backend {
    /// Applies the action, if any, and takes a view of the game right after it.
    async fn in_quiz<T: Send + 'static>(
        &self,
        game: &str,
        by: Caller,
        action: Option<Action>,
        view: impl FnOnce(&QuizGame, Caller, Millis) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        if !is_id(game) {
            return Err(Refusal::NoSuchGame);
        }
        let call = self.quizzes.call(game, move |timeline| {
            if let Some(action) = action {
                timeline.apply(Command { by, action })?;
            }
            view(timeline.game(), by, timeline.now())
        });
        call.await
    }
}
