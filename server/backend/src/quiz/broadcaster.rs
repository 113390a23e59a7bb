//! Sends a game's news to its sockets in order, at a pace that does not hold up answers. It also
//! repeats news to plain sockets, and keeps the beat of live ones.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use serde::Serialize;
use stihia_shared::Millis;
use stihia_shared::calls::BEAT_AFTER_MS;
use stihia_shared::quiz::wire::{Addressee, BEAT_EVENT, Beat, Briefing, Broadcast, NEWS_EVENT};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until, timeout_at};

use super::listeners::{Listener, Listeners};
use crate::sockets::{Packet, Socket};

/// Writing to this many sockets takes a few milliseconds, which is all that an answer should wait.
pub const SECTION_SIZE: usize = 250;
/// For each socket of any game. It is about twice what a write takes, and at this pace the largest
/// game hears a count within a second.
const UNHURRIED_WRITE: Duration = Duration::from_micros(50);
/// Long enough for a phone to have reconnected.
const REPEAT_AFTER_MS: Millis = 2_000;
const BEAT_AFTER: Duration = Duration::from_millis(BEAT_AFTER_MS as u64);
/// The beats that come due within this go out together.
const BEATS_APART: Duration = Duration::from_millis(600);
/// Each may hold a briefing for every player, so past this the room waits.
const WAITING_LETTERS: usize = 16;

/// One piece of news, and those who are to get it.
pub struct Letter {
    pub broadcast: Broadcast,
    pub briefing: Option<Briefing>,
    /// Those who are briefed have an addressee.
    pub to: Vec<(Socket, Option<Box<Addressee>>)>,
    /// The patient are not in `to`, and get it with their next write. A crowd's counts would
    /// otherwise be half of all writes.
    pub can_wait: bool,
}

/// When the unhurried writes that have been given a turn will be over. Games share the turns, since
/// many small ones would otherwise write at once like one large.
#[derive(Clone, Default)]
pub struct Pace(Arc<Mutex<Option<Instant>>>);

impl Pace {
    fn book_turn(&self, sockets: usize) -> Instant {
        let mut booked_until = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let turn = booked_until.map_or_else(Instant::now, |it| it.max(Instant::now()));
        *booked_until = Some(turn + UNHURRIED_WRITE * sockets as u32);
        turn
    }
}

/// Its task ends with the last copy of it.
#[derive(Clone)]
pub struct Broadcaster {
    letters: mpsc::Sender<Letter>,
    /// The `seq` of the latest news that cannot wait.
    urgent: watch::Sender<u64>,
}

impl Broadcaster {
    pub fn start(listeners: Listeners, seq: u64, pace: Pace) -> Self {
        let ((letters, waiting), urgent) = (mpsc::channel(WAITING_LETTERS), watch::Sender::new(0));
        tokio::spawn(Task { listeners, pace, urgent: urgent.subscribe(), told: seq }.run(waiting));
        Self { letters, urgent }
    }

    pub async fn send(&self, letter: Letter) {
        if !letter.broadcast.news.is_count() {
            self.urgent.send_replace(letter.broadcast.seq);
        }
        let _task_lives_as_long = self.letters.send(letter).await;
    }
}

struct Task {
    listeners: Listeners,
    pace: Pace,
    urgent: watch::Receiver<u64>,
    told: u64,
}

impl Task {
    async fn run(mut self, mut letters: mpsc::Receiver<Letter>) {
        let mut repeats = VecDeque::<(Instant, Packet)>::new();
        let mut beat_at = Instant::now() + BEAT_AFTER;
        loop {
            let repeat_at = repeats.front().map(|&(time, _)| time);
            tokio::select! {
                biased;
                letter = letters.recv() => {
                    let Some(letter) = letter else { return };
                    let Broadcast { news, seq } = &letter.broadcast;
                    if let Some(news) = news.repeated(REPEAT_AFTER_MS) {
                        let time = Instant::now() + Duration::from_millis(REPEAT_AFTER_MS.unsigned_abs());
                        repeats.push_back((time, Packet::event(NEWS_EVENT, &Broadcast { news, seq: *seq })));
                    }
                    self.deliver(letter).await;
                }
                () = sleep_until(repeat_at.unwrap_or(beat_at)), if repeat_at.is_some() => {
                    if let Some((_, packet)) = repeats.pop_front() {
                        let plain = self.listeners.pick(|it| !it.is_live());
                        self.write_to(&plain, |socket| socket.send_now(packet.clone())).await;
                    }
                }
                () = sleep_until(beat_at) => beat_at = self.beat().await,
            }
        }
    }

