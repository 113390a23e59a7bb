//! The browser's client of a game: its copy of the state, and the calls that change it.

mod moves;
mod speaker;
mod sync;

use futures::StreamExt;
use futures::channel::mpsc;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
pub use speaker::{Sound, speaker, start_playing};
use stihia_shared::Millis;
use stihia_shared::quiz::Skill;
pub use stihia_shared::quiz::mirror::Given;
use stihia_shared::quiz::mirror::Mirror;
use stihia_shared::quiz::rules::Rules;
use stihia_shared::quiz::wire::{Me, MyRank, QuestionStatus, QuestionView, Results, State};
use stihia_shared::server_clock::ServerClock;
pub use sync::Fetched;

use crate::api::following::Follower;
use crate::api::{self, Failure, RETRY_MS, line};
use crate::browser::{Notifier, Tasks, ticking};

/// A list is fetched at most this often, however busy the room.
const LIST_PAUSE_MS: u32 = 400;

#[derive(Clone, Copy)]
pub struct GameClient {
    mirror: RwSignal<Mirror>,
    /// For a player, once questions have begun.
    pub rank: Memo<Option<MyRank>>,
    /// The server's time, ticking.
    pub now: RwSignal<Millis>,
    pub offline: RwSignal<bool>,
    /// The socket is down, or is taking long to open.
    pub is_polling: RwSignal<bool>,
    /// What went wrong with the last move.
    pub toast: RwSignal<Option<String>>,
    /// The question whose answer came too late.
    pub late: RwSignal<Option<usize>>,
    /// The skill that is on its way to the server.
    pub pending_skill: RwSignal<Option<Skill>>,
    /// Fires when a skill is played, for those who may know.
    pub skill_played: Trigger,
    pub sound: RwSignal<Sound>,
    clock: StoredValue<ServerClock>,
    /// Counts acknowledged moves, to tell a fetch that began before one of them.
    moves: StoredValue<u64>,
    queue: StoredValue<mpsc::UnboundedSender<moves::Move>, LocalStorage>,
    /// Once a player has asked to leave, being shut out is no news.
    leaving: StoredValue<bool>,
    refresh: Notifier,
    on_refused: Callback<Failure>,
    tasks: Tasks,
}

impl GameClient {
    pub fn open(first: Fetched, on_refused: Callback<Failure>) -> Self {
        let (refresh, refresh_wakes) = Notifier::new();
        let (queue, queued) = mpsc::unbounded();
        let clock = StoredValue::new(first.clock);
        let sound = RwSignal::new(Sound::recall(first.state.demo));
        let mirror = RwSignal::new(Mirror::new(first.state, first.rank));
        let client = Self {
            queue: StoredValue::new_local(queue),
            now: ticking(clock),
            clock,
            mirror,
            rank: Memo::new(move |_| mirror.read().rank().cloned()),
            offline: RwSignal::new(false),
            is_polling: RwSignal::new(false),
            toast: RwSignal::new(None),
            late: RwSignal::new(None),
            pending_skill: RwSignal::new(None),
            skill_played: Trigger::new(),
            sound,
            moves: StoredValue::new(0),
            leaving: StoredValue::new(false),
            refresh,
            on_refused,
            tasks: Tasks::here(),
        };
        client.tasks.spawn(Self::keep_moving(queued));
        client.keep_in_sync(refresh_wakes);
        client
    }

    /// Reads the state without subscribing to it.
    pub fn peek<T>(self, read: impl FnOnce(&State) -> T) -> T {
        self.mirror.with_untracked(|mirror| read(mirror.state()))
    }

    /// What the socket has told beside the state, such as the leaders. It subscribes to that.
    pub fn briefed<T>(self, read: impl FnOnce(&Mirror) -> T) -> T {
        self.mirror.with(read)
    }

    /// A part of the state that notifies only when that part changes.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&State) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.mirror.with(|mirror| read(mirror.state())))
    }

    pub fn watch_rules(self) -> Memo<&'static Rules> {
        self.watch(State::numbers)
    }

    /// What has a screen of its own: an item, and its stakes, its reading or its answers.
    pub fn watch_step(self) -> Memo<Option<(usize, QuestionStatus)>> {
        self.watch(|state| state.question.as_ref().map(|it| (it.index, it.step())))
    }

    pub fn watch_me(self) -> Memo<Option<Me>> {
        self.watch(|state| state.me.clone())
    }

    /// What is left of the countdown, if there is one. It stands still in a pause.
    pub fn watch_time_left(self) -> Memo<Option<Millis>> {
        self.watch(move |state| {
            state.paused_ms.or_else(|| Some((state.deadline? - self.now.get()).max(0)))
        })
    }

    /// The question that is on now. It keeps its last value once the game has taken its next step, while its
    /// screen is being taken down.
    pub fn watch_question(self) -> Option<Memo<QuestionView>> {
        let first = self.peek(|state| state.question.clone())?;
        Some(Memo::new(move |last: Option<&QuestionView>| {
            let mirror = self.mirror.read();
            let current = mirror
                .state()
                .question
                .as_ref()
                .filter(|it| (it.index, it.step()) == (first.index, first.step()));
            current.or(last).unwrap_or(&first).clone()
        }))
    }

    /// Subscribes to every change, and to every fetch that may have missed one.
    pub fn track(self) {
        self.mirror.track();
    }

    pub fn refresh(self) {
        self.refresh.notify();
    }

    pub fn rules(self) -> &'static Rules {
        self.peek(|state| state.numbers())
    }

    pub fn id(self) -> String {
        self.peek(|state| state.game.clone())
    }

    /// A page of the final table. The first has usually come with the news of the end.
    pub async fn results(
        self,
        game: String,
        offset: Option<usize>,
        limit: Option<usize>,
    ) -> Result<Results, Failure> {
        let told =
            self.mirror.read_untracked().results().filter(|_| offset.unwrap_or(0) == 0).cloned();
        let Some(mut results) = told else { return api::results(game, offset, limit).await };
        results.standings.truncate(limit.unwrap_or(usize::MAX));
        Ok(results)
    }

    /// Asks for something about the game now, and again whenever what `watch` reads has changed. While
    /// the socket is healthy a view is asked for only once, and the server then sends its changes.
    pub fn follow<T, F>(
        self,
        watch: impl Fn() + 'static,
        fetch: impl Fn(String) -> F + 'static,
    ) -> ReadSignal<Option<T>>
    where
        T: PartialEq + Send + Sync + 'static,
        F: Future<Output = Result<T, Failure>> + 'static,
    {
        let ((notifier, mut wakes), latest) = (Notifier::new(), RwSignal::new(None));
        Effect::new(move || {
            watch();
            notifier.notify();
        });
        Tasks::here().spawn(async move {
            let follower = Follower::new(notifier);
            while wakes.next().await.is_some() {
                // The server paces what it sends by itself.
                let mut pause = if line::is_healthy() { 0 } else { LIST_PAUSE_MS };
                match follower.run(Box::pin(fetch(self.id()))).await {
                    Ok(value) if latest.read_untracked().as_ref() == Some(&value) => {}
                    Ok(value) => latest.set(Some(value)),
                    Err(failure) if failure.is_passing() => {
                        pause = RETRY_MS;
                        notifier.notify();
                    }
                    // The caller's role has changed, and the state will say so.
                    Err(_) => {
                        pause = LIST_PAUSE_MS;
                        self.refresh.notify();
                    }
                }
                TimeoutFuture::new(pause).await;
            }
        });
        // Leptos misses a memo's change in a view that first reads another memo made from it.
        latest.read_only()
    }
}
