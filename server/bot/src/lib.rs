//! Stihia's Telegram bot.
//!
//! An update is stored, then handled in its chat's turn. Whatever the bot says is first written to
//! the outbox, together with its cause, and then delivered at the pace that the chat allows.

pub mod api;
mod arena;
mod basics;
mod chat_game;
mod chat_workers;
mod club;
mod daily;
mod events;
mod games;
mod group_menus;
mod hook;
mod inbox;
mod member;
mod outbox;
mod pixel;
mod polls;
mod queue;
mod quiz;
mod registration;
mod retry;
mod rooms;
mod settings;
mod update;

use std::sync::Arc;

use axum::Router;
pub use settings::{Settings, WEBHOOK_PATH, Webhook};
use stihia_backend::Backend;
use stihia_backend::storage::{Database, StorageError};
use stihia_shared::Millis;
use stihia_shared::refusal::{GameError, Refusal};
use tokio::sync::RwLock;
use tokio::task::JoinHandle;

use self::api::{Api, ApiError, retry_forever};
use self::chat_game::{ChatGame, ChatGames};
use self::games::SideGames;
use self::inbox::{Inbox, Intake};
use self::outbox::OutboxWorker;

struct Bot {
    backend: Arc<Backend>,
    api: Arc<Api>,
    username: String,
    all_games: ChatGames,
    games: SideGames,
}

impl Bot {
    fn database(&self) -> &Database {
        self.backend.database()
    }

    fn plays(&self, game: &dyn ChatGame) -> bool {
        game.side_game().is_none_or(|game| self.backend.config().games_off.allow(game))
    }

    fn games_on(&self) -> impl Iterator<Item = &'static dyn ChatGame> {
        self.all_games.iter().copied().filter(|&game| self.plays(game))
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
enum BotError {
    #[error(transparent)]
    Telegram(#[from] ApiError),
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error("the command has no visible author")]
    Anonymous,
    #[error("the command works only in groups")]
    GroupsOnly,
}

impl BotError {
    /// A game's own error, if it is of this type.
    fn of_game<E: GameError>(&self) -> Option<&E> {
        if let Self::Refused(refusal) = self { refusal.as_game_error() } else { None }
    }
}

impl From<Refusal> for BotError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<sqlx::Error> for BotError {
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
    let routes = settings
        .webhook
        .as_ref()
        .map(|it| inbox::webhook_route(Intake::new(backend.clone(), games::ALL), it));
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
    let username = retry_forever("sign the bot in", || api.me()).await.username.unwrap_or_default();
    tracing::info!("the bot is running as @{username}");
    let bot = Arc::new(Bot {
        backend: backend.clone(),
        api: api.clone(),
        username,
        all_games: games::ALL,
        games: SideGames::resume(backend, settings).await,
    });
    let receive = async {
        match &settings.webhook {
            Some(webhook) => inbox::set_webhook(api, webhook).await,
            None => inbox::poll(api, &Intake::new(backend.clone(), games::ALL)).await,
        }
    };
    tokio::join!(
        chat_workers::run(OutboxWorker::new(bot.clone()), bot.database().signals(), steps),
        chat_workers::run(Inbox::new(bot.clone()), bot.database().signals(), steps),
        registration::register(&bot),
        receive,
    );
}
