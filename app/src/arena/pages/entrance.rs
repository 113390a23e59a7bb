//! The way onto the island: a faction, and for a guest, a name.

use leptos::prelude::*;
use stihia_shared::arena::Faction;
use stihia_shared::arena::text::telegram::START;
use stihia_shared::arena::text::{faction_name, island as t};
use stihia_shared::text::numbers::DAYS;

use super::parts::orb;
use crate::arena::{api, arena_rules};
use crate::browser::Erase;
use crate::components::{Icon, NameForm, SitePage, Submission, Symbol, telegram_only};
use crate::{lang, session};

pub fn faction_picker(chosen: RwSignal<Option<Faction>>) -> AnyView {
    let card = move |faction: Faction| {
        view! {
            <button
                class="element-card"
                data-kit=faction.symbol()
                aria-pressed=move || (chosen.get() == Some(faction)).to_string()
                on:click=move |_| chosen.set(Some(faction))
            >
                {orb(faction.symbol())}
                <b>{faction_name(lang(), faction)}</b>
                <Icon name="check" />
            </button>
        }
    };
    view! {
        <div class="element-cards factions">{Faction::ALL.map(card)}</div>
        <small>{t::faction_hint(lang(), DAYS.count(lang(), arena_rules().faction_change_days))}</small>
    }
    .erase()
}

pub fn entrance(on_entered: Callback<()>) -> AnyView {
    let (lang, submission, chosen) = (lang(), Submission::here(), RwSignal::new(None));
    let enter = move |name: String| {
        let Some(faction) = chosen.get_untracked() else {
            return submission.error.set(Some(t::choose_faction(lang).into()));
        };
        submission.run(async move {
            session::sign_in(name).await?;
            api::arena_enter(faction).await.map(|_| on_entered.run(()))
        });
    };
    let form = move || {
        match session::is_telegram() {
        true => view! {
            <p class="error" role="alert">{submission.error}</p>
            <button class="button primary" disabled=submission.busy on:click=move |_| enter(String::new())>{t::enter(lang)}</button>
        }
        .erase(),
        false => view! {
            <NameForm name=session::typed_name() action=t::enter(lang) primary=false submission on_name=enter />
        }
        .erase(),
    }
    };
    let way_in = move || {
        view! { <h2>{t::choose_faction(lang)}</h2>{faction_picker(chosen)}{form()} }.erase()
    };
    view! {
        <SitePage class="landing">
            <header>
                <div class="land" inner_html=include_str!("island/land.svg")></div>
                {orb("swords")}
                <h1>{t::welcome(lang)}</h1>
                <p class="muted">{t::welcome_hint(lang)}</p>
            </header>
            <section class="stack" data-kit=move || chosen.get().map(Symbol::symbol)>
                {telegram_only(Some(START)).unwrap_or_else(way_in)}
            </section>
        </SitePage>
    }
    .erase()
}
