//! A game's end of one socket: the packets that are waiting to go out to it.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Poll, Waker};

use serde::Serialize;
use tokio::sync::watch;
use tokio::time::Instant;

use super::Packet;

/// A client that is this far behind is cut off, and starts afresh when it connects again. It leaves
/// room for the host to hear of 5,000 skills at once.
const MAX_WAITING_BYTES: usize = 1 << 20;
/// A connection keeps a buffer as large as its largest write.
const WRITE_BYTES: usize = 16 << 10;

/// Takes packets and writes them without waiting. Says whether they have all gone out.
pub(super) type Shortcut = Box<dyn FnMut(&mut VecDeque<Packet>) -> bool + Send>;

#[derive(Clone)]
pub struct Socket {
    number: u64,
    queue: Arc<Mutex<Queue>>,
}

#[derive(Default)]
struct Queue {
    packets: VecDeque<Packet>,
    bytes: usize,
    /// Otherwise all of the packets are held.
    is_due: bool,
    written_at: Option<Instant>,
    is_closed: bool,
    /// The socket's task, while it has nothing to write.
    writer: Option<Waker>,
    shortcut: Option<Shortcut>,
    /// Otherwise it may yet be refused, and nothing must go out but by its task.
    is_accepted: bool,
    /// Only for a socket whose end someone waits for.
    end: Option<watch::Sender<()>>,
}

impl Queue {
    fn push(&mut self, packet: Packet) {
        self.bytes += packet.len();
        self.packets.push_back(packet);
        if self.bytes > MAX_WAITING_BYTES {
            (self.packets, self.is_closed) = (VecDeque::new(), true);
        }
    }

    /// Waking the socket's task costs half as much again as the write itself. It still finishes a
    /// write that could not be made at once.
    fn write_now(&mut self) {
        let is_idle = self.is_accepted && self.writer.is_some() && self.bytes <= WRITE_BYTES;
        self.is_due = true;
        if let Some(write) = self.shortcut.as_mut().filter(|_| is_idle) {
            self.is_due = !write(&mut self.packets);
            self.bytes = self.packets.iter().map(Packet::len).sum();
            self.written_at = Some(Instant::now());
        }
    }
}

impl Socket {
    pub(super) fn open() -> Self {
        static OPENED: AtomicU64 = AtomicU64::new(0);
        Self { number: OPENED.fetch_add(1, Ordering::Relaxed), queue: Arc::default() }
    }

    /// No other socket of this node has it.
    pub fn number(&self) -> u64 {
        self.number
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: impl FnOnce(&mut Queue)) {
        let mut queue = self.queue();
        if !queue.is_closed {
            change(&mut queue);
            if queue.is_closed {
                (queue.end, queue.shortcut, queue.is_due) = (None, None, true);
            }
            if queue.is_due {
                queue.writer.take().into_iter().for_each(Waker::wake);
            }
        }
    }

    pub fn emit(&self, event: &str, body: &impl Serialize) {
        self.send(Packet::event(event, body));
    }

    pub fn send(&self, packet: Packet) {
        self.change(|queue| {
            queue.push(packet);
            queue.is_due = true;
        });
    }

    /// The same for a packet that no other is about to follow. The caller's thread writes it.
    pub fn send_now(&self, packet: Packet) {
        self.change(|queue| {
            queue.push(packet);
            queue.write_now();
        });
    }

    pub(super) fn set_shortcut(&self, shortcut: Shortcut) {
        self.change(|queue| queue.shortcut = Some(shortcut));
    }

    /// It goes out with the next packet or beat, and so costs no write. Only for a live socket.
    pub fn hold(&self, packet: Packet) {
        self.change(|queue| queue.push(packet));
    }

    /// What has been held does as well as the beat itself.
    pub fn beat(&self, packet: &Packet) {
        self.change(|queue| {
            if queue.packets.is_empty() {
                queue.push(packet.clone());
            }
            queue.write_now();
        });
    }

