//! Keeps the copy current: by the socket while it works, and by polling while it does not.

use futures::StreamExt;
use futures::channel::mpsc;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use serde::de::IgnoredAny;
use stihia_shared::Millis;
use stihia_shared::quiz::game::SMALL_ROOM;
use stihia_shared::quiz::mirror::Freshness;
use stihia_shared::quiz::wire::{
    Handshake, MyRank, Phase, Role, SCREEN_TOKEN_PREFIX, STAFF_EVENT, State,
};
use stihia_shared::server_clock::ServerClock;

use super::GameClient;
use crate::api::{self, Failure, RETRY_MS};
use crate::browser::socket::{self, Heard};
use crate::browser::{Notifier, local_time, on_resume, read_json};
use crate::session;

const POLL_MS: u32 = 1_000;
/// News of a deadline that is this late suggests a socket that died silently.
const OVERDUE_MS: Millis = 1_000;
/// So does a long silence. A dead socket would otherwise cost the next question, since only a
/// missed ping gives it away. A large room waits longer, which bounds its polls a second.
const SILENCE_MS: Millis = 3_000;
const SILENCE_MS_PER_PLAYER: Millis = 20;

/// All that a screen needs from the server, and what the fetch told about its clock.
#[derive(Clone)]
pub struct Fetched {
    pub state: State,
    pub(super) rank: Option<MyRank>,
    pub(super) clock: ServerClock,
}

impl Fetched {
    pub async fn state(game: String) -> Result<Self, Failure> {
        let sent_at = local_time();
        let state = api::state(game.clone()).await?;
        let clock = ServerClock::measure(sent_at, state.server_time, local_time());
        let ranked = state.me.is_some() && matches!(state.phase, Phase::Game | Phase::End);
        // A refusal here means a change of role since the state, which the next fetch will show.
        let rank = match if ranked { Some(api::my_rank(game).await) } else { None } {
            Some(Err(failure)) if failure.is_passing() => return Err(failure),
            fetched => fetched.and_then(Result::ok),
        };
        Ok(Self { state, rank, clock })
    }
}

impl GameClient {
    pub(super) fn keep_in_sync(self, refresh_wakes: mpsc::Receiver<()>) {
        let (reconnect, reconnect_rings) = Notifier::new();
        self.tasks.spawn(self.keep_fetching(refresh_wakes));
        self.tasks.spawn(self.keep_listening(reconnect_rings));
        self.tasks.spawn(self.keep_polling());
        on_resume(move || {
            self.refresh.notify();
            reconnect.notify();
        });
    }

    pub(super) fn adopt(self, state: State) {
        if self.mirror.try_update(|mirror| mirror.adopt(state)) == Some(Freshness::Stale) {
            self.refresh.notify();
        }
    }

    async fn keep_fetching(self, mut wakes: mpsc::Receiver<()>) {
        while wakes.next().await.is_some() && !self.leaving.get_value() {
            let moves = self.moves.get_value();
            let fetched = Fetched::state(self.id()).await;
            self.heard_at.set_value(local_time());
            self.offline.set(fetched.as_ref().is_err_and(Failure::is_passing));
            match fetched {
                // It may predate the move, and would hide it.
                Ok(_) if self.moves.get_value() != moves => self.refresh.notify(),
                Ok(Fetched { state, rank, clock }) => {
                    self.clock.update_value(|estimate| estimate.refine(clock));
                    self.rank.set(rank);
                    self.adopt(state);
                }
                Err(failure) if failure.is_passing() => {
                    TimeoutFuture::new(RETRY_MS).await;
                    self.refresh.notify();
                }
                // The leave overtook this fetch. Closing the room now would cut off the way home.
                Err(_) if self.leaving.get_value() => return,
                Err(failure) => return self.on_refused.run(failure),
            }
        }
    }

    async fn keep_polling(self) {
        while !self.is_over() {
            TimeoutFuture::new(POLL_MS).await;
            let late = self.now.get_untracked() - OVERDUE_MS;
            let overdue = self.peek(|state| state.deadline.is_some_and(|deadline| deadline < late));
            let players = self.peek(|state| state.player_count) as Millis;
            let patience = SILENCE_MS.max(players * SILENCE_MS_PER_PLAYER);
            let silent =
                local_time() - self.heard_at.get_value() > patience && !document().hidden();
            // At the podium only another game can follow, and its news can wait for the socket.
            let running = self.peek(|state| state.phase != Phase::End);
            // A large room hears its counts seldom, but those in front of it should see them move.
            let large = self.peek(|state| state.player_count + state.observer_count > SMALL_ROOM);
            if overdue
                || (running && large && self.is_in_front())
                || (silent && running)
                || (!self.socket_live.get_value() && (running || silent))
            {
                self.refresh.notify();
            }
        }
    }

    async fn keep_listening(self, wakes: mpsc::Receiver<()>) {
        let auth = || {
            let token = session::current().filter(|_| !self.is_over())?.token;
            serde_json::to_string(&Handshake { token, game: self.id() }).ok()
        };
        socket::keep_listening(&auth, wakes, &|heard| self.hear(heard)).await;
    }

    fn hear(self, heard: Heard) {
        self.heard_at.set_value(local_time());
        match heard {
            Heard::Connected | Heard::Lost => {
                self.socket_live.set_value(matches!(heard, Heard::Connected));
                self.refresh.notify();
            }
            Heard::Event(STAFF_EVENT, _) => self.skill_played.notify(),
            Heard::Event(_, event) => {
                // Unknown news still means that something changed.
                let news = read_json(event).map(|(IgnoredAny, news)| news);
                let freshness =
                    news.and_then(|it| self.mirror.try_update(|mirror| mirror.hear(it)));
                if freshness != Some(Freshness::Current) {
                    self.refresh.notify();
                }
            }
        }
    }

    /// The host, or the projector.
    fn is_in_front(self) -> bool {
        self.peek(|state| state.role == Role::Host)
            || session::current().is_some_and(|it| it.token.starts_with(SCREEN_TOKEN_PREFIX))
    }

    /// Nothing more can happen.
    fn is_over(self) -> bool {
        self.peek(|state| state.next_game.is_some() || (state.demo && state.phase == Phase::End))
    }
}
