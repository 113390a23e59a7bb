//! One room for each chat, on the same runtime as the quiz. Its events become letters.

use stihia_backend::Backend;
use stihia_backend::rooms::{IDLE_AFTER, Outlet, Rooms};
use stihia_backend::storage::Statement;
use stihia_backend::telegram::{Errand, Letter, Post, Weight};
use stihia_shared::Millis;
use stihia_shared::chance::Seed;
use stihia_shared::chat::ChatId;
use stihia_shared::hook::text::chat as t;
use stihia_shared::hook::{Attempt, Command, Event, HookGame, Setup};
use stihia_shared::refusal::Refusal;
use stihia_shared::text::Lang;

use super::scores;
use crate::api::backoff;

pub struct HookRooms(Rooms<HookGame, Letters>);

impl HookRooms {
    /// Carries on with the attempts that a restart cut short.
    pub async fn resume(backend: &Backend) -> Self {
        let rooms = Rooms::new(
            backend.database().clone(),
            backend.config().clock.clone(),
            Letters,
            IDLE_AFTER,
        );
        while let Err(error) = rooms.resume().await {
            tracing::error!(%error, "could not resume the games of Hook");
            tokio::time::sleep(backoff(u32::MAX)).await;
        }
        Self(rooms)
    }

    /// Writes `extra` in one transaction with the command's effects.
    pub async fn apply(
        &self,
        chat: ChatId,
        command: Command,
        extra: Vec<Statement>,
    ) -> Result<(), Refusal> {
        self.0.call_with(&self.open(chat).await?, |timeline| timeline.apply(command), extra).await
    }

    pub async fn view<T: Send + 'static>(
        &self,
        chat: ChatId,
        view: impl FnOnce(&HookGame) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        self.0.call(&self.open(chat).await?, |timeline| Ok(view(timeline.game()))).await
    }

    /// The id of the chat's room, which is made on first use.
    async fn open(&self, chat: ChatId) -> Result<String, Refusal> {
        let id = format!("hook{}", chat.0);
        if self.0.call(&id, |_| Ok(())).await == Err(Refusal::NoSuchGame) {
            self.0.create(&id, Setup { seed: Seed(rand::random()) }, Vec::new()).await?;
        }
        Ok(id)
    }
}

struct Letters;

impl Outlet<HookGame> for Letters {
    fn record(&self, _: &str, _: &HookGame, event: &Event, now: Millis) -> Vec<Statement> {
        // An attempt is one message, which each of its letters replaces.
        let show = |attempt: &Attempt, weight, text: &dyn Fn(Lang) -> String| {
            Post::new(text)
                .answering(attempt.cue, weight)
                .keyed(format!("hook:{}", attempt.number))
                .write(now)
        };
        match *event {
            Event::Refused { cue, obstacle } => Post::new(|lang| t::refusal(lang, obstacle))
                .answering(cue, Weight::Reply)
                .write(now),
            Event::Step { ref attempt, step } => {
                show(attempt, Weight::Frame, &|lang| t::frame(lang, &attempt.player, step))
            }
            Event::Escaped { ref attempt } => {
                let result = show(attempt, Weight::News, &|lang| t::escape(lang, &attempt.player));
                [result, vec![scores::count(attempt, true)]].concat()
            }
            // The mute goes first, and its verdict replaces this result unless it is held up.
            Event::Lost { ref attempt, mute_until } => {
                let result =
                    show(attempt, Weight::News, &|lang| t::loss(lang, &attempt.player, None));
                let mute = mute_until.map(|until| {
                    let errand = Errand::HookMute {
                        attempt: attempt.number,
                        user: attempt.player.id,
                        until,
                    };
                    Letter::new(attempt.cue.venue.chat, Weight::Chore, errand).write(now)
                });
                [result, mute.unwrap_or_default(), vec![scores::count(attempt, false)]].concat()
            }
            Event::Settled { ref attempt, verdict } => {
                show(attempt, Weight::News, &|lang| t::loss(lang, &attempt.player, Some(verdict)))
            }
        }
    }

    async fn publish(&self, _: &str, _: Event) {}
}
