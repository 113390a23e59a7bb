//! The browser's channel to the Arena. The server keeps its views current, and while the socket is down they are polled.

use std::cell::Cell;

use futures::StreamExt;
use futures::future::{Either, LocalBoxFuture, select};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::Millis;
use stihia_shared::arena::wire::{BEAT_EVENT, Clock, Handshake, News};
use stihia_shared::server_clock::ServerClock;

use crate::api::following::Follower;
use crate::api::line::Line;
use crate::api::{Failure, RETRY_MS};
use crate::browser::release::Hold;
use crate::browser::socket::{self, Heard};
use crate::browser::{Notifier, PendingLook, Tasks, local_time, on_resume, read_json, ticking};
use crate::session;

/// One thing is asked for at most this often.
const FETCH_PAUSE_MS: u32 = 100;

#[derive(Clone, Copy)]
pub struct Channel {
    /// The server's time, ticking.
    pub now: RwSignal<Millis>,
    pub toast: RwSignal<Option<String>>,
    /// A move is on its way.
    pub busy: RwSignal<bool>,
    pub character_news: Trigger,
    pub fight_news: Trigger,
    pub tasks: Tasks,
    offline: RwSignal<bool>,
}

impl Channel {
    pub fn open(clock: StoredValue<ServerClock>, offline: RwSignal<bool>) -> Self {
        let channel = Self {
            now: ticking(clock),
            toast: RwSignal::new(None),
            busy: RwSignal::new(false),
            character_news: Trigger::new(),
            fight_news: Trigger::new(),
            tasks: Tasks::here(),
            offline,
        };
        channel.listen(clock);
        channel
    }

    fn listen(self, clock: StoredValue<ServerClock>) {
        let (reconnect, wakes) = Notifier::new();
        on_resume(move || {
            self.refresh();
            reconnect.notify();
        });
        self.tasks.spawn(async move {
            let (line, asked_at) = (Line::default(), Cell::new(None));
            let auth = || {
                asked_at.set(Some(local_time()));
                serde_json::to_string(&Handshake {
                    token: session::current()?.token,
                    arena: true,
                    live: true,
                })
                .ok()
            };
            let hear = |heard: Heard| match line.hear(heard) {
                None => {}
                // The first beat answers the handshake, which makes it a measure of the clock.
                Some(Heard::Event(BEAT_EVENT, json)) => {
                    if let Some((asked_at, Clock { server_time })) =
                        asked_at.take().zip(read_json(json))
                    {
                        clock.update_value(|it| {
                            it.refine(ServerClock::measure(asked_at, server_time, local_time()))
                        });
                    }
                }
                Some(Heard::Event(_, json)) => match read_json(json) {
                    Some(News::Character) => self.character_news.notify(),
                    Some(News::Fight { .. }) => self.fight_news.notify(),
                    _ => self.refresh(),
                },
                Some(_) => self.refresh(),
            };
            socket::keep_listening(&auth, wakes, &hear).await;
        });
    }

    pub fn refresh(self) {
        self.character_news.notify();
        self.fight_news.notify();
    }

    /// Runs `fetch` now, whenever what `watch` reads has changed, and after each `silence_ms`, for
    /// as long as the calling component lives. While the socket is healthy, that costs no call.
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
        let (notifier, mut wakes) = Notifier::new();
        Effect::new(move || {
            watch();
            notifier.notify();
        });
        Tasks::here().spawn(async move {
            let follower = Follower::new(notifier);
            loop {
                let woken = select(wakes.next(), TimeoutFuture::new(silence_ms())).await;
                if matches!(woken, Either::Right(_)) && document().hidden() {
                    continue;
                }
                let failed = follower.run(fetch()).await.is_err_and(|failure| failure.is_passing());
                self.offline.set(failed);
                TimeoutFuture::new(if failed { RETRY_MS } else { FETCH_PAUSE_MS }).await;
                if failed {
                    notifier.notify();
                }
            }
        });
    }

    /// Makes a move, and shows what came of it. While one is on its way, another is ignored.
    pub fn act<T>(self, call: impl Future<Output = Result<T, Failure>> + 'static) {
        self.act_boxed(Box::pin(async { call.await.map(drop) }));
    }

    fn act_boxed(self, call: LocalBoxFuture<'static, Result<(), Failure>>) {
        if self.busy.try_update(|busy| std::mem::replace(busy, true)) == Some(false) {
            let waiting = (PendingLook::on_pressed_control(), Hold::new());
            self.tasks.spawn(async move {
                let _waiting = waiting;
                self.toast.set(call.await.err().map(|failure| failure.text()));
                self.busy.set(false);
                self.refresh();
            });
        }
    }
}
