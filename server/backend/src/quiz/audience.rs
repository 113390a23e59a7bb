//! The sockets that each game has on this node, and the pace at which its news goes out to them.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use socketioxide::SocketIo;
use stihia_shared::Millis;
use stihia_shared::quiz::wire::{Broadcast, NEWS_EVENT, News};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until, timeout_at};

use super::channels::{Channel, emit};

/// Writing to this many sockets takes a few milliseconds, which is all that an answer should wait.
const SECTION_SIZE: usize = 250;
/// For each socket of any game. It is about twice what a write takes, and at this pace the largest
/// game hears a count within a second.
const UNHURRIED_WRITE: Duration = Duration::from_micros(50);
/// Long enough for a phone to have reconnected.
const REPEAT_AFTER_MS: Millis = 2_000;

struct Audience {
    /// How many sockets each section has.
    sections: Vec<usize>,
    news: mpsc::UnboundedSender<Broadcast>,
    /// The `seq` of the latest news that cannot wait.
    urgent: watch::Sender<u64>,
}

#[derive(Clone)]
pub struct Audiences {
    pub io: SocketIo,
    games: Arc<Mutex<HashMap<String, Audience>>>,
    /// When the unhurried writes that have been given a turn will be over.
    booked_until: Arc<Mutex<Instant>>,
}

/// A socket's place in an audience, until it is dropped.
pub struct Place {
    audiences: Audiences,
    game: String,
    pub section: usize,
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut games = self.audiences.games();
        let Some(Audience { sections, .. }) = games.get_mut(&self.game) else { return };
        sections[self.section] -= 1;
        if sections.iter().all(|&count| count == 0) {
            games.remove(&self.game);
        }
    }
}

impl Audiences {
    pub fn new(io: SocketIo) -> Self {
        Self { io, games: Arc::default(), booked_until: Arc::new(Instant::now().into()) }
    }

    fn games(&self) -> MutexGuard<'_, HashMap<String, Audience>> {
        self.games.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn enter(&self, game: &str) -> Place {
        let mut games = self.games();
        let Audience { sections, .. } = games.entry(game.into()).or_insert_with(|| {
            let (news, waiting) = mpsc::unbounded_channel();
            let urgent = watch::Sender::new(0);
            tokio::spawn(self.clone().broadcaster(game.into(), waiting, urgent.subscribe()));
            Audience { sections: Vec::new(), news, urgent }
        });
        let section =
            sections.iter().position(|&count| count < SECTION_SIZE).unwrap_or(sections.len());
        sections.resize(sections.len().max(section + 1), 0);
        sections[section] += 1;
        Place { audiences: self.clone(), game: game.into(), section }
    }

    pub fn socket_count(&self) -> usize {
        self.games().values().flat_map(|audience| &audience.sections).sum()
    }

    pub fn has(&self, game: &str) -> bool {
        self.games().contains_key(game)
    }

    pub fn tell(&self, game: &str, broadcast: Broadcast) {
        if let Some(audience) = self.games().get(game) {
            if !matches!(broadcast.news, News::Answers(_) | News::Roster(_)) {
                audience.urgent.send_replace(broadcast.seq);
            }
            // Its broadcaster lives as long as it does.
            let _ = audience.news.send(broadcast);
        }
    }

    fn section_size(&self, game: &str, section: usize) -> Option<usize> {
        self.games().get(game)?.sections.get(section).copied()
    }

    /// Games share the turns, since many small ones would otherwise write at once like one large.
    fn book_turn(&self, sockets: usize) -> Instant {
        let mut booked_until = self.booked_until.lock().unwrap_or_else(PoisonError::into_inner);
        let turn = Instant::now().max(*booked_until);
        *booked_until = turn + UNHURRIED_WRITE * sockets as u32;
        turn
    }

    /// What players wait for goes out at once. Counts and repeats go a section at a time, so that
    /// they do not hold up answers, unless something urgent is waiting behind them.
    async fn broadcaster(
        self,
        game: String,
        mut waiting: mpsc::UnboundedReceiver<Broadcast>,
        mut urgent: watch::Receiver<u64>,
    ) {
        let (mut repeats, mut told) = (VecDeque::<(Instant, Broadcast)>::new(), 0);
        loop {
            let repeat_at = repeats.front().map(|&(time, _)| time);
            let (next, is_repeat) = tokio::select! {
                next = waiting.recv() => (next, false),
                () = sleep_until(repeat_at.unwrap_or_else(Instant::now)), if repeat_at.is_some() => {
                    (repeats.pop_front().map(|(_, repeat)| repeat), true)
                }
            };
            let Some(broadcast) = next else { return };
            if let Some(news) = broadcast.news.repeated(REPEAT_AFTER_MS).filter(|_| !is_repeat) {
                let time = Instant::now() + Duration::from_millis(REPEAT_AFTER_MS.unsigned_abs());
                repeats.push_back((time, Broadcast { news, seq: broadcast.seq }));
            }
            for section in 0.. {
                let Some(sockets) = self.section_size(&game, section) else { break };
                if *urgent.borrow() <= told {
                    let overtaken = async { urgent.wait_for(|&seq| seq > told).await.is_ok() };
                    let _turn_or_hurry = timeout_at(self.book_turn(sockets), overtaken).await;
                }
                emit(&self.io, Channel::Section(section).of(&game), NEWS_EVENT, &broadcast).await;
            }
            told = broadcast.seq.max(told);
        }
    }
}
