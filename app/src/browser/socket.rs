//! As much of Socket.IO 5 as the pages need, over a WebSocket. No crate offers it in a browser.

use std::pin::pin;

use futures::channel::mpsc;
use futures::future::{Either, select};
use futures::{SinkExt, StreamExt};
use gloo_net::websocket::Message;
use gloo_net::websocket::futures::WebSocket;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::window;
use stihia_shared::calls::BEAT_AFTER_MS;

const PATIENCE_MS: u32 = BEAT_AFTER_MS + 1_400;
/// A busy server may only be late, and a hall that connected again at once would not help it.
const LAST_CHANCE_MS: u32 = 3_000;

const FIRST_RECONNECT_MS: u32 = 1_000;
const MAX_RECONNECT_MS: u32 = 8_000;

const OPEN: &str = "0";
const PING: &str = "2";
const PONG: &str = "3";
const CONNECT: &str = "40";
pub const EVENT: &str = "42";
const ACK: &str = "43";

pub enum Heard<'a> {
    /// Takes packets for as long as this connection lasts.
    Connected(mpsc::UnboundedSender<String>),
    /// Its name, and its arguments as JSON with commas between them.
    Event(&'a str, &'a str),
    /// Its number, and its argument as JSON.
    Acknowledged(&'a str, &'a str),
    /// A beat is overdue. If the silence lasts, the connection is lost.
    Silent,
    /// Only after `Connected`.
    Lost,
}

/// Connects again after each loss and each notification, for as long as `auth` gives a handshake.
pub async fn keep_listening(
    auth: &dyn Fn() -> Option<String>,
    mut wakes: mpsc::Receiver<()>,
    hear: &dyn Fn(Heard),
) {
    let mut pause = FIRST_RECONNECT_MS;
    while let Some(auth) = auth() {
        let mut connected = false;
        let by_itself = matches!(
            select(pin!(listen(auth, &mut connected, hear)), wakes.next()).await,
            Either::Left(_)
        );
        if connected {
            pause = FIRST_RECONNECT_MS;
            hear(Heard::Lost);
        }
        if by_itself {
            select(TimeoutFuture::new(pause), wakes.next()).await;
            pause = (pause * 2).min(MAX_RECONNECT_MS);
        }
    }
}

/// Listens until the connection is refused, closed or silent for too long.
async fn listen(
    auth: String,
    connected: &mut bool,
    hear: &dyn Fn(Heard),
) -> Option<std::convert::Infallible> {
    let origin = window().location().origin().ok()?.replacen("http", "ws", 1);
    let mut socket =
        WebSocket::open(&format!("{origin}/socket.io/?EIO=4&transport=websocket")).ok()?;
    let (outbox, mut outgoing) = mpsc::unbounded();
    let (mut is_silent, mut silence) = (false, TimeoutFuture::new(PATIENCE_MS));
    loop {
        let packet = match select(select(socket.next(), outgoing.next()), &mut silence).await {
            Either::Left((Either::Left((Some(Ok(Message::Text(packet))), _)), _)) => packet,
            Either::Left((Either::Right((Some(packet), _)), _)) => {
                socket.send(Message::Text(packet)).await.ok()?;
                continue;
            }
            Either::Right(_) if *connected && !is_silent => {
                hear(Heard::Silent);
                (is_silent, silence) = (true, TimeoutFuture::new(LAST_CHANCE_MS));
                continue;
            }
            _ => return None,
        };
        if packet == PING {
            outbox.unbounded_send(PONG.into()).ok()?;
        } else if packet.starts_with(OPEN) {
            outbox.unbounded_send(format!("{CONNECT}{auth}")).ok()?;
        } else if packet.starts_with(CONNECT) {
            *connected = true;
            hear(Heard::Connected(outbox.clone()));
        } else if let Some(ack) = packet.strip_prefix(ACK) {
            let (number, argument) = ack.strip_suffix(']')?.split_once('[')?;
            hear(Heard::Acknowledged(number, argument));
        } else {
            // Every other packet ends the connection.
            let (name, arguments) =
                packet.strip_prefix(EVENT)?.strip_suffix(']')?.split_once(',')?;
            hear(Heard::Event(name.strip_prefix("[\"")?.strip_suffix('"')?, arguments));
        }
        (is_silent, silence) = (false, TimeoutFuture::new(PATIENCE_MS));
    }
}
