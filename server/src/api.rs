//! The one layer around the server functions: it limits the body, says who is calling, and gives
//! each error its status.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{ConnectInfo, DefaultBodyLimit, Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::{Method, StatusCode, Uri};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::{any, post};
use axum::{Json, Router};
use leptos::server_fn::ServerFn;
use leptos::server_fn::axum::{handle_server_fn, server_fn_paths};
use leptos::server_fn::error::SERVER_FN_ERROR_HEADER;
use stihia_app::BUILD_HEADER;
use stihia_app::api::SaveQuiz;
use stihia_backend::{Backend, Call, accepted_lang};
use stihia_shared::input::MAX_UPLOAD_BYTES;
use stihia_shared::refusal::{ApiError, Refusal};
use stihia_shared::repeat::{KEY_HEADER, takes_key};
use tokio::runtime::Handle;

use crate::bodies;

const PREFIX: &str = "/api/v1/";
const MAX_CALL_BYTES: usize = 64 << 10;
/// Their work grows with a quiz or a library. A user has one under way at a time, on another thread.
const HEAVY_CALLS: [&str; 17] = [
    "account/delete",
    "arena/offer",
    "game/again",
    "game/create",
    "game/player-score",
    "game/report",
    "quiz/copy",
    "quiz/delete",
    "quiz/duplicate",
    "quiz/export",
    "quiz/get",
    "quiz/judge",
    "quiz/list",
    "quiz/peek",
    "quiz/restore",
    "quiz/save",
    "quiz/share",
];

/// The calls go through no layer, each of which would cost them time and memory.
pub fn routes(backend: Arc<Backend>) -> Router {
    let others = crate::files::uploads().route("/api/{*name}", any(unknown));
    let others = others.layer(map_response(async |response: Response| stamp(response)));
    let add = |router: Router<_>, (path, _)| {
        let handle = move |State(backend), ConnectInfo::<SocketAddr>(peer), request: Request| {
            let call = Call::from_request(backend, peer.ip(), request.headers());
            let key = request.headers().get(KEY_HEADER).filter(|_| takes_key(path));
            let key = key.map(|key| String::from_utf8_lossy(key.as_bytes()).into_owned());
            answer(path, call, key, request.into_body())
        };
        router.route(path, post(handle).fallback(async |request| stamp(unknown(request).await)))
    };
    server_fn_paths().fold(others, add).with_state(backend)
}

pub async fn unknown(request: Request) -> Response {
    reply(Refusal::NoSuchCall.to_error(accepted_lang(request.headers())))
}

async fn answer(path: &'static str, call: Call, key: Option<String>, body: Body) -> Response {
    let start = Instant::now();
    let response =
        run(path, &call, key, body).await.unwrap_or_else(|refusal| reply(call.error(&refusal)));
    let status = response.status().as_str().to_owned();
    metrics::histogram!("stihia_call_seconds", "path" => path, "status" => status)
        .record(start.elapsed());
    stamp(response)
}

async fn run(
    path: &'static str,
    call: &Call,
    key: Option<String>,
    body: Body,
) -> Result<Response, Refusal> {
    let name = path.trim_start_matches(PREFIX);
    call.check_game(name)?;
    let limit = match name {
        _ if path == SaveQuiz::PATH => MAX_UPLOAD_BYTES,
        _ if name.starts_with("auth/") => bodies::SMALL_BYTES,
        _ => MAX_CALL_BYTES,
    };
    let (body, turn) = bodies::read(call, body, limit, HEAVY_CALLS.contains(&name)).await?;
    // With no headers: Leptos takes a request that accepts HTML for a form, and would redirect.
    let mut request = Request::new(Body::from(body));
    (*request.method_mut(), *request.uri_mut()) = (Method::POST, Uri::from_static(path));
    // The limit above is the only one.
    DefaultBodyLimit::disable().apply(&mut request);
    if key.is_none() && turn.is_none() {
        return Ok(handle(call.clone(), request).await.unwrap_or_else(reply));
    }
    let json = json_of(call.clone(), request, turn.is_some());
    let json = match key {
        Some(key) => call.once(path, &key, json).await,
        None => json.await,
    };
    let send =
        |json: String| ([(CONTENT_TYPE, "application/json")], bodies::holding(json.into(), turn));
    Ok(json.map_or_else(reply, |json| send(json).into_response()))
}

async fn json_of(call: Call, request: Request, is_heavy: bool) -> Result<String, ApiError> {
    let failure = call.error(&Refusal::Unavailable);
    let json = async move {
        let json = whole_body(handle(call, request).await?).await;
        Ok(String::from_utf8(json.into()).unwrap_or_default())
    };
    if !is_heavy {
        return json.await;
    }
    let runtime = Handle::current();
    tokio::task::spawn_blocking(move || runtime.block_on(json)).await.unwrap_or(Err(failure))
}

async fn handle(call: Call, request: Request) -> Result<Response, ApiError> {
    let response = call.clone().around(handle_server_fn(request)).await;
    if !response.headers().contains_key(SERVER_FN_ERROR_HEADER) {
        return Ok(response);
    }
    let error = serde_json::from_slice(&whole_body(response).await);
    Err(error.unwrap_or_else(|_| call.error(&Refusal::Unavailable)))
}

async fn whole_body(response: Response) -> Bytes {
    to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default()
}

/// The build lets an open tab notice a release.
fn stamp(response: Response) -> Response {
    ([("cache-control", "no-store"), (BUILD_HEADER, crate::assets::BUILD)], response)
        .into_response()
}

pub fn reply(error: ApiError) -> Response {
    let status = StatusCode::from_u16(error.code.status()).unwrap_or(StatusCode::BAD_REQUEST);
    (status, Json(error)).into_response()
}
