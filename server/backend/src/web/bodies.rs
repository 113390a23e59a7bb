//! Reads the bodies of requests, and never more of one than its sender is entitled to.

use std::io;
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use futures::StreamExt;
use stihia_shared::refusal::{Fault, Problem, Refusal};
use tokio::fs::File;
use tokio::io::AsyncWriteExt;
use tokio::time::Instant;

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
    let announced = announced_size(&body, max_bytes)?;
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
    let (bytes, permit) =
        tokio::time::timeout(patience(expected), read).await.or(Err(cut_short()))??;
    let permit = match permit {
        // Without a valid token the call refuses by itself, and bad input outranks that.
        None if needs_permit && call.identity().await.is_ok() => {
            Some(call.acquire_permit(0).await?)
        }
        permit => permit,
    };
    Ok((bytes.into(), permit))
}

/// Refuses a body that says that it is too large.
pub fn announced_size(body: &Body, max_bytes: usize) -> Result<Option<usize>, Refusal> {
    let announced = body.size_hint().exact().map(|it| usize::try_from(it).unwrap_or(usize::MAX));
    match announced {
        Some(bytes) if bytes > max_bytes => Err(Refusal::TooLarge { max_bytes }),
        _ => Ok(announced),
    }
}

/// Writes a body that is too large for memory to a file. The inner error is the file's.
pub async fn spool(
    body: Body,
    max_bytes: usize,
    file: &mut File,
) -> Result<io::Result<()>, Refusal> {
    let (mut chunks, mut bytes, start) = (body.into_data_stream(), 0, Instant::now());
    loop {
        let due = (start + patience(bytes)).min(Instant::now() + BODY_WITHIN);
        let next = tokio::time::timeout_at(due, chunks.next()).await.or(Err(cut_short()))?;
        let Some(chunk) = next.transpose().or(Err(cut_short()))? else { break };
        bytes += chunk.len();
        if bytes > max_bytes {
            return Err(Refusal::TooLarge { max_bytes });
        }
        if let Err(error) = file.write_all(&chunk).await {
            return Ok(Err(error));
        }
    }
    Ok(file.flush().await)
}

fn patience(bytes: usize) -> Duration {
    BODY_WITHIN + Duration::from_millis((bytes / SLOWEST_BYTES_PER_MS) as u64)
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
