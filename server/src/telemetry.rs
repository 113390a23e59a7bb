//! The log, and the metrics for Prometheus.

use std::io::IsTerminal;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use metrics_exporter_prometheus::PrometheusBuilder;
use stihia_backend::Backend;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::Layer;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

const BUCKETS_S: [f64; 9] = [0.001, 0.005, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 5.0];
/// Samples are held one by one until they are sorted into buckets.
const UPKEEP_EVERY: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

/// Libraries never log below warnings, where they would quote addresses and headers with secrets in them.
pub fn start_log(format: LogFormat, level: LevelFilter) {
    let targets =
        Targets::new().with_target("stihia", level).with_default(level.min(LevelFilter::WARN));
    let log = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
    let log = match format {
        LogFormat::Text => log.with_ansi(std::io::stderr().is_terminal()).boxed(),
        LogFormat::Json => log.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(log).with(targets).init();
}

/// Nothing is counted until this has been called.
pub fn metrics(backend: Arc<Backend>) -> Result<Router> {
    let recorder = PrometheusBuilder::new().set_buckets(&BUCKETS_S)?.install_recorder()?;
    let upkeep = recorder.clone();
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(UPKEEP_EVERY).await;
            upkeep.run_upkeep();
        }
    });
    let read = async move || {
        backend.measure().await;
        ([(CONTENT_TYPE, "text/plain; version=0.0.4")], recorder.render())
    };
    Ok(Router::new().route("/metrics", get(read)))
}
