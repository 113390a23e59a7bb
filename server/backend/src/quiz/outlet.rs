//! Where a quiz's outputs go: seats, codes and outbox items to the database, news to the sockets.

use stihia_shared::Millis;
use stihia_shared::quiz::game::{Output, QuizGame};

use super::{
    Audiences, Novices, announcements, bank, characters, codes, congratulations, copies, history,
    media,
};
use crate::plugin::Plugins;
use crate::rooms::Outlet;
use crate::storage::Statement;

pub struct QuizOutlet {
    pub audiences: Audiences,
    pub novices: Novices,
    pub has_bot: bool,
    pub plugins: Plugins,
}

impl Outlet<QuizGame> for QuizOutlet {
    fn record(&self, id: &str, game: &QuizGame, output: &Output, now: Millis) -> Vec<Statement> {
        match output {
            Output::Seat { user, .. } if user.is_bot() => Vec::new(),
            Output::Seat { user, role } => vec![codes::seat(*user, id, role.is_some(), now)],
            Output::Ended => {
                let releases = [codes::release(id, now), copies::note_end(id, now)];
                let releases = releases.into_iter().chain(media::release_from_game(id));
                let ending = history::list(id, game)
                    .into_iter()
                    .chain(self.plugins.iter().flat_map(|it| it.on_quiz_end(id, game, now)));
                let learnt =
                    characters::reward(game).into_iter().chain(bank::note_plays(game, now));
                releases.chain(ending).chain(learnt).collect()
            }
            Output::Crowned => (game.finale().filter(|_| self.has_bot).into_iter())
                .flat_map(|it| {
                    [announcements::ending(id, &it, now), congratulations::begin(id, &it, now)]
                        .concat()
                })
                .chain(self.plugins.iter().flat_map(|it| it.on_quiz_crown(id, game)))
                .collect(),
            Output::Broadcast(_) | Output::Staff(_) | Output::Moved { .. } => Vec::new(),
        }
    }

    async fn publish(&self, id: &str, game: &QuizGame, output: Output, now: Millis) {
        let audiences = &self.audiences;
        match output {
            Output::Broadcast(broadcast) => audiences.tell(id, game, now, *broadcast).await,
            Output::Staff(news) => audiences.tell_watchers(id, &news),
            Output::Moved { user, socket } => audiences.brief(id, game, now, user, socket),
            Output::Seat { user, role } => {
                audiences.seat(id, user, role);
                audiences.brief(id, game, now, user, None);
            }
            Output::Ended => {
                self.novices.forget_all();
                tracing::info!(game = id, "a game has ended");
            }
            Output::Crowned => {}
        }
    }

    fn is_heard(&self, game: &str) -> bool {
        self.audiences.has(game)
    }
}
