//! The embedded scripts and styles, under a folder named by their hash so that they can be cached
//! for ever.

use std::collections::HashMap;
use std::io::Read;
use std::sync::LazyLock;

use axum::Router;
use axum::extract::Path;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use flate2::read::GzDecoder;

pub const BUILD: &str = env!("SITE_HASH");
pub const FOLDER: &str = concat!("/assets/", env!("SITE_HASH"));

/// Each encoding with its file extension, the smaller first.
const ENCODINGS: [(&str, &str); 2] = [("br", "br"), ("gzip", "gz")];

#[derive(rust_embed::Embed)]
#[folder = "$OUT_DIR/site"]
struct Site;

/// The binary holds only the compressed files. These are for a client that takes no compression.
static UNPACKED: LazyLock<HashMap<String, Vec<u8>>> = LazyLock::new(|| {
    let unpack = |packed: &str| {
        let (name, mut plain) = (packed.strip_suffix(".gz")?, Vec::new());
        GzDecoder::new(&*Site::get(packed)?.data).read_to_end(&mut plain).ok()?;
        Some((name.to_owned(), plain))
    };
    Site::iter().filter_map(|packed| unpack(&packed)).collect()
});

pub fn routes() -> Router {
    Router::new().route(&format!("{FOLDER}/{{*name}}"), get(asset))
}

async fn asset(Path(name): Path<String>, request: HeaderMap) -> Response {
    let headers = [
        (CONTENT_TYPE, mime_guess::from_path(&name).first_or_octet_stream().to_string()),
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
    if Site::get(&format!("{name}.gz")).is_some()
        && let Some(plain) = UNPACKED.get(&name)
    {
        return (headers, plain.as_slice()).into_response();
    }
    // A development build has its largest files as they are.
    Site::get(&name)
        .map_or(StatusCode::NOT_FOUND.into_response(), |it| (headers, it.data).into_response())
}
