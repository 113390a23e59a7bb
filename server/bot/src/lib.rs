//! Stihia's Telegram bot.
//!
//! An update is stored, then handled in its chat's turn. Whatever the bot says is first written to
//! the outbox, together with its cause, and then delivered at the pace that the chat allows.

pub mod api;
mod basics;
mod hook;
mod inbox;
mod lanes;
mod member;
mod outbox;
mod quiz;
mod registration;
mod settings;

use std::sync::Arc;

use axum::Router;
pub use settings::{Settings, WEBHOOK_PATH, Webhook};
use stihia_backend::Backend;
use stihia_backend::storage::{Database, StorageError};
use stihia_shared::Millis;
use stihia_shared::refusal::Refusal;

use self::api::{Api, ApiError, insist};
use self::hook::HookRooms;
use self::inbox::{Inbox, Intake};
use self::outbox::Courier;

struct Bot {
    backend: Arc<Backend>,
    api: Arc<Api>,
    username: String,
    hook: HookRooms,
}

impl Bot {
    fn database(&self) -> &Database {
        self.backend.database()
    }

    fn now(&self) -> Millis {
        self.backend.config().clock.now()
    }

    /// Telegram opens a Mini App only over HTTPS.
    fn secure_site(&self) -> Option<&url::Url> {
        self.backend.config().public_url.as_ref().filter(|url| url.scheme() == "https")
    }
}

/// Why a piece of the bot's work did not get done.
#[derive(Debug, thiserror::Error)]
enum Trouble {
    #[error(transparent)]
    Telegram(#[from] ApiError),
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[error("refused: {0:?}")]
    Refused(Refusal),
}

impl From<Refusal> for Trouble {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<sqlx::Error> for Trouble {
    fn from(error: sqlx::Error) -> Self {
        Self::Storage(error.into())
    }
}

/// Returns at once, whether or not Telegram can be reached. The router serves the webhook, if any.
pub fn start(backend: Arc<Backend>, settings: Settings) -> Result<Router, ApiError> {
    let api = Arc::new(Api::new(&settings)?);
    let intake = Intake::new(backend.clone());
    let routes = settings.webhook.as_ref().map(|it| inbox::webhook_route(intake.clone(), it));
    tokio::spawn(run(backend, api, intake, settings.webhook));
    Ok(routes.unwrap_or_default())
}

async fn run(backend: Arc<Backend>, api: Arc<Api>, intake: Intake, webhook: Option<Webhook>) {
    let username = insist("sign the bot in", || api.me()).await.username.unwrap_or_default();
    tracing::info!("the bot is running as @{username}");
    let hook = HookRooms::resume(&backend).await;
    let bot = Arc::new(Bot { backend, api, username, hook });
    tokio::spawn(lanes::run(Courier::new(bot.clone()), bot.database().signals()));
    tokio::spawn(lanes::run(Inbox::new(bot.clone()), bot.database().signals()));
    tokio::spawn(registration::register(bot.clone()));
    match webhook {
        Some(webhook) => inbox::set_webhook(&bot.api, &webhook).await,
        None => inbox::poll(&bot.api, &intake).await,
    }
}
