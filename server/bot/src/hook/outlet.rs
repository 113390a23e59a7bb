//! Hook's outputs as outbox items.

use serde_json::json;
use stihia_backend::hook::scores;
use stihia_backend::rooms::Outlet;
use stihia_backend::storage::Statement;
use stihia_backend::telegram::{OutboxAction, OutboxItem, Post, Priority};
use stihia_shared::Millis;
use stihia_shared::chance::Seed;
use stihia_shared::chat::ChatId;
use stihia_shared::hook::text::chat as t;
use stihia_shared::hook::{Attempt, HookGame, Output, Setup};
use stihia_shared::text::Lang;

use super::mute::StoredJob;
use crate::rooms::{ChatOutlet, ChatRooms};

pub type HookRooms = ChatRooms<HookGame, HookOutlet>;

#[derive(Default)]
pub struct HookOutlet;

impl ChatOutlet<HookGame> for HookOutlet {
    fn setup(_: ChatId, seed: Seed) -> Setup {
        Setup { seed }
    }
}

impl Outlet<HookGame> for HookOutlet {
    fn record(&self, _: &str, _: &HookGame, output: &Output, now: Millis) -> Vec<Statement> {
        // An attempt is one message, which each of its outbox items replaces.
        let show = |attempt: &Attempt, priority, text: &dyn Fn(Lang) -> String| {
            Post::new(text)
                .answering(attempt.cue, priority)
                .keyed(format!("hook:{}", attempt.number))
                .write(now)
        };
        match *output {
            Output::Refused { cue, error } => {
                Post::new(|lang| t::refusal(lang, error)).answering(cue, Priority::Reply).write(now)
            }
            Output::Step { ref attempt, step } => {
                show(attempt, Priority::Frame, &|lang| t::frame(lang, &attempt.player, step))
            }
            Output::Escaped { ref attempt } => {
                let result =
                    show(attempt, Priority::News, &|lang| t::escape(lang, &attempt.player));
                [result, vec![scores::count(attempt, true)]].concat()
            }
            // The mute goes first, and its verdict replaces this result unless it is held up.
            Output::Lost { ref attempt, mute_until } => {
                let result =
                    show(attempt, Priority::News, &|lang| t::loss(lang, &attempt.player, None));
                let mute = mute_until.map(|until| {
                    let job = StoredJob::HookMute {
                        attempt: attempt.number,
                        user: attempt.player.id,
                        until,
                    };
                    OutboxItem::new(
                        attempt.cue.venue.chat,
                        Priority::Job,
                        OutboxAction::Job(json!(job)),
                    )
                    .write(now)
                });
                [result, mute.unwrap_or_default(), vec![scores::count(attempt, false)]].concat()
            }
            Output::Settled { ref attempt, verdict } => {
                show(attempt, Priority::News, &|lang| t::loss(lang, &attempt.player, Some(verdict)))
            }
        }
    }

    async fn publish(&self, _: &str, _: &HookGame, _: Output, _: Millis) {}
}
