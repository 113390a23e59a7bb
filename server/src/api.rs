//! The one layer around the server functions: it limits the body, says who is calling, and gives
//! each error its status.

use std::error::Error;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::extract::{ConnectInfo, DefaultBodyLimit, Request, State};
use axum::http::{Method, StatusCode, Uri};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::{any, post};
use axum::{Json, Router};
use http_body_util::LengthLimitError;
use leptos::server_fn::ServerFn;
use leptos::server_fn::axum::{handle_server_fn, server_fn_paths};
use leptos::server_fn::error::SERVER_FN_ERROR_HEADER;
use stihia_app::BUILD_HEADER;
use stihia_app::api::SaveQuiz;
use stihia_backend::{Backend, Call, accepted_lang};
use stihia_shared::input::MAX_UPLOAD_BYTES;
use stihia_shared::refusal::{ApiError, Fault, Problem, Refusal};

const PREFIX: &str = "/api/v1/";
const MAX_CALL_BYTES: usize = 64 << 10;
/// A body may take this long, and as long again as its limit would on a poor mobile link.
const BODY_WITHIN: Duration = Duration::from_secs(30);
const SLOWEST_BYTES_PER_MS: usize = 32;

/// The calls go through no layer, each of which would cost them time and memory.
pub fn routes(backend: Arc<Backend>) -> Router {
    let others = crate::files::uploads().route("/api/{*name}", any(unknown));
    let others = others.layer(map_response(async |response: Response| stamp(response)));
    let add = |router: Router<_>, (path, _)| {
        let handle = move |State(backend), ConnectInfo::<SocketAddr>(peer), request: Request| {
            let call = Call::from_request(backend, peer.ip(), request.headers());
            answer(path, call, request.into_body())
        };
        router.route(path, post(handle).fallback(async |request| stamp(unknown(request).await)))
    };
    server_fn_paths().fold(others, add).with_state(backend)
}

pub async fn unknown(request: Request) -> Response {
    reply(Refusal::NoSuchCall.to_error(accepted_lang(request.headers())))
}

async fn answer(path: &'static str, call: Call, body: Body) -> Response {
    let start = Instant::now();
    let response =
        run(path, &call, body).await.unwrap_or_else(|refusal| reply(call.error(&refusal)));
    let status = response.status().as_str().to_owned();
    metrics::histogram!("stihia_call_seconds", "path" => path, "status" => status)
        .record(start.elapsed());
    stamp(response)
}

async fn run(path: &'static str, call: &Call, body: Body) -> Result<Response, Refusal> {
    call.check_game(path.trim_start_matches(PREFIX))?;
    let limit = if path == SaveQuiz::PATH { MAX_UPLOAD_BYTES } else { MAX_CALL_BYTES };
    // With no headers: Leptos takes a request that accepts HTML for a form, and would redirect.
    let mut request = Request::new(Body::from(Vec::from(read(body, limit).await?)));
    (*request.method_mut(), *request.uri_mut()) = (Method::POST, Uri::from_static(path));
    // The limit above is the only one.
    DefaultBodyLimit::disable().apply(&mut request);
    let response = call.clone().around(handle_server_fn(request)).await;
    if !response.headers().contains_key(SERVER_FN_ERROR_HEADER) {
        return Ok(response);
    }
    let body = to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default();
    serde_json::from_slice(&body).map(reply).map_err(|_| Refusal::Unavailable)
}

/// The build lets an open tab notice a release.
fn stamp(response: Response) -> Response {
    ([("cache-control", "no-store"), (BUILD_HEADER, crate::assets::BUILD)], response)
        .into_response()
}

/// A body that announces too great a length is refused before a byte of it is read.
pub async fn read(body: Body, max_bytes: usize) -> Result<Bytes, Refusal> {
    if body.size_hint().lower() > max_bytes as u64 {
        return Err(Refusal::TooLarge { max_bytes });
    }
    let patience = BODY_WITHIN + Duration::from_millis((max_bytes / SLOWEST_BYTES_PER_MS) as u64);
    let read = tokio::time::timeout(patience, to_bytes(body, max_bytes)).await;
    read.unwrap_or_else(|late| Err(axum::Error::new(late))).map_err(|error| match error.source() {
        Some(cause) if cause.is::<LengthLimitError>() => Refusal::TooLarge { max_bytes },
        _ => Fault::new("body", Problem::Malformed(error.to_string())).into(),
    })
}

pub fn reply(error: ApiError) -> Response {
    let status = StatusCode::from_u16(error.code.status()).unwrap_or(StatusCode::BAD_REQUEST);
    (status, Json(error)).into_response()
}
