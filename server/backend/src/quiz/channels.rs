//! The groups that a game's sockets are in, and sending to one.

use socketioxide::SocketIo;
use stihia_shared::account::UserId;

use crate::sockets::namespace;

/// A group of one game's sockets.
pub(super) enum Channel {
    /// Every socket is in one of these.
    Section(usize),
    /// The host and the observers.
    Watchers,
    User(UserId),
}

impl Channel {
    pub fn of(&self, game: &str) -> String {
        match self {
            Self::Section(number) => format!("{game}#{number}"),
            Self::Watchers => format!("{game}/watchers"),
            Self::User(user) => format!("{game}/{user}"),
        }
    }
}

/// A socket that is full or gone misses the event. Its client sees the gap and fetches the state.
pub(super) async fn emit(
    io: &SocketIo,
    channel: String,
    event: &str,
    body: &(impl serde::Serialize + Sync),
) {
    if let Some(all) = namespace(io)
        && let Err(error) = all.to(channel).emit(event, body).await
    {
        tracing::debug!(%error, "an event did not reach every socket");
    }
}
