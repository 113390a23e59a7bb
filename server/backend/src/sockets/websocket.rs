//! Carries a session over a WebSocket. One task reads, writes and keeps its time.

use std::pin::pin;

use axum::extract::ws::{Message, WebSocket};
use futures::{SinkExt, StreamExt};
use tokio::time::{sleep_until, timeout};

use super::Packet;
use super::session::{PONG_WITHIN, Session};
use crate::ids::new_id;

pub(super) async fn open(mut stream: WebSocket, session: Session) {
    if write(&mut stream, vec![Session::greeting(&new_id(), &[]).into()]).await {
        carry(&mut stream, session).await;
    }
}

pub(super) async fn carry(stream: &mut WebSocket, mut session: Session) {
    let mut alarm = pin!(sleep_until(session.alarm));
    loop {
        tokio::select! {
            biased;
            () = &mut alarm => session.on_alarm(),
            packets = session.socket.outgoing() => {
                let Some(packets) = packets else { break };
                if !write(stream, packets).await {
                    return;
                }
            }
            message = stream.next() => match message {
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
    let _may_have_gone = timeout(PONG_WITHIN, stream.close()).await;
}

/// In one system call. Says whether the client took them in time.
async fn write(stream: &mut WebSocket, packets: Vec<Packet>) -> bool {
    let writing = async {
        for packet in packets {
            stream.feed(Message::Text(packet.0)).await?;
        }
        stream.flush().await
    };
    matches!(timeout(PONG_WITHIN, writing).await, Ok(Ok(())))
}
