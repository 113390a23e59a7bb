//! `stihia serve`: the settings, and the site put together.

use std::io::IsTerminal;
use std::net::{IpAddr, SocketAddr};

use anyhow::{Context, Result, anyhow, ensure};
use axum::Router;
use axum::routing::get;
use axum::serve::ListenerExt;
use clap::builder::BoolishValueParser;
use stihia_app::Site;
use stihia_backend::{Backend, Config, DEFAULT_QUOTA, Hosting, Hosts};
use stihia_shared::account::UserId;
use stihia_shared::quiz::wire::Quota;
use tokio::net::{TcpListener, TcpSocket};
use url::Url;

use crate::{api, assets, files, pages};

/// A hall scans the QR code all at once.
const ACCEPT_BACKLOG: u32 = 4_096;

#[derive(clap::Args)]
pub struct Options {
    /// The address to listen on. 0.0.0.0:3000 lets phones on the same network in.
    #[arg(long, env = "STIHIA_LISTEN", default_value = "127.0.0.1:3000")]
    listen: SocketAddr,

    /// The SQLite file, created if it is missing.
    #[arg(
        long,
        env = "STIHIA_DATABASE",
        default_value = "sqlite://stihia.db",
        hide_env_values = true
    )]
    database: String,

    /// The address at which players reach the site, for links and QR codes.
    #[arg(long, env = "STIHIA_PUBLIC_URL", value_parser = parse_public_url)]
    public_url: Option<Url>,

    /// The Mini App's link, such as https://t.me/my_bot. Invitations then open in Telegram.
    #[arg(long, env = "STIHIA_MINI_APP_URL", value_parser = parse_mini_app_url)]
    mini_app_url: Option<Url>,

    /// Admit only Telegram accounts.
    #[arg(long, env = "STIHIA_NO_GUESTS", value_parser = BoolishValueParser::new())]
    no_guests: bool,

    /// The user ids of the admins, separated by commas.
    #[arg(long, env = "STIHIA_ADMINS", value_parser = parse_admins, default_value = "", hide_default_value = true)]
    admins: Admins,

    /// Who may write quizzes and host games: anyone, telegram or staff.
    #[arg(long, env = "STIHIA_HOSTS", value_parser = parse_hosts, default_value = "anyone")]
    hosts: Hosts,

    /// How many quizzes each host may keep.
    #[arg(long, env = "STIHIA_QUOTA_QUIZZES", default_value_t = DEFAULT_QUOTA.quizzes)]
    quota_quizzes: usize,

    /// How many MiB each host's quizzes and pictures may take.
    #[arg(long, env = "STIHIA_QUOTA_MIB", default_value_t = DEFAULT_QUOTA.bytes >> 20)]
    quota_mib: usize,

    /// Turn every rate limit off, for load tests.
    #[arg(long, env = "STIHIA_NO_RATE_LIMIT", value_parser = BoolishValueParser::new())]
    no_rate_limit: bool,
}

/// One value to clap, which would take a bare `Vec` for a repeated flag.
type Admins = Vec<UserId>;

fn parse_admins(text: &str) -> Result<Admins> {
    let ids = text.split([',', ';', ' ']).filter(|id| !id.is_empty());
    ids.map(|id| id.parse().map(UserId).map_err(|_| anyhow!("{id} is not a numeric id"))).collect()
}

fn parse_hosts(text: &str) -> Result<Hosts> {
    match text.trim().to_lowercase().as_str() {
        "anyone" => Ok(Hosts::Anyone),
        "telegram" => Ok(Hosts::Telegram),
        "staff" => Ok(Hosts::Staff),
        _ => Err(anyhow!("it must be anyone, telegram or staff")),
    }
}

fn parse_public_url(text: &str) -> Result<Url> {
    let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    let url = url.context("it must begin with https:// or http://")?;
    ensure!(url.path() == "/", "Stihia must be at the root of its host, with no path");
    Ok(url)
}

