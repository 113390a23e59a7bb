//! The browser's side of a call: who is calling, how long to wait, and when to ask again.

use std::pin::pin;

use futures::future::{Either, select};
use gloo_net::http::{Request, RequestBuilder};
use gloo_timers::future::TimeoutFuture;
use send_wrapper::SendWrapper;
use stihia_shared::calls::{Flags, KEY_HEADER, KEYED};
use web_sys::AbortController;

use super::{Failure, repeat};
use crate::browser::{account, read_json, release};
use crate::lang;

/// The pause before a failed fetch is made again.
pub const RETRY_MS: u32 = 1_000;
/// Speed earns points, so a failed move is sent again sooner.
pub const RESEND_MS: u32 = 400;
/// A request cut off by a change of network may never fail by itself. This leaves time to send an
/// answer again within an ordinary question.
const TIMEOUT_MS: u32 = 7_000;

/// Read to its end, so that the time limit covers the body too.
struct Reply {
    status: u16,
    body: String,
}

/// A fetch that nobody waits for must not keep one of the browser's few connections.
struct AbortOnDrop(AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// The headers with the page's language and the token.
pub(super) fn introduction() -> impl Iterator<Item = (&'static str, String)> {
    let token = account::current().map(|it| ("Authorization", format!("Bearer {}", it.token)));
    [("Accept-Language", lang().tag().into())].into_iter().chain(token)
}

pub(super) fn introduce(request: &Request) {
    introduction().for_each(|(name, value)| request.headers().set(name, &value));
}

/// Returns the JSON of the reply.
pub(super) fn post(
    path: &str,
    body: String,
    flags: Flags,
) -> impl Future<Output = Result<String, Failure>> + Send {
    SendWrapper::new(Box::pin(async move {
        #[cfg(feature = "hydrate")]
        if let Some(reply) = over_socket(path, &body, flags).await {
            return reply;
        }
        let reply = match flags & KEYED != 0 {
            true => exchange_with_key(path, &body).await,
            false => exchange(Request::post(path), &body).await,
        };
        match reply.ok_or_else(Failure::offline)? {
            Reply { status: ..400, body } => Ok(body),
            Reply { body, .. } => Err(read_json(&body).unwrap_or_else(Failure::offline)),
        }
    }))
}

/// `None` if it is to go over HTTP.
#[cfg(feature = "hydrate")]
async fn over_socket(path: &str, body: &str, flags: Flags) -> Option<Result<String, Failure>> {
    use stihia_shared::calls::{PREFIX, QUICK, VIEW};

    let request = format!("\"{}\",{body}", path.strip_prefix(PREFIX)?);
    match flags {
        QUICK => super::line::call(&request).await,
        VIEW => super::following::view(request).await,
        _ => None,
    }
}

/// `None` if no whole reply came in time.
async fn exchange(request: RequestBuilder, body: &str) -> Option<Reply> {
    let abort = AbortOnDrop(AbortController::new().ok()?);
    let request =
        request.header("Content-Type", "application/json").abort_signal(Some(&abort.0.signal()));
    let request = request.body(body).ok()?;
    introduce(&request);
    let exchange = async {
        let response = request.send().await.ok()?;
        let reply = Reply { status: response.status(), body: response.text().await.ok()? };
        if let Some(build) = response.headers().get(release::BUILD_HEADER) {
            release::notice(&build);
        }
        Some(reply)
    };
    match select(pin!(exchange), TimeoutFuture::new(TIMEOUT_MS)).await {
        Either::Left((reply, _)) => reply,
        Either::Right(_) => None,
    }
}

/// Asks again, under one key, until it learns what came of the call.
async fn exchange_with_key(path: &str, body: &str) -> Option<Reply> {
    let (key, mut reply) = (repeat::key_for(format!("{path} {body}")), None);
    for pause_ms in [0, RESEND_MS, RETRY_MS] {
        TimeoutFuture::new(pause_ms).await;
        reply = exchange(Request::post(path).header(KEY_HEADER, &key), body).await;
        // A proxy's error, or a refusal at the door, says nothing of an earlier try.
        if reply.as_ref().is_some_and(|it| it.status < 500 && it.status != 429) {
            repeat::settle(&key);
            break;
        }
    }
    reply
}
