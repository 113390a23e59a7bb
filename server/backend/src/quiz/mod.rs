//! The live quiz on the server: its calls, its stored quizzes and its sockets.

mod announcements;
mod audience;
mod broadcaster;
mod bundled;
mod cards;
pub(crate) mod clips;
mod codes;
mod cohosts;
mod congratulations;
pub(crate) mod copies;
mod corrections;
mod downloads;
mod entrance;
pub mod export;
mod history;
pub mod import;
mod library;
mod listeners;
mod media;
mod media_cell;
mod moves;
mod notices;
mod obscenity;
mod outlet;
mod pictures;
mod plugin;
mod preview;
mod recording;
mod records;
mod screen;
mod sockets;
mod start;
mod store;
mod teams;
mod views;

pub use audience::Audiences;
pub(crate) use cards::Summary;
pub use outlet::QuizOutlet;
pub use plugin::QuizPlugin;
pub use records::{Records, record_cache};
use stihia_shared::Millis;
use stihia_shared::account::Caller;
use stihia_shared::quiz::game::{Action, Command, QuizGame};
use stihia_shared::refusal::Refusal;
use stihia_shared::summons::Summons;

use crate::ids::is_id;
use crate::{Backend, judge};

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
        self.command_quiz(game, by, action.map(|action| Command::new(by, action)), view).await
    }

    async fn command_quiz<T: Send + 'static>(
        &self,
        game: &str,
        by: Caller,
        mut command: Option<Command>,
        view: impl FnOnce(&QuizGame, Caller, Millis) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        if !is_id(game) {
            return Err(Refusal::NoSuchGame);
        }
        if let Some(command) = &mut command {
            self.prepare(command).await?;
        }
        let call = self.quizzes.call(game, move |timeline| {
            if let Some(mut command) = command {
                notices::annotate(&mut command, timeline.game());
                timeline.apply(command)?;
            }
            view(timeline.game(), by, timeline.now())
        });
        call.await
    }

    pub(crate) async fn summonses_to_quizzes(&self, by: Caller) -> Result<Vec<Summons>, Refusal> {
        let mut summonses = Vec::new();
        for game in codes::games_of(&self.database, by.id, self.config.clock.now()).await? {
            let summons =
                self.in_quiz(&game, by, None, |game, by, now| Ok(game.summons(by.id, now)));
            // A game that cannot load must not hide the others.
            summonses.extend(summons.await.ok().flatten());
        }
        Ok(summonses)
    }

    /// What a room must not wait for.
    async fn prepare(&self, command: &mut Command) -> Result<(), Refusal> {
        if let Some(player) = command.seats() {
            command.telegram_id = self.accounts.telegram_id(player).await?;
        }
        if let Action::Write { .. } = command.action {
            judge::load().await;
        }
        Ok(())
    }
}
