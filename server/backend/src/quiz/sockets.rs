//! Lets a socket into a quiz. A member may have any number, or none.

use std::sync::Arc;
use std::time::Duration;

use stihia_shared::account::Caller;
use stihia_shared::quiz::game::QuizGame;
use stihia_shared::quiz::wire::STATE_EVENT;
use stihia_shared::refusal::Refusal;
use tokio::sync::watch;

use crate::Backend;
use crate::sockets::{Membership, Socket};

const COUNTS_PAUSE: Duration = Duration::from_millis(700);

pub async fn admit_socket(
    backend: &Arc<Backend>,
    socket: &Socket,
    token: &str,
    game: &str,
    is_live: bool,
) -> Result<Box<dyn Membership>, Refusal> {
    let by = backend.viewer(Some(token), game).await?;
    let (audiences, id, entering) = (backend.audiences.clone(), game.to_owned(), socket.clone());
    let enter =
        move |game: &QuizGame, by, now| audiences.enter((id, game, now), entering, by, is_live);
    let mut place = backend.in_quiz(game, by, None, enter).await?;
    if let Some(changes) = place.crowd_changes.take() {
        tokio::spawn(keep_counting(backend.clone(), socket.clone(), (game.into(), by), changes));
    }
    Ok(Box::new(place))
}

/// Briefs a socket for as long as a crowd keeps joining or answering.
async fn keep_counting(
    backend: Arc<Backend>,
    socket: Socket,
    (game, by): (String, Caller),
    mut changes: watch::Receiver<()>,
) {
    let counting = async {
        while changes.changed().await.is_ok() {
            if let Ok(briefing) = backend.in_quiz(&game, by, None, QuizGame::briefing).await {
                socket.emit(STATE_EVENT, &briefing);
            }
            tokio::time::sleep(COUNTS_PAUSE).await;
        }
    };
    tokio::select! {
        () = counting => {}
        () = socket.closed() => {}
    }
}
