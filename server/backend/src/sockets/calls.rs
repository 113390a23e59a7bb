//! What a live socket may ask for: a call, or a view that is then sent again whenever it changes.
//! Both go the way of a call over HTTP, with the same rights and limits.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::extract::Request;
use axum::response::Response;
use futures::future::BoxFuture;
use serde::de::DeserializeOwned;
use serde_json::json;
use serde_json::value::RawValue;
use stihia_shared::calls::{CALL_EVENT, FOLLOW_EVENT, PREFIX, UNFOLLOW_EVENT, VIEW_EVENT};
use stihia_shared::refusal::Refusal;
use tokio::task::AbortHandle;
use tokio::time::{sleep, timeout};

use super::{Feed, Membership, Socket, Wish};
use crate::Call;
use crate::web::Way;

const MAX_CALLS: usize = 16;
const MAX_FOLLOWED: usize = 8;
const RETRY_PAUSE: Duration = Duration::from_secs(1);

/// Hands a request to the server function at its path, if there is one.
pub type Dispatch = fn(Request) -> Option<BoxFuture<'static, Response>>;

pub(super) struct Calls {
    socket: Socket,
    call: Call,
    dispatch: Dispatch,
    followed: Vec<Followed>,
}

struct Followed {
    id: u64,
    task: AbortHandle,
}

impl Drop for Followed {
    fn drop(&mut self) {
        self.task.abort();
    }
}

struct Question {
    wish: Wish,
    call: Call,
    dispatch: Dispatch,
}

struct Reply {
    /// `{"ok":…}` or `{"error":…}`.
    json: String,
    is_passing: bool,
}

impl Calls {
    pub fn new(socket: Socket, call: Call, dispatch: Dispatch) -> Self {
        Self { socket, call, dispatch, followed: Vec::new() }
    }

    pub fn hear(&mut self, ack: Option<u64>, array: &str, place: &dyn Membership) {
        let parts: Vec<&RawValue> = serde_json::from_str(array).unwrap_or_default();
        match (read::<String>(&parts, 0).as_deref(), read::<u64>(&parts, 1)) {
            (Some(CALL_EVENT), _) => self.call(ack, self.question(&parts[1..])),
            (Some(FOLLOW_EVENT), Some(id)) => self.follow(id, self.question(&parts[2..]), place),
            (Some(UNFOLLOW_EVENT), Some(id)) => self.followed.retain(|it| it.id != id),
            _ => {}
        }
    }

    fn question(&self, parts: &[&RawValue]) -> Question {
        let body = parts.get(1).map_or("{}", |body| body.get()).to_owned().into();
        let wish = Wish { name: read(parts, 0).unwrap_or_default(), body, only: read(parts, 2) };
        Question { wish, call: self.call.clone(), dispatch: self.dispatch }
    }

    /// In a task of its own, so that the next call is timed as it arrives, and news does not wait.
    fn call(&self, ack: Option<u64>, question: Question) {
        let acknowledge = move |socket: &Socket, reply: Reply| {
            ack.inspect(|ack| socket.send(format!("43{ack}[{}]", reply.json).into()));
        };
        if self.socket.calls_under_way() >= MAX_CALLS {
            return acknowledge(&self.socket, question.refused(&Refusal::RateLimited));
        }
        self.socket.begin_call();
        let socket = self.socket.clone();
        tokio::spawn(async move {
            acknowledge(&socket, question.ask(Way::Called).await);
            // The room has yet to publish the move, and tells it to a socket that has no call under way.
            tokio::task::yield_now().await;
            socket.end_call();
        });
    }

    fn follow(&mut self, id: u64, question: Question, place: &dyn Membership) {
        let tell = move |socket: &Socket, reply: &Reply| {
            socket.send(format!(r#"42["{VIEW_EVENT}",{id},{}]"#, reply.json).into());
        };
        self.followed.retain(|it| it.id != id);
        let feed = place.feed(&question.wish).filter(|_| self.followed.len() < MAX_FOLLOWED);
        let Some(Feed { mut changes, pause, stale_after }) = feed else {
            return tell(&self.socket, &question.refused(&Refusal::RateLimited));
        };
        let socket = self.socket.clone();
        let task = tokio::spawn(async move {
            let mut told = None;
            loop {
                changes.mark_unchanged();
                let (reply, mut hasher) = (question.ask(Way::Followed).await, DefaultHasher::new());
                reply.json.hash(&mut hasher);
                if told.replace(hasher.finish()) != told {
                    tell(&socket, &reply);
                }
                let is_passing = reply.is_passing;
                drop(reply);
                sleep(if is_passing { RETRY_PAUSE } else { pause }).await;
                if !is_passing
                    && matches!(timeout(stale_after, changes.changed()).await, Ok(Err(_)))
                {
                    return;
                }
                // One commit can give several signs, and one look does for them all.
                tokio::task::yield_now().await;
            }
        });
        self.followed.push(Followed { id, task: task.abort_handle() });
    }
}

fn read<T: DeserializeOwned>(parts: &[&RawValue], index: usize) -> Option<T> {
    serde_json::from_str(parts.get(index)?.get()).ok()
}

impl Question {
    async fn ask(&self, way: Way) -> Reply {
        let request = Request::post([PREFIX, &self.wish.name].concat())
            .extension(self.call.clone())
            .extension(way)
            .body(Body::from(self.wish.body.clone()));
        let Some(response) = request.ok().and_then(self.dispatch) else {
            return self.refused(&Refusal::NoSuchCall);
        };
        let (head, body) = response.await.into_parts();
        let Ok(body) = to_bytes(body, usize::MAX).await else {
            return self.refused(&Refusal::Unavailable);
        };
        let key = if head.status.is_success() { "ok" } else { "error" };
        Reply {
            json: format!(r#"{{"{key}":{}}}"#, String::from_utf8_lossy(&body)),
            is_passing: matches!(head.status.as_u16(), 429 | 503),
        }
    }

    fn refused(&self, refusal: &Refusal) -> Reply {
        let json = json!({ "error": self.call.error(refusal) }).to_string();
        Reply { json, is_passing: *refusal == Refusal::Unavailable }
    }
}
