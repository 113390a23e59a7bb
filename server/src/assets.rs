//! The embedded scripts and styles, under a folder named by their hash so that they can be cached
//! for ever.

use axum::Router;
use axum::extract::Path;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;

pub const BUILD: &str = env!("SITE_HASH");
pub const FOLDER: &str = concat!("/assets/", env!("SITE_HASH"));

/// Each encoding with its file extension, the smaller first.
const ENCODINGS: [(&str, &str); 2] = [("br", "br"), ("gzip", "gz")];

#[derive(rust_embed::Embed)]
#[folder = "$OUT_DIR/site"]
struct Site;

pub fn routes() -> Router {
    Router::new().route(&format!("{FOLDER}/{{*name}}"), get(asset))
}

async fn asset(Path(name): Path<String>, request: HeaderMap) -> Response {
    let Some(plain) = Site::get(&name) else { return StatusCode::NOT_FOUND.into_response() };
    let headers = [
        (CONTENT_TYPE, plain.metadata.mimetype().to_owned()),
        (CACHE_CONTROL, "public, max-age=31536000, immutable".into()),
        (VARY, ACCEPT_ENCODING.to_string()),
        (X_CONTENT_TYPE_OPTIONS, "nosniff".into()),
    ];
    let accepted = request.get(ACCEPT_ENCODING).and_then(|it| it.to_str().ok()).unwrap_or_default();
    for (encoding, extension) in ENCODINGS {
        if accepted.split(',').any(|it| it.trim() == encoding)
            && let Some(packed) = Site::get(&format!("{name}.{extension}"))
        {
            return (headers, [(CONTENT_ENCODING, encoding)], packed.data).into_response();
        }
    }
    (headers, plain.data).into_response()
}
