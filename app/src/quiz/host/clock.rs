//! The host's hand on the clock.

use leptos::prelude::*;
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::game::MAX_EXTENDED_S;
use stihia_shared::quiz::text::{hosting as t, programme};
use stihia_shared::quiz::wire::{QuestionStatus, QuestionView};
use stihia_shared::text::numbers::span;

use crate::browser::Erase;
use crate::components::Icon;
use crate::quiz::client::GameClient;
use crate::quiz::parts::use_armed;
use crate::{api, lang};

const ADDED_S: i64 = 15;
const ADDED_TO_BREAK_S: i64 = 60;

pub fn check_in_controls(client: GameClient) -> impl IntoView {
    let anyone = client.watch(|state| state.confirmed_count > 0);
    view! {
        <div class="clock-controls">
            {pause_button(client)}
            <button class="button" disabled=move || !anyone.get() on:click=move |_| client.act(api::begin)><Icon name="skip" />{t::begin(lang())}</button>
        </div>
    }
}

fn pause_button(client: GameClient) -> impl IntoView {
    let (lang, clock) =
        (lang(), client.watch(|state| (state.paused_ms.is_some(), state.deadline.is_some())));
    let paused = move || clock.get().0;
    let press =
        move |_| if paused() { client.act_now(api::resume) } else { client.act_now(api::pause) };
    let face = move || {
        let (name, label) =
            if paused() { ("play", t::resume(lang)) } else { ("pause", t::pause(lang)) };
        view! { <Icon name />{label} }
    };
    view! { <button class="button" class:primary=paused hidden=move || clock.get() == (false, false) on:click=press>{face}</button> }
}

#[component]
pub fn ClockControls(client: GameClient, question: Memo<QuestionView>) -> impl IntoView {
    let (lang, index, armed) = (lang(), question.read_untracked().index, use_armed());
    // Skipping a question with stakes would take them from all who have yet to answer.
    let (kind, can_skip) = question.with_untracked(|it| (it.kind, !it.wager && !it.kind.is_card()));
    let is_open = move || question.read().status == QuestionStatus::Open;
    let added_s = if kind == Kind::Break { ADDED_TO_BREAK_S } else { ADDED_S };
    // Quick taps build on each other, and not on a time that is still on its way.
    let asked_s = StoredValue::new(0);
    let extend = move |_| {
        let time_s =
            MAX_EXTENDED_S.min(asked_s.get_value().max(question.read_untracked().time_s) + added_s);
        asked_s.set_value(time_s);
        client.act(move |game| api::extend_time(game, index, time_s));
    };
    let added = span(lang, added_s * 1_000);
    view! {
        // A click must not take the focus, or the next Space would repeat it.
        <div class="clock-controls" on:mousedown=|event| event.prevent_default()>
            {pause_button(client)}
            <button class="button" hidden=move || question.read().current_clip().is_none() aria-label=programme::replay(lang) on:click=move |_| client.act(move |game| api::replay(game, index))>
                <Icon name="again" />
                <span>{programme::replay(lang)}</span>
            </button>
            <button class="button" hidden=move || !(is_open() && kind.is_timed()) aria-label=t::add_time(lang, &added) on:click=extend>{format!("+{added}")}</button>
            <button
                class="button"
                hidden=move || !(is_open() && can_skip)
                aria-label=t::skip(lang)
                title=t::skip_hint(lang)
                disabled=move || !armed.get()
                on:click=move |_| client.act(move |game| api::next(game, index))
            >
                <Icon name="skip" />
                <span>{t::skip(lang)}</span>
            </button>
        </div>
    }
    .erase()
}
