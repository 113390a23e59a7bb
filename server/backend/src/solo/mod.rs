//! Play later on the server. A game's room has its key for an id.

mod calls;
mod create;
mod list;
mod outlet;

use std::sync::Arc;

use async_trait::async_trait;
use stihia_shared::account::{Caller, ERASED_NAME, UserId};
use stihia_shared::game::Timeline;
use stihia_shared::quiz::game::QuizGame;
use stihia_shared::refusal::Refusal;
use stihia_shared::solo::{Command, Solo, SoloError};

use self::outlet::SoloOutlet;
use crate::blocking::off_thread;
use crate::ids::is_id;
use crate::plugin::Plugin;
use crate::rooms::{IDLE_AFTER, Rooms};
use crate::storage::{Database, Statement, StorageError};
use crate::{Backend, Config};

pub type Solos = Rooms<Solo, SoloOutlet>;

pub fn rooms(database: &Database, config: &Config) -> Solos {
    Rooms::new(database.clone(), config.clock.clone(), SoloOutlet, IDLE_AFTER)
}

impl Backend {
    async fn in_solo<T: Send + 'static>(
        &self,
        key: &str,
        work: impl FnOnce(&mut Timeline<Solo>) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let key = Some(key).filter(|it| is_id(it)).ok_or(SoloError::NoSuchKey)?;
        let done = self.games.solos.call(key, work).await;
        done.map_err(|it| if it == Refusal::NoSuchGame { SoloError::NoSuchKey.into() } else { it })
    }
}

pub struct SoloPlugin;

#[async_trait]
impl Plugin for SoloPlugin {
    async fn start(&self, backend: &Arc<Backend>) -> Result<(), StorageError> {
        backend.games.solos.resume().await?;
        backend.after_each_quiz(create::offer_nights);
        Ok(())
    }

    /// A player's attempt has only their id. A host's quiz goes with them.
    async fn forget(
        &self,
        backend: &Backend,
        Caller { id: user, .. }: Caller,
    ) -> Result<(), Refusal> {
        let query = sqlx::query_scalar::<_, String>("SELECT room_id FROM solos WHERE host_id = $1");
        for key in query
            .bind(user.0)
            .fetch_all(backend.database.pool())
            .await
            .map_err(StorageError::from)?
        {
            backend.in_solo(&key, move |timeline| timeline.apply(Command::Forget { user })).await?;
            backend.games.solos.redact(&key, |setup| setup.erase(user), |_| {}).await?;
        }
        Ok(())
    }

    fn erase(&self, account: UserId, _: Option<UserId>) -> Vec<Statement> {
        vec![
            Statement::new("UPDATE solos SET title = $1 WHERE host_id = $2")
                .text(ERASED_NAME)
                .number(account.0),
        ]
    }

    async fn as_finished_quiz(
        &self,
        backend: &Backend,
        id: &str,
        by: Caller,
    ) -> Result<Option<QuizGame>, Refusal> {
        enum Seen {
            Own(Box<QuizGame>),
            Whole(Box<Solo>),
        }
        let look = backend.in_solo(id, move |timeline| match timeline.game() {
            solo if solo.setup().host == by.id => Ok(Seen::Whole(solo.clone().into())),
            solo => Ok(Seen::Own(solo.as_game_for_player(by.id, timeline.now())?.into())),
        });
        let solo = match look.await {
            Err(refusal) if refusal.as_game_error() == Some(&SoloError::NoSuchKey) => {
                return Ok(None);
            }
            seen => match seen? {
                Seen::Own(game) => return Ok(Some(*game)),
                Seen::Whole(solo) => solo,
            },
        };
        let (names, now) = (backend.names(solo.finishers()).await?, backend.config.clock.now());
        off_thread(move || Ok(solo.as_game_for_host(by.id, &names.0, now))).await?.map(Some)
    }
}
