//! Stores updates before Telegram is told that they have come, by polling or by webhook.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::to_bytes;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::routing::post;
use frankenstein::methods::{GetUpdatesParams, SetWebhookParams};
use serde::Deserialize;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};
use stihia_backend::Backend;
use stihia_backend::pixel::groups;
use stihia_backend::storage::{Signal, Statement, StorageError};
use stihia_backend::telegram::{chats, people};
use stihia_shared::chat::ChatId;

use super::Order;
use super::incoming::{Happening, Incoming, Sighting, WANTED};
use crate::api::{Api, NoParameters, TIMEOUT, insist, persevere};
use crate::{WEBHOOK_PATH, Webhook};

const POLL_S: u32 = 30;
/// Keeps a server that answers at once, or a failing disk, from making the loop spin.
const POLL_GAP: Duration = Duration::from_millis(250);
const SECRET_HEADER: &str = "x-telegram-bot-api-secret-token";
const MAX_UPDATE_BYTES: usize = 1 << 20;

#[derive(Deserialize)]
struct Numbered {
    update_id: u32,
}

fn id_of(update: &RawValue) -> Option<i64> {
    serde_json::from_str::<Numbered>(update.get()).ok().map(|it| it.update_id.into())
}

#[derive(Clone)]
pub struct Intake(Arc<Backend>);

impl Intake {
    pub fn new(backend: Arc<Backend>) -> Self {
        Self(backend)
    }

    /// Each update is decoded alone, and only those that ask something of the bot are kept.
    async fn store(&self, updates: &[Box<RawValue>]) -> Result<(), StorageError> {
        let statements = Vec::from_iter(updates.iter().flat_map(|update| self.statements(update)));
        let stored = self.0.database().commit(statements).await;
        stored.inspect_err(|error| tracing::error!(%error, "could not store Telegram's updates"))
    }

    fn statements(&self, update: &RawValue) -> Vec<Statement> {
        let id = id_of(update);
        let Ok(content) = Incoming::decode(update.get()) else {
            // The decoder's own words could quote a user's message.
            tracing::warn!(id, "skipped an update that cannot be read");
            return Vec::new();
        };
        let (sighting, incoming) = (Sighting::of(&content), Incoming::of(content));
        let order = incoming.as_ref().and_then(|it| match &it.happening {
            Happening::Said(said) => Some(&said.order),
            _ => None,
        });
        let noted =
            Vec::from_iter(sighting.into_iter().flat_map(|sighting| self.note(&sighting, order)));
        noted
            .into_iter()
            .chain(incoming.and_then(|incoming| self.keep(id, update, incoming)))
            .collect()
    }

    /// The bot knows those who write to it, in a game's topic, or with a command of Pixel's or of an event's.
    fn note(&self, sighting: &Sighting, order: Option<&Order>) -> Vec<Statement> {
        let &Sighting { ref user, ref username, address, topic } = sighting;
        let see = |only_in| groups::see(user.id, address, only_in, self.0.config().clock.now());
        let (met, seen) = match (ChatId(address).is_group(), order) {
            (false, _) | (true, Some(Order::Event(_))) => (people::meet(user, username), None),
            (true, Some(Order::Pixel(_))) => (people::meet(user, username), Some(see(None))),
            (true, _) => {
                (people::meet_in_topic(user, username, address, topic), Some(see(Some(topic))))
            }
        };
        met.into_iter().chain(seen).collect()
    }

    fn keep(&self, id: Option<i64>, update: &RawValue, incoming: Incoming) -> Option<Statement> {
        let Incoming { address, happening } = incoming;
        // At once, so that it holds for the supergroup's very first message.
        if let Happening::Upgraded { to } = happening {
            return Some(chats::follow_upgrade(ChatId(address), to));
        }
        let insert = Statement::new(
            "INSERT INTO updates (id, address, received_at, body) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        );
        let insert = insert.number(id?).number(address).number(self.0.config().clock.now());
        Some(insert.text(update.get()).signalling(Signal::Update(ChatId(address))))
    }
}

pub async fn poll(api: &Api, intake: &Intake) {
    persevere("remove the webhook", || api.tell("deleteWebhook", &NoParameters {})).await;
    let (mut offset, timeout) = (None, TIMEOUT + Duration::from_secs(POLL_S.into()));
    loop {
        let parameters = GetUpdatesParams {
            offset,
            limit: None,
            timeout: Some(POLL_S),
            allowed_updates: Some(WANTED.into()),
        };
        let updates: Vec<Box<RawValue>> =
            insist("get updates", || api.call_within(timeout, "getUpdates", &parameters)).await;
        // An offset is used only to confirm a batch: after a quiet week, ids start anew anywhere.
        offset = match intake.store(&updates).await {
            Ok(()) => updates.iter().filter_map(|update| id_of(update)).max().map(|last| last + 1),
            Err(_) => None,
        };
        if offset.is_none() {
            tokio::time::sleep(POLL_GAP).await;
        }
    }
}

pub async fn set_webhook(api: &Api, webhook: &Webhook) {
    let parameters = SetWebhookParams::builder()
        .url(&webhook.url)
        .secret_token(&webhook.secret)
        .allowed_updates(WANTED.into())
        // One connection keeps the updates in order, and storing one takes only a moment.
        .max_connections(1)
        .build();
    insist("set the webhook", || api.tell("setWebhook", &parameters)).await;
}

pub fn webhook_route(intake: Intake, webhook: &Webhook) -> Router {
    // Comparing hashes tells nothing by its timing about the secret.
    let expected = Sha256::digest(&webhook.secret);
    let receive = async move |request: Request| {
        if request
            .headers()
            .get(SECRET_HEADER)
            .is_none_or(|given| Sha256::digest(given) != expected)
        {
            return StatusCode::UNAUTHORIZED;
        }
        let Ok(body) = to_bytes(request.into_body(), MAX_UPDATE_BYTES).await else {
            return StatusCode::PAYLOAD_TOO_LARGE;
        };
        let Ok(update) = serde_json::from_slice(&body) else { return StatusCode::BAD_REQUEST };
        intake.store(&[update]).await.map_or(StatusCode::SERVICE_UNAVAILABLE, |()| StatusCode::OK)
    };
    Router::new().route(WEBHOOK_PATH, post(receive))
}
