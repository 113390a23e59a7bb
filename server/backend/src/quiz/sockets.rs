//! A quiz's sockets. A member may have any number, or none.

use std::sync::Arc;

use socketioxide::extract::SocketRef;
use stihia_shared::account::Caller;
use stihia_shared::refusal::Refusal;

use super::audience::Place;
use super::channels::Channel;
use crate::Backend;

#[derive(Clone)]
struct Member {
    by: Caller,
    game: String,
    place: Arc<Place>,
}

pub async fn admit_socket(
    backend: &Backend,
    socket: &SocketRef,
    token: &str,
    game: String,
) -> Result<(), Refusal> {
    let by = backend.viewer(Some(token), &game).await?;
    let member = Member { by, place: backend.audiences.enter(&game).into(), game };
    // Before the client hears that it is connected, so that it misses nothing from then on.
    subscribe(backend, socket, &member).await?;
    socket.extensions.insert(member);
    Ok(())
}

/// A kick that lands during the handshake finds no socket to close, so this looks once more.
pub async fn confirm_socket(backend: &Backend, socket: &SocketRef) {
    if let Some(member) = socket.extensions.get::<Member>()
        && subscribe(backend, socket, &member).await.is_err()
    {
        // It can only fail if it has already closed.
        let _ = socket.clone().disconnect();
    }
}

async fn subscribe(
    backend: &Backend,
    socket: &SocketRef,
    Member { by, game, place }: &Member,
) -> Result<(), Refusal> {
    let watches = backend.in_quiz(game, *by, None, |game, by, _| game.sees_skills(by.id)).await?;
    socket.join([Channel::Section(place.section).of(game), Channel::User(by.id).of(game)]);
    if watches {
        socket.join(Channel::Watchers.of(game));
    }
    // Channels joined after a socket has closed would never be cleaned up.
    if socket.extensions.get::<Member>().is_some() && !socket.connected() {
        socket.leave_all();
    }
    Ok(())
}
