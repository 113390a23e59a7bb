//! The sockets that each game has on this node, and the pace at which its news goes out to them.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use socketioxide::SocketIo;
use stihia_shared::Millis;
use stihia_shared::quiz::wire::{Broadcast, NEWS_EVENT, News};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until};

use super::sockets::{Channel, emit};

/// Writing to this many sockets takes a few milliseconds, which is all that an answer should wait.
const SECTION_SIZE: usize = 250;
/// At this pace the largest game hears a count within a second.
const SECTION_GAP: Duration = Duration::from_millis(10);
/// Long enough for a phone to have reconnected.
const REPEAT_AFTER_MS: Millis = 2_000;

struct Audience {
    /// How many sockets each section has.
    sections: Vec<usize>,
    news: mpsc::UnboundedSender<Broadcast>,
    /// The `seq` of the latest news that cannot wait.
    urgent: u64,
}

#[derive(Clone)]
pub struct Audiences {
    pub io: SocketIo,
    games: Arc<Mutex<HashMap<String, Audience>>>,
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
        Self { io, games: Arc::default() }
    }

    fn games(&self) -> MutexGuard<'_, HashMap<String, Audience>> {
        self.games.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn enter(&self, game: &str) -> Place {
        let mut games = self.games();
        let Audience { sections, .. } = games.entry(game.into()).or_insert_with(|| {
            let (news, waiting) = mpsc::unbounded_channel();
            tokio::spawn(self.clone().herald(game.into(), waiting));
            Audience { sections: Vec::new(), news, urgent: 0 }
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
        if let Some(audience) = self.games().get_mut(game) {
            if !matches!(broadcast.news, News::Answers(_) | News::Roster(_)) {
                audience.urgent = broadcast.seq;
            }
            // Its herald lives as long as it does.
            let _ = audience.news.send(broadcast);
        }
    }

    /// What players wait for goes out at once. Counts and repeats go a section at a time, so that
    /// they do not hold up answers, unless something urgent is waiting behind them.
    async fn herald(self, game: String, mut waiting: mpsc::UnboundedReceiver<Broadcast>) {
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
                let now = self.games().get(&game).map(|it| (it.sections.len(), it.urgent));
                let Some((_, urgent)) = now.filter(|&(count, _)| section < count) else { break };
                if section > 0 && urgent <= told {
                    sleep(SECTION_GAP).await;
                }
                emit(&self.io, Channel::Section(section).of(&game), NEWS_EVENT, &broadcast).await;
            }
            told = broadcast.seq.max(told);
        }
    }
}
