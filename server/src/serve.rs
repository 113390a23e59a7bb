//! `stihia serve`: the site and the bot, put together.

use std::io::IsTerminal;
use std::net::{IpAddr, SocketAddr};

use anyhow::{Context, Result, anyhow};
use axum::Router;
use axum::routing::get;
use axum::serve::ListenerExt;
use stihia_app::Site;
use stihia_backend::Backend;
use tokio::net::{TcpListener, TcpSocket};
use url::Url;

use crate::settings::Options;
use crate::{api, assets, files, pages};

/// A hall scans the QR code all at once.
const ACCEPT_BACKLOG: u32 = 4_096;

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
    let bot = options.bot()?;
    let site = Site {
        telegram: bot.is_some(),
        assets: assets::FOLDER,
        build: assets::BUILD,
        no_guests: options.no_guests,
        mini_app: options.mini_app_url.as_ref().map(Url::to_string),
    };
    let config = options.into_config(bot.as_ref().map(|bot| bot.token.clone()), lan_url(address));
    let others_url = config.public_url.clone().or(config.lan_url.clone());
    let (backend, sockets) = Backend::start(config)
        .await
        .map_err(|error| anyhow!("cannot open the database: {error}"))?;
    let webhook = bot
        .map(|bot| stihia_bot::start(backend.clone(), bot))
        .transpose()
        .context("cannot start the bot")?;
    let router = Router::new()
        .merge(webhook.unwrap_or_default())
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
