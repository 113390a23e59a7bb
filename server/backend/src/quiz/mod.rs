//! The live quiz on the server: its calls, its stored quizzes and its sockets.

pub(crate) mod announcements;
mod audience;
mod bank;
mod broadcaster;
mod bundled;
mod cards;
pub(crate) mod characters;
pub(crate) mod clips;
mod codes;
mod cohosts;
mod congratulations;
pub(crate) mod copies;
mod corrections;
mod downloads;
mod entrance;
pub mod export;
pub(crate) mod gist;
mod history;
mod holder;
pub mod import;
mod importing;
mod library;
mod listeners;
pub(crate) mod media;
mod media_cell;
mod moves;
mod notices;
pub(crate) mod obscenity;
mod outlet;
mod pack;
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
pub use characters::Novices;
pub(crate) use codes::KEPT_AFTER_END_MS;
pub use downloads::Outgoing;
pub(crate) use holder::Holder;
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

/// Each word is one more pass over the library.
const MAX_SEARCHED_WORDS: usize = 16;

/// For comparing what people type: they are loose about case and about ё.
pub(crate) fn folded(text: &str) -> String {
    text.trim().to_lowercase().replace('ё', "е")
}

fn searched_words(search: &str) -> Vec<String> {
    folded(search).split_whitespace().take(MAX_SEARCHED_WORDS).map(String::from).collect()
}

impl Backend {
    /// Applies the action, if any, and takes a view of the game right after it.
    pub(crate) async fn in_quiz<T: Send + 'static>(
        &self,
        game: &str,
        by: Caller,
        action: Option<Action>,
        view: impl FnOnce(&QuizGame, Caller, Millis) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.command_quiz(game, by, action.map(|action| Command::new(by, action)), view).await
    }

    /// A view that a report needs, which another game can answer as if it were a finished quiz.
    async fn in_report<T: Send + 'static>(
        &self,
        game: &str,
        by: Caller,
        view: impl FnOnce(&QuizGame, Caller, Millis) -> Result<T, Refusal> + Clone + Send + 'static,
    ) -> Result<T, Refusal> {
        match self.in_quiz(game, by, None, view.clone()).await {
            // Boxed, or every view would keep room for it.
            Err(Refusal::NoSuchGame) => {
                view(&Box::pin(self.stand_in(game, by)).await?, by, self.config.clock.now())
            }
            viewed => viewed,
        }
    }

    async fn stand_in(&self, game: &str, by: Caller) -> Result<QuizGame, Refusal> {
        for plugin in self.plugins() {
            if let Some(finished) = plugin.as_finished_quiz(self, game, by).await? {
                return Ok(finished);
            }
        }
        Err(Refusal::NoSuchGame)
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
        if let Some(element) = command.chosen_element() {
            command.level = self.level_of(command.by.id, element).await?;
        }
        if let Action::Write { .. } = command.action {
            judge::load().await;
        }
        Ok(())
    }
}
