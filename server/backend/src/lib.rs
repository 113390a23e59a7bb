//! Stihia's backend: rooms, storage, accounts, files and sockets. It knows nothing of Leptos.

mod account_calls;
mod accounts;
mod arena;
mod batches;
mod blocking;
mod call;
mod clock;
pub mod club;
pub mod daily;
mod file;
mod games;
mod health;
pub mod hook;
mod hosting;
mod ids;
mod init_data;
mod jpeg;
pub mod judge;
mod limits;
mod links;
mod permits;
pub mod pixel;
mod plugin;
mod quiz;
mod repeats;
pub mod rooms;
pub mod sockets;
mod solo;
mod space;
mod staff;
pub mod storage;
mod summons;
pub mod telegram;
mod tickets;
mod tokens;
mod upgrade;
mod upkeep;
mod visitor;
pub mod web;

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

pub use arena::Organised;
pub use call::Call;
pub use clock::Clock;
pub use hosting::{DEFAULT_GUEST_BYTES, DEFAULT_QUOTA, Hosting, Hosts};
use ipnet::IpNet;
pub use jpeg::{PictureReader, PictureSpec};
pub use permits::Permit;
pub use plugin::Plugin;
use quick_cache::sync::Cache;
pub use quiz::clips::{Ffmpeg, Launcher};
pub use quiz::export;
pub use quiz::{Outgoing, import};
use stihia_shared::account::{Link, UserId};
use stihia_shared::arena::rules::Rules as ArenaRules;
use stihia_shared::quiz::game::QuizGame;
use stihia_shared::refusal::Refusal;
use stihia_shared::side_game::{GamesOff, SideGame};
use url::Url;
pub use visitor::{Visitor, accepted_lang};

use self::accounts::Accounts;
use self::games::SideGames;
use self::limits::Limits;
use self::permits::Permits;
use self::plugin::Plugins;
use self::quiz::{Audiences, QuizOutlet};
use self::rooms::{IDLE_AFTER, Rooms};
use self::sockets::Sockets;
use self::staff::Staff;
use self::storage::{Database, StorageError};
use self::tokens::Tokens;

/// One for each of a few dozen games that ask a question at once.
const CACHED_PICTURES: usize = 32;
/// Those of a few large packs.
const CACHED_IMPORTED_MEDIA: usize = 2_000;
/// For what is remembered of each game that is being played.
const CACHED_GAMES: usize = 2_000;

/// Not `Debug`: it holds the bot's token.
#[derive(Clone, Default)]
pub struct Config {
    pub database: String,
    /// Where players reach the site, if the owner said so.
    pub public_url: Option<Url>,
    /// This machine's address on the local network, for inviting phones from `localhost`.
    pub lan_url: Option<Url>,
    /// The Mini App's t.me link, which invitations then use.
    pub mini_app_url: Option<Url>,
    pub bot_token: Option<String>,
    pub no_guests: bool,
    pub admins: Vec<UserId>,
    pub hosting: Hosting,
    pub arena: ArenaRules,
    pub games_off: GamesOff,
    /// The peers whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    pub no_rate_limit: bool,
    /// Without one, uploaded pictures are decoded in this process.
    pub picture_reader: Option<PictureReader>,
    /// The same for quiz files.
    pub file_reader: Option<import::FileReader>,
    pub ffmpeg: PathBuf,
    /// Without one, ffmpeg runs with no limits.
    pub launcher: Option<Launcher>,
    pub clock: Clock,
}

