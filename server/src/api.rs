//! The one layer around the server functions: it limits the body, says who is calling, and gives
//! each error its status.

use std::error::Error;
use std::net::SocketAddr;
use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::extract::{ConnectInfo, DefaultBodyLimit, Request, State};
use axum::http::StatusCode;
use axum::http::header::ACCEPT;
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::{any, post};
use axum::{Json, Router};
use http_body_util::LengthLimitError;
use leptos::prelude::provide_context;
use leptos::server_fn::ServerFn;
use leptos::server_fn::axum::server_fn_paths;
use leptos::server_fn::error::SERVER_FN_ERROR_HEADER;
use stihia_app::BUILD_HEADER;
use stihia_app::api::SaveQuiz;
use stihia_backend::{Backend, Call, Visitor, accepted_lang};
use stihia_shared::quiz::wire::MAX_UPLOAD_BYTES;
use stihia_shared::refusal::{ApiError, Fault, Problem, Refusal};

const MAX_CALL_BYTES: usize = 64 << 10;

pub fn routes(backend: Arc<Backend>) -> Router {
    let calls = server_fn_paths()
        .fold(Router::new(), |router, (path, _)| router.route(path, post(call).fallback(unknown)));
    // `call` applies its own limits, which the server functions must not undercut.
    calls
        .merge(crate::files::uploads())
        .route("/api/{*name}", any(unknown))
        .layer(DefaultBodyLimit::disable())
        .layer(map_response(stamp))
        .with_state(backend)
}

pub async fn unknown(request: Request) -> Response {
    reply(Refusal::NoSuchCall.to_error(accepted_lang(request.headers())))
}

async fn call(
    State(backend): State<Arc<Backend>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
) -> Response {
    let (mut parts, body) = request.into_parts();
    let call = Call::new(backend, Visitor::new(peer.ip(), &parts.headers));
    let limit = if parts.uri.path() == SaveQuiz::PATH { MAX_UPLOAD_BYTES } else { MAX_CALL_BYTES };
    let body = match read(body, limit).await {
        Ok(body) => body,
        Err(refusal) => return reply(call.error(&refusal)),
    };
    // Leptos takes a request that accepts HTML for a form, and would answer with a redirect.
    parts.headers.remove(ACCEPT);

    let failure = call.error(&Refusal::Unavailable);
    let request = Request::from_parts(parts, body.into());
    let context = move || provide_context(call.clone());
    let response =
        leptos_axum::handle_server_fns_with_context(context, request).await.into_response();
    if response.headers().contains_key(SERVER_FN_ERROR_HEADER) {
        let body = to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default();
        return reply(serde_json::from_slice(&body).unwrap_or(failure));
    }
    response
}

/// The build lets an open tab notice a release.
async fn stamp(response: Response) -> impl IntoResponse {
    ([("cache-control", "no-store"), (BUILD_HEADER, crate::assets::BUILD)], response)
}

/// A body that announces too great a length is refused before a byte of it is read.
pub async fn read(body: Body, max_bytes: usize) -> Result<Bytes, Refusal> {
    if body.size_hint().lower() > max_bytes as u64 {
        return Err(Refusal::TooLarge { max_bytes });
    }
    to_bytes(body, max_bytes).await.map_err(|error| match error.source() {
        Some(cause) if cause.is::<LengthLimitError>() => Refusal::TooLarge { max_bytes },
        _ => Fault::new("body", Problem::Malformed(error.to_string())).into(),
    })
}

pub fn reply(error: ApiError) -> Response {
    let status = StatusCode::from_u16(error.code.status()).unwrap_or(StatusCode::BAD_REQUEST);
    (status, Json(error)).into_response()
}
