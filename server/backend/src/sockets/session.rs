//! One client's conversation, whatever carries it: the handshake, the pings and its events.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Map, Value, json};
use stihia_shared::refusal::Refusal;
use tokio::time::Instant;

use super::calls::Calls;
use super::packet::Incoming;
use super::registry::Entry;
use super::{Dispatch, MAX_MESSAGE_BYTES, Membership, Packet, Socket};
use crate::Call;
use crate::ids::{hash, new_id};

/// For a socket to say who it is.
const HANDSHAKE_WITHIN: Duration = Duration::from_secs(15);
/// A phone whose socket died silently notices within about one question.
const PING_EVERY: Duration = Duration::from_secs(12);
/// A live socket has its beat for that. A stock client waits for the two times of the greeting together.
const PING_LIVE_EVERY: Duration = Duration::from_secs(26);
pub(super) const PONG_WITHIN: Duration = Duration::from_secs(20);
/// Far more than a device has tabs. Each socket costs every broadcast a write.
const SOCKETS_PER_TOKEN: usize = 64;

#[derive(Deserialize)]
struct Handshake {
    token: String,
    /// Says which game it is for.
    #[serde(flatten)]
    rest: Map<String, Value>,
}

enum Stage {
    Stranger,
    Member { place: Box<dyn Membership>, calls: Option<Calls> },
    Refused,
}

pub(super) struct Session {
    pub socket: Socket,
    /// When `on_alarm` is due.
    pub alarm: Instant,
    call: Call,
    dispatch: Dispatch,
    stage: Stage,
    awaits_pong: bool,
    entry: Entry,
}

impl Session {
    pub fn new(call: Call, dispatch: Dispatch) -> Self {
        let socket = Socket::default();
        let (entry, alarm) =
            (call.backend.sockets.enter(&socket), Instant::now() + HANDSHAKE_WITHIN);
        Self { socket, alarm, call, dispatch, stage: Stage::Stranger, awaits_pong: false, entry }
    }

    pub fn greeting(id: &str, upgrades: &[&str]) -> String {
        let terms = json!({
            "sid": id,
            "upgrades": upgrades,
            "pingInterval": PING_EVERY.as_millis() as u64,
            "pingTimeout": PONG_WITHIN.as_millis() as u64,
            "maxPayload": MAX_MESSAGE_BYTES,
        });
        format!("0{terms}")
    }

    /// Nothing must be taken from the socket meanwhile, since a handshake may yet be refused.
    pub async fn hear(&mut self, text: &str) {
        match (Incoming::read(text), &mut self.stage) {
            (Incoming::Close, _) => self.socket.close(),
            (Incoming::Pong, Stage::Member { .. }) => self.plan_ping(),
            // Boxed, or every socket would keep room for it.
            (Incoming::Connect(auth), Stage::Stranger) => Box::pin(self.connect(auth)).await,
            (Incoming::ConnectElsewhere { namespace }, _) => {
                self.socket
                    .send(format!(r#"44{namespace},{{"message":"Invalid namespace"}}"#).into());
            }
            (Incoming::Event { ack, array }, Stage::Member { place, calls: Some(calls) }) => {
                calls.hear(ack, array, &**place);
            }
            _ => {}
        }
    }

    pub fn on_alarm(&mut self) {
        match self.stage {
            Stage::Member { .. } if !self.awaits_pong => self.socket.send(Packet::PING),
            _ => self.socket.close(),
        }
        (self.awaits_pong, self.alarm) = (true, Instant::now() + PONG_WITHIN);
    }

    fn plan_ping(&mut self) {
        let is_live = matches!(self.stage, Stage::Member { calls: Some(_), .. });
        self.alarm = Instant::now() + if is_live { PING_LIVE_EVERY } else { PING_EVERY };
        self.awaits_pong = false;
    }

    async fn connect(&mut self, auth: &str) {
        match self.admit(auth).await {
            Ok(stage) => {
                self.stage = stage;
                self.socket.accept(format!(r#"40{{"sid":"{}"}}"#, new_id()).into());
                self.plan_ping();
            }
            Err(refusal) => {
                self.stage = Stage::Refused;
                let error = json!({ "message": self.call.error(&refusal).message });
                self.socket.refuse(format!("44{error}").into());
            }
        }
    }

    async fn admit(&mut self, auth: &str) -> Result<Stage, Refusal> {
        let Handshake { token, rest } =
            serde_json::from_str(auth).or(Err(Refusal::Unauthenticated))?;
        let backend = &self.call.backend;
        if self.entry.claim(hash(&token)) > SOCKETS_PER_TOKEN && backend.limits.is_enforced() {
            return Err(Refusal::RateLimited);
        }
        for game in backend.plugins() {
            if let Some(place) = game.admit_socket(backend, &self.socket, &token, &rest).await? {
                let calls =
                    || Calls::new(self.socket.clone(), self.call.with_token(&token), self.dispatch);
                return Ok(Stage::Member { calls: place.is_live().then(calls), place });
            }
        }
        Err(Refusal::Unauthenticated)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.socket.close();
    }
}
