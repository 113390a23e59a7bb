//! Sends a clip to a page: whole or in ranges, open or sealed.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use futures::stream::try_unfold;
use http::header::{
    ACCEPT_RANGES, CACHE_CONTROL, CONTENT_LENGTH, CONTENT_RANGE, CONTENT_TYPE, RANGE,
    X_CONTENT_TYPE_OPTIONS,
};
use http::{HeaderMap, StatusCode};
use http_range_header::parse_range_header;
use stihia_shared::refusal::Refusal;
use tokio::time::Instant;

use super::pieces::ClipFile;
use crate::ids::is_id;
use crate::storage::StorageError;
use crate::{Backend, Call};

/// Sending this much takes a fraction of a millisecond.
const SLICE_BYTES: u64 = 64 << 10;
/// About 500 Mbit/s for all downloads together, which leaves the games their core and their line.
const SLICE_EVERY: Duration = Duration::from_millis(1);
/// A timer wakes late, and so much of that is made up for.
const CATCHING_UP: Duration = Duration::from_millis(4);

/// What an address leads to.
pub(super) struct Address {
    file: ClipFile,
    sealed_with: Option<String>,
}

impl Call {
    /// `id` is an upload's, or a game's secret for a clip, or the id of that secret's sealed copy.
    pub async fn clip(&self, id: &str, asked: &HeaderMap) -> Result<Response, Refusal> {
        if !is_id(id) {
            return Err(Refusal::NoSuchLink);
        }
        let backend = self.backend.clone();
        let address =
            backend.clips.addresses.get_or_insert_async(id, backend.find_clip(id)).await?;
        let size = address.file.len();
        let asked = asked.get(RANGE).and_then(|it| parse_range_header(it.to_str().ok()?).ok());
        let (status, range) =
            match asked.map(|it| it.validate(size)).transpose().as_ref().map(Option::as_deref) {
                Ok(Some([only])) => (StatusCode::PARTIAL_CONTENT, *only.start()..only.end() + 1),
                // A server may answer any request for several ranges with the whole.
                Ok(_) => (StatusCode::OK, 0..size),
                Err(_) => {
                    let whole = [(CONTENT_RANGE, format!("bytes */{size}"))];
                    return Ok((StatusCode::RANGE_NOT_SATISFIABLE, whole).into_response());
                }
            };
        let kind =
            if address.sealed_with.is_some() { "application/octet-stream" } else { "video/mp4" };
        let headers = [
            (CONTENT_TYPE, kind.into()),
            (CONTENT_LENGTH, (range.end - range.start).to_string()),
            (ACCEPT_RANGES, "bytes".into()),
            (CACHE_CONTROL, crate::web::KEEP_FOR_GOOD.into()),
            (X_CONTENT_TYPE_OPTIONS, "nosniff".into()),
        ];
        let part = (status == StatusCode::PARTIAL_CONTENT)
            .then(|| [(CONTENT_RANGE, format!("bytes {}-{}/{size}", range.start, range.end - 1))]);
        let slices = try_unfold(range, move |left| {
            let (backend, address) = (backend.clone(), address.clone());
            async move { backend.next_slice(&address, left).await.or(Err("the clip is gone")) }
        });
        Ok((status, headers, part, Body::from_stream(slices)).into_response())
    }
}

impl Backend {
    async fn find_clip(self: &Arc<Self>, id: &str) -> Result<Arc<Address>, Refusal> {
        let query = sqlx::query_as::<_, (String, String)>(
            "SELECT clip_id, secret FROM game_clips WHERE secret = $1 OR sealed_id = $1",
        );
        let found = query.bind(id).fetch_optional(self.database.pool()).await;
        let Some((clip, secret)) = found.map_err(StorageError::from)? else {
            let file = self.clip_file(id).await?.ok_or(Refusal::NoSuchLink)?;
            return Ok(Address { file, sealed_with: None }.into());
        };
        let file = match self.clip_file(&clip).await? {
            Some(file) => file,
            None => {
                // Apart from the request, so that the cut goes on if this phone gives up.
                let backend = self.clone();
                let cut = tokio::spawn(async move { backend.cut(&clip).await });
                cut.await.unwrap_or(Err(Refusal::Unavailable))?
            }
        };
        Ok(Address { file, sealed_with: Some(secret).filter(|secret| secret != id) }.into())
    }

    async fn next_slice(
        &self,
        address: &Address,
        left: Range<u64>,
    ) -> Result<Option<(Bytes, Range<u64>)>, Refusal> {
        if left.is_empty() {
            return Ok(None);
        }
        let secret = address.sealed_with.as_deref();
        let mut slice = self.read_clip(&address.file, secret, left.start).await?;
        slice.truncate(SLICE_BYTES.min(left.end - left.start) as usize);
        // However many download, one slice at most stands in the queue ahead of an answer.
        let mut last_sent = self.clips.turn.lock().await;
        *last_sent = (*last_sent + SLICE_EVERY).max(Instant::now() - CATCHING_UP);
        tokio::time::sleep_until(*last_sent).await;
        tokio::task::yield_now().await;
        let rest = left.start + slice.len() as u64..left.end;
        Ok(Some((slice, rest)))
    }
}