    async fn deliver(&mut self, Letter { broadcast, briefing, to, can_wait }: Letter) {
        let plain = Packet::event(NEWS_EVENT, &broadcast);
        let mut briefed = briefing.map(|briefing| Briefed::new(&broadcast, briefing));
        if can_wait {
            let common = briefed.as_ref().map_or_else(|| plain.clone(), Briefed::common_packet);
            self.listeners.for_each(|it| {
                if it.is_patient() && it.lacks(broadcast.seq) {
                    it.socket.hold(common.clone());
                }
            });
        }
        let send =
            if broadcast.news.comes_before_question() { Socket::hold } else { Socket::send_now };
        let mut to = to.into_iter();
        while to.len() > 0 {
            self.wait_for_turn(to.len().min(SECTION_SIZE)).await;
            for (socket, addressee) in to.by_ref().take(SECTION_SIZE) {
                let own = briefed.as_mut().zip(addressee).map(|(it, to)| it.packet(*to));
                send(&socket, own.unwrap_or_else(|| plain.clone()));
            }
        }
        self.told = broadcast.seq.max(self.told);
    }

    /// Writes to the live sockets that have been silent for too long, and says when to look again.
    async fn beat(&mut self) -> Instant {
        let now = Instant::now();
        let mut next = now + BEAT_AFTER;
        let silent = self.listeners.pick(|it| {
            let since = it.is_live().then(|| it.socket.silent_since()).flatten();
            let due_at = since.unwrap_or(now) + BEAT_AFTER;
            if due_at > now {
                next = next.min(due_at);
            }
            due_at <= now
        });
        let packet = Packet::event(BEAT_EVENT, &Beat { seq: self.told });
        self.write_to(&silent, |socket| socket.beat(&packet)).await;
        next.max(now + BEATS_APART)
    }

    async fn write_to(&mut self, listeners: &[Listener], write: impl Fn(&Socket)) {
        for section in listeners.chunks(SECTION_SIZE) {
            self.wait_for_turn(section.len()).await;
            section.iter().for_each(|it| write(&it.socket));
        }
    }

    /// What players wait for goes out at once. The rest goes a section at a time, unless something
    /// urgent is waiting behind it.
    async fn wait_for_turn(&mut self, sockets: usize) {
        let told = self.told;
        if *self.urgent.borrow() <= told {
            let overtaken = async { self.urgent.wait_for(|&seq| seq > told).await.is_ok() };
            let _turn_or_hurry = timeout_at(self.pace.book_turn(sockets), overtaken).await;
        }
        // This task makes the writes itself.
        tokio::task::yield_now().await;
    }
}

/// News with its briefing. What is the same for everyone is turned into JSON once.
struct Briefed {
    /// The common part, up to where its object would close.
    head: String,
    own: Briefing,
    buffer: Vec<u8>,
}

impl Briefed {
    fn new(broadcast: &Broadcast, mut own: Briefing) -> Self {
        #[derive(Serialize)]
        struct Common<'a> {
            #[serde(flatten)]
            broadcast: &'a Broadcast,
            #[serde(flatten)]
            tables: Briefing,
        }
        let (names, leaders, results) = (own.names.take(), own.leaders.take(), own.results.take());
        let tables = Briefing { names, leaders, results, ..Briefing::default() };
        let mut head =
            serde_json::to_string(&Common { broadcast, tables }).expect("news is plain JSON");
        head.pop();
        Self { head, own, buffer: Vec::new() }
    }

    fn common_packet(&self) -> Packet {
        Packet::event_from_json(NEWS_EVENT, &[&self.head, "}"])
    }

    fn packet(&mut self, addressee: Addressee) -> Packet {
        self.own.address(addressee);
        self.buffer.clear();
        serde_json::to_writer(&mut self.buffer, &self.own).expect("a briefing is plain JSON");
        let fields = str::from_utf8(&self.buffer[1..]).expect("JSON is UTF-8");
        Packet::event_from_json(
            NEWS_EVENT,
            &[&self.head, if fields == "}" { "" } else { "," }, fields],
        )
    }
}
