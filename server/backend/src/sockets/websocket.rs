//! Carries a session over a WebSocket. One task reads, keeps its time, and makes the writes that
//! have to wait.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::pin::pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, ready};

use axum::extract::ws::{Message, WebSocket};
use futures::{FutureExt, SinkExt, StreamExt};
use tokio::task::coop::unconstrained;
use tokio::time::{sleep_until, timeout};

use super::Packet;
use super::session::{PONG_WITHIN, Session};
use crate::ids::new_id;

pub(super) async fn open(stream: WebSocket, session: Session) {
    session.socket.send(Session::greeting(&new_id(), &[]).into());
    carry(stream, session).await;
}

#[derive(Clone)]
struct Stream(Arc<Mutex<WebSocket>>);

impl Stream {
    fn lock(&self) -> MutexGuard<'_, WebSocket> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// In one system call.
    fn poll_write(
        &self,
        packets: &mut VecDeque<Packet>,
        context: &mut Context,
    ) -> Poll<Result<(), axum::Error>> {
        let mut stream = self.lock();
        loop {
            ready!(stream.poll_ready_unpin(context))?;
            match packets.pop_front() {
                Some(packet) => stream.start_send_unpin(Message::Text(packet.0))?,
                None => return stream.poll_flush_unpin(context),
            }
        }
    }
}

pub(super) async fn carry(stream: WebSocket, mut session: Session) {
    let stream = Stream(Arc::new(stream.into()));
    let shortcut = stream.clone();
    // A stream that has failed fails for the task too.
    session.socket.set_shortcut(Box::new(move |packets| {
        let writing = unconstrained(poll_fn(|context| shortcut.poll_write(packets, context)));
        matches!(writing.now_or_never(), Some(Ok(())))
    }));
    let mut alarm = pin!(sleep_until(session.alarm));
    loop {
        tokio::select! {
            biased;
            () = &mut alarm => session.on_alarm(),
            packets = session.socket.outgoing() => {
                let Some(mut packets) = packets.map(VecDeque::from) else { break };
                let writing = poll_fn(|context| stream.poll_write(&mut packets, context));
                if !matches!(timeout(PONG_WITHIN, writing).await, Ok(Ok(()))) {
                    return;
                }
            }
            message = poll_fn(|context| stream.lock().poll_next_unpin(context)) => match message {
                Some(Ok(Message::Text(text))) => session.hear(&text).await,
                Some(Ok(Message::Close(_))) => break,
                Some(Ok(_)) => {}
                _ => return,
            },
        }
        if alarm.deadline() != session.alarm {
            alarm.as_mut().reset(session.alarm);
        }
    }
    drop(session);
    let closing = poll_fn(|context| stream.lock().poll_close_unpin(context));
    let _may_have_gone = timeout(PONG_WITHIN, closing).await;
}
