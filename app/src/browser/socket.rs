//! As much of Socket.IO 5 as a listener needs, over a WebSocket. No crate offers it in a browser.

use std::pin::pin;

use futures::channel::mpsc;
use futures::future::{Either, select};
use futures::{SinkExt, StreamExt};
use gloo_net::websocket::Message;
use gloo_net::websocket::futures::WebSocket;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::window;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::read_json;

/// How long the greeting may take, and how late a ping may be.
const PATIENCE_MS: u32 = 5_000;

const FIRST_RECONNECT_MS: u32 = 1_000;
const MAX_RECONNECT_MS: u32 = 8_000;

const OPEN: &str = "0";
const PING: &str = "2";
const PONG: &str = "3";
const CONNECT: &str = "40";
const EVENT: &str = "42";

pub enum Heard<'a> {
    Connected,
    /// Its name, and the JSON array of that name and its body.
    Event(&'a str, &'a str),
    /// Only after `Connected`.
    Lost,
}

#[derive(Deserialize)]
struct Greeting {
    #[serde(rename = "pingInterval")]
    ping_ms: u32,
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
    let mut silence_ms = PATIENCE_MS;
    loop {
        let Either::Left((Some(Ok(Message::Text(packet))), _)) =
            select(socket.next(), TimeoutFuture::new(silence_ms)).await
        else {
            return None;
        };
        if packet == PING {
            socket.send(Message::Text(PONG.into())).await.ok()?;
        } else if let Some(greeting) = packet.strip_prefix(OPEN) {
            let Greeting { ping_ms } = read_json(greeting)?;
            silence_ms = ping_ms.saturating_add(PATIENCE_MS);
            socket.send(Message::Text(format!("{CONNECT}{auth}"))).await.ok()?;
        } else if packet.starts_with(CONNECT) {
            *connected = true;
            hear(Heard::Connected);
        } else {
            // Every other packet ends the connection.
            let event = packet.strip_prefix(EVENT)?;
            let (name, IgnoredAny): (String, _) = read_json(event)?;
            hear(Heard::Event(&name, event));
        }
    }
}
