//! The way of one call of the API: its body is limited and read, it runs at most once, and its
//! result becomes the reply.

use std::time::Instant;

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

/// Among the extensions of a request that came over a socket.
#[derive(Clone, Copy)]
pub enum Way {
    Called,
    Followed,
}

/// From the JSON of a call's arguments to the JSON of its reply.
type Handler = fn(Call, Bytes) -> BoxFuture<'static, Result<String, ApiError>>;

/// The router has put the [`Call`] among the request's extensions.
pub fn serve(
    path: &'static str,
    flags: Flags,
    mut request: Request,
    handler: Handler,
) -> BoxFuture<'static, Response> {
    let call: Call =
        request.extensions_mut().remove().expect("the router adds it to every request");
    Box::pin(async move {
        let start = Instant::now();
        let response = run(path, flags, &call, request, handler).await.unwrap_or_else(error_reply);
        let status = response.status().as_str().to_owned();
        metrics::histogram!("stihia_call_seconds", "path" => path, "status" => status)
            .record(start.elapsed());
        response
    })
}

async fn run(
    path: &'static str,
    flags: Flags,
    call: &Call,
    request: Request,
    handler: Handler,
) -> Result<Response, ApiError> {
    let (has, refused) = (|flag| flags & flag != 0, |refusal| call.error(&refusal));
    call.check_game(path.trim_start_matches(calls::PREFIX)).map_err(refused)?;
    match request.extensions().get() {
        Some(Way::Called) if has(calls::HEAVY | calls::KEYED) => {
            return Err(refused(Refusal::NotOverSocket));
        }
        Some(Way::Followed) if !has(calls::VIEW) => return Err(refused(Refusal::NotOverSocket)),
        _ => {}
    }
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
