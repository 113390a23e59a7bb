//! A game's end of one socket: the packets that are waiting to go out to it.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};

use serde::Serialize;
use tokio::sync::watch;
use tokio::time::Instant;

use super::Packet;
use super::frames::FrameWriter;

/// A client that is this far behind is cut off, and starts afresh when it connects again. It leaves
/// room for the host to hear of 5,000 skills at once.
const MAX_WAITING_BYTES: usize = 1 << 20;
/// A reply to a poll ends with the packet that makes it this long.
const POLL_BYTES: usize = 16 << 10;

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
    task: Option<Waker>,
    /// Only a WebSocket has one.
    writer: Option<FrameWriter>,
    /// Otherwise it may yet be refused, and nothing must go out but by its task.
    is_accepted: bool,
    /// Only for a socket whose end someone waits for.
    end: Option<watch::Sender<()>>,
}

impl Queue {
    fn push(&mut self, packet: Packet) {
        self.bytes += packet.len();
        self.packets.push_back(packet);
        self.keep_within_limit();
    }

    fn keep_within_limit(&mut self) {
        let unsent = self.writer.as_ref().map_or(0, FrameWriter::unsent_bytes);
        if self.bytes + unsent > MAX_WAITING_BYTES {
            self.cut_off();
        }
    }

    fn close(&mut self) {
        (self.is_closed, self.is_due, self.end) = (true, true, None);
    }

    fn cut_off(&mut self) {
        (self.packets, self.bytes, self.writer) = (VecDeque::new(), 0, None);
        self.close();
    }

    /// Waking the socket's task costs half as much again as the write itself. It still finishes a
    /// write that could not be made at once.
    fn write_now(&mut self) {
        let was_due = std::mem::replace(&mut self.is_due, true);
        if self.is_accepted && !was_due {
            self.write();
        }
    }

    fn write(&mut self) {
        let Some(writer) = &mut self.writer else { return };
        let Ok(is_done) = writer.write(&mut self.packets) else { return self.cut_off() };
        if self.packets.is_empty() {
            self.bytes = 0;
        }
        (self.is_due, self.written_at) = (!is_done, Some(Instant::now()));
    }

    fn wait(&mut self, context: &Context) {
        self.task.get_or_insert_with(|| context.waker().clone()).clone_from(context.waker());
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
            if queue.is_due {
                queue.task.take().into_iter().for_each(Waker::wake);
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

    /// It goes out with the next packet or beat, and so costs no write. A plain socket has no beat.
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
        self.change(Queue::close);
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
        {
            let mut queue = self.queue();
            *queue = Queue { is_closed: true, writer: queue.writer.take(), ..Queue::default() };
        }
        self.accept(packet);
    }

    pub(super) fn attach(&self, writer: FrameWriter) {
        self.queue().writer = Some(writer);
    }

    /// With the packets that it has yet to write. `None` if it was cut off.
    pub(super) fn detach(&self) -> Option<(FrameWriter, VecDeque<Packet>)> {
        let mut queue = self.queue();
        Some((queue.writer.take()?, std::mem::take(&mut queue.packets)))
    }

    pub(super) fn send_frame(&self, frame: &[u8]) {
        self.change(|queue| {
            queue.writer.iter_mut().for_each(|writer| writer.add_frame(frame));
            queue.is_due = true;
            queue.keep_within_limit();
        });
    }

    /// For a WebSocket. Safe to cancel.
    pub(super) async fn write_until_closed(&self) {
        poll_fn(|context| {
            let mut queue = self.queue();
            while queue.is_due && !queue.is_closed {
                match queue.writer.as_ref().map(|writer| writer.poll_ready(context)) {
                    Some(Poll::Pending) => break,
                    Some(Poll::Ready(Ok(()))) => queue.write(),
                    _ => queue.cut_off(),
                }
            }
            queue.wait(context);
            if queue.is_closed { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
    }

    /// The reply to one poll, or `None` at the end. Safe to cancel.
    pub(super) async fn outgoing(&self) -> Option<Vec<Packet>> {
        poll_fn(|context| {
            let (mut queue, mut packets, mut bytes) = (self.queue(), Vec::new(), 0);
            if !queue.is_due {
                queue.wait(context);
                return Poll::Pending;
            }
            while bytes < POLL_BYTES
                && let Some(packet) = queue.packets.pop_front()
            {
                bytes += packet.len();
                packets.push(packet);
            }
            queue.bytes -= bytes;
            queue.is_due = queue.is_closed || !queue.packets.is_empty();
            queue.written_at = Some(Instant::now());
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
}

#[cfg(test)]
mod tests;
