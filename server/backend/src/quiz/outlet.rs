//! Where a quiz's outputs go: seats, codes and outbox items to the database, news to the sockets.

use stihia_shared::Millis;
use stihia_shared::quiz::game::{Output, QuizGame};
use stihia_shared::quiz::wire::{Role, STAFF_EVENT};

use super::channels::{Channel, emit};
use super::{Audiences, announcements, codes, congratulations, copies, history, pictures};
use crate::plugin::Plugins;
use crate::rooms::Outlet;
use crate::sockets::namespace;
use crate::storage::Statement;

pub struct QuizOutlet {
    pub audiences: Audiences,
    pub has_bot: bool,
    pub plugins: Plugins,
}

impl Outlet<QuizGame> for QuizOutlet {
    fn record(&self, id: &str, game: &QuizGame, output: &Output, now: Millis) -> Vec<Statement> {
        match output {
            Output::Seat { user, .. } if user.is_bot() => Vec::new(),
            Output::Seat { user, role } => vec![codes::seat(*user, id, role.is_some(), now)],
            Output::Ended => {
                let releases = [
                    codes::release(id, now),
                    pictures::release_from_game(id),
                    copies::note_end(id, now),
                ];
                let items = game.finale().filter(|_| self.has_bot).into_iter().flat_map(|it| {
                    [announcements::ending(id, &it, now), congratulations::begin(id, &it, now)]
                        .concat()
                });
                let ending = history::list(id, game)
                    .into_iter()
                    .chain(self.plugins.iter().flat_map(|it| it.on_quiz_end(id)));
                releases.into_iter().chain(ending).chain(items).collect()
            }
            Output::Broadcast(_) | Output::Staff(_) => Vec::new(),
        }
    }

    async fn publish(&self, game: &str, output: Output) {
        match output {
            Output::Broadcast(broadcast) => self.audiences.tell(game, *broadcast),
            Output::Staff(news) => {
                emit(&self.audiences.io, Channel::Watchers.of(game), STAFF_EVENT, &news).await;
            }
            Output::Seat { user, role } => {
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
            Output::Ended => tracing::info!(game, "a game has ended"),
        }
    }

    fn is_heard(&self, game: &str) -> bool {
        self.audiences.has(game)
    }
}