    /// `None` while it has a write coming.
    pub fn silent_since(&self) -> Option<Instant> {
        let queue = self.queue();
        queue.written_at.filter(|_| !queue.is_due)
    }

    pub(super) fn is_closed(&self) -> bool {
        self.queue().is_closed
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
        (queue.is_due, queue.is_accepted) = (true, true);
    }

    /// In place of what the game has said, which may not have become durable.
    pub(super) fn refuse(&self, packet: Packet) {
        *self.queue() = Queue { is_closed: true, ..Queue::default() };
        self.accept(packet);
    }

    /// One write's worth, or `None` at the end. It is empty if a write only needs finishing. Safe
    /// to cancel.
    pub(super) async fn outgoing(&self) -> Option<Vec<Packet>> {
        poll_fn(|context| {
            let (mut queue, mut packets, mut bytes) = (self.queue(), Vec::new(), 0);
            if !queue.is_due {
                queue.writer = Some(context.waker().clone());
                return Poll::Pending;
            }
            while bytes < WRITE_BYTES
                && let Some(packet) = queue.packets.pop_front()
            {
                bytes += packet.len();
                packets.push(packet);
            }
            queue.bytes -= bytes;
            queue.is_due = queue.is_closed || !queue.packets.is_empty();
            (queue.writer, queue.written_at) = (None, Some(Instant::now()));
            Poll::Ready(Some(packets).filter(|it| !it.is_empty() || !queue.is_closed))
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

    pub fn is(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[tokio::test]
    async fn what_is_held_goes_out_in_order_with_the_next_packet_or_in_place_of_a_beat() {
        let (socket, packet) = (Socket::open(), |text: &str| Packet::from(text.to_owned()));
        let written = || {
            let packets = socket.outgoing().now_or_never().flatten().unwrap_or_default();
            String::from_iter(packets.iter().map(|it| it.0.as_str()))
        };
        socket.hold(packet("a"));
        assert_eq!(written(), "");
        socket.send(packet("b"));
        assert_eq!(written(), "ab");
        socket.hold(packet("c"));
        assert_eq!(written(), "");
        socket.beat(&packet("beat"));
        assert_eq!(written(), "c");
        socket.beat(&packet("beat"));
        assert_eq!(written(), "beat");
    }

    #[tokio::test]
    async fn the_shortcut_never_overtakes_the_task_and_hands_it_an_unfinished_write() {
        let (socket, (wire, written)) = (Socket::open(), std::sync::mpsc::channel());
        socket.set_shortcut(Box::new(move |packets| {
            let text = String::from_iter(packets.drain(..).map(|it| it.0.to_string()));
            wire.send(text.clone()).is_ok() && text != "large"
        }));
        let send = |text: &str| socket.send_now(text.to_owned().into());
        let taken = || socket.outgoing().now_or_never().map(|it| it.unwrap().len());
        assert_eq!(taken(), None);
        send("before it is accepted");
        socket.accept(Packet::PING);
        assert_eq!(taken(), Some(2));
        send("while the task writes");
        assert_eq!([taken(), taken()], [Some(1), None]);
        send("small");
        send("large");
        assert_eq!([taken(), taken()], [Some(0), None]);
        assert_eq!(Vec::from_iter(written.try_iter()), ["small", "large"]);
    }

    #[tokio::test]
    async fn a_client_that_falls_too_far_behind_is_cut_off_and_one_that_keeps_up_is_not() {
        let (deaf, reader) = (Socket::open(), Socket::open());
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
        let socket = Socket::open();
        socket.emit("quiz:hello", &());
        socket.refuse(Packet::from("44".to_owned()));
        let heard = socket.outgoing().await.unwrap();
        assert_eq!(Vec::from_iter(heard.iter().map(|it| it.0.as_str())), ["44"]);
        assert!(socket.outgoing().await.is_none());
    }
}
