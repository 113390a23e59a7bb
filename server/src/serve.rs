//! `stihia serve`: the site and the bot, put together.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use stihia_app::Site;
use stihia_backend::{Backend, sockets, storage};
use stihia_bot::Running;
use tokio::net::TcpListener;
use tokio::sync::watch;
use url::Url;

use crate::crowds::Crowds;
use crate::settings::Options;
use crate::wire::Wire;
use crate::{api, assets, files, listen, pages, telemetry};

const DRAIN_WITHIN: Duration = Duration::from_secs(10);

pub fn run(options: Options) -> Result<()> {
    telemetry::start_log(options.log_format, options.log_level);
    // Each player holds two connections, and the usual limit of 1,024 is less than one hall.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "could not raise the limit of open files");
    }
    // One core is left to the database's threads and to files. Workers that mostly wake each other
    // would spend more on that than on games.
    let workers = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build()?;
    let served = runtime.block_on(serve(options));
    runtime.shutdown_background();
    served
}

fn bind(address: SocketAddr) -> Result<TcpListener> {
    listen::bind(address).with_context(|| format!("cannot listen on {address}"))
}

async fn serve(options: Options) -> Result<()> {
    let (listener, metrics_listener) =
        (bind(options.listen)?, options.metrics_listen.map(bind).transpose()?);
    let address = listener.local_addr()?;
    let bot = options.bot()?;
    let site = Site {
        telegram: bot.is_some(),
        assets: assets::FOLDER,
        build: assets::BUILD,
        games_off: options.games_off.clone(),
        no_guests: options.no_guests,
        arena_rules: options.arena_rules.as_ref().map(serde_json::to_string).transpose()?,
        mini_app: options.mini_app_url.as_ref().map(Url::to_string),
    };
    let config = options.into_config(bot.as_ref().map(|bot| bot.token.clone()), lan_url(address));
    let others_url = config.public_url.clone().or(config.lan_url.clone());
    let cannot_open = |error| anyhow!("cannot open the database: {error}");
    let _claim = storage::claim(&config.database).map_err(cannot_open)?;
    let crowds = Crowds::new(&config);
    let backend = Backend::start(config).await.map_err(cannot_open)?;
    let (stop, asked_to_stop) = (watch::Sender::new(()), asked_to_stop()?);
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    tokio::spawn(crate::memory::keep_returning(backend.clone()));
    if let Some(listener) = metrics_listener {
        tracing::info!(address = %listener.local_addr()?, "serving /metrics");
        tokio::spawn(listen::serve(
            listener,
            telemetry::metrics(backend.clone())?,
            crowds.clone(),
            stop.subscribe(),
        ));
    }
    let bot = bot
        .map(|bot| stihia_bot::start(backend.clone(), bot))
        .transpose()
        .context("cannot start the bot")?;
    let router = Router::new()
        .merge(bot.as_ref().map(|bot| bot.routes.clone()).unwrap_or_default())
        .route("/healthz", get(health).with_state(backend.clone()))
        .merge(files::routes(backend.clone()))
        .merge(api::routes(backend.clone()))
        .merge(assets::routes())
        .merge(pages::routes(site))
        .merge(sockets::routes(backend.clone(), api::endpoints().await, Wire::unwrap));
    tokio::spawn(listen::serve(listener, router, crowds, stop.subscribe()));

    let own = if address.ip().is_unspecified() {
        format!("localhost:{}", address.port())
    } else {
        address.to_string()
    };
    println!("Stihia is running at http://{own}");
    if let Some(url) = others_url {
        println!("Phones and other computers can open {url}");
    }

    asked_to_stop.await;
    tracing::info!("stopping");
    match tokio::time::timeout(DRAIN_WITHIN, drain(stop, &backend, bot)).await {
        Ok(()) => tracing::info!("stopped"),
        Err(_) => tracing::warn!("stopped with work unfinished, none of which was acknowledged"),
    }
    Ok(())
}

async fn health(State(backend): State<Arc<Backend>>) -> (StatusCode, &'static str) {
    match backend.is_healthy().await {
        true => (StatusCode::OK, "ok"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "the database takes no writes"),
    }
}

async fn drain(stop: watch::Sender<()>, backend: &Backend, bot: Option<Running>) {
    stop.send_replace(());
    let bot = async {
        if let Some(bot) = bot {
            bot.stop().await;
        }
    };
    tokio::join!(stop.closed(), backend.close_sockets(), bot);
    backend.database().close().await;
}

/// It listens from now on, not from when it is first awaited.
#[cfg(unix)]
fn asked_to_stop() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn asked_to_stop() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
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
