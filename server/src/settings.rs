//! The settings that `stihia serve` runs with, and that `stihia doctor` checks.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::BoolishValueParser;
use ipnet::IpNet;
use stihia_backend::{Config, DEFAULT_GUEST_BYTES, DEFAULT_QUOTA, Hosting, Hosts};
use stihia_bot::Webhook;
use stihia_shared::account::UserId;
use stihia_shared::arena::rules::Rules as ArenaRules;
use stihia_shared::quiz::wire::Quota;
use stihia_shared::side_game::{GamesOff, SideGame};
use stihia_shared::text::Lang;
use tracing::level_filters::LevelFilter;
use url::Url;

use crate::telemetry::LogFormat;

const MAX_WEBHOOK_SECRET_CHARS: usize = 256;

#[derive(clap::Args)]
pub struct Storage {
    /// An SQLite file, or a postgres:// address that several nodes can share.
    #[arg(
        long,
        env = "STIHIA_DATABASE",
        default_value = "sqlite://stihia.db",
        hide_env_values = true
    )]
    pub database: String,
}

#[derive(clap::Args)]
pub struct Options {
    /// The address to listen on. 0.0.0.0:3000 lets phones on the same network in.
    #[arg(long, env = "STIHIA_LISTEN", default_value = "127.0.0.1:3000")]
    pub listen: SocketAddr,

    #[command(flatten)]
    pub storage: Storage,

    /// The address at which players reach the site, for links and QR codes.
    #[arg(long, env = "STIHIA_PUBLIC_URL", value_parser = parse_public_url)]
    pub public_url: Option<Url>,

    /// The Mini App's link, such as https://t.me/my_bot. Invitations then open in Telegram.
    #[arg(long, env = "STIHIA_MINI_APP_URL", value_parser = parse_mini_app_url)]
    pub mini_app_url: Option<Url>,

    /// Have Telegram send updates to the public URL, instead of polling for them.
    #[arg(long, env = "STIHIA_WEBHOOK", value_parser = BoolishValueParser::new())]
    webhook: bool,

    /// The address of the Bot API, if you run a server of your own for it.
    #[arg(long, env = "STIHIA_TELEGRAM_API_URL", value_parser = parse_web_url, default_value = "https://api.telegram.org", hide_env_values = true)]
    telegram_api_url: Url,

    /// Admit only Telegram accounts.
    #[arg(long, env = "STIHIA_NO_GUESTS", value_parser = BoolishValueParser::new())]
    pub no_guests: bool,

    /// The program that converts clips and encodes Pixel's video. ffprobe must lie beside it.
    #[arg(long, env = "STIHIA_FFMPEG", default_value = "ffmpeg")]
    pub ffmpeg: PathBuf,

    /// The user ids of the admins, separated by commas.
    #[arg(long, env = "STIHIA_ADMINS", value_parser = parse_admins, default_value = "", hide_default_value = true)]
    admins: Admins,

    /// Who may write quizzes and host games: anyone, telegram or staff.
    #[arg(long, env = "STIHIA_HOSTS", value_parser = parse_hosts, default_value = "anyone")]
    hosts: Hosts,

    /// How many quizzes each host may keep.
    #[arg(long, env = "STIHIA_QUOTA_QUIZZES", default_value_t = DEFAULT_QUOTA.quizzes)]
    quota_quizzes: usize,

    /// How many MiB each host's quizzes, pictures and clips, and each group's Pixel library, may take.
    #[arg(long, env = "STIHIA_QUOTA_MIB", default_value_t = DEFAULT_QUOTA.bytes >> 20)]
    quota_mib: usize,

    /// How many MiB the quizzes, pictures, clips and games of all guests together may take.
    #[arg(long, env = "STIHIA_GUESTS_MIB", default_value_t = DEFAULT_GUEST_BYTES >> 20)]
    guests_mib: usize,

    #[arg(long, help = format!("The games to turn off, separated by commas: {}. What they have stored is kept", side_games()), env = "STIHIA_GAMES_OFF", value_parser = parse_games, default_value = "", hide_default_value = true, value_name = "GAMES")]
    pub games_off: GamesOff,

    /// A JSON file with those of the Arena's numbers that should differ from the defaults.
    #[arg(long, env = "STIHIA_ARENA_RULES", value_parser = read_arena_rules, value_name = "FILE")]
    pub arena_rules: Option<ArenaRules>,

    /// The addresses or networks of the proxies whose X-Forwarded-For is believed, separated by commas.
    #[arg(long, env = "STIHIA_TRUSTED_PROXIES", value_parser = parse_networks, default_value = "127.0.0.0/8,::1")]
    trusted_proxies: Networks,

    /// Serve Prometheus metrics at /metrics on this address, such as 127.0.0.1:9464.
    #[arg(long, env = "STIHIA_METRICS_LISTEN")]
    pub metrics_listen: Option<SocketAddr>,

    /// How the log is written to standard error.
    #[arg(long, env = "STIHIA_LOG_FORMAT", default_value = "text", ignore_case = true)]
    pub log_format: LogFormat,

    /// The least that is logged: error, warn, info or debug.
    #[arg(long, env = "STIHIA_LOG_LEVEL", default_value = "info")]
    pub log_level: LevelFilter,

    /// Turn every rate limit off, for load tests.
    #[arg(long, env = "STIHIA_NO_RATE_LIMIT", value_parser = BoolishValueParser::new())]
    no_rate_limit: bool,
}

