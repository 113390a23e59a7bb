//! Reads the bodies of requests, and never more of one than its sender is entitled to.

use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use futures::StreamExt;
use stihia_shared::refusal::{Fault, Problem, Refusal};

use crate::{Call, Permit};

/// A body may take this long, and as long again as its size would on a poor mobile link.
const BODY_WITHIN: Duration = Duration::from_secs(30);
const SLOWEST_BYTES_PER_MS: usize = 32;
/// Up to this a body is read before anyone asks whose it is. Telegram's sign-in is the largest.
pub const SMALL_BYTES: usize = 8 << 10;

/// A large body is read only with a valid token, and with a permit. So is any with `needs_permit`.
pub async fn read(
    call: &Call,
    body: Body,
    max_bytes: usize,
    needs_permit: bool,
) -> Result<(Bytes, Option<Permit>), Refusal> {
    let announced = body.size_hint().exact().map(|it| usize::try_from(it).unwrap_or(usize::MAX));
    if announced.is_some_and(|bytes| bytes > max_bytes) {
        return Err(Refusal::TooLarge { max_bytes });
    }
    let expected = announced.unwrap_or(max_bytes);
    let read = async {
        let (mut chunks, mut bytes, mut permit) = (body.into_data_stream(), Vec::new(), None);
        loop {
            if permit.is_none() && announced.unwrap_or(bytes.len()) > SMALL_BYTES {
                permit = Some(call.acquire_permit(expected).await?);
                bytes.reserve_exact(announced.unwrap_or(0));
            }
            let next = tokio::time::timeout(BODY_WITHIN, chunks.next()).await;
            let Some(chunk) = next.or(Err(cut_short()))? else { break };
            bytes.extend_from_slice(&chunk.or(Err(cut_short()))?);
            if bytes.len() > max_bytes {
                return Err(Refusal::TooLarge { max_bytes });
            }
        }
        Ok((bytes, permit))
    };
    let patience = BODY_WITHIN + Duration::from_millis((expected / SLOWEST_BYTES_PER_MS) as u64);
    let (bytes, permit) = tokio::time::timeout(patience, read).await.or(Err(cut_short()))??;
    let permit = match permit {
        // Without a valid token the call refuses by itself, and bad input outranks that.
        None if needs_permit && call.identity().await.is_ok() => {
            Some(call.acquire_permit(0).await?)
        }
        permit => permit,
    };
    Ok((bytes.into(), permit))
}

fn cut_short() -> Refusal {
    Fault::new("body", Problem::Malformed("it did not arrive whole".into())).into()
}

/// A reply that keeps its permit until the last byte has been sent.
pub fn holding(bytes: Bytes, permit: Option<Permit>) -> Bytes {
    struct Held {
        bytes: Bytes,
        _permit: Option<Permit>,
    }
    impl AsRef<[u8]> for Held {
        fn as_ref(&self) -> &[u8] {
            &self.bytes
        }
    }
    Bytes::from_owner(Held { bytes, _permit: permit })
}
