//! "Try it now": a short game with bots.

use leptos::prelude::*;
use stihia_shared::text::site as t;

use crate::browser::Erase;
use crate::components::{Icon, Submission, sheet, telegram_only, use_hydrated};
use crate::paths::game_path;
use crate::{api, lang, session};

#[component]
pub fn TryIt() -> impl IntoView {
    let (lang, hydrated, open) = (lang(), use_hydrated(), RwSignal::new(false));
    let ask = move || {
        let body = telegram_only(None).unwrap_or_else(|| view! { <Roles /> }.erase());
        sheet(t::try_now(lang), move || open.set(false), body)
    };
    view! {
        <button class="card shortcut try-it" disabled=move || !hydrated.get() on:click=move |_| open.set(true)>
            <span class="orb"><Icon name="bot" /></span>
            <span class="stack-tight"><b>{t::try_now(lang)}</b><small>{t::try_now_hint(lang)}</small></span>
            <span class="call"><Icon name="arrow" /></span>
        </button>
        {move || open.get().then(ask)}
    }
    .into_any()
}

#[component]
fn Roles() -> impl IntoView {
    let (lang, submission) = (lang(), Submission::here());
    let role = |(as_host, icon, name, hint): (bool, &'static str, &'static str, &'static str)| {
        let start = move |_| {
            submission.go(false, async move {
                session::ensure().await?;
                Ok(game_path(&api::start_demo(Some(as_host)).await?.game))
            });
        };
        view! {
            <button class="card shortcut try-it" disabled=submission.busy on:click=start>
                <span class="orb"><Icon name=icon /></span>
                <span class="stack-tight"><b>{name}</b><small>{hint}</small></span>
            </button>
        }
    };
    let roles = [
        (false, "fire", t::try_as_player(lang), t::try_as_player_hint(lang)),
        (true, "host", t::try_as_host(lang), t::try_as_host_hint(lang)),
    ];
    view! { {roles.map(role)}<p class="error" role="alert">{submission.error}</p> }
}
