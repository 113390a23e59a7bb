//! Hook's events as letters.

use stihia_backend::rooms::Outlet;
use stihia_backend::storage::Statement;
use stihia_backend::telegram::{Errand, Letter, Post, Weight};
use stihia_shared::Millis;
use stihia_shared::chance::Seed;
use stihia_shared::chat::ChatId;
use stihia_shared::hook::text::chat as t;
use stihia_shared::hook::{Attempt, Event, HookGame, Setup};
use stihia_shared::text::Lang;

use super::scores;
use crate::rooms::{ChatRooms, Letters};

pub type HookRooms = ChatRooms<HookGame, HookLetters>;

#[derive(Default)]
pub struct HookLetters;

impl Letters<HookGame> for HookLetters {
    fn setup(_: ChatId, seed: Seed) -> Setup {
        Setup { seed }
    }
}

impl Outlet<HookGame> for HookLetters {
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
