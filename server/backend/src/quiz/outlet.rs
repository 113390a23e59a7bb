//! Where a quiz's events go: seats, codes and letters to the database, news to the sockets.

use stihia_shared::Millis;
use stihia_shared::quiz::game::{Event, QuizGame};
use stihia_shared::quiz::wire::{Role, STAFF_EVENT};

use super::sockets::{Channel, emit};
use super::{Audiences, announcements, codes, congratulations, copies, history, pictures};
use crate::arena;
use crate::rooms::Outlet;
use crate::sockets::namespace;
use crate::storage::Statement;

pub struct QuizOutlet {
    pub audiences: Audiences,
    pub has_bot: bool,
}

impl Outlet<QuizGame> for QuizOutlet {
    fn record(&self, id: &str, game: &QuizGame, event: &Event, now: Millis) -> Vec<Statement> {
        match event {
            Event::Seat { user, .. } if user.is_bot() => Vec::new(),
            Event::Seat { user, role } => vec![codes::seat(*user, id, role.is_some(), now)],
            Event::Ended => {
                let releases = [
                    codes::release(id, now),
                    pictures::release_from_game(id),
                    copies::note_end(id, now),
                ];
                let letters = game.finale().filter(|_| self.has_bot).into_iter().flat_map(|it| {
                    [announcements::ending(id, &it, now), congratulations::begin(id, &it, now)]
                        .concat()
                });
                let ending = history::list(id, game).into_iter().chain([arena::note_quiz(id)]);
                releases.into_iter().chain(ending).chain(letters).collect()
            }
            Event::Broadcast(_) | Event::Staff(_) => Vec::new(),
        }
    }

    async fn publish(&self, game: &str, event: Event) {
        match event {
            Event::Broadcast(broadcast) => self.audiences.tell(game, *broadcast),
            Event::Staff(news) => {
                emit(&self.audiences.io, Channel::Watchers.of(game), STAFF_EVENT, &news).await;
            }
            Event::Seat { user, role } => {
                let Some(all) = namespace(&self.audiences.io) else { return };
                let sockets = all.to(Channel::User(user).of(game));
                // Each can only fail for a socket that has already closed.
                match role {
                    None => drop(sockets.disconnect().await),
                    Some(Role::Observer) => drop(sockets.join(Channel::Watchers.of(game)).await),
                    Some(Role::Player) => drop(sockets.leave(Channel::Watchers.of(game)).await),
                    Some(Role::Host) => {}
                }
            }
            Event::Ended => tracing::info!(game, "a game has ended"),
        }
    }

    fn is_heard(&self, game: &str) -> bool {
        self.audiences.has(game)
    }
}
