//! What a socket says to a game, and what the game gives to one that it lets in.

use std::time::Duration;

use bytes::Bytes;
use serde::Deserialize;
use serde_json::{Map, Value};
use tokio::sync::watch;

/// A socket's place in a game's audience. It is dropped when the socket closes.
pub trait Membership: Send + Sync {
    fn feed(&self, wish: &Wish) -> Option<Feed>;
}

/// A socket's `auth`. Not `Debug`: it holds a token.
#[derive(Deserialize)]
pub struct Handshake {
    pub token: String,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

impl Handshake {
    /// Only a live socket may make calls and follow views.
    pub fn is_live(&self) -> bool {
        self.has("live")
    }

    pub fn has(&self, flag: &str) -> bool {
        self.rest.get(flag) == Some(&Value::Bool(true))
    }

    pub fn text(&self, field: &str) -> Option<&str> {
        self.rest.get(field)?.as_str()
    }
}

/// What a socket asks a view for.
pub struct Wish {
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
