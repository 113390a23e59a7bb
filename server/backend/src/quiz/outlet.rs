//! Where a quiz's events go: seats, codes and letters to the database, news to the sockets.

use std::time::Duration;

use socketioxide::SocketIo;
use stihia_shared::Millis;
use stihia_shared::quiz::game::{Event, QuizGame};
use stihia_shared::quiz::wire::{Broadcast, NEWS_EVENT, Role, STAFF_EVENT};

use super::sockets::Channel;
use super::{announcements, codes, congratulations, history, pictures};
use crate::rooms::Outlet;
use crate::storage::Statement;

/// Long enough for a phone to have reconnected.
const REPEAT_AFTER_MS: Millis = 2_000;

pub struct QuizOutlet {
    io: SocketIo,
    has_bot: bool,
}

impl QuizOutlet {
    pub fn new(io: SocketIo, has_bot: bool) -> Self {
        Self { io, has_bot }
    }

    async fn broadcast(&self, game: &str, broadcast: Broadcast) {
        let channel = Channel::Everyone.of(game);
        emit(&self.io, channel.clone(), NEWS_EVENT, &broadcast).await;
        if let Some(news) = broadcast.news.repeated(REPEAT_AFTER_MS) {
            let (io, repeat) = (self.io.clone(), Broadcast { news, seq: broadcast.seq });
            tokio::spawn(async move {
                tokio::time::sleep(Duration::from_millis(REPEAT_AFTER_MS.unsigned_abs())).await;
                emit(&io, channel, NEWS_EVENT, &repeat).await;
            });
        }
    }
}

/// A socket that is full or gone misses the event. Its client sees the gap and fetches the state.
async fn emit(io: &SocketIo, channel: String, event: &str, body: &(impl serde::Serialize + Sync)) {
    if let Err(error) = io.to(channel).emit(event, body).await {
        tracing::debug!(%error, "an event did not reach every socket");
    }
}

impl Outlet<QuizGame> for QuizOutlet {
    fn record(&self, id: &str, game: &QuizGame, event: &Event, now: Millis) -> Vec<Statement> {
        match event {
            Event::Seat { user, .. } if user.is_bot() => Vec::new(),
            Event::Seat { user, role } => vec![codes::seat(*user, id, role.is_some(), now)],
            Event::Ended => {
                let releases = [codes::release(id, now), pictures::release_from_game(id)];
                let letters = game.finale().filter(|_| self.has_bot).into_iter().flat_map(|it| {
                    [announcements::ending(id, &it, now), congratulations::begin(id, &it, now)]
                        .concat()
                });
                releases.into_iter().chain(history::list(id, game)).chain(letters).collect()
            }
            Event::Broadcast(_) | Event::Staff(_) => Vec::new(),
        }
    }

    async fn publish(&self, game: &str, event: Event) {
        match event {
            Event::Broadcast(broadcast) => self.broadcast(game, *broadcast).await,
            Event::Staff(news) => {
                emit(&self.io, Channel::Watchers.of(game), STAFF_EVENT, &news).await;
            }
            Event::Seat { user, role } => {
                let sockets = self.io.to(Channel::User(user).of(game));
                // Each can only fail for a socket that has already closed.
                match role {
                    None => drop(sockets.disconnect().await),
                    Some(Role::Observer) => drop(sockets.join(Channel::Watchers.of(game)).await),
                    Some(Role::Player) => drop(sockets.leave(Channel::Watchers.of(game)).await),
                    Some(Role::Host) => {}
                }
            }
            Event::Ended => {}
        }
    }
}
