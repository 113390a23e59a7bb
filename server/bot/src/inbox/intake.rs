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
use stihia_backend::storage::{Signal, Statement, StorageError};
use stihia_backend::telegram::{chats, people};
use stihia_shared::chat::ChatId;

use super::understand;
use crate::api::{Api, NoParameters, TIMEOUT, retry_forever, retry_until_refused};
use crate::chat_game::{ChatGame, ChatGames};
use crate::update::{Incoming, Said, Sighting, UpdateKind, WANTED};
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
pub struct Intake {
    backend: Arc<Backend>,
    games: ChatGames,
}

impl Intake {
    pub fn new(backend: Arc<Backend>, games: ChatGames) -> Self {
        Self { backend, games }
    }

    /// Each update is decoded alone, and only those that ask something of the bot are kept.
    async fn store(&self, updates: &[Box<RawValue>]) -> Result<(), StorageError> {
        let statements = Vec::from_iter(updates.iter().flat_map(|update| self.statements(update)));
        let stored = self.backend.database().commit(statements).await;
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
        let said = incoming.as_ref().and_then(|it| match &it.kind {
            UpdateKind::Said(said) => Some(&**said),
            _ => None,
        });
        let noted = sighting.map(|sighting| self.note(&sighting, said)).unwrap_or_default();
        let is_talk = said.is_some_and(|said| understand(self.games, said).is_none());
        let kept =
            incoming.filter(|_| !is_talk).and_then(|incoming| self.keep(id, update, incoming));
        noted.into_iter().chain(kept).collect()
    }

    /// The bot knows those who write to it, and those whom a game has a reason to know.
    fn note(&self, sighting: &Sighting, said: Option<&Said>) -> Vec<Statement> {
        if !ChatId(sighting.address).is_group() {
            return people::meet(&sighting.user, &sighting.username).into();
        }
        let now = self.backend.config().clock.now();
        let note = |game: &&dyn ChatGame| {
            game.note(sighting, said.is_some_and(|it| game.read(&it.input).is_some()), now)
        };
        self.games.iter().flat_map(note).collect()
    }

    fn keep(&self, id: Option<i64>, update: &RawValue, incoming: Incoming) -> Option<Statement> {
        let Incoming { address, kind } = incoming;
        // At once, so that it holds for the supergroup's very first message.
        if let UpdateKind::Upgraded { to } = kind {
            return Some(chats::follow_upgrade(ChatId(address), to));
        }
        let insert = Statement::new(
            "INSERT INTO updates (id, address, received_at, body) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        );
        let insert = insert.number(id?).number(address).number(self.backend.config().clock.now());
        Some(insert.text(update.get()).signalling(Signal::Update(ChatId(address))))
    }
}

pub async fn poll(api: &Api, intake: &Intake) {
    retry_until_refused("remove the webhook", || api.tell("deleteWebhook", &NoParameters {})).await;
    let (mut offset, timeout) = (None, TIMEOUT + Duration::from_secs(POLL_S.into()));
    loop {
        let parameters = GetUpdatesParams {
            offset,
            limit: None,
            timeout: Some(POLL_S),
            allowed_updates: Some(WANTED.into()),
        };
        let updates: Vec<Box<RawValue>> =
            retry_forever("get updates", || api.call_within(timeout, "getUpdates", &parameters))
                .await;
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
    retry_forever("set the webhook", || api.tell("setWebhook", &parameters)).await;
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
