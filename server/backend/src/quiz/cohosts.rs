//! The link that makes a co-host. Its key is the game's id and then a secret.

use stihia_shared::account::Caller;
use stihia_shared::quiz::QuizError;
use stihia_shared::quiz::game::{Action, Command, QuizGame};
use stihia_shared::quiz::wire::{CohostLink, Role, State};
use stihia_shared::refusal::Refusal;

use crate::Call;
use crate::ids::{hash, is_id};

impl Call {
    pub async fn cohost_link(&self, game: String) -> Result<CohostLink, Refusal> {
        let by = self.caller().await?;
        let secret = |game: &QuizGame, by: Caller, _| {
            game.require_owner(by.id).and_then(|()| game.cohost_secret())
        };
        let key = format!("{game}{}", self.backend.in_quiz(&game, by, None, secret).await?);
        // A guest's co-host has no Telegram to open it in.
        let start = Some(format!("c-{key}")).filter(|_| !by.id.is_guest());
        Ok(CohostLink { link: self.link(&format!("/my/cohost/{key}"), start.as_deref())?, key })
    }

    pub async fn join_as_cohost(&self, key: String) -> Result<State, Refusal> {
        let (backend, by) = (&self.backend, self.caller().await?);
        let halves = key.split_at_checked(key.len() / 2).filter(|(game, _)| is_id(game));
        let (game, secret) = halves.ok_or(QuizError::StaleCohostKey)?;
        let (shown, name) = (hash(secret), backend.accounts.user(by.id).await?.name);
        let join = backend.quizzes.call(game, move |timeline| {
            // Comparing hashes tells nothing by its timing about the key.
            let fits = timeline.game().cohost_secret().is_ok_and(|it| hash(&it) == shown);
            match timeline.game().role(by.id) {
                _ if fits => timeline.apply(Command::new(by, Action::Assist { name }))?,
                Ok(Role::Host) => {}
                _ => return Err(QuizError::StaleCohostKey.into()),
            }
            timeline.game().state(by, timeline.now())
        });
        join.await.map_err(|it| {
            if it == Refusal::NoSuchGame { QuizError::StaleCohostKey.into() } else { it }
        })
    }

    pub async fn revoke_cohosts(&self, game: String) -> Result<State, Refusal> {
        self.act(&game, Action::RevokeCohosts, QuizGame::state).await
    }
}
