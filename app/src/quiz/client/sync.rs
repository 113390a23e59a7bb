//! Keeps the copy current: by the socket while it works, and by polling while it does not.

use std::cell::Cell;

use futures::StreamExt;
use futures::channel::mpsc;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::Millis;
use stihia_shared::quiz::mirror::Freshness;
use stihia_shared::quiz::wire::{
    BEAT_EVENT, Beat, Briefing, HELLO_EVENT, Handshake, MyRank, NEWS_EVENT, Phase, STAFF_EVENT,
    STATE_EVENT, State,
};
use stihia_shared::server_clock::ServerClock;

use super::GameClient;
use crate::api::line::{self, Line};
use crate::api::{self, Failure, RETRY_MS};
use crate::browser::socket::{self, Heard};
use crate::browser::{Notifier, local_time, on_resume, read_json, release};
use crate::session;
use crate::site::take_setting;

const POLL_MS: u32 = 1_000;
/// News of a deadline that is this late suggests a socket that died silently.
const OVERDUE_MS: Millis = 1_000;
/// With no socket, the podium is polled seldom, since only another game can follow it.
const PODIUM_POLL_MS: u32 = 3_000;
const PODIUM_POLL_MS_PER_PLAYER: u32 = 20;

/// All that a screen needs from the server, and what the fetch told about its clock.
#[derive(Clone)]
pub struct Fetched {
    pub state: State,
    pub(super) rank: Option<MyRank>,
    pub(super) clock: ServerClock,
}

impl Fetched {
    /// The reply that `public/join.js` got. Past the lobby a player needs their rank too.
    pub fn on_joining(game: &str) -> Option<Self> {
        let (sent_at, received_at): (Millis, Millis) = read_json(&take_setting("joined-between")?)?;
        let state: State = read_json(&take_setting("joined")?)?;
        let clock = ServerClock::measure(sent_at, state.server_time, received_at);
        (state.game == game && state.phase.is_gathering()).then_some(Self {
            state,
            rank: None,
            clock,
        })
    }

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

    pub(super) fn adopt(self, briefing: Briefing) {
        if self.mirror.try_update(|mirror| mirror.adopt(briefing)) == Some(Freshness::Stale) {
            self.refresh.notify();
        }
    }

    async fn keep_fetching(self, mut wakes: mpsc::Receiver<()>) {
        while wakes.next().await.is_some() && !self.leaving.get_value() {
            let moves = self.moves.get_value();
            let fetched = Fetched::state(self.id()).await;
            self.offline.set(fetched.as_ref().is_err_and(Failure::is_passing));
            match fetched {
                // It may predate the move, and would hide it.
                Ok(_) if self.moves.get_value() != moves => self.refresh.notify(),
                Ok(Fetched { state, rank, clock }) => {
                    self.clock.update_value(|estimate| estimate.refine(clock));
                    self.adopt(Briefing { my_rank: rank, ..state.into() });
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
            let pause_ms = self.peek(|state| match state.phase {
                Phase::End if state.hidden_places == 0 => {
                    PODIUM_POLL_MS.max(state.player_count as u32 * PODIUM_POLL_MS_PER_PLAYER)
                }
                _ => POLL_MS,
            });
            TimeoutFuture::new(pause_ms).await;
            let late = self.now.get_untracked() - OVERDUE_MS;
            let overdue = self.peek(|state| state.deadline.is_some_and(|deadline| deadline < late));
            self.is_polling.set(!line::is_healthy());
            if overdue || !line::is_healthy() || release::is_put_off() {
                self.refresh.notify();
            }
        }
    }

    async fn keep_listening(self, wakes: mpsc::Receiver<()>) {
        let (line, asked_at) = (Line::default(), Cell::new(0));
        let auth = || {
            let token = session::current().filter(|_| !self.is_over())?.token;
            asked_at.set(local_time());
            serde_json::to_string(&Handshake { token, game: self.id(), live: true }).ok()
        };
        let hear = |heard: Heard| {
            if line
                .hear(heard)
                .is_some_and(|it| self.hear(it, asked_at.get()) != Some(Freshness::Current))
            {
                self.refresh.notify();
            }
        };
        socket::keep_listening(&auth, wakes, &hear).await;
    }

    /// `None` for trouble with the socket, and for news that it cannot read.
    fn hear(self, heard: Heard, asked_at: Millis) -> Option<Freshness> {
        match heard {
            Heard::Event(HELLO_EVENT, json) => {
                let briefing: Briefing = read_json(json)?;
                let clock = ServerClock::measure(
                    asked_at,
                    briefing.state.as_ref()?.server_time,
                    local_time(),
                );
                self.clock.update_value(|estimate| estimate.refine(clock));
                self.adopt(briefing);
            }
            Heard::Event(STATE_EVENT, json) => self.adopt(read_json(json)?),
            Heard::Event(NEWS_EVENT, json) => {
                let (news, briefing) = (read_json(json)?, read_json(json)?);
                return self.mirror.try_update(|mirror| mirror.hear(news, briefing));
            }
            Heard::Event(BEAT_EVENT, json) => {
                let Beat { seq } = read_json(json)?;
                return Some(self.mirror.read_untracked().check(seq));
            }
            Heard::Event(STAFF_EVENT, _) => self.skill_played.notify(),
            _ => return None,
        }
        Some(Freshness::Current)
    }

    /// Nothing more can happen.
    fn is_over(self) -> bool {
        self.peek(|state| {
            state.next_game.is_some()
                || (state.demo && state.phase == Phase::End && state.hidden_places == 0)
        })
    }
}
