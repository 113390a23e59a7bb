//! The Socket.IO handshake, which says what game a socket is for. Sockets only carry news.

use std::sync::Weak;

use serde::Deserialize;
use socketioxide::SocketIo;
use socketioxide::extract::{SocketRef, TryData};
use socketioxide::handler::ConnectHandler;
use socketioxide::operators::BroadcastOperators;
use stihia_shared::refusal::Refusal;

use crate::{Backend, accepted_lang, quiz};

#[derive(Deserialize)]
struct Handshake {
    token: String,
    game: Option<String>,
    #[serde(default)]
    arena: bool,
}

pub fn accept(io: &SocketIo, backend: Weak<Backend>) {
    let gate_backend = backend.clone();
    let gate = move |socket: SocketRef, TryData(handshake): TryData<Handshake>| {
        let backend = gate_backend.clone();
        async move {
            let refused = admit(&backend, &socket, handshake.ok()).await;
            refused.map_err(|refusal| refusal.to_error(accepted_lang(&socket.req_parts().headers)))
        }
    };
    let connected = move |socket: SocketRef| quiz::confirm_socket(backend.clone(), socket);
    io.ns("/", connected.with(gate));
}

async fn admit(
    backend: &Weak<Backend>,
    socket: &SocketRef,
    handshake: Option<Handshake>,
) -> Result<(), Refusal> {
    let backend = backend.upgrade().ok_or(Refusal::Unavailable)?;
    match handshake {
        Some(Handshake { token, arena: true, .. }) => backend.admit_to_arena(socket, &token).await,
        Some(Handshake { token, game: Some(game), .. }) => {
            quiz::admit_socket(&backend, socket, &token, game).await
        }
        _ => Err(Refusal::Unauthenticated),
    }
}

/// `None` once the server is stopping, when the library's own shortcuts to it would panic.
pub fn namespace(io: &SocketIo) -> Option<BroadcastOperators> {
    io.of("/")
}
