//! How server functions travel: the body's codec, the error, and the browser's client.

use std::pin::pin;

use futures::future::{Either, select};
use futures::{Sink, Stream};
use gloo_timers::future::TimeoutFuture;
use leptos::server_fn::client::Client;
use leptos::server_fn::client::browser::BrowserClient;
use leptos::server_fn::codec::{JsonEncoding, Post};
use leptos::server_fn::error::{FromServerFnError, ServerFnErrorErr};
use leptos::server_fn::request::browser::BrowserRequest;
use leptos::server_fn::response::browser::BrowserResponse;
use leptos::server_fn::{Bytes, ContentType, Decodes, Encodes, Format, FormatType};
use send_wrapper::SendWrapper;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use stihia_shared::refusal::{ApiError, ErrorCode, Refusal};
use stihia_shared::text::site;

use crate::browser::session;
use crate::lang;

/// A request cut off by a change of network may never fail by itself. This leaves time to send an
/// answer again within an ordinary question.
const TIMEOUT_MS: u32 = 7_000;

/// The error of every server function.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Failure(pub ApiError);

impl Failure {
    fn new(code: ErrorCode, message: String) -> Self {
        Self(ApiError { code, message, absence: None })
    }

    fn offline() -> Self {
        Self::new(ErrorCode::Unavailable, site::offline(lang()).into())
    }

    /// The same call may well succeed in a moment.
    pub fn is_passing(&self) -> bool {
        matches!(self.0.code, ErrorCode::Unavailable | ErrorCode::RateLimited)
    }
}

impl FromServerFnError for Failure {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        match error {
            // In a browser this is a lost connection, or a proxy's own error page.
            _ if cfg!(feature = "hydrate") => Self::offline(),
            ServerFnErrorErr::Deserialization(message) => Self::new(ErrorCode::Invalid, message),
            _ => Self(Refusal::Unavailable.to_error(lang())),
        }
    }
}

#[cfg(feature = "ssr")]
pub(super) fn current_call() -> Result<stihia_backend::Call, Failure> {
    leptos::prelude::use_context().ok_or_else(|| Failure(Refusal::Unavailable.to_error(lang())))
}

pub type JsonBody = Post<FieldNamingJson>;

/// JSON whose errors name the field at fault.
pub struct FieldNamingJson;

impl ContentType for FieldNamingJson {
    const CONTENT_TYPE: &'static str = JsonEncoding::CONTENT_TYPE;
}

impl FormatType for FieldNamingJson {
    const FORMAT_TYPE: Format = Format::Text;
}

impl<T: Serialize> Encodes<T> for FieldNamingJson {
    type Error = serde_json::Error;

    fn encode(arguments: &T) -> Result<Bytes, Self::Error> {
        JsonEncoding::encode(arguments)
    }
}

impl<T: DeserializeOwned> Decodes<T> for FieldNamingJson {
    type Error = ApiError;

    #[cfg(feature = "ssr")]
    fn decode(body: Bytes) -> Result<T, ApiError> {
        use stihia_shared::refusal::{Fault, Problem};

        let mut reader = serde_json::Deserializer::from_slice(&body);
        let (path, cause) = match serde_path_to_error::deserialize(&mut reader) {
            Ok(arguments) => match reader.end() {
                Ok(()) => return Ok(arguments),
                Err(cause) => (None, cause),
            },
            Err(error) => (Some(error.path().to_string()), error.into_inner()),
        };
        let field = path
            .filter(|path| cause.is_data() && path.starts_with(char::is_alphabetic))
            .unwrap_or("body".into());
        let fault = Fault::new(field, Problem::Malformed(cause.to_string()));
        Err(current_call().map_or_else(|failure| failure.0, |call| call.error(&fault.into())))
    }

    /// A browser receives no requests.
    #[cfg(not(feature = "ssr"))]
    fn decode(_: Bytes) -> Result<T, ApiError> {
        Err(Failure::offline().0)
    }
}

/// Adds the token and the page's language to each request.
pub struct ApiClient;

impl Client<Failure> for ApiClient {
    type Request = BrowserRequest;
    type Response = BrowserResponse;

    fn send(
        request: BrowserRequest,
    ) -> impl Future<Output = Result<BrowserResponse, Failure>> + Send {
        request.headers().set("Accept-Language", lang().tag());
        if let Some(account) = session::current() {
            request.headers().set("Authorization", &format!("Bearer {}", account.token));
        }
        SendWrapper::new(async move {
            let sending = pin!(<BrowserClient as Client<Failure>>::send(request));
            match select(sending, TimeoutFuture::new(TIMEOUT_MS)).await {
                Either::Left((response, _)) => response,
                Either::Right(_) => Err(Failure::offline()),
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
