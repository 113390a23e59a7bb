//! What a game gives to a socket that it lets in.

use std::time::Duration;

use bytes::Bytes;
use tokio::sync::watch;

/// A socket's place in a game's audience. It is dropped when the socket closes.
pub trait Membership: Send + Sync {
    /// Only a live socket may make calls and follow views.
    fn is_live(&self) -> bool;

    fn feed(&self, wish: &Wish) -> Option<Feed>;
}

/// What a socket asks for.
pub struct Wish {
    pub name: String,
    pub body: Bytes,
    /// Narrows the changes for which a followed view is sent again. Its meaning is the game's.
    pub only: Option<String>,
}

/// When a followed view is worked out again. It is sent only if it has changed.
pub struct Feed {
    pub changes: watch::Receiver<()>,
    /// At most this often, however busy the game.
    pub pause: Duration,
    pub stale_after: Duration,
}
