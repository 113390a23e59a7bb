//! The sockets that each game has on this node, and what each of them is told.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::Serialize;
use stihia_shared::Millis;
use stihia_shared::account::{Caller, UserId};
use stihia_shared::quiz::game::QuizGame;
use stihia_shared::quiz::wire::{
    Briefing, Broadcast, HELLO_EVENT, Role, STAFF_EVENT, STATE_EVENT, StaffNews,
};
use stihia_shared::refusal::Refusal;
use tokio::sync::watch;

use super::broadcaster::{Broadcaster, Delivery, Letter, Pace, SECTION_SIZE, Sockets};
use crate::sockets::{Feed, Membership, Packet, Socket, Wish};

const VIEW_PAUSE: Duration = Duration::from_millis(400);

#[derive(Clone)]
struct Listener {
    socket: Socket,
    by: Caller,
    /// For a live socket, the `seq` that its hello had.
    greeted_at: Option<u64>,
    /// The host or the projector.
    is_in_front: bool,
}

struct Audience {
    members: HashMap<UserId, Vec<Listener>>,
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
        let Some(Audience { members, watchers, .. }) = games.get_mut(&self.game) else { return };
        let own = members.entry(user).or_default();
        own.retain(|it| !it.socket.is(&self.listener.socket));
        if own.is_empty() {
            members.remove(&user);
            watchers.remove(&user);
        }
        if members.is_empty() {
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
        let audience = games.entry(id.clone()).or_insert_with(|| Audience {
            members: HashMap::new(),
            watchers: HashSet::new(),
            broadcaster: Broadcaster::start(
                self.sockets_of(id.clone()),
                game.seq(),
                self.pace.clone(),
            ),
            news: watch::Sender::new(()),
            changes: watch::Sender::new(()),
            crowd_changes: watch::Sender::new(()),
        });
        audience
            .members
            .entry(by.id)
            .or_insert_with(|| Vec::with_capacity(1))
            .push(listener.clone());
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
        self.games().values().flat_map(|audience| audience.members.values()).map(Vec::len).sum()
    }

    pub fn has(&self, id: &str) -> bool {
        self.games().contains_key(id)
    }

    fn sockets_of(&self, id: String) -> Sockets {
        let audiences = self.clone();
        Box::new(move |live, is_wanted| {
            let listeners = audiences
                .listeners(&id, |it| it.greeted_at.is_some() == live && is_wanted(&it.socket));
            listeners.into_iter().map(|it| it.socket).collect()
        })
    }

    fn listeners(&self, id: &str, mut is_wanted: impl FnMut(&Listener) -> bool) -> Vec<Listener> {
        let games = self.games();
        let all = games.get(id).into_iter().flat_map(|it| it.members.values()).flatten();
        all.filter(|it| is_wanted(it)).cloned().collect()
    }

    /// Briefings are made now, while the game stands still, and go out at the broadcaster's pace.
    pub async fn tell(&self, id: &str, game: &QuizGame, now: Millis, broadcast: Broadcast) {
        let Some(broadcaster) = self.games().get(id).map(|audience| {
            audience.news.send_replace(());
            audience.changes.send_replace(());
            audience.broadcaster.clone()
        }) else {
            return;
        };
        let (briefing, mut to) = (game.briefing_for(&broadcast.news, now), Vec::new());
        let can_wait = game.is_crowded() && broadcast.news.is_count();
        for Listener { socket, by, greeted_at, is_in_front } in
            self.listeners(id, |it| it.greeted_at < Some(broadcast.seq))
        {
            let delivery = match greeted_at {
                Some(_) if briefing.is_some() => {
                    game.addressee(by).map_or(Delivery::Plain, |it| Delivery::Briefed(it.into()))
                }
                Some(_) if can_wait && !is_in_front => Delivery::Held,
                _ => Delivery::Plain,
            };
            to.push((socket, delivery));
            if briefing.is_some() && to.len() % SECTION_SIZE == 0 {
                tokio::task::yield_now().await;
            }
        }
        broadcaster.send(Letter { broadcast, briefing, to }).await;
    }

    pub fn tell_watchers(&self, id: &str, news: &StaffNews) {
        if let Some(audience) = self.games().get(id) {
            let packet = Packet::event(STAFF_EVENT, news);
            let watchers = audience.watchers.iter().filter_map(|user| audience.members.get(user));
            watchers.flatten().for_each(|it| it.socket.send(packet.clone()));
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
        for Listener { socket, by, greeted_at, .. } in
            audience.members.get(&user).into_iter().flatten()
        {
            if greeted_at.is_some()
                && told != Some(socket.number())
                && let Ok(briefing) = game.briefing(*by, now)
            {
                socket.emit(STATE_EVENT, &briefing);
            }
        }
    }

    /// With no role the member is out.
    pub fn seat(&self, id: &str, user: UserId, role: Option<Role>) {
        let mut games = self.games();
        let Some(Audience { members, watchers, .. }) = games.get_mut(id) else { return };
        let Some(own) = members.get(&user) else { return };
        match role {
            None => own.iter().for_each(|it| it.socket.shut_out()),
            Some(Role::Player) => _ = watchers.remove(&user),
            Some(Role::Observer | Role::Host) => _ = watchers.insert(user),
        }
    }
}
