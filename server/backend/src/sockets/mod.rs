//! Socket.IO 5 at `/socket.io`, over a WebSocket or long polling.
//!
//! It is our own for two reasons. A library's socket took 20 KB, which was more than the rest of a
//! player. And its queue was bounded in packets, where briefings and views need a bound in bytes.

mod calls;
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
pub(crate) use calls::Way;
pub use calls::{Dispatch, Feed, Wish};
use http::Method;
pub use packet::Packet;
use packet::Refused;
pub(crate) use registry::Sockets;
pub use session::Membership;
use session::Session;
pub use socket::Socket;

use crate::web::query_parameter;
use crate::{Backend, Call};

/// The handshake, or a call with a typed answer.
const MAX_MESSAGE_BYTES: usize = 4_096;
/// Each socket holds one, and hears little but answers.
const READ_BUFFER_BYTES: usize = 256;

pub fn routes(backend: Arc<Backend>, dispatch: Dispatch) -> Router {
    let route = any(async move |call, request| serve(call, dispatch, request).await);
    Router::new().route("/socket.io", route.clone()).route("/socket.io/", route).with_state(backend)
}

async fn serve(call: Call, dispatch: Dispatch, request: Request) -> Result<Response, Refused> {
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
                upgrade
                    .on_upgrade(move |stream| websocket::open(stream, Session::new(call, dispatch)))
            } else {
                let session = call.backend.sockets.polled.find(&id)?;
                upgrade.on_upgrade(|stream| polling::upgrade(session, stream))
            })
        }
        ("polling", Method::GET, "") => Ok(polling::open(call, dispatch).into_response()),
        ("polling", Method::GET, _) => polling::poll(call.backend.sockets.polled.find(&id)?).await,
        ("polling", Method::POST, _) => {
            polling::post(call.backend.sockets.polled.find(&id)?, &call, body).await
        }
        ("websocket" | "polling", ..) => Err(Refused::BadRequest),
        _ => Err(Refused::Transport),
    }
}
