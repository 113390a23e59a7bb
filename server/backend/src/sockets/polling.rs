//! Carries a session by HTTP long polling, with which the stock client begins, and hands it over to
//! a WebSocket when the client has tried one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::body::Body;
use axum::response::{IntoResponse, Response};
use http::header::CACHE_CONTROL;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{sleep_until, timeout};

use super::frames::WebSocket;
use super::packet::Refused;
use super::{Endpoints, MAX_MESSAGE_BYTES, Packet, Session, Socket, websocket};
use crate::ids::new_id;
use crate::{Call, web};

const SEPARATOR: &str = "\u{1e}";
const UPGRADE_WITHIN: Duration = Duration::from_secs(10);
/// For a client to come for its last packets, such as why it was refused.
const LINGER: Duration = Duration::from_secs(5);

pub(super) enum Visit {
    Poll(oneshot::Sender<String>),
    Post(String),
    /// While it tries a WebSocket, the client waits for its poll to end.
    Probing(bool),
    Upgrade(Box<WebSocket>),
}

type Door = mpsc::Sender<Visit>;

/// The sessions that are being polled, by their ids.
#[derive(Clone, Default)]
pub(super) struct Polled(Arc<Mutex<HashMap<String, Door>>>);

impl Polled {
    fn doors(&self) -> MutexGuard<'_, HashMap<String, Door>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn find(&self, id: &str) -> Result<Door, Refused> {
        self.doors().get(id).cloned().ok_or(Refused::Session)
    }
}

fn reply(text: String) -> Response {
    ([(CACHE_CONTROL, "no-store")], text).into_response()
}

pub(super) fn open(polled: Polled, call: Call, endpoints: Endpoints) -> Response {
    // Unlike a WebSocket it needs no connection, so the limit on those does not hold it.
    if let Err(refusal) = call.backend.limits.polling(call.visitor.address) {
        return web::error_reply(call.error(&refusal));
    }
    let id = new_id();
    let (greeting, (door, visits)) = (Session::greeting(&id, &["websocket"]), mpsc::channel(1));
    polled.doors().insert(id.clone(), door);
    let session = Session::new(call, endpoints);
    tokio::spawn(async move {
        let upgraded = carry(visits, session).await;
        polled.doors().remove(&id);
        if let Some((stream, session)) = upgraded {
            Box::pin(websocket::carry(*stream, session)).await;
        }
    });
    reply(greeting)
}

pub(super) async fn poll(door: Door) -> Result<Response, Refused> {
    let (sender, packets) = oneshot::channel();
    door.send(Visit::Poll(sender)).await.or(Err(Refused::Session))?;
    packets.await.map(reply).or(Err(Refused::BadRequest))
}

pub(super) async fn post(door: Door, call: &Call, body: Body) -> Result<Response, Refused> {
    let (bytes, _) =
        web::read(call, body, MAX_MESSAGE_BYTES, false).await.or(Err(Refused::BadRequest))?;
    let text = String::from_utf8(bytes.into()).or(Err(Refused::BadRequest))?;
    door.send(Visit::Post(text)).await.or(Err(Refused::Session))?;
    Ok(reply("ok".into()))
}

/// If it fails, the session goes on by polling.
pub(super) async fn upgrade(door: Door, mut stream: WebSocket) {
    let probe = async {
        stream.receive().await.filter(|it| *it == "2probe")?;
        stream.send(["3probe".to_owned().into()].into()).await.ok()?;
        door.send(Visit::Probing(true)).await.ok()?;
        stream.receive().await.filter(|it| *it == "5")
    };
    let visit = match timeout(UPGRADE_WITHIN, probe).await {
        Ok(Some(_)) => Visit::Upgrade(stream.into()),
        _ => Visit::Probing(false),
    };
    let _may_have_ended = door.send(visit).await;
}

async fn carry(
    mut visits: mpsc::Receiver<Visit>,
    mut session: Session,
) -> Option<(Box<WebSocket>, Session)> {
    let (mut waiting, mut is_probing) = (None::<oneshot::Sender<String>>, false);
    loop {
        tokio::select! {
            () = sleep_until(session.alarm) => session.on_alarm(),
            packets = session.socket.outgoing(), if waiting.is_some() => {
                let text = packets.map_or_else(|| Packet::CLOSE.into(), |it| joined(&it));
                // Those packets are lost with the poll, and a client must not go on after a gap.
                waiting.take()?.send(text).ok()?;
            }
            () = session.socket.closed(), if waiting.is_none() => {
                let socket = session.socket.clone();
                drop(session);
                let _may_never_come = timeout(LINGER, say_the_rest(visits, socket)).await;
                return None;
            }
            visit = visits.recv() => match visit? {
                Visit::Poll(_) if waiting.is_some() => return None,
                Visit::Poll(poll) => waiting = Some(poll),
                Visit::Post(text) => {
                    for packet in text.split(SEPARATOR) {
                        session.hear(packet).await;
                    }
                }
                Visit::Probing(probing) => is_probing = probing,
                Visit::Upgrade(stream) => return Some((stream, session)),
            },
        }
        if let Some(poll) = waiting.take_if(|_| is_probing) {
            let _may_have_gone = poll.send(Packet::NOOP.into());
        }
    }
}

/// The client may be in the middle of its upgrade.
async fn say_the_rest(mut visits: mpsc::Receiver<Visit>, socket: Socket) -> Option<()> {
    loop {
        match visits.recv().await? {
            Visit::Poll(poll) => match socket.outgoing().await {
                Some(packets) => poll.send(joined(&packets)).ok()?,
                None => return poll.send(Packet::CLOSE.into()).ok(),
            },
            Visit::Upgrade(mut stream) => loop {
                stream.send(socket.outgoing().await?.into()).await.ok()?;
            },
            Visit::Post(_) | Visit::Probing(_) => {}
        }
    }
}

fn joined(packets: &[Packet]) -> String {
    Vec::from_iter(packets.iter().map(Packet::text)).join(SEPARATOR)
}