/// Takes the link with or without its scheme, or the bot's @name.
fn parse_mini_app_url(text: &str) -> Result<Url> {
    let link = text.trim().trim_start_matches("https://");
    let path = link.strip_prefix("t.me/").or(link.strip_prefix('@')).unwrap_or_default();
    let path = path.split('?').next().unwrap_or_default().trim_end_matches('/');
    let named =
        !path.is_empty() && path.chars().all(|c| c.is_ascii_alphanumeric() || "_/".contains(c));
    ensure!(named, "it must look like https://t.me/my_bot or https://t.me/my_bot/my_app");
    Ok(format!("https://t.me/{path}").parse()?)
}

/// It has no flag, which every user of the machine could read in the list of processes.
fn bot_token(options: &Options) -> Result<Option<String>> {
    let token = std::env::var("STIHIA_BOT_TOKEN").unwrap_or_default().trim().to_owned();
    let needed =
        options.no_guests || options.mini_app_url.is_some() || options.hosts == Hosts::Telegram;
    ensure!(
        !(needed && token.is_empty()),
        "--hosts telegram, --no-guests and --mini-app-url need STIHIA_BOT_TOKEN"
    );
    Ok(Some(token).filter(|token| !token.is_empty()))
}

#[tokio::main]
pub async fn run(options: Options) -> Result<()> {
    let log = tracing_subscriber::fmt().with_writer(std::io::stderr);
    log.with_ansi(std::io::stderr().is_terminal()).init();
    // Each player holds two connections, and the usual limit of 1,024 is less than one hall.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "could not raise the limit of open files");
    }

    let listener =
        bind(options.listen).with_context(|| format!("cannot listen on {}", options.listen))?;
    let address = listener.local_addr()?;
    let bot_token = bot_token(&options)?;
    let quota =
        Quota { quizzes: options.quota_quizzes, bytes: options.quota_mib.saturating_mul(1 << 20) };
    let site = Site {
        telegram: bot_token.is_some(),
        assets: assets::FOLDER,
        build: assets::BUILD,
        no_guests: options.no_guests,
        mini_app: options.mini_app_url.as_ref().map(Url::to_string),
    };
    let config = Config {
        bot_token,
        hosting: Hosting { hosts: options.hosts, quota },
        mini_app_url: options.mini_app_url,
        no_guests: options.no_guests,
        database: options.database,
        public_url: options.public_url,
        lan_url: lan_url(address),
        admins: options.admins,
        no_rate_limit: options.no_rate_limit,
        ..Config::default()
    };
    let others_url = config.public_url.clone().or(config.lan_url.clone());
    let (backend, sockets) = Backend::start(config)
        .await
        .map_err(|error| anyhow!("cannot open the database: {error}"))?;
    let router = Router::new()
        .route("/healthz", get(|| async { "ok" }))
        .merge(files::routes(backend.clone()))
        .merge(api::routes(backend))
        .merge(assets::routes())
        .merge(pages::routes(site))
        .layer(sockets);

    let own = if address.ip().is_unspecified() {
        format!("localhost:{}", address.port())
    } else {
        address.to_string()
    };
    println!("Stihia is running at http://{own}");
    if let Some(url) = others_url {
        println!("Phones and other computers can open {url}");
    }

    let listener = listener.tap_io(|stream| {
        // Events are small and must not wait to be merged. A closed stream fails by itself.
        let _ = stream.set_nodelay(true);
    });
    Ok(axum::serve(listener, router.into_make_service_with_connect_info::<SocketAddr>()).await?)
}

fn bind(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(ACCEPT_BACKLOG)
}

/// This machine's address on the local network, if the server listens on every interface.
fn lan_url(address: SocketAddr) -> Option<Url> {
    if !address.ip().is_unspecified() {
        return None;
    }
    let private = if_addrs::get_if_addrs().ok()?.into_iter().filter_map(|it| match it.ip() {
        IpAddr::V4(ip) if ip.is_private() => Some(ip),
        _ => None,
    });
    // Home routers hand out 192.168, offices and VPNs 10, and containers 172.
    let ip = private.min_by_key(|ip| [192, 10, 172].iter().position(|&it| it == ip.octets()[0]))?;
    format!("http://{ip}:{}", address.port()).parse().ok()
}
