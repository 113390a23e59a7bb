//! A game's page, as the server meets it. It keeps the app's own copy of the game, and makes the
//! calls that the app does.

use std::time::Duration;

use anyhow::Result;
use serde_json::{Value, json};
use stihia_shared::quiz::game::SMALL_ROOM;
use stihia_shared::quiz::mirror::{Freshness, Mirror};
use stihia_shared::quiz::wire::{Broadcast, Phase, Role, State};
use tokio::time::{Instant, sleep_until};

use crate::client::Member;
use crate::socket::Socket;

const NAMES_IN_LOBBY: usize = 48;
const LIST_PAUSE: Duration = Duration::from_millis(400);
const POLL: Duration = Duration::from_secs(1);

/// Which screen is shown: the phase, the question and whether that has closed.
pub type Scene = (Phase, Option<usize>, bool);

pub struct Page {
    pub member: Member,
    pub socket: Socket,
    pub calls: usize,
    mirror: Mirror,
    shown: Option<Scene>,
    heard_at: Instant,
    poll_at: Instant,
    listed_at: Instant,
    lists_are_stale: bool,
}

impl Page {
    pub async fn open(member: Member) -> Result<Self> {
        let mirror = Mirror::new(member.ask("game/state", json!({})).await?);
        let socket = Socket::open(&member, json!({ "game": member.game })).await?;
        let now = Instant::now();
        let mut page = Self {
            member,
            socket,
            mirror,
            calls: 1,
            shown: None,
            heard_at: now,
            poll_at: now + POLL,
            listed_at: now,
            lists_are_stale: false,
        };
        page.fetch().await?;
        page.show().await?;
        Ok(page)
    }

    pub fn state(&self) -> &State {
        self.mirror.state()
    }

    pub fn scene(&self) -> Scene {
        let (state, question) = (self.state(), self.state().question.as_ref());
        (state.phase, state.moment().index, question.is_some_and(|it| it.reveal.is_some()))
    }

    /// Safe to cancel. Hand what it returns to `take`.
    pub async fn wait(&mut self) -> Result<Option<Broadcast>> {
        let lists_at = self.lists_are_stale.then(|| self.listed_at + LIST_PAUSE);
        tokio::select! {
            news = self.socket.event() => news.map(Some),
            () = sleep_until(lists_at.unwrap_or(self.poll_at).min(self.poll_at)) => Ok(None),
        }
    }

    pub async fn take(&mut self, news: Option<Broadcast>) -> Result<()> {
        let (now, seq) = (Instant::now(), self.state().seq);
        let mut is_stale = false;
        if let Some(news) = news {
            self.heard_at = now;
            is_stale = self.mirror.hear(news) == Freshness::Stale;
        } else if now >= self.poll_at {
            self.poll_at = now + POLL;
            let players = self.state().player_count;
            let patience = Duration::from_millis(3_000.max(20 * players as u64));
            let is_in_front = self.state().me.is_none();
            is_stale = now - self.heard_at > patience || (is_in_front && players > SMALL_ROOM);
        }
        if is_stale {
            self.fetch().await?;
        }
        let is_host = self.state().role == Role::Host && self.state().phase == Phase::Game;
        self.lists_are_stale |= self.state().seq != seq || (is_stale && is_host);
        self.show().await
    }

    pub async fn call(&mut self, name: &str, body: Value) -> Result<()> {
        self.calls += 1;
        self.member.call(name, body).await
    }

    /// A move whose reply is the new state.
    pub async fn act(&mut self, name: &str, body: Value) -> Result<()> {
        self.calls += 1;
        let _fetched_later = self.mirror.adopt(self.member.ask(name, body).await?);
        if self.state().me.is_some() && self.state().question.is_none() {
            self.call("game/roster", self.newest_names()).await?;
        }
        self.show().await
    }

    async fn fetch(&mut self) -> Result<()> {
        self.calls += 1;
        let _fetched_later = self.mirror.adopt(self.member.ask("game/state", json!({})).await?);
        if self.state().me.is_some() && matches!(self.state().phase, Phase::Game | Phase::End) {
            self.call("game/my-rank", json!({})).await?;
        }
        self.heard_at = Instant::now();
        Ok(())
    }

    fn newest_names(&self) -> Value {
        let offset = self.state().player_count.saturating_sub(NAMES_IN_LOBBY);
        json!({ "offset": offset, "limit": NAMES_IN_LOBBY })
    }

    async fn show(&mut self) -> Result<()> {
        let (scene, state) = (self.scene(), self.state());
        let is_new = self.shown != Some(scene);
        let is_due = is_new || (self.lists_are_stale && self.listed_at.elapsed() >= LIST_PAUSE);
        let (is_host, plays) = (state.role == Role::Host, state.me.is_some());
        let follows_names = !plays || state.player_count <= NAMES_IN_LOBBY;
        let is_lobby = matches!(scene.0, Phase::Waiting | Phase::Checking);
        let is_console = is_host && scene.0 == Phase::Game;
        let lists = [
            (is_new && scene.0 == Phase::Waiting, "game/invite", json!({})),
            (is_lobby && (is_new || (is_due && follows_names)), "game/roster", self.newest_names()),
            (is_due && is_console, "game/live", json!({ "offset": 0, "limit": 30 })),
            (is_due && is_console, "game/activations", json!({ "limit": 8 })),
            (is_new && scene.2 && !is_host, "game/table", json!({ "limit": 5 })),
            (is_new && scene.0 == Phase::End, "game/results", json!({ "limit": 20 })),
            (is_new && scene.0 == Phase::End && plays, "game/my-score", json!({})),
        ];
        let is_screen = self.member.is_projector();
        for (_, name, body) in lists.into_iter().filter(|it| it.0) {
            if !is_screen || name != "game/my-score" {
                self.call(name, body).await?;
            }
        }
        if is_due {
            (self.listed_at, self.lists_are_stale) = (Instant::now(), false);
        }
        self.shown = Some(scene);
        Ok(())
    }
}
