//! Where a club's hosts give the daily question its hour and its pool.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use stihia_shared::club::text::errors::hosts_only;
use stihia_shared::club::text::pages::{save, to_club};
use stihia_shared::club::wire::{Club, club_path};
use stihia_shared::daily::text as t;
use stihia_shared::daily::wire::{PassedOver, PooledQuiz};
use stihia_shared::text::numbers::QUESTIONS;

use super::api;
use crate::browser::Erase;
use crate::components::{Icon, SitePage, Submission, sheet};
use crate::lang;
use crate::workshop::frame::{back_link, dead_end, error_line, fetched, typed_field};
use crate::workshop::quiz_picker::quiz_picker;

const USUAL_HOUR: &str = "10:00";

pub fn page(club: Club) -> AnyView {
    let (lang, id) = (lang(), StoredValue::new(club.club));
    if !club.is_host || !club.has_chat {
        return dead_end(
            if club.is_host { t::no_chat(lang) } else { hosts_only(lang) }.into(),
            None,
        );
    }
    view! {
        <SitePage class="workshop slim">
            <header class="page-title">
                {back_link(club_path(&id.get_value()), to_club(lang))}
                <div class="stack-tight"><h1>{t::daily_question(lang)}</h1></div>
            </header>
            <p class="muted">{t::page_hint(lang)}</p>
            {hour(id, club.zone_label)}
            {pool(id)}
        </SitePage>
    }
    .erase()
}

fn hour(club: StoredValue<String>, zone: String) -> AnyView {
    let (lang, submission, typed) =
        (lang(), Submission::here(), RwSignal::new(String::from(USUAL_HOUR)));
    let daily = fetched(submission, move || api::get_daily(club.get_value()));
    let stored = Memo::new(move |_| daily.get().and_then(|it| it.hour));
    Effect::new(move || stored.get().into_iter().for_each(|hour| typed.set(hour)));
    let set = move |hour: Option<String>| {
        submission.run(async move {
            api::set_daily(club.get_value(), hour).await?;
            api::get_daily(club.get_value()).await.map(|it| daily.set(Some(it)))
        });
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        set(Some(typed.get_untracked()));
    };
    let is_off = move || stored.read().is_none();
    view! {
        <form class="card form" on:submit=submit>
            <b role="status">{move || stored.get().map_or(t::is_off(lang).into(), |it| t::every_day_at(lang, it))}</b>
            {typed_field("time", format!("{}, {zone}", t::hour_label(lang)), "hour", typed, submission)}
            {error_line(submission)}
            <div class="toolbar">
                <button class="button" class:primary=is_off disabled=submission.busy>{move || if is_off() { t::turn_on(lang) } else { save(lang) }}</button>
                <button type="button" class="button" hidden=is_off on:click=move |_| set(None)>{t::turn_off(lang)}</button>
            </div>
        </form>
    }
    .erase()
}

fn pool(club: StoredValue<String>) -> AnyView {
    let (lang, submission, is_adding) = (lang(), Submission::here(), RwSignal::new(false));
    let pool = fetched(submission, move || api::get_pool(club.get_value()));
    let change = move |quiz_id: String, on: bool| {
        submission.run(async move {
            let changed = api::pool_quiz(club.get_value(), quiz_id, on).await;
            is_adding.set(false);
            changed.map(|it| pool.set(Some(it)))
        });
    };
    let passed = |PassedOver { number, excerpt, reason, .. }| view! { <li><b>{format!("{number}. {excerpt}")}</b><small>{reason}</small></li> };
    let quiz = move |PooledQuiz { id, title, left, played, passed_over }| {
        let count = passed_over.len();
        view! {
            <li>
                <div class="card-head">
                    <div class="stack-tight"><b><bdi>{title}</bdi></b><small>{t::quiz_counts(lang, left, played)}</small></div>
                    <button class="icon-button" aria-label=t::take_out(lang) title=t::take_out(lang) on:click=move |_| change(id.clone(), false)><Icon name="trash" /></button>
                </div>
                <details class="fold" hidden=count == 0><summary>{t::passed_over(lang, count)}</summary><ul>{passed_over.into_iter().map(passed).collect_view()}</ul></details>
            </li>
        }
    };
    let left = move |left| {
        if left == 0 {
            t::pool_is_empty(lang).into()
        } else {
            t::left_in_pool(lang, QUESTIONS.count(lang, left))
        }
    };
    let adding = move || {
        sheet(
            t::add_quiz(lang),
            move || is_adding.set(false),
            quiz_picker(submission, Callback::new(move |id| change(id, true))),
        )
    };
    view! {
        <section class="card">
            <h2>{t::open_pool(lang)}</h2>
            <p class="muted">{move || pool.get().map(|it| left(it.left))}</p>
            <ul class="pool">{move || pool.get().into_iter().flat_map(|it| it.quizzes).map(quiz).collect_view()}</ul>
            {error_line(submission)}
            <button class="button" aria-haspopup="dialog" on:click=move |_| is_adding.set(true)><Icon name="plus" />{t::add_quiz(lang)}</button>
            {move || is_adding.get().then(|| untrack(adding))}
        </section>
    }
    .erase()
}
