//! A game's page, as the server meets it. It keeps the app's own copy of the game, and asks for what
//! the app does. The browser test `live.spec.js` holds the app to the same list.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use stihia_shared::calls::{CALL_EVENT, FOLLOW_EVENT, UNFOLLOW_EVENT, VIEW_EVENT};
use stihia_shared::quiz::mirror::{Freshness, Mirror};
use stihia_shared::quiz::wire::{
    BEAT_EVENT, Beat, Briefing, Broadcast, HELLO_EVENT, NEWS_EVENT, News, Phase, Role, SMALL_ROOM,
    STATE_EVENT, State,
};
use tokio::time::{Instant, timeout_at};
use tokio_tungstenite::tungstenite::Utf8Bytes;

use crate::client::Member;
use crate::socket::{SILENCE, Socket};

/// Which screen is shown: the phase, the question and whether that has closed.
pub type Scene = (Phase, Option<usize>, bool);

pub struct Page {
    pub member: Member,
    pub socket: Socket,
    pub calls: usize,
    mirror: Mirror,
    shown: Option<(Phase, Option<usize>)>,
    followed: Vec<(u64, &'static str, Value)>,
    last_number: u64,
    heard_at: Instant,
}

impl Page {
    /// `state` is the reply to the member's join, or else to a fetch.
    pub async fn open(member: Member, state: State) -> Result<Self> {
        let mirror = Mirror::new(state, None);
        let socket = Socket::open(&member, json!({ "game": member.game, "live": true })).await?;
        let (followed, heard_at) = (Vec::new(), Instant::now());
        let mut page = Self {
            member,
            socket,
            mirror,
            calls: 0,
            shown: None,
            followed,
            last_number: 0,
            heard_at,
        };
        page.call("game/invite", json!({})).await?;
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
    pub async fn wait(&mut self) -> Result<Option<Utf8Bytes>> {
        let packet = timeout_at(self.heard_at + SILENCE, self.socket.packet()).await;
        self.heard_at = Instant::now();
        packet.ok().transpose()
    }

    /// A gap in the news fails the run.
    pub async fn take(&mut self, packet: Option<Utf8Bytes>) -> Result<()> {
        let Some(packet) = packet else { return self.fetch().await };
        let (head, json) =
            packet.strip_suffix(']').and_then(|it| it.split_once('[')).context("no array")?;
        if head.starts_with("43") {
            #[derive(Deserialize)]
            struct Reply {
                ok: Value,
            }
            let Reply { ok } =
                serde_json::from_str(json).with_context(|| format!("refused: {json}"))?;
            if ok.get("seq").is_some() {
                self.adopt(serde_json::from_value::<State>(ok)?.into()).await?;
            }
            return Ok(());
        }
        let (name, json) = json.split_once(',').context("an event has no body")?;
        match name.trim_matches('"') {
            HELLO_EVENT | STATE_EVENT => self.adopt(serde_json::from_str(json)?).await?,
            NEWS_EVENT => {
                let (news, briefing): (Broadcast, Briefing) =
                    (serde_json::from_str(json)?, serde_json::from_str(json)?);
                let lacks_result =
                    matches!(news.news, News::QuestionEnd(_)) && briefing.my_rank.is_none();
                ensure!(
                    !lacks_result || self.state().me.is_none(),
                    "a close came without a result"
                );
                ensure!(self.mirror.hear(news, briefing) == Freshness::Current, "news was lost");
            }
            BEAT_EVENT => {
                let Beat { seq } = serde_json::from_str(json)?;
                ensure!(self.mirror.check(seq) == Freshness::Current, "news was lost");
            }
            VIEW_EVENT => {}
            other => anyhow::bail!("unexpected event {other}"),
        }
        self.show().await
    }

    /// Over HTTP, for a move whose reply is the new state.
    pub async fn act(&mut self, name: &str, body: Value) -> Result<()> {
        self.calls += 1;
        let state: State = self.member.ask(name, body).await?;
        self.adopt(state.into()).await
    }

    /// Over the socket.
    pub async fn send(&mut self, name: &str, mut body: Value) -> Result<()> {
        (self.calls, self.last_number) = (self.calls + 1, self.last_number + 1);
        body["game"] = self.member.game.as_str().into();
        self.socket.send(format!("42{}{}", self.last_number, json!([CALL_EVENT, name, body]))).await
    }

    async fn call(&mut self, name: &str, body: Value) -> Result<()> {
        self.calls += 1;
        self.member.call(name, body).await
    }

    async fn adopt(&mut self, briefing: Briefing) -> Result<()> {
        if self.mirror.adopt(briefing) == Freshness::Stale {
            self.fetch().await?;
        }
        self.show().await
    }

    async fn fetch(&mut self) -> Result<()> {
        self.calls += 1;
        let state: State = self.member.ask("game/state", json!({})).await?;
        if state.me.is_some() && matches!(state.phase, Phase::Game | Phase::End) {
            self.call("game/my-rank", json!({})).await?;
        }
        let _news_will_follow = self.mirror.adopt(state.into());
        Ok(())
    }

    /// Asks for what the screen has and the socket has not told.
    async fn show(&mut self) -> Result<()> {
        let (state, game) = (self.state(), &self.member.game);
        let (plays, screen) = (state.me.is_some(), (state.phase, state.moment().index));
        let is_lobby = matches!(state.phase, Phase::Waiting | Phase::Checking);
        let mut wanted = Vec::new();
        if is_lobby && !plays && state.is_crowded() {
            let offset = state.player_count.saturating_sub(SMALL_ROOM);
            wanted.push((
                "game/roster",
                json!({ "game": game, "offset": offset, "limit": SMALL_ROOM }),
            ));
        } else if state.role == Role::Host && state.phase == Phase::Game {
            wanted.push(("game/live", json!({ "game": game, "offset": 0, "limit": 30 })));
            wanted.push(("game/activations", json!({ "game": game, "limit": 8 })));
        }
        let is_new = self.shown.replace(screen) != Some(screen);
        let is_over = |(_, name, body): &mut (u64, &'static str, Value)| {
            is_new || !wanted.iter().any(|it| it.0 == *name && it.1 == *body)
        };
        for (number, ..) in Vec::from_iter(self.followed.extract_if(.., is_over)) {
            self.socket.send(format!("42{}", json!([UNFOLLOW_EVENT, number]))).await?;
        }
        for (name, body) in wanted {
            if !self.followed.iter().any(|it| it.1 == name) {
                (self.calls, self.last_number) = (self.calls + 1, self.last_number + 1);
                let event = json!([FOLLOW_EVENT, self.last_number, name, body]);
                self.socket.send(format!("42{event}")).await?;
                self.followed.push((self.last_number, name, body));
            }
        }
        if is_new && plays && screen.0 == Phase::End {
            self.call("game/my-score", json!({})).await?;
        }
        Ok(())
    }
}
