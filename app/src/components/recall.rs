//! Calls a player back to their game from any other page.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::wasm_split::{SplitLoaderError, wasm_split};
use stihia_shared::Millis;
use stihia_shared::summons::{Need, Summons};
use stihia_shared::text::site as t;

use super::Icon;
use crate::browser::{Tasks, address, hold_taps, telegram};
use crate::{api, lang, session};

const POLL_MS: u32 = 1_000;
/// While the player's games are all over, and only an encore can follow.
const IDLE_POLL_MS: u32 = 4_000;
/// Someone who has just left the Arena can still be attacked for about this many idle polls.
const POLLS_AFTER_ARENA: u32 = 10;
/// Someone who walked away from a question is left alone until it has this long to run.
const LAST_CALL_MS: Millis = 10_000;

#[component]
pub fn Recall() -> impl IntoView {
    // The Arena's pages come and go with every fight, so they are one page to this.
    let path = Memo::new(|_| match address::path() {
        path if path.starts_with("/arena") => "/arena".into(),
        path => path,
    });
    let way_back = RwSignal::new(None::<Summons>);
    // Each run ends the watch of the page before.
    Effect::new(move |before: Option<String>| {
        let (here, tasks) = (path.get(), Tasks::here());
        way_back.set(None);
        let was_on_island = before.as_deref().is_some_and(|it| it.starts_with("/arena"));
        // A fresh page of a quiz is the common case by far, and has no other game behind it.
        let is_exempt = ["/screen/", "/j/"].iter().any(|it| here.starts_with(it))
            || (here.starts_with("/g/") && !was_on_island);
        if !is_exempt {
            let page = here.clone();
            tasks.spawn(async move {
                while let Err(_offline) =
                    start_watch(tasks, page.clone(), was_on_island, way_back).await
                {
                    TimeoutFuture::new(IDLE_POLL_MS).await;
                }
            });
        }
        here
    });
    move || {
        let Summons { path, need, .. } = way_back.get()?;
        let label = match need {
            Some(_) if path.starts_with("/arena") => t::fight_needs_you(lang()),
            Some(_) => t::game_needs_you(lang()),
            None => t::back_to_game(lang()),
        };
        Some(view! { <a class="button primary recall" href=path>{label}<Icon name="arrow" /></a> })
    }
}

/// A module of its own, which a player who comes straight to a quiz never fetches.
#[wasm_split(recall, wasm_split_path = ::leptos::wasm_split, fallible)]
fn start_watch(
    tasks: Tasks,
    here: String,
    was_on_island: bool,
    way_back: RwSignal<Option<Summons>>,
) -> Result<(), SplitLoaderError> {
    tasks.spawn(watch(tasks, here, was_on_island, way_back));
    Ok(())
}

async fn watch(
    tasks: Tasks,
    here: String,
    was_on_island: bool,
    way_back: RwSignal<Option<Summons>>,
) {
    let section = |path: &str| path.split('/').nth(1).map(String::from);
    let mut spare_polls =
        if was_on_island && !here.starts_with("/arena") { POLLS_AFTER_ARENA } else { 0 };
    let mut known_needs = None;
    while matches!(session::restore().await, Ok(Some(_))) {
        let mut calls = match api::my_summonses().await {
            Ok(reply) => reply.summonses,
            Err(failure) if failure.is_passing() => {
                TimeoutFuture::new(IDLE_POLL_MS).await;
                continue;
            }
            Err(_) => return,
        };
        // A game's own pages call for themselves.
        calls.retain(|call| section(&call.path) != section(&here));
        let needs = calls.iter().filter_map(|call| Some((call, call.need.as_ref()?)));
        let name = |(call, need): (&Summons, &Need)| (call.path.clone(), need.number);
        let known = known_needs.get_or_insert_with(|| Vec::from_iter(needs.clone().map(name)));
        if let Some((call, _)) =
            needs.clone().find(|&it| it.1.left_ms < LAST_CALL_MS || !known.contains(&name(it)))
        {
            telegram::vibrate("medium");
            hold_taps();
            return tasks.navigate(&call.path, false);
        }
        let needed = needs.clone().next().map(|it| it.0);
        let running = calls.iter().find(|call| call.is_running);
        // Only the rules are read in the middle of a game. Home lists the games by itself.
        let shown = needed.or(running.filter(|_| here == "/rules"));
        if way_back.read_untracked().as_ref().map(|it| (&it.path, it.need.is_some()))
            != shown.map(|it| (&it.path, it.need.is_some()))
        {
            // The page moves to make room for it.
            hold_taps();
            way_back.set(shown.cloned());
        }
        if calls.is_empty() && spare_polls == 0 {
            return;
        }
        spare_polls = spare_polls.saturating_sub(1);
        TimeoutFuture::new(if running.is_some() { POLL_MS } else { IDLE_POLL_MS }).await;
        while document().hidden() {
            TimeoutFuture::new(POLL_MS).await;
        }
    }
}
