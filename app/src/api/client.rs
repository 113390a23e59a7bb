//! How the browser makes a call.

use std::pin::pin;

use futures::future::{Either, select};
use futures::{Sink, Stream};
use gloo_net::http::Request;
use gloo_timers::future::TimeoutFuture;
use leptos::server_fn::Bytes;
use leptos::server_fn::client::Client;
use leptos::server_fn::client::browser::BrowserClient;
use leptos::server_fn::request::browser::BrowserRequest;
use leptos::server_fn::response::ClientRes;
use send_wrapper::SendWrapper;
use stihia_shared::repeat::{KEY_HEADER, takes_key};

use super::{Failure, RESEND_MS, RETRY_MS, repeat};
use crate::browser::{release, session};
use crate::lang;

/// A request cut off by a change of network may never fail by itself. This leaves time to send an
/// answer again within an ordinary question.
const TIMEOUT_MS: u32 = 7_000;

/// Adds the token and the page's language to each request, and gives up on a stalled one.
pub struct ApiClient;

/// Read to its end, so that the time limit covers the body too.
pub struct Reply {
    status: u16,
    body: Bytes,
}

pub(super) fn introduce(request: &Request) {
    request.headers().set("Accept-Language", lang().tag());
    if let Some(account) = session::current() {
        request.headers().set("Authorization", &format!("Bearer {}", account.token));
    }
}

/// `None` if no whole reply came in time.
async fn exchange(request: Request) -> Option<Reply> {
    introduce(&request);
    let exchange = async {
        let response = request.send().await.ok()?;
        let reply = Reply { status: response.status(), body: response.binary().await.ok()?.into() };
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
async fn exchange_with_key(request: Request) -> Option<Reply> {
    let (url, body) = (request.url(), request.text().await.ok()?);
    let (key, mut reply) = (repeat::key_for(format!("{url} {body}")), None);
    for pause_ms in [0, RESEND_MS, RETRY_MS] {
        TimeoutFuture::new(pause_ms).await;
        let again = Request::post(&url).header("Content-Type", "application/json");
        reply = exchange(again.header(KEY_HEADER, &key).body(&body).ok()?).await;
        // A proxy's error, or a refusal at the door, says nothing of an earlier try.
        if reply.as_ref().is_some_and(|it| it.status < 500 && it.status != 429) {
            repeat::settle(&key);
            break;
        }
    }
    reply
}

async fn send(mut request: BrowserRequest) -> Option<Reply> {
    // `request` aborts the fetch when it is dropped, so it stays here with a stand-in inside.
    let inner = std::mem::replace(&mut *request, Request::get("/").build().ok()?);
    if takes_key(&inner.url()) { exchange_with_key(inner).await } else { exchange(inner).await }
}

impl Client<Failure> for ApiClient {
    type Request = BrowserRequest;
    type Response = Reply;

    fn send(request: BrowserRequest) -> impl Future<Output = Result<Reply, Failure>> + Send {
        SendWrapper::new(async move { send(request).await.ok_or_else(Failure::offline) })
    }

    fn open_websocket(
        path: &str,
    ) -> impl Future<
        Output = Result<
            (
                impl Stream<Item = Result<Bytes, Bytes>> + Send + 'static,
                impl Sink<Bytes> + Send + 'static,
            ),
            Failure,
        >,
    > + Send {
        <BrowserClient as Client<Failure>>::open_websocket(path)
    }

    fn spawn(future: impl Future<Output = ()> + Send + 'static) {
        <BrowserClient as Client<Failure>>::spawn(future);
    }
}

impl ClientRes<Failure> for Reply {
    async fn try_into_string(self) -> Result<String, Failure> {
        Ok(String::from_utf8_lossy(&self.body).into_owned())
    }

    async fn try_into_bytes(self) -> Result<Bytes, Failure> {
        Ok(self.body)
    }

    fn try_into_stream(
        self,
    ) -> Result<impl Stream<Item = Result<Bytes, Bytes>> + Send + Sync + 'static, Failure> {
        Ok(futures::stream::iter([Ok(self.body)]))
    }

    fn status(&self) -> u16 {
        self.status
    }

    fn status_text(&self) -> String {
        self.status.to_string()
    }

    // The API never redirects.
    fn location(&self) -> String {
        String::new()
    }

    fn has_redirect(&self) -> bool {
        false
    }
}
