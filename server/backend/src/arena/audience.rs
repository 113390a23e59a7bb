//! The Arena's sockets on this node, and the pace at which they hear its news.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use stihia_shared::account::UserId;
use stihia_shared::arena::FightId;
use stihia_shared::arena::wire::{self, BEAT_EVENT, NEWS_EVENT, News};
use stihia_shared::calls::BEAT_AFTER_MS;
use tokio::sync::{Notify, mpsc};
use tokio::time::sleep;

use super::interests::Interests;
use crate::Clock;
use crate::sockets::{Feed, Membership, Packet, Socket, Wish};

/// News that can wait is merged over at least this.
const MERGED_OVER: Duration = Duration::from_millis(300);
/// It goes to a few sockets at a time, since each then needs its views, and moves would wait behind them.
const TOLD_AT_ONCE: usize = 8;
const PAUSE_BETWEEN: Duration = Duration::from_millis(25);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum To {
    Everyone,
    User(UserId),
    /// Only the user's live sockets, which follow a fight that the user is not in.
    Onlooker(UserId),
}

#[derive(Clone)]
struct Listener {
    socket: Socket,
    /// Only a live socket has them.
    interests: Option<Arc<Interests>>,
}

#[derive(Default)]
struct Listeners(Mutex<HashMap<UserId, Vec<Listener>>>);

impl Listeners {
    fn lock(&self) -> MutexGuard<'_, HashMap<UserId, Vec<Listener>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn of(&self, to: To) -> Vec<Listener> {
        match to {
            To::User(user) | To::Onlooker(user) => {
                self.lock().get(&user).cloned().unwrap_or_default()
            }
            To::Everyone => self.lock().values().flatten().cloned().collect(),
        }
    }
}

#[derive(Clone)]
pub struct Audience {
    listeners: Arc<Listeners>,
    departures: Arc<Notify>,
    urgent: mpsc::UnboundedSender<(To, News)>,
    unhurried: mpsc::UnboundedSender<(To, News)>,
}

/// A socket's place in the audience, until it is dropped.
pub struct Seat {
    audience: Audience,
    user: UserId,
    listener: Listener,
}

impl Membership for Seat {
    fn feed(&self, wish: &Wish) -> Option<Feed> {
        Some(self.listener.interests.as_ref()?.feed(wish))
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let mut listeners = self.audience.listeners.lock();
        let Some(own) = listeners.get_mut(&self.user) else { return };
        own.retain(|it| it.socket.number() != self.listener.socket.number());
        if own.is_empty() {
            listeners.remove(&self.user);
            self.audience.departures.notify_one();
        }
    }
}

impl Audience {
    pub fn start(clock: Clock) -> Self {
        let listeners = Arc::<Listeners>::default();
        let [urgent, unhurried] = [false, true].map(|merges| {
            let (sender, notices) = mpsc::unbounded_channel();
            tokio::spawn(broadcaster(listeners.clone(), notices, merges));
            sender
        });
        tokio::spawn(keep_beating(Arc::downgrade(&listeners), clock));
        Self { listeners, departures: Arc::default(), urgent, unhurried }
    }

    pub fn seat(&self, user: UserId, socket: Socket, is_live: bool) -> Seat {
        let listener = Listener { socket, interests: is_live.then(Arc::default) };
        self.listeners.lock().entry(user).or_default().push(listener.clone());
        Seat { audience: self.clone(), user, listener }
    }

    /// Notified when someone's last socket has gone.
    pub fn departures(&self) -> Arc<Notify> {
        self.departures.clone()
    }

    pub fn users(&self) -> HashSet<UserId> {
        self.listeners.lock().keys().copied().collect()
    }

    pub fn is_empty(&self) -> bool {
        self.listeners.lock().is_empty()
    }

    pub fn socket_count(&self) -> usize {
        self.listeners.lock().values().map(Vec::len).sum()
    }

    /// With no user, it is for everyone.
    pub fn tell(&self, user: Option<UserId>, news: News, urgent: bool) {
        self.queue(user.map_or(To::Everyone, To::User), news, urgent);
    }

    pub fn tell_onlookers(&self, fight: FightId, members: &[UserId]) {
        let follows = |it: &Listener| it.interests.as_ref().is_some_and(|it| it.has_fight(fight));
        for (user, own) in self.listeners.lock().iter() {
            if own.iter().any(follows) && !members.contains(user) {
                self.queue(To::Onlooker(*user), News::Fight { fight }, false);
            }
        }
    }

    /// Whoever has made a move sees their fight at once, however slowly the rest are told.
    pub fn show_own_move(&self, user: UserId) {
        self.interests_of(user).for_each(|it| it.wake_fights());
    }

    /// The same for an organiser's order.
    pub fn show_own_order(&self, user: UserId) {
        self.interests_of(user).for_each(|it| _ = it.wake(News::Island));
    }

    fn interests_of(&self, user: UserId) -> impl Iterator<Item = Arc<Interests>> {
        self.listeners.of(To::User(user)).into_iter().filter_map(|it| it.interests)
    }

    fn queue(&self, to: To, news: News, urgent: bool) {
        // The broadcasters live as long as this does.
        let _ = if urgent { &self.urgent } else { &self.unhurried }.send((to, news));
    }
}

/// Says each thing once, however often it came while the last were being said.
async fn broadcaster(
    listeners: Arc<Listeners>,
    mut queue: mpsc::UnboundedReceiver<(To, News)>,
    merges: bool,
) {
    let mut notices = Vec::new();
    while queue.recv_many(&mut notices, usize::MAX).await > 0 {
        let (mut said, mut told) = (HashSet::new(), 0);
        for (to, news) in notices.drain(..).filter(|&notice| said.insert(notice)) {
            let packet = Packet::event(NEWS_EVENT, &news);
            for Listener { socket, interests } in listeners.of(to) {
                let is_sent = match to {
                    To::Everyone => interests.is_none(),
                    To::User(_) => true,
                    To::Onlooker(_) => false,
                };
                if is_sent {
                    socket.send(packet.clone());
                }
                if interests.is_some_and(|it| it.wake(news)) || is_sent {
                    told += 1;
                    if merges && told % TOLD_AT_ONCE == 0 {
                        sleep(PAUSE_BETWEEN).await;
                    }
                }
            }
        }
        if merges {
            sleep(MERGED_OVER).await;
        }
    }
}

pub fn beat(clock: &Clock) -> Packet {
    Packet::event(BEAT_EVENT, &wire::Clock { server_time: clock.now() })
}

async fn keep_beating(listeners: Weak<Listeners>, clock: Clock) {
    loop {
        sleep(Duration::from_millis(BEAT_AFTER_MS.into())).await;
        let Some(listeners) = listeners.upgrade() else { return };
        let (packet, all) = (beat(&clock), listeners.of(To::Everyone));
        all.iter()
            .filter(|it| it.interests.is_some())
            .for_each(|it| it.socket.send(packet.clone()));
    }
}
