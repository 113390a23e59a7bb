//! The browser's link to the island. Its socket says what has changed, and the page fetches that.

use futures::StreamExt;
use futures::future::{Either, LocalBoxFuture, select};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use serde::de::IgnoredAny;
use stihia_shared::Millis;
use stihia_shared::arena::Place;
use stihia_shared::arena::rules::Rules;
use stihia_shared::arena::wire::{CharacterView, Handshake, IslandView, News};
use stihia_shared::server_clock::ServerClock;

use crate::api::{self, Failure, RETRY_MS};
use crate::arena_rules;
use crate::browser::release::Hold;
use crate::browser::socket::{self, Heard};
use crate::browser::{Bell, Tasks, local_time, on_resume, session, ticking};

/// A socket can die unnoticed, and an attack must not.
const POLL_MS: u32 = 8_000;
/// One thing is fetched at most this often.
const FETCH_PAUSE_MS: u32 = 150;

/// The island, and what fetching it told about the server's clock.
#[derive(Clone)]
pub struct Arrival {
    island: IslandView,
    clock: ServerClock,
}

impl Arrival {
    pub async fn fetch(place: Option<Place>, listed: Option<usize>) -> Result<Self, Failure> {
        let sent_at = local_time();
        let island = api::arena_island(place, None, listed).await?;
        Ok(Self {
            clock: ServerClock::measure(sent_at, island.me.server_time, local_time()),
            island,
        })
    }
}

#[derive(Clone, Copy)]
pub struct Link {
    island: RwSignal<IslandView>,
    /// The place whose list is wanted, if it is not the character's own.
    pub looking_at: RwSignal<Option<Place>>,
    /// How much of that list, if more than a page.
    pub listed: RwSignal<Option<usize>>,
    /// The server's time, ticking.
    pub now: RwSignal<Millis>,
    pub toast: RwSignal<Option<String>>,
    /// A move is on its way.
    pub busy: RwSignal<bool>,
    pub rules: StoredValue<Rules>,
    pub island_news: Trigger,
    pub character_news: Trigger,
    pub fight_news: Trigger,
    pub tasks: Tasks,
    offline: RwSignal<bool>,
}

impl Link {
    /// `on_lost` runs once the account or its character has gone.
    pub fn open(first: Arrival, offline: RwSignal<bool>, on_lost: Callback<()>) -> Self {
        let clock = StoredValue::new(first.clock);
        let link = Self {
            island: RwSignal::new(first.island),
            looking_at: RwSignal::new(None),
            listed: RwSignal::new(None),
            now: ticking(clock),
            toast: RwSignal::new(None),
            busy: RwSignal::new(false),
            rules: StoredValue::new(arena_rules()),
            island_news: Trigger::new(),
            character_news: Trigger::new(),
            fight_news: Trigger::new(),
            tasks: Tasks::here(),
            offline,
        };
        let wanted = Memo::new(move |_| (link.looking_at.get(), link.listed.get()));
        let watch = move || (link.character_news.track(), wanted.track()).0;
        link.follow(
            watch,
            || POLL_MS,
            move || async move {
                let (place, listed) = wanted.get_untracked();
                match Arrival::fetch(place, listed).await {
                    Ok(arrival) => {
                        clock.update_value(|estimate| estimate.refine(arrival.clock));
                        link.island.set(arrival.island);
                    }
                    Err(failure) if failure.is_passing() => return Err(failure),
                    Err(_) => on_lost.run(()),
                }
                Ok(())
            },
        );
        link.listen();
        link
    }

    fn listen(self) {
        let (reconnect, rings) = Bell::new();
        on_resume(move || {
            self.refresh();
            reconnect.ring();
        });
        let auth = || {
            serde_json::to_string(&Handshake { token: session::current()?.token, arena: true }).ok()
        };
        let hear = move |heard: Heard| {
            let Heard::Event(_, event) = heard else { return self.refresh() };
            match serde_json::from_slice(event) {
                Ok((IgnoredAny, News::Island)) => self.island_news.notify(),
                Ok((IgnoredAny, News::Character)) => self.character_news.notify(),
                Ok((IgnoredAny, News::Fight { .. })) => self.fight_news.notify(),
                Err(_) => self.refresh(),
            }
        };
        self.tasks.spawn(async move { socket::keep_listening(&auth, rings, &hear).await });
    }

    pub fn refresh(self) {
        self.character_news.notify();
        self.fight_news.notify();
    }

    /// A part of the island that notifies only when that part changes.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&IslandView) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.island.with(&read))
    }

    pub fn watch_me<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&CharacterView) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        self.watch(move |island| read(&island.me))
    }

    pub fn peek<T>(self, read: impl FnOnce(&IslandView) -> T) -> T {
        self.island.with_untracked(read)
    }

    /// Runs `fetch` now, whenever what `watch` reads has changed, and after each `silence_ms`, for
    /// as long as the calling component lives.
    pub fn follow<F: Future<Output = Result<(), Failure>> + 'static>(
        self,
        watch: impl Fn() + 'static,
        silence_ms: impl Fn() -> u32 + 'static,
        fetch: impl Fn() -> F + 'static,
    ) {
        self.follow_boxed(
            Box::new(watch),
            Box::new(silence_ms),
            Box::new(move || Box::pin(fetch())),
        );
    }

    /// Not generic, so that it is compiled once.
    fn follow_boxed(
        self,
        watch: Box<dyn Fn()>,
        silence_ms: Box<dyn Fn() -> u32>,
        fetch: Box<dyn Fn() -> LocalBoxFuture<'static, Result<(), Failure>>>,
    ) {
        let (bell, mut rings) = Bell::new();
        Effect::new(move || {
            watch();
            bell.ring();
        });
        Tasks::here().spawn(async move {
            loop {
                let woken = select(rings.next(), TimeoutFuture::new(silence_ms())).await;
                if matches!(woken, Either::Right(_)) && document().hidden() {
                    continue;
                }
                let failed = fetch().await.is_err_and(|failure| failure.is_passing());
                self.offline.set(failed);
                TimeoutFuture::new(if failed { RETRY_MS } else { FETCH_PAUSE_MS }).await;
                if failed {
                    bell.ring();
                }
            }
        });
    }

    /// Makes a move, once: a repeat could buy or spend twice. What came of it is then fetched.
    /// While one is on its way, another is ignored.
    pub fn act<T>(self, call: impl Future<Output = Result<T, Failure>> + 'static) {
        self.act_boxed(Box::pin(async { call.await.map(drop) }));
    }

    fn act_boxed(self, call: LocalBoxFuture<'static, Result<(), Failure>>) {
        if self.busy.try_update(|busy| std::mem::replace(busy, true)) == Some(false) {
            self.tasks.spawn(async move {
                let _no_reload = Hold::new();
                self.toast.set(call.await.err().map(|failure| failure.0.message));
                self.busy.set(false);
                self.refresh();
            });
        }
    }
}
