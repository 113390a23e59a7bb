//! "Try it now": a short game with bots.

use leptos::prelude::*;
use leptos_router::hooks::use_navigate;
use stihia_shared::text::site as t;

use crate::browser::{Erase, session};
use crate::components::{Icon, Submission, sheet, telegram_only, use_hydrated};
use crate::pages::game_path;
use crate::{api, lang};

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
    let (lang, submission, navigate) = (lang(), Submission::here(), use_navigate());
    let role = |(as_host, icon, name, hint): (bool, &'static str, &'static str, &'static str)| {
        let navigate = navigate.clone();
        let start = move |_| {
            let navigate = navigate.clone();
            submission.run(async move {
                let known = session::current().map(|account| account.user.name);
                session::sign_in(known.unwrap_or_else(|| t::guest(lang).into())).await?;
                navigate(
                    &game_path(&api::start_demo(Some(as_host)).await?.game),
                    Default::default(),
                );
                Ok(())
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
