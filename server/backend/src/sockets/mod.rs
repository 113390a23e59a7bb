//! Socket.IO 5 at `/socket.io`, over a WebSocket or long polling.
//!
//! It is our own for two reasons. A library's socket took 20 KB, which was more than the rest of a
//! player. And its queue was bounded in packets, where briefings and views need a bound in bytes.

mod calls;
mod membership;
mod packet;
mod polling;
mod registry;
mod session;
mod socket;
mod websocket;

use std::sync::Arc;

use axum::Router;
use axum::extract::{FromRequestParts, Request, WebSocketUpgrade};
use axum::response::{IntoResponse, Response};
use axum::routing::any;
use calls::Endpoints;
use http::Method;
pub use membership::{Feed, Handshake, Membership, Wish};
pub use packet::Packet;
use packet::Refused;
use polling::Polled;
pub(crate) use registry::Sockets;
use session::Session;
pub use socket::Socket;

use crate::web::{Endpoint, query_parameter};
use crate::{Backend, Call};

/// The handshake, or a call with a typed answer.
const MAX_MESSAGE_BYTES: usize = 4_096;
/// Each socket holds one, and hears little but answers.
const READ_BUFFER_BYTES: usize = 256;

pub fn routes(backend: Arc<Backend>, endpoints: Vec<Endpoint>) -> Router {
    let endpoints = Endpoints::new(endpoints.into_iter().map(|it| (it.name(), it)).collect());
    let polled = Polled::default();
    let route = any(move |call, request| serve(polled.clone(), call, endpoints.clone(), request));
    Router::new().route("/socket.io", route.clone()).route("/socket.io/", route).with_state(backend)
}

async fn serve(
    polled: Polled,
    call: Call,
    endpoints: Endpoints,
    request: Request,
) -> Result<Response, Refused> {
    let (mut head, body) = request.into_parts();
    let [version, transport, id] = ["EIO", "transport", "sid"]
        .map(|name| query_parameter(head.uri.query().map(Into::into), name));
    if version != "4" {
        return Err(Refused::Version);
    }
    match (transport.as_str(), head.method.clone(), id.as_str()) {
        ("websocket", Method::GET, _) => {
            let upgrade = WebSocketUpgrade::from_request_parts(&mut head, &()).await;
            let upgrade = (upgrade.or(Err(Refused::BadRequest))?)
                .read_buffer_size(READ_BUFFER_BYTES)
                .max_message_size(MAX_MESSAGE_BYTES)
                .max_frame_size(MAX_MESSAGE_BYTES);
            Ok(if id.is_empty() {
                upgrade.on_upgrade(move |stream| {
                    websocket::open(stream, Session::new(call, endpoints))
                })
            } else {
                let session = polled.find(&id)?;
                upgrade.on_upgrade(|stream| polling::upgrade(session, stream))
            })
        }
        ("polling", Method::GET, "") => Ok(polling::open(polled, call, endpoints).into_response()),
        ("polling", Method::GET, _) => polling::poll(polled.find(&id)?).await,
        ("polling", Method::POST, _) => polling::post(polled.find(&id)?, &call, body).await,
        ("websocket" | "polling", ..) => Err(Refused::BadRequest),
        _ => Err(Refused::Transport),
    }
}
