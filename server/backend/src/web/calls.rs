//! The way of one call of the API: its body is limited and read, it runs at most once, and its
//! result becomes the reply.

use std::time::Instant;

use axum::Extension;
use axum::body::Bytes;
use axum::extract::Request;
use axum::response::{IntoResponse, Response};
use futures::future::BoxFuture;
use http::header::CONTENT_TYPE;
use serde::Serialize;
use serde::de::DeserializeOwned;
use stihia_shared::calls::{self, Flags, KEY_HEADER};
use stihia_shared::input::MAX_UPLOAD_BYTES;
use stihia_shared::refusal::{ApiError, Fault, Problem, Refusal};
use tokio::runtime::Handle;

use super::{bodies, error_reply};
use crate::Call;

const MAX_CALL_BYTES: usize = 64 << 10;

/// From the JSON of a call's arguments to the JSON of its reply.
type Handler = fn(Call, Bytes) -> BoxFuture<'static, Result<String, ApiError>>;

/// One server function.
#[derive(Clone, Copy)]
pub struct Endpoint {
    pub path: &'static str,
    pub flags: Flags,
    pub handler: Handler,
}

impl Endpoint {
    pub fn name(&self) -> &'static str {
        self.path.trim_start_matches(calls::PREFIX)
    }

    /// The router puts the [`Call`] among a request's extensions. A request without one asks only
    /// for the endpoint, and finds it among the reply's.
    pub fn serve(self, mut request: Request) -> BoxFuture<'static, Response> {
        let call: Option<Call> = request.extensions_mut().remove();
        Box::pin(async move {
            let Some(call) = call else { return Extension(self).into_response() };
            let start = Instant::now();
            let response = run(self, &call, request).await.unwrap_or_else(error_reply);
            self.measure(start, response.status().as_u16());
            response
        })
    }

    /// For a socket, whose messages are small and have no key.
    pub(crate) async fn serve_body(self, call: Call, body: Bytes) -> Result<String, ApiError> {
        let start = Instant::now();
        let reply = match call.check_game(self.name()) {
            Ok(()) => (self.handler)(call, body).await,
            Err(refusal) => Err(call.error(&refusal)),
        };
        self.measure(start, reply.as_ref().map_or_else(|error| error.code.status(), |_| 200));
        reply
    }

    fn measure(self, start: Instant, status: u16) {
        metrics::histogram!("stihia_call_seconds", "path" => self.path, "status" => status.to_string())
            .record(start.elapsed());
    }
}

async fn run(endpoint: Endpoint, call: &Call, request: Request) -> Result<Response, ApiError> {
    let Endpoint { path, flags, handler } = endpoint;
    let (has, refused) = (|flag| flags & flag != 0, |refusal| call.error(&refusal));
    call.check_game(endpoint.name()).map_err(refused)?;
    let limit = match () {
        () if has(calls::LARGE_BODY) => MAX_UPLOAD_BYTES,
        () if has(calls::SMALL_BODY) => bodies::SMALL_BYTES,
        () => MAX_CALL_BYTES,
    };
    let key = request.headers().get(KEY_HEADER).filter(|_| has(calls::KEYED));
    let key = key.map(|key| String::from_utf8_lossy(key.as_bytes()).into_owned());
    let (body, permit) =
        bodies::read(call, request.into_body(), limit, has(calls::HEAVY)).await.map_err(refused)?;

    let mut work = handler(call.clone(), body);
    if permit.is_some() {
        let (runtime, failure) = (Handle::current(), refused(Refusal::Unavailable));
        let on_own_thread =
            async { tokio::task::spawn_blocking(move || runtime.block_on(work)).await };
        work = Box::pin(async { on_own_thread.await.unwrap_or(Err(failure)) });
    }
    let json = match key {
        Some(key) => call.once(path, &key, work).await?,
        None => work.await?,
    };
    Ok(([(CONTENT_TYPE, "application/json")], bodies::holding(json.into(), permit)).into_response())
}

/// What every [`Handler`] does around its function.
pub async fn respond<
    Arguments: DeserializeOwned,
    Reply: Serialize,
    F: Future<Output = Result<Reply, impl Into<ApiError>>>,
>(
    call: Call,
    body: Bytes,
    function: impl FnOnce(Arguments) -> F,
) -> Result<String, ApiError> {
    let arguments = read_arguments(&body).map_err(|fault| call.error(&fault.into()))?;
    drop(body);
    let reply = call.clone().around(function(arguments)).await.map_err(Into::into)?;
    serde_json::to_string(&reply).map_err(|_| call.error(&Refusal::Unavailable))
}

/// An error names the field at fault.
fn read_arguments<T: DeserializeOwned>(body: &[u8]) -> Result<T, Fault> {
    // serde would take an array for the arguments in order.
    if body.trim_ascii_start().starts_with(b"[") {
        return Err(malformed(None, &serde::de::Error::custom("expected an object")));
    }
    let mut reader = serde_json::Deserializer::from_slice(body);
    let arguments = serde_path_to_error::deserialize(&mut reader)
        .map_err(|error| malformed(Some(error.path().to_string()), error.inner()))?;
    reader.end().map(|()| arguments).map_err(|cause| malformed(None, &cause))
}

fn malformed(path: Option<String>, cause: &serde_json::Error) -> Fault {
    let field = path.filter(|path| cause.is_data() && path != ".").unwrap_or("body".into());
    Fault::new(field, Problem::Malformed(cause.to_string()))
}
