//! The backend's side of HTTP: request bodies, the way of one call, and replies.

mod bodies;
mod calls;

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Json;
use axum::extract::{ConnectInfo, FromRequestParts};
use axum::response::{IntoResponse, Response};
pub(crate) use bodies::{announced_size, spool};
pub use bodies::{holding, read};
pub use calls::{Endpoint, respond};
use http::header::{CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use http::request::Parts;
use http::{HeaderMap, HeaderName, StatusCode};
use stihia_shared::refusal::{ApiError, Refusal};

use crate::{Backend, Call, accepted_lang};

/// For a file whose address changes with its content.
pub(crate) const KEEP_FOR_GOOD: &str = "private, max-age=31536000, immutable";
pub const PICTURE_HEADERS: [(HeaderName, &str); 3] = [
    (CONTENT_TYPE, "image/jpeg"),
    (CACHE_CONTROL, KEEP_FOR_GOOD),
    (X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

impl FromRequestParts<Arc<Backend>> for Call {
    type Rejection = Response;

    async fn from_request_parts(
        parts: &mut Parts,
        backend: &Arc<Backend>,
    ) -> Result<Self, Response> {
        let peer = ConnectInfo::<SocketAddr>::from_request_parts(parts, backend).await;
        let peer = peer.map_err(IntoResponse::into_response)?;
        Ok(Self::from_request(backend.clone(), peer.ip(), &parts.headers))
    }
}

pub fn error_reply(error: ApiError) -> Response {
    let status = StatusCode::from_u16(error.code.status()).unwrap_or(StatusCode::BAD_REQUEST);
    (status, Json(error)).into_response()
}

pub async fn no_such_call(headers: HeaderMap) -> Response {
    error_reply(Refusal::NoSuchCall.to_error(accepted_lang(&headers)))
}

/// The reply of a route that is not a server function, with a refusal in the visitor's language.
pub async fn answer(
    call: &Call,
    work: impl Future<Output = Result<impl IntoResponse, Refusal>>,
) -> Response {
    work.await.map_or_else(|refusal| error_reply(call.error(&refusal)), IntoResponse::into_response)
}

/// Empty if it is not there.
pub fn query_parameter(query: Option<String>, name: &str) -> String {
    let mut pairs = url::form_urlencoded::parse(query.as_deref().unwrap_or_default().as_bytes());
    pairs.find(|(key, _)| key == name).map(|(_, value)| value.into()).unwrap_or_default()
}
