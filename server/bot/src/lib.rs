//! Stihia's Telegram bot.
//!
//! An update is stored, then handled in its chat's turn. Whatever the bot says is first written to
//! the outbox, together with its cause, and then delivered at the pace that the chat allows.

pub mod api;
mod arena;
mod basics;
mod events;
mod hook;
mod inbox;
mod lanes;
mod member;
mod outbox;
mod pixel;
mod quiz;
mod registration;
mod rooms;
mod settings;

use std::sync::Arc;

use axum::Router;
pub use settings::{Settings, WEBHOOK_PATH, Webhook};
use stihia_backend::Backend;
use stihia_backend::pixel::art::Studio;
use stihia_backend::storage::{Database, StorageError};
use stihia_shared::Millis;
use stihia_shared::pixel::Obstacle;
use stihia_shared::refusal::Refusal;
use stihia_shared::side_game::SideGame;
use tokio::sync::RwLock;
use tokio::task::JoinHandle;

use self::api::{Api, ApiError, insist};
use self::hook::HookRooms;
use self::inbox::{Inbox, Intake};
use self::outbox::Courier;
use self::pixel::PixelRooms;

struct Bot {
    backend: Arc<Backend>,
    api: Arc<Api>,
    username: String,
    hook: HookRooms,
    pixel: PixelRooms,
    studio: Studio,
}

impl Bot {
    fn database(&self) -> &Database {
        self.backend.database()
    }

    /// What belongs to no side game is always on.
    fn plays(&self, game: impl Into<Option<SideGame>>) -> bool {
        game.into().is_none_or(|game| self.backend.config().games_off.allow(game))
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

impl From<Obstacle> for Trouble {
    fn from(obstacle: Obstacle) -> Self {
        Self::Refused(Refusal::Pixel(obstacle))
    }
}

impl From<sqlx::Error> for Trouble {
    fn from(error: sqlx::Error) -> Self {
        Self::Storage(error.into())
    }
}

/// The bot, running on whichever node has the lead.
pub struct Running {
    /// Serves the webhook, if any. Every node takes updates.
    pub routes: Router,
    steps: Arc<RwLock<()>>,
    task: JoinHandle<()>,
}

impl Running {
    /// Waits until the messages on their way are on record, so that none is sent again.
    pub async fn stop(self) {
        let _no_more_steps = self.steps.write().await;
        self.task.abort();
        // The tasks must be gone before the lock is.
        let _aborted = self.task.await;
    }
}

/// Returns at once, whether or not Telegram can be reached.
pub fn start(backend: Arc<Backend>, settings: Settings) -> Result<Running, ApiError> {
    let (api, steps) = (Arc::new(Api::new(&settings)?), Arc::<RwLock<()>>::default());
    let routes =
        settings.webhook.as_ref().map(|it| inbox::webhook_route(Intake::new(backend.clone()), it));
    backend.group_admins.get_or_init(|| api.clone());
    let shared_steps = steps.clone();
    let task = tokio::spawn(async move {
        loop {
            backend.database().as_leader(run(&backend, &api, &settings, &shared_steps)).await;
            tracing::warn!("this node has lost the lead, and has stopped its bot");
        }
    });
    Ok(Running { routes: routes.unwrap_or_default(), steps, task })
}

/// Dropping it stops all of the bot's work.
async fn run(backend: &Arc<Backend>, api: &Arc<Api>, settings: &Settings, steps: &Arc<RwLock<()>>) {
    let username = insist("sign the bot in", || api.me()).await.username.unwrap_or_default();
    tracing::info!("the bot is running as @{username}");
    let bot = Arc::new(Bot {
        backend: backend.clone(),
        api: api.clone(),
        username,
        hook: HookRooms::resume(backend, SideGame::Hook).await,
        pixel: PixelRooms::resume(backend, SideGame::Pixel).await,
        studio: Studio::new(settings.ffmpeg.clone()),
    });
    let receive = async {
        match &settings.webhook {
            Some(webhook) => inbox::set_webhook(api, webhook).await,
            None => inbox::poll(api, &Intake::new(backend.clone())).await,
        }
    };
    tokio::join!(
        lanes::run(Courier::new(bot.clone()), bot.database().signals(), steps),
        lanes::run(Inbox::new(bot.clone()), bot.database().signals(), steps),
        registration::register(&bot),
        receive,
    );
}
