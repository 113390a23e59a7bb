//! One client's conversation, whatever carries it: the handshake, the pings and its events.

use std::sync::LazyLock;
use std::time::Duration;

use serde_json::json;
use stihia_shared::refusal::Refusal;
use tokio::time::Instant;

use super::calls::Calls;
use super::packet::Incoming;
use super::registry::Entry;
use super::{Endpoints, Handshake, MAX_MESSAGE_BYTES, Membership, Packet, Socket};
use crate::Call;
use crate::ids::{hash, new_id};

/// For a socket to say who it is.
const HANDSHAKE_WITHIN: Duration = Duration::from_secs(15);
/// A phone whose socket died silently notices within about one question.
const PING_EVERY: Duration = Duration::from_secs(12);
/// A live socket has its beat for that, and its ping waits for the next write. A stock client waits
/// for the two times of the greeting together.
const PING_LIVE_EVERY: Duration = Duration::from_secs(24);
pub(super) const PONG_WITHIN: Duration = Duration::from_secs(20);
/// Far more than a device has tabs. Each socket costs every broadcast a write.
const SOCKETS_PER_TOKEN: usize = 64;

/// On a whole second, so that the server wakes once for the alarms of many sockets.
fn alarm_after(wait: Duration) -> Instant {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    *START + Duration::from_secs((START.elapsed() + wait).as_secs() + 1)
}

enum Stage {
    Stranger,
    Member { place: Box<dyn Membership>, calls: Option<Calls> },
}

pub(super) struct Session {
    pub socket: Socket,
    /// When `on_alarm` is due.
    pub alarm: Instant,
    call: Call,
    endpoints: Endpoints,
    stage: Stage,
    awaits_pong: bool,
    entry: Entry,
}

impl Session {
    pub fn new(call: Call, endpoints: Endpoints) -> Self {
        let socket = Socket::open();
        let (entry, alarm) = (call.backend.sockets.enter(&socket), alarm_after(HANDSHAKE_WITHIN));
        Self { socket, alarm, call, endpoints, stage: Stage::Stranger, awaits_pong: false, entry }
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
            (_, Stage::Stranger) if self.socket.is_closed() => {}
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
            Stage::Member { calls: None, .. } if !self.awaits_pong => {
                self.socket.send(Packet::PING)
            }
            Stage::Member { .. } if !self.awaits_pong => self.socket.hold(Packet::PING),
            _ => self.socket.close(),
        }
        (self.awaits_pong, self.alarm) = (true, alarm_after(PONG_WITHIN));
    }

    fn plan_ping(&mut self) {
        let is_live = matches!(self.stage, Stage::Member { calls: Some(_), .. });
        self.alarm = alarm_after(if is_live { PING_LIVE_EVERY } else { PING_EVERY });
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
                let error = json!({ "message": self.call.error(&refusal).message });
                self.socket.refuse(format!("44{error}").into());
            }
        }
    }

    async fn admit(&mut self, auth: &str) -> Result<Stage, Refusal> {
        let handshake: Handshake = serde_json::from_str(auth).or(Err(Refusal::Unauthenticated))?;
        let (backend, token) = (&self.call.backend, &handshake.token);
        if self.entry.claim(hash(token)) > SOCKETS_PER_TOKEN && backend.limits.is_enforced() {
            return Err(Refusal::RateLimited);
        }
        for game in backend.plugins() {
            if let Some(place) = game.admit_socket(backend, &self.socket, &handshake).await? {
                let calls = handshake.is_live().then(|| {
                    let call = self.call.over_socket(self.socket.number(), token);
                    Calls::new(self.socket.clone(), call, self.endpoints.clone())
                });
                return Ok(Stage::Member { calls, place });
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
