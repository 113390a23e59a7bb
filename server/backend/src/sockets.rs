//! The Socket.IO handshake, which says what game a socket is for. Sockets only carry news.

use std::sync::Weak;

use serde::Deserialize;
use serde_json::{Map, Value};
use socketioxide::SocketIo;
use socketioxide::extract::{SocketRef, TryData};
use socketioxide::handler::ConnectHandler;
use socketioxide::operators::BroadcastOperators;
use stihia_shared::account::UserId;
use stihia_shared::refusal::Refusal;

use crate::ids::{TokenHash, hash};
use crate::{Backend, accepted_lang};

/// Far more than a device has tabs. Each socket costs every broadcast a write.
const SOCKETS_PER_TOKEN: usize = 64;

#[derive(Deserialize)]
struct Handshake {
    token: String,
    /// Says which game it is for.
    #[serde(flatten)]
    rest: Map<String, Value>,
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
    let connected = move |socket: SocketRef| confirm(backend.clone(), socket);
    io.ns("/", connected.with(gate));
}

async fn admit(
    backend: &Weak<Backend>,
    socket: &SocketRef,
    handshake: Option<Handshake>,
) -> Result<(), Refusal> {
    let backend = backend.upgrade().ok_or(Refusal::Unavailable)?;
    let Handshake { token, rest } = handshake.ok_or(Refusal::Unauthenticated)?;
    let key = Key(hash(&token));
    if backend.limits.is_enforced() && backend.sockets_with(&key).len() >= SOCKETS_PER_TOKEN {
        return Err(Refusal::RateLimited);
    }
    for game in backend.plugins() {
        if game.admit_socket(&backend, socket, &token, &rest).await? {
            socket.join(key.channel());
            return Ok(());
        }
    }
    Err(Refusal::Unauthenticated)
}

async fn confirm(backend: Weak<Backend>, socket: SocketRef) {
    let Some(backend) = backend.upgrade() else { return };
    for game in backend.plugins() {
        game.confirm_socket(&backend, &socket).await;
    }
}

/// The token that a socket was let in with.
struct Key(TokenHash);

impl Key {
    fn channel(&self) -> String {
        hex::encode(&self.0[..8])
    }
}

impl Backend {
    fn sockets_with(&self, key: &Key) -> Vec<SocketRef> {
        namespace(&self.audiences.io).map(|all| all.to(key.channel()).sockets()).unwrap_or_default()
    }

    /// Closes the sockets whose tokens the user has revoked.
    pub(crate) async fn shut_out(&self, user: UserId) {
        for token in self.tokens.forget(|owner| owner == user) {
            if matches!(self.tokens.owner_of(token, self.config.clock.now()).await, Ok(None)) {
                // Each can only fail if it has already closed.
                self.sockets_with(&Key(token)).into_iter().for_each(|it| drop(it.disconnect()));
            }
        }
    }
}

/// `None` once the server is stopping, when the library's own shortcuts to it would panic.
pub fn namespace(io: &SocketIo) -> Option<BroadcastOperators> {
    io.of("/")
}