pub struct Backend {
    config: Config,
    database: Database,
    accounts: Accounts,
    tokens: Tokens,
    permits: Permits,
    health: health::LastProbe,
    staff: Staff,
    limits: Arc<Limits>,
    quizzes: Rooms<QuizGame, QuizOutlet>,
    audiences: Audiences,
    novices: quiz::Novices,
    /// The game that each code led to when it was last read. That game may have ended since.
    recent_codes: Cache<String, String>,
    /// By game. The key of its projector never changes.
    screen_hashes: Cache<String, String>,
    /// By address. A QR code costs more than all the rest of a player's arrival.
    invitations: Cache<String, Link>,
    sockets: Sockets,
    plugins: Plugins,
    games: SideGames,
    shown_pictures: Cache<String, bytes::Bytes>,
    /// The uploads that imports have made: by the host, the file's hash and whether it is a clip.
    imported_media: Cache<(UserId, [u8; 32], bool), String>,
    clips: quiz::clips::Clips,
    records: quiz::Records,
    /// Held through a search of a large library.
    searching: tokio::sync::Mutex<()>,
    /// The bot's answer to who is a group's admin, which only Telegram knows.
    pub group_admins: OnceLock<Arc<dyn telegram::GroupAdmins>>,
    /// Held from a check of a quota to the write that it allowed.
    quota_lock: tokio::sync::Mutex<()>,
    blocking_lock: Arc<tokio::sync::Mutex<()>>,
}

impl Backend {
    /// Opens the database and brings running games back.
    pub async fn start(config: Config) -> Result<Arc<Self>, StorageError> {
        let database = Database::open(&config.database).await?;
        upgrade::run(&database, config.clock.now()).await?;
        let (audiences, signals) = (Audiences::default(), database.signals());
        let novices = quiz::Novices::new(&database);
        let outlet = QuizOutlet {
            audiences: audiences.clone(),
            novices: novices.clone(),
            has_bot: config.bot_token.is_some(),
            plugins: games::PLUGINS,
        };
        let backend = Arc::new(Self {
            accounts: Accounts::new(database.clone()),
            tokens: Tokens::new(database.clone()),
            permits: Permits::default(),
            health: Default::default(),
            staff: Staff::load(database.clone(), config.admins.clone()).await?,
            limits: Limits::start(!config.no_rate_limit),
            quizzes: Rooms::new(database.clone(), config.clock.clone(), outlet, IDLE_AFTER),
            plugins: games::PLUGINS,
            games: SideGames::new(&database, &config),
            shown_pictures: Cache::new(CACHED_PICTURES),
            imported_media: Cache::new(CACHED_IMPORTED_MEDIA),
            clips: quiz::clips::Clips::new(&config),
            recent_codes: Cache::new(CACHED_GAMES),
            screen_hashes: Cache::new(CACHED_GAMES),
            invitations: Cache::new(CACHED_GAMES),
            records: quiz::record_cache(),
            searching: ().into(),
            group_admins: OnceLock::new(),
            quota_lock: ().into(),
            blocking_lock: Arc::default(),
            sockets: Sockets::default(),
            audiences,
            novices,
            database,
            config,
        });
        for game in backend.plugins() {
            game.start(&backend).await?;
        }
        tokio::spawn(upkeep::keep_sweeping(Arc::downgrade(&backend)));
        tokio::spawn(upkeep::keep_caches_true(Arc::downgrade(&backend), signals));
        Ok(backend)
    }

    /// Their clients connect again, to another node or after the restart.
    pub async fn close_sockets(&self) {
        self.sockets.close_all().await;
        for game in self.plugins() {
            game.stop(self).await;
        }
    }

    pub fn plugins(&self) -> impl Iterator<Item = &'static dyn Plugin> + use<> {
        self.plugins.iter().copied()
    }

    pub fn loaded_games(&self) -> usize {
        self.quizzes.loaded_count()
    }

    /// Sets the gauges, just before the metrics are read.
    pub async fn measure(&self) {
        metrics::gauge!("stihia_games_loaded").set(self.loaded_games() as f64);
        let sockets = self.plugins().map(|game| game.socket_count(self)).sum::<usize>();
        metrics::gauge!("stihia_sockets").set(sockets as f64);
        let items = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM outbox")
            .fetch_one(self.database.pool())
            .await;
        metrics::gauge!("stihia_database_up").set(u8::from(items.is_ok()));
        metrics::gauge!("stihia_outbox_letters").set(items.map_or(f64::NAN, |count| count as f64));
    }

    pub fn require_on(&self, game: SideGame) -> Result<(), Refusal> {
        if self.config.games_off.allow(game) { Ok(()) } else { Err(Refusal::TurnedOff) }
    }

    pub fn database(&self) -> &Database {
        &self.database
    }

    pub fn config(&self) -> &Config {
        &self.config
    }
}
