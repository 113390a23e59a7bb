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

use super::Failure;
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

async fn exchange(mut request: BrowserRequest) -> Result<Reply, gloo_net::Error> {
    introduce(&request);
    // `request` aborts the fetch when it is dropped, so it stays here with a stand-in inside.
    let stand_in = Request::get("/").build()?;
    let response = std::mem::replace(&mut *request, stand_in).send().await?;
    let reply = Reply { status: response.status(), body: response.binary().await?.into() };
    if let Some(build) = response.headers().get(release::BUILD_HEADER) {
        release::notice(&build);
    }
    Ok(reply)
}

impl Client<Failure> for ApiClient {
    type Request = BrowserRequest;
    type Response = Reply;

    fn send(request: BrowserRequest) -> impl Future<Output = Result<Reply, Failure>> + Send {
        SendWrapper::new(async move {
            match select(pin!(exchange(request)), TimeoutFuture::new(TIMEOUT_MS)).await {
                Either::Left((Ok(reply), _)) => Ok(reply),
                _ => Err(Failure::offline()),
            }
        })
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
