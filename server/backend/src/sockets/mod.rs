//! Socket.IO 5 at `/socket.io`, over a WebSocket or long polling.
//!
//! It is our own for two reasons. A library's socket took 20 KB, which was more than the rest of a
//! player. And its queue was bounded in packets, where briefings and views need a bound in bytes.

mod calls;
mod frames;
mod membership;
mod packet;
mod polling;
mod registry;
mod session;
mod socket;
mod websocket;

use std::sync::Arc;

use axum::Router;
use axum::extract::Request;
use axum::response::{IntoResponse, Response};
use axum::routing::any;
use calls::Endpoints;
pub use frames::Connection;
use http::Method;
pub use membership::{Feed, Handshake, Membership, Wish};
pub use packet::Packet;
use packet::Refused;
use polling::Polled;
pub(crate) use registry::Sockets;
use session::Session;
pub use socket::Socket;
use websocket::Unwrap;

use crate::web::{Endpoint, query_parameter};
use crate::{Backend, Call};

/// The handshake, or a call with a typed answer.
const MAX_MESSAGE_BYTES: usize = 4_096;

pub fn routes(backend: Arc<Backend>, endpoints: Vec<Endpoint>, unwrap: Unwrap) -> Router {
    let endpoints = Endpoints::new(endpoints.into_iter().map(|it| (it.name(), it)).collect());
    let polled = Polled::default();
    let route =
        any(move |call, request| serve(polled.clone(), call, endpoints.clone(), unwrap, request));
    Router::new().route("/socket.io", route.clone()).route("/socket.io/", route).with_state(backend)
}

async fn serve(
    polled: Polled,
    call: Call,
    endpoints: Endpoints,
    unwrap: Unwrap,
    request: Request,
) -> Result<Response, Refused> {
    let [version, transport, id] = ["EIO", "transport", "sid"]
        .map(|name| query_parameter(request.uri().query().map(Into::into), name));
    if version != "4" {
        return Err(Refused::Version);
    }
    match (transport.as_str(), request.method().clone(), id.as_str()) {
        ("websocket", Method::GET, "") => websocket::accept(request, unwrap, |stream| {
            websocket::open(stream, Session::new(call, endpoints))
        }),
        ("websocket", Method::GET, _) => {
            let session = polled.find(&id)?;
            websocket::accept(request, unwrap, |stream| polling::upgrade(session, stream))
        }
        ("polling", Method::GET, "") => Ok(polling::open(polled, call, endpoints).into_response()),
        ("polling", Method::GET, _) => polling::poll(polled.find(&id)?).await,
        ("polling", Method::POST, _) => {
            polling::post(polled.find(&id)?, &call, request.into_body()).await
        }
        ("websocket" | "polling", ..) => Err(Refused::BadRequest),
        _ => Err(Refused::Transport),
    }
}
