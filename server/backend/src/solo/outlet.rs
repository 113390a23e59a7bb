//! Where the outputs go: who has played, and what a close lets go of.

use std::time::Duration;

use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::solo::{Output, Solo};

use crate::club::{self, questions};
use crate::quiz::media::release_from_game;
use crate::rooms::Outlet;
use crate::storage::Statement;

pub struct SoloOutlet;

fn note_player(key: &str, user: UserId, has_finished: bool) -> Statement {
    let upsert = Statement::new(
        "INSERT INTO solo_players (user_id, room_id, has_finished) SELECT id, $2, $3 FROM users WHERE id = $1
         ON CONFLICT (user_id, room_id) DO UPDATE SET has_finished = $3",
    );
    upsert.number(user.0).text(key).number(i64::from(has_finished))
}

impl Outlet<Solo> for SoloOutlet {
    /// A question's time runs from the call that asks for it, so its player must not wait long.
    const BATCH_GAP: Duration = Duration::from_millis(15);

    fn record(&self, key: &str, solo: &Solo, output: &Output, now: Millis) -> Vec<Statement> {
        let (setup, club) = (solo.setup(), solo.setup().club.as_deref());
        match *output {
            Output::Began(user) => vec![note_player(key, user, false)],
            Output::Finished(user) => [note_player(key, user, true)]
                .into_iter()
                .chain(club.map(|club| club::enrol(club, user, now)))
                .collect(),
            Output::Closed => {
                let close = Statement::new("UPDATE solos SET closes_at = $1 WHERE room_id = $2");
                let mut statements =
                    vec![close.number(setup.closes_at).text(key), questions::release(key)];
                let heard = club.filter(|_| !solo.finishers().is_empty());
                let played = setup
                    .quiz
                    .questions
                    .iter()
                    .filter_map(|it| Some(questions::mark_played(heard?, it, now)));
                statements.extend(played.chain(release_from_game(key)));
                statements
            }
        }
    }

    async fn publish(&self, _: &str, _: &Solo, _: Output, _: Millis) {}
}
