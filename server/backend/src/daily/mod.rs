//! The daily question and `/blitz` on the server. The bot delivers their polls, and runs their jobs.

mod calls;
mod jobs;
mod outlet;
mod pool;

use std::sync::Arc;

use async_trait::async_trait;
pub use jobs::week_lines;
pub use outlet::{Job, Receipt};
use stihia_shared::account::{Caller, UserId};
use stihia_shared::daily::{Command, Daily, DailyError};
use stihia_shared::game::Timeline;
use stihia_shared::refusal::Refusal;

use self::outlet::DailyOutlet;
use crate::club::Club;
use crate::plugin::Plugin;
use crate::rooms::{IDLE_AFTER, Rooms};
use crate::storage::{Database, Statement, StorageError};
use crate::{Backend, Config};

pub(crate) type Dailies = Rooms<Daily, DailyOutlet>;

/// With no bot their timers stand still, since nothing could be posted.
pub(crate) fn rooms(database: &Database, config: &Config) -> Dailies {
    Rooms::new(database.clone(), config.clock.clone(), DailyOutlet, IDLE_AFTER).held()
}

fn room_of(club: &str) -> String {
    format!("daily{club}")
}

impl Backend {
    /// The club's room is made on first use, and learns here of a new zone or topic.
    async fn in_daily<T: Send + 'static>(
        &self,
        club: &Club,
        work: impl FnOnce(&mut Timeline<Daily>) -> Result<T, Refusal> + Send + 'static,
        extra: Vec<Statement>,
    ) -> Result<T, Refusal> {
        let (rooms, id, venue) =
            (&self.games.dailies, room_of(&club.id), club.venue.ok_or(DailyError::NoChat)?);
        let follow = Command::Follow { zone: club.zone.clone(), venue };
        match rooms.call(&id, |timeline| timeline.apply(follow)).await {
            Err(Refusal::NoSuchGame) => match rooms
                .create(&id, Daily::off(club.id.clone(), club.zone.clone(), venue), Vec::new())
                .await
            {
                Err(error) if error.is_duplicate() => {}
                created => created?,
            },
            followed => followed?,
        }
        rooms.call_with(&id, work, extra).await
    }

    async fn change_daily(
        &self,
        club: &Club,
        command: Command,
        extra: Vec<Statement>,
    ) -> Result<(), Refusal> {
        self.in_daily(club, |timeline| timeline.apply(command), extra).await
    }
}

pub(crate) struct DailyPlugin;

#[async_trait]
impl Plugin for DailyPlugin {
    async fn start(&self, backend: &Arc<Backend>) -> Result<(), StorageError> {
        if backend.config.bot_token.is_some() {
            backend.games.dailies.resume().await
        } else {
            Ok(())
        }
    }

    async fn forget(
        &self,
        backend: &Backend,
        Caller { id: user, .. }: Caller,
    ) -> Result<(), Refusal> {
        let query =
            sqlx::query_scalar::<_, String>("SELECT club_id FROM daily_voters WHERE user_id = $1");
        for club in query
            .bind(user.0)
            .fetch_all(backend.database.pool())
            .await
            .map_err(StorageError::from)?
        {
            backend
                .games
                .dailies
                .call(&room_of(&club), move |timeline| timeline.apply(Command::Forget { user }))
                .await?;
        }
        Ok(())
    }

    fn erase(&self, account: UserId, _: Option<UserId>) -> Vec<Statement> {
        let delete = "DELETE FROM daily_pool WHERE added_by = $1 AND quiz_id NOT LIKE 'bundled-%'";
        vec![Statement::new(delete).number(account.0)]
    }
}
