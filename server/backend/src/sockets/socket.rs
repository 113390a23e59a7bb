//! A game's end of one socket: the packets that are waiting to go out to it.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Poll, Waker};

use serde::Serialize;
use tokio::sync::watch;

use super::Packet;

/// A client that is this far behind is cut off, and starts afresh when it connects again. It leaves
/// room for the host to hear of 5,000 skills at once.
const MAX_WAITING_BYTES: usize = 1 << 20;
/// A connection keeps a buffer as large as its largest write.
const WRITE_BYTES: usize = 16 << 10;

#[derive(Clone, Default)]
pub struct Socket(Arc<Mutex<Queue>>);

#[derive(Default)]
struct Queue {
    packets: VecDeque<Packet>,
    bytes: usize,
    is_closed: bool,
    writer: Option<Waker>,
    /// Only for a socket whose end someone waits for.
    end: Option<watch::Sender<()>>,
    /// The calls that have come over it and have no reply yet.
    calls: usize,
}

impl Socket {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: impl FnOnce(&mut Queue)) {
        let mut queue = self.queue();
        if !queue.is_closed {
            change(&mut queue);
            if queue.is_closed {
                queue.end = None;
            }
            queue.writer.take().into_iter().for_each(Waker::wake);
        }
    }

    pub fn emit(&self, event: &str, body: &impl Serialize) {
        self.send(Packet::event(event, body));
    }

    pub fn send(&self, packet: Packet) {
        self.change(|queue| {
            queue.bytes += packet.len();
            queue.packets.push_back(packet);
            if queue.bytes > MAX_WAITING_BYTES {
                (queue.packets, queue.is_closed) = (VecDeque::new(), true);
            }
        });
    }

    /// The stock client does not connect again after this.
    pub fn shut_out(&self) {
        self.send(Packet::DISCONNECT);
        self.close();
    }

    /// What is already waiting still goes out.
    pub(super) fn close(&self) {
        self.change(|queue| queue.is_closed = true);
    }

    /// Ahead of what the game has said since it let the socket in.
    pub(super) fn accept(&self, packet: Packet) {
        let mut queue = self.queue();
        queue.bytes += packet.len();
        queue.packets.push_front(packet);
    }

    /// In place of what the game has said, which may not have become durable.
    pub(super) fn refuse(&self, packet: Packet) {
        *self.queue() = Queue { is_closed: true, ..Queue::default() };
        self.accept(packet);
    }

    /// One write's worth, or `None` at the end. Safe to cancel.
    pub(super) async fn outgoing(&self) -> Option<Vec<Packet>> {
        poll_fn(|context| {
            let (mut queue, mut packets, mut bytes) = (self.queue(), Vec::new(), 0);
            while bytes < WRITE_BYTES
                && let Some(packet) = queue.packets.pop_front()
            {
                bytes += packet.len();
                packets.push(packet);
            }
            queue.bytes -= bytes;
            if packets.is_empty() && !queue.is_closed {
                queue.writer = Some(context.waker().clone());
                return Poll::Pending;
            }
            Poll::Ready(Some(packets).filter(|it| !it.is_empty()))
        })
        .await
    }

    pub async fn closed(&self) {
        let mut end = None;
        self.change(|queue| end = Some(queue.end.get_or_insert_default().subscribe()));
        if let Some(mut end) = end {
            let _sender_has_gone = end.changed().await;
        }
    }

    pub fn calls_under_way(&self) -> usize {
        self.queue().calls
    }

    pub(super) fn begin_call(&self) {
        self.queue().calls += 1;
    }

    pub(super) fn end_call(&self) {
        self.queue().calls -= 1;
    }

    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_client_that_falls_too_far_behind_is_cut_off_and_one_that_keeps_up_is_not() {
        let (deaf, reader) = (Socket::default(), Socket::default());
        let packet = Packet::from("4".repeat(WRITE_BYTES));
        for _ in 0..=MAX_WAITING_BYTES / WRITE_BYTES {
            deaf.send(packet.clone());
            reader.send(packet.clone());
            assert_eq!(reader.outgoing().await.unwrap().len(), 1);
        }
        assert!(deaf.outgoing().await.is_none());
    }

    #[tokio::test]
    async fn a_refused_client_hears_nothing_that_the_game_said_meanwhile() {
        let socket = Socket::default();
        socket.emit("quiz:hello", &());
        socket.refuse(Packet::from("44".to_owned()));
        let heard = socket.outgoing().await.unwrap();
        assert_eq!(Vec::from_iter(heard.iter().map(|it| it.0.as_str())), ["44"]);
        assert!(socket.outgoing().await.is_none());
    }
}
