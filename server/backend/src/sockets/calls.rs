//! What a live socket may ask for: a call, or a view that is then sent again whenever it changes.
//! Both reach the server function that a call over HTTP does, with the same rights and limits.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use serde_json::value::RawValue;
use stihia_shared::calls::{
    CALL_EVENT, FOLLOW_EVENT, HEAVY, KEYED, UNFOLLOW_EVENT, VIEW, VIEW_EVENT,
};
use stihia_shared::refusal::{ApiError, Refusal};
use tokio::sync::Semaphore;
use tokio::task::AbortHandle;
use tokio::time::{sleep, timeout};

use super::{Feed, Membership, Packet, Socket, Wish};
use crate::Call;
use crate::web::Endpoint;

const MAX_CALLS: usize = 16;
const MAX_FOLLOWED: usize = 8;
const RETRY_PAUSE: Duration = Duration::from_secs(1);

/// The server functions, by name.
pub(super) type Endpoints = Arc<HashMap<&'static str, Endpoint>>;

pub(super) struct Calls {
    socket: Socket,
    call: Call,
    endpoints: Endpoints,
    under_way: Arc<Semaphore>,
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

type Reply = Result<String, ApiError>;

impl Calls {
    pub fn new(socket: Socket, call: Call, endpoints: Endpoints) -> Self {
        let under_way = Semaphore::new(MAX_CALLS).into();
        Self { socket, call, endpoints, under_way, followed: Vec::new() }
    }

    pub fn hear(&mut self, ack: Option<u64>, array: &str, place: &dyn Membership) {
        let parts: Vec<&RawValue> = serde_json::from_str(array).unwrap_or_default();
        let refused = |refusal| Err(self.call.error(&refusal));
        match read::<String>(&parts, 0).as_deref() {
            Some(CALL_EVENT) => {
                if let Err(refusal) = self.start_call(ack, &parts[1..]) {
                    acknowledge(&self.socket, ack, &refused(refusal));
                }
            }
            Some(event @ (FOLLOW_EVENT | UNFOLLOW_EVENT)) => {
                let Some(id) = read(&parts, 1) else { return };
                self.followed.retain(|it| it.id != id);
                if event == FOLLOW_EVENT {
                    match self.follow(id, &parts[2..], place) {
                        Ok(task) => self.followed.push(Followed { id, task }),
                        Err(refusal) => tell(&self.socket, id, &refused(refusal)),
                    }
                }
            }
            _ => {}
        }
    }

    /// `parts` are the call's name, its body and what narrows it.
    fn read_wish(&self, parts: &[&RawValue]) -> Result<(Endpoint, Wish), Refusal> {
        let name: String = read(parts, 0).unwrap_or_default();
        let endpoint = *self.endpoints.get(name.as_str()).ok_or(Refusal::NoSuchCall)?;
        let body = parts.get(1).map_or("{}", |body| body.get()).to_owned().into();
        Ok((endpoint, Wish { body, only: read(parts, 2) }))
    }

    /// In a task of its own, so that the next call is timed as it arrives, and news does not wait.
    fn start_call(&self, ack: Option<u64>, parts: &[&RawValue]) -> Result<(), Refusal> {
        let (endpoint, wish) = self.read_wish(parts)?;
        if endpoint.flags & (HEAVY | KEYED) != 0 {
            return Err(Refusal::NotOverSocket);
        }
        let permit = self.under_way.clone().try_acquire_owned().or(Err(Refusal::RateLimited))?;
        let (socket, call) = (self.socket.clone(), self.call.clone());
        tokio::spawn(async move {
            acknowledge(&socket, ack, &endpoint.serve_body(call, wish.body).await);
            drop(permit);
        });
        Ok(())
    }

    fn follow(
        &self,
        id: u64,
        parts: &[&RawValue],
        place: &dyn Membership,
    ) -> Result<AbortHandle, Refusal> {
        let (endpoint, wish) = self.read_wish(parts)?;
        if endpoint.flags & VIEW == 0 {
            return Err(Refusal::NotOverSocket);
        }
        let feed = place.feed(&wish).filter(|_| self.followed.len() < MAX_FOLLOWED);
        let Feed { mut changes, pause, stale_after } = feed.ok_or(Refusal::RateLimited)?;
        let (socket, call) = (self.socket.clone(), self.call.clone());
        let task = tokio::spawn(async move {
            let mut told = None;
            loop {
                changes.mark_unchanged();
                let reply = endpoint.serve_body(call.clone(), wish.body.clone()).await;
                let mut hasher = DefaultHasher::new();
                reply.as_ref().map_err(|error| &error.message).hash(&mut hasher);
                if told.replace(hasher.finish()) != told {
                    tell(&socket, id, &reply);
                }
                let is_passing = reply.is_err_and(|it| matches!(it.code.status(), 429 | 503));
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
        Ok(task.abort_handle())
    }
}

fn read<'a, T: Deserialize<'a>>(parts: &[&'a RawValue], index: usize) -> Option<T> {
    serde_json::from_str(parts.get(index)?.get()).ok()
}

fn acknowledge(socket: &Socket, ack: Option<u64>, reply: &Reply) {
    if let Some(ack) = ack {
        socket.send_now(Packet::acknowledgement(ack, &envelope(reply)));
    }
}

fn tell(socket: &Socket, id: u64, reply: &Reply) {
    socket.send(Packet::event_from_json(VIEW_EVENT, &[&id.to_string(), ",", &envelope(reply)]));
}

fn envelope(reply: &Reply) -> String {
    match reply {
        Ok(json) => [r#"{"ok":"#, json, "}"].concat(),
        Err(error) => json!({ "error": error }).to_string(),
    }
}