/// Each is one value to clap, which would take a bare `Vec` for a repeated flag.
type Admins = Vec<UserId>;
type Networks = Vec<IpNet>;

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ';', ' ']).filter(|item| !item.is_empty())
}

fn parse_admins(text: &str) -> Result<Admins> {
    items(text)
        .map(|id| id.parse().map(UserId).map_err(|_| anyhow!("{id} is not a numeric id")))
        .collect()
}

fn parse_networks(text: &str) -> Result<Networks> {
    let network =
        |item: &str| item.parse().ok().or_else(|| Some(item.parse::<IpAddr>().ok()?.into()));
    items(text)
        .map(|item| {
            network(item).with_context(|| format!("{item} is not like 127.0.0.1 or 10.0.0.0/8"))
        })
        .collect()
}

fn side_games() -> String {
    let [others @ .., last] = SideGame::ALL.map(SideGame::id);
    format!("{} or {last}", others.join(", "))
}

fn parse_games(text: &str) -> Result<GamesOff> {
    GamesOff::read(text).map_err(|name| anyhow!("{name} is not {}", side_games()))
}

fn parse_hosts(text: &str) -> Result<Hosts> {
    match text.trim().to_lowercase().as_str() {
        "anyone" => Ok(Hosts::Anyone),
        "telegram" => Ok(Hosts::Telegram),
        "staff" => Ok(Hosts::Staff),
        _ => Err(anyhow!("it must be anyone, telegram or staff")),
    }
}

fn read_arena_rules(path: &str) -> Result<ArenaRules> {
    let rules: ArenaRules =
        serde_json::from_str(std::fs::read_to_string(path)?.trim_start_matches('\u{FEFF}'))?;
    rules
        .check()
        .map_err(|fault| anyhow!("{} {}", fault.field, fault.problem.message(Lang::En)))?;
    Ok(rules)
}

fn parse_web_url(text: &str) -> Result<Url> {
    let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    url.context("it must begin with https:// or http://")
}

fn parse_public_url(text: &str) -> Result<Url> {
    let url = parse_web_url(text)?;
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

/// A secret has no flag, which every user of the machine could read in the list of processes.
fn secret(variable: &str) -> Option<String> {
    Some(std::env::var(variable).ok()?.trim().to_owned()).filter(|secret| !secret.is_empty())
}

fn is_url_safe(secret: &str) -> bool {
    secret.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
}

impl Options {
    /// `None` without a token.
    pub fn bot(&self) -> Result<Option<stihia_bot::Settings>> {
        let Some(token) = secret("STIHIA_BOT_TOKEN") else {
            let needed = self.no_guests
                || self.mini_app_url.is_some()
                || self.hosts == Hosts::Telegram
                || self.webhook;
            ensure!(
                !needed,
                "--hosts telegram, --no-guests, --mini-app-url and --webhook need STIHIA_BOT_TOKEN"
            );
            return Ok(None);
        };
        let well_formed = token.split_once(':').is_some_and(|(id, key)| {
            id.parse::<u64>().is_ok() && !key.is_empty() && is_url_safe(key)
        });
        ensure!(
            well_formed,
            "STIHIA_BOT_TOKEN must be the whole token from BotFather, such as 123456:ABC-def, without quotes"
        );
        let webhook = self.webhook.then(|| self.webhook_for(&token)).transpose()?;
        Ok(Some(stihia_bot::Settings {
            token,
            api_url: self.telegram_api_url.clone(),
            webhook,
            ffmpeg: self.ffmpeg.clone(),
        }))
    }

    fn webhook_for(&self, token: &str) -> Result<Webhook> {
        let site = self.public_url.as_ref().filter(|url| url.scheme() == "https");
        let site = site.context("--webhook needs a --public-url that begins with https://")?;
        let secret = secret("STIHIA_WEBHOOK_SECRET");
        ensure!(
            secret
                .as_deref()
                .is_none_or(|it| is_url_safe(it) && it.len() <= MAX_WEBHOOK_SECRET_CHARS),
            "STIHIA_WEBHOOK_SECRET may have up to {MAX_WEBHOOK_SECRET_CHARS} Latin letters, digits, _ and -"
        );
        Ok(Webhook::new(site, secret, token))
    }

    pub fn into_config(self, bot_token: Option<String>, lan_url: Option<Url>) -> Config {
        let quota =
            Quota { quizzes: self.quota_quizzes, bytes: self.quota_mib.saturating_mul(1 << 20) };
        Config {
            bot_token,
            lan_url,
            hosting: Hosting {
                hosts: self.hosts,
                quota,
                guest_bytes: self.guests_mib.saturating_mul(1 << 20),
            },
            arena: self.arena_rules.unwrap_or_default(),
            games_off: self.games_off,
            mini_app_url: self.mini_app_url,
            no_guests: self.no_guests,
            database: self.storage.database,
            trusted_proxies: self.trusted_proxies,
            public_url: self.public_url,
            admins: self.admins,
            no_rate_limit: self.no_rate_limit,
            picture_reader: Some(crate::pictures::read_apart),
            file_reader: Some(crate::convert::read_apart),
            ffmpeg: self.ffmpeg,
            #[cfg(unix)]
            launcher: Some(crate::limited::launch),
            ..Config::default()
        }
    }
}
