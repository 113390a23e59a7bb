//! Carries a session over a WebSocket. One task reads, keeps its time, and makes the writes that
//! have to wait.

use std::pin::pin;

use axum::body::Body;
use axum::extract::Request;
use axum::response::Response;
use hyper::upgrade::Upgraded;
use tokio::time::{sleep_until, timeout};
use tungstenite::handshake::server::create_response_with_body;

use super::frames::{Connection, WebSocket};
use super::packet::Refused;
use super::session::{PONG_WITHIN, Session};
use crate::ids::new_id;

/// Takes off what the server that accepted a connection has wrapped it in.
pub type Unwrap = fn(Upgraded) -> Option<Connection>;

/// Agrees to the request's upgrade, and runs `then` once the reply has gone out.
pub(super) fn accept<F: Future<Output = ()> + Send>(
    mut request: Request,
    unwrap: Unwrap,
    then: impl FnOnce(WebSocket) -> F + Send + 'static,
) -> Result<Response, Refused> {
    let response = create_response_with_body(&request, Body::empty).or(Err(Refused::BadRequest))?;
    let upgrade = hyper::upgrade::on(&mut request);
    tokio::spawn(async move {
        let connection = upgrade.await.ok().and_then(unwrap)?;
        then(WebSocket::new(connection)).await;
        Some(())
    });
    Ok(response)
}

pub(super) fn open(stream: WebSocket, session: Session) -> impl Future<Output = ()> {
    session.socket.send(Session::greeting(&new_id(), &[]).into());
    carry(stream, session)
}

pub(super) async fn carry(WebSocket { mut reader, writer }: WebSocket, mut session: Session) {
    let socket = session.socket.clone();
    socket.attach(writer);
    let (mut alarm, reply) = (pin!(sleep_until(session.alarm)), |it: &[u8]| socket.send_frame(it));
    loop {
        tokio::select! {
            biased;
            () = &mut alarm => session.on_alarm(),
            () = socket.write_until_closed() => break,
            text = reader.text(&reply) => match text {
                Some(text) => session.hear(&text).await,
                None => break,
            },
        }
        if alarm.deadline() != session.alarm {
            alarm.as_mut().reset(session.alarm);
        }
    }
    drop(session);
    if let Some((writer, last_packets)) = socket.detach() {
        // Boxed, or every socket would keep room for it.
        let closing =
            Box::pin(timeout(PONG_WITHIN, WebSocket { reader, writer }.close(last_packets)));
        let _may_have_gone = closing.await;
    }
}
