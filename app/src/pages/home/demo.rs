//! "Try it now": a short game with bots.

use leptos::prelude::*;
use stihia_shared::quiz::rules::{RulesChoice, RulesName};
use stihia_shared::quiz::text::fairness;
use stihia_shared::text::site as t;

use crate::browser::Erase;
use crate::components::{Icon, Submission, sheet, telegram_only, use_hydrated};
use crate::paths::game_path;
use crate::{api, lang, session};

#[component]
pub fn TryIt() -> impl IntoView {
    let (lang, hydrated, open) = (lang(), use_hydrated(), RwSignal::new(false));
    let ask = move || {
        let body = telegram_only(None).unwrap_or_else(|| {
            view! { <Roles quiz_id=None rules=Signal::stored(RulesChoice::Auto) /> }.erase()
        });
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

/// A bundled quiz with bots, in either format.
#[component]
pub fn Rehearsal(quiz_id: String) -> impl IntoView {
    let (lang, rules) = (lang(), RwSignal::new(RulesChoice::Auto));
    let tab = move |(choice, name): (RulesChoice, &'static str)| {
        view! { <button aria-pressed=move || (rules.get() == choice).to_string() on:click=move |_| rules.set(choice)>{name}</button> }
    };
    let formats = [
        (RulesChoice::Auto, fairness::elements_format(lang)),
        (RulesChoice::Plain, RulesName::Plain.name(lang)),
    ];
    view! {
        <p class="divider">{t::rehearse(lang)}</p>
        <div class="tabs" role="group" aria-label=fairness::format(lang)>{formats.map(tab)}</div>
        <Roles quiz_id=Some(quiz_id) rules=rules.into() />
    }
}

#[component]
fn Roles(quiz_id: Option<String>, rules: Signal<RulesChoice>) -> impl IntoView {
    let (lang, submission, quiz_id) = (lang(), Submission::here(), StoredValue::new(quiz_id));
    let role = |(as_host, icon, name, hint): (bool, &'static str, &'static str, &'static str)| {
        let start = move |_| {
            submission.go(false, async move {
                session::ensure().await?;
                let demo = api::start_demo(
                    Some(as_host),
                    quiz_id.get_value(),
                    Some(rules.get_untracked()),
                );
                Ok(game_path(&demo.await?.game))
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
