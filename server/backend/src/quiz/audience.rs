//! The sockets that each game has on this node, and what each of them is told.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::Serialize;
use stihia_shared::Millis;
use stihia_shared::account::{Caller, UserId};
use stihia_shared::quiz::game::QuizGame;
use stihia_shared::quiz::wire::{
    Briefing, Broadcast, HELLO_EVENT, News, Role, STAFF_EVENT, STATE_EVENT, StaffNews,
};
use stihia_shared::refusal::Refusal;
use tokio::sync::watch;

use super::broadcaster::{Broadcaster, Letter, Pace, SECTION_SIZE};
use super::listeners::{Listener, Listeners};
use crate::sockets::{Feed, Membership, Packet, Socket, Wish};

const VIEW_PAUSE: Duration = Duration::from_millis(400);
/// Past this many sockets in all games, counting answers aloud would be most of a node's work.
const BUSY_NODE: usize = 2_000;

struct Audience {
    listeners: Listeners,
    /// The host and the observers.
    watchers: HashSet<UserId>,
    broadcaster: Broadcaster,
    news: watch::Sender<()>,
    /// Also for what makes news only later, such as each answer.
    changes: watch::Sender<()>,
    /// The same, but only while the room is crowded.
    crowd_changes: watch::Sender<()>,
}

#[derive(Clone, Default)]
pub struct Audiences {
    games: Arc<Mutex<HashMap<String, Audience>>>,
    socket_count: Arc<AtomicUsize>,
    pace: Pace,
}

/// A socket's place in an audience, until it is dropped.
pub struct Place {
    audiences: Audiences,
    game: String,
    listener: Listener,
    /// When the views that it follows are due again.
    changes: watch::Receiver<()>,
    /// For the host and the projector, whose counts should move faster than a crowd's news does.
    pub crowd_changes: Option<watch::Receiver<()>>,
}

impl Membership for Place {
    fn feed(&self, _: &Wish) -> Option<Feed> {
        Some(Feed { changes: self.changes.clone(), pause: VIEW_PAUSE, stale_after: Duration::MAX })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let (mut games, user) = (self.audiences.games(), self.listener.by.id);
        self.audiences.socket_count.fetch_sub(1, Ordering::Relaxed);
        let Some(Audience { listeners, watchers, .. }) = games.get_mut(&self.game) else { return };
        listeners.remove(&self.listener);
        if !listeners.has(user) {
            watchers.remove(&user);
        }
        if listeners.is_empty() {
            games.remove(&self.game);
        }
    }
}

#[derive(Serialize)]
struct Hello {
    #[serde(flatten)]
    briefing: Briefing,
    calls: bool,
}

impl Audiences {
    fn games(&self) -> MutexGuard<'_, HashMap<String, Audience>> {
        self.games.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs in the game's room, so the socket misses nothing between its hello and the news.
    pub fn enter(
        &self,
        (id, game, now): (String, &QuizGame, Millis),
        socket: Socket,
        by: Caller,
        is_live: bool,
    ) -> Result<Place, Refusal> {
        let is_in_front = game.role(by.id)? == Role::Host || by.id == UserId::SCREEN;
        if is_live {
            socket.emit(HELLO_EVENT, &Hello { briefing: game.briefing(by, now)?, calls: true });
        }
        let listener =
            Listener { socket, by, greeted_at: is_live.then(|| game.seq()), is_in_front };
        let mut games = self.games();
        let audience = games.entry(id.clone()).or_insert_with(|| {
            let listeners = Listeners::default();
            Audience {
                broadcaster: Broadcaster::start(listeners.clone(), game.seq(), self.pace.clone()),
                listeners,
                watchers: HashSet::new(),
                news: watch::Sender::new(()),
                changes: watch::Sender::new(()),
                crowd_changes: watch::Sender::new(()),
            }
        });
        audience.listeners.add(listener.clone());
        self.socket_count.fetch_add(1, Ordering::Relaxed);
        if game.sees_skills(by.id) == Ok(true) {
            audience.watchers.insert(by.id);
        }
        Ok(Place {
            audiences: self.clone(),
            game: id,
            listener,
            changes: if is_in_front { &audience.changes } else { &audience.news }.subscribe(),
            crowd_changes: (is_in_front && is_live).then(|| audience.crowd_changes.subscribe()),
        })
    }

    pub fn socket_count(&self) -> usize {
        self.socket_count.load(Ordering::Relaxed)
    }

    pub fn has(&self, id: &str) -> bool {
        self.games().contains_key(id)
    }

    /// Briefings are made now, while the game stands still, and go out at the broadcaster's pace.
    pub async fn tell(&self, id: &str, game: &QuizGame, now: Millis, broadcast: Broadcast) {
        let Some((broadcaster, listeners)) = self.games().get(id).map(|audience| {
            audience.news.send_replace(());
            audience.changes.send_replace(());
            (audience.broadcaster.clone(), audience.listeners.clone())
        }) else {
            return;
        };
        let (briefing, mut to) = (game.briefing_for(&broadcast.news, now), Vec::new());
        let can_wait = match broadcast.news {
            News::Answers(_) => game.is_crowded() || self.socket_count() > BUSY_NODE,
            News::Roster(_) => game.is_crowded(),
            _ => false,
        };
        let is_told_now = |it: &Listener| it.lacks(broadcast.seq) && !(can_wait && it.is_patient());
        for listener in listeners.pick(is_told_now) {
            let is_briefed = briefing.is_some() && listener.is_live();
            let addressee = is_briefed.then(|| game.addressee(listener.by).ok()).flatten();
            to.push((listener.socket, addressee.map(Box::new)));
            if is_briefed && to.len() % SECTION_SIZE == 0 {
                tokio::task::yield_now().await;
            }
        }
        broadcaster.send(Letter { broadcast, briefing, to, can_wait }).await;
    }

    pub fn tell_watchers(&self, id: &str, news: &StaffNews) {
        if let Some(audience) = self.games().get(id) {
            let packet = Packet::event(STAFF_EVENT, news);
            for &user in &audience.watchers {
                audience.listeners.for_each_of(user, |it| it.socket.send(packet.clone()));
            }
            audience.news.send_replace(());
        }
    }

    /// Something has changed that only this member's own screens show at once. The socket with the
    /// number `told` has learnt it from a reply.
    pub fn brief(&self, id: &str, game: &QuizGame, now: Millis, user: UserId, told: Option<u64>) {
        let games = self.games();
        let Some(audience) = games.get(id) else { return };
        let _may_have_no_receiver = audience.changes.send(());
        if game.is_crowded() {
            let _may_have_no_receiver = audience.crowd_changes.send(());
        }
        audience.listeners.for_each_of(user, |it| {
            if it.is_live()
                && told != Some(it.socket.number())
                && let Ok(briefing) = game.briefing(it.by, now)
            {
                it.socket.emit(STATE_EVENT, &briefing);
            }
        });
    }

    /// With no role the member is out.
    pub fn seat(&self, id: &str, user: UserId, role: Option<Role>) {
        let mut games = self.games();
        let Some(Audience { listeners, watchers, .. }) = games.get_mut(id) else { return };
        match role {
            _ if !listeners.has(user) => {}
            None => listeners.for_each_of(user, |it| it.socket.shut_out()),
            Some(Role::Player) => _ = watchers.remove(&user),
            Some(Role::Observer | Role::Host) => _ = watchers.insert(user),
        }
    }
}
