//! The Arena's sockets on this node, and the pace at which they hear its news.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use stihia_shared::account::UserId;
use stihia_shared::arena::wire::{NEWS_EVENT, News};
use tokio::sync::{Notify, mpsc};
use tokio::time::sleep;

use crate::sockets::{Packet, Socket};

/// News that can wait is merged over at least this.
const MERGED_OVER: Duration = Duration::from_millis(300);
/// It goes to a few sockets at a time, since each then fetches, and moves would wait behind them.
const TOLD_AT_ONCE: usize = 8;
const PAUSE_BETWEEN: Duration = Duration::from_millis(25);

/// With no user, it is for everyone.
type Notice = (Option<UserId>, News);

#[derive(Clone, Default)]
struct Sockets(Arc<Mutex<HashMap<UserId, Vec<Socket>>>>);

impl Sockets {
    fn lock(&self) -> MutexGuard<'_, HashMap<UserId, Vec<Socket>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn of(&self, user: Option<UserId>) -> Vec<Socket> {
        match user {
            Some(user) => self.lock().get(&user).cloned().unwrap_or_default(),
            None => self.lock().values().flatten().cloned().collect(),
        }
    }
}

#[derive(Clone)]
pub struct Audience {
    sockets: Sockets,
    departures: Arc<Notify>,
    urgent: mpsc::UnboundedSender<Notice>,
    unhurried: mpsc::UnboundedSender<Notice>,
}

/// A socket's place in the audience, until it is dropped.
pub struct Seat {
    audience: Audience,
    user: UserId,
    socket: Socket,
}

impl Drop for Seat {
    fn drop(&mut self) {
        let mut sockets = self.audience.sockets.lock();
        let Some(own) = sockets.get_mut(&self.user) else { return };
        own.retain(|socket| !socket.is(&self.socket));
        if own.is_empty() {
            sockets.remove(&self.user);
            self.audience.departures.notify_one();
        }
    }
}

impl Audience {
    pub fn start() -> Self {
        let sockets = Sockets::default();
        let [urgent, unhurried] = [false, true].map(|merges| {
            let (sender, notices) = mpsc::unbounded_channel();
            tokio::spawn(broadcaster(sockets.clone(), notices, merges));
            sender
        });
        Self { sockets, departures: Arc::default(), urgent, unhurried }
    }

    pub fn seat(&self, user: UserId, socket: Socket) -> Seat {
        self.sockets.lock().entry(user).or_default().push(socket.clone());
        Seat { audience: self.clone(), user, socket }
    }

    /// Notified when someone's last socket has gone.
    pub fn departures(&self) -> Arc<Notify> {
        self.departures.clone()
    }

    pub fn users(&self) -> HashSet<UserId> {
        self.sockets.lock().keys().copied().collect()
    }

    pub fn is_empty(&self) -> bool {
        self.sockets.lock().is_empty()
    }

    pub fn socket_count(&self) -> usize {
        self.sockets.lock().values().map(Vec::len).sum()
    }

    pub fn tell(&self, user: Option<UserId>, news: News, urgent: bool) {
        // The broadcasters live as long as this does.
        let _ = if urgent { &self.urgent } else { &self.unhurried }.send((user, news));
    }
}

/// Says each thing once, however often it came while the last were being said.
async fn broadcaster(sockets: Sockets, mut queue: mpsc::UnboundedReceiver<Notice>, merges: bool) {
    let mut notices = Vec::new();
    while queue.recv_many(&mut notices, usize::MAX).await > 0 {
        let (mut said, mut told) = (HashSet::new(), 0);
        for (user, news) in notices.drain(..).filter(|&notice| said.insert(notice)) {
            let packet = Packet::event(NEWS_EVENT, &news);
            for socket in sockets.of(user) {
                socket.send(packet.clone());
                told += 1;
                if merges && told % TOLD_AT_ONCE == 0 {
                    sleep(PAUSE_BETWEEN).await;
                }
            }
        }
        if merges {
            sleep(MERGED_OVER).await;
        }
    }
}
