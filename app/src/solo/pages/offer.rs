//! Opening a game to play later.

use leptos::prelude::*;
use stihia_shared::club::dates::When;
use stihia_shared::solo::text as t;
use stihia_shared::solo::wire::{List, solo_path};
use stihia_shared::text::numbers::DAYS;
use stihia_shared::text::site;

use crate::browser::Erase;
use crate::components::{SitePage, Submission, switch};
use crate::lang;
use crate::solo::api;
use crate::workshop::frame::{back_link, date_and_time, error_line, fetched};
use crate::workshop::quiz_picker::quiz_picker;

const DAYS_OFFERED: [i64; 4] = [1, 3, 7, 30];
const USUAL_DAYS: i64 = 7;

#[derive(Clone)]
pub enum Source {
    /// The host picks one in the form.
    AnyQuiz,
    Quiz(String),
    Game(String),
}

pub fn page(source: Source) -> AnyView {
    let lang = lang();
    view! {
        <SitePage class="workshop slim">
            <header class="page-title">{back_link("/", site::home(lang))}<div class="stack-tight"><h1>{t::title(lang)}</h1></div></header>
            <section class="card">{offer_form(source, None)}</section>
        </SitePage>
    }
    .erase()
}

/// A second race against one night could show the answers that the first hides, so it leads to the first.
pub fn offer_form(source: Source, club: Option<String>) -> AnyView {
    let Source::Game(game) = source.clone() else { return new_offer(source, club) };
    let errors = Submission::here();
    let own = fetched(errors, || api::list_solos(None));
    let show = move |List { solos }| match solos
        .into_iter()
        .find(|it| !it.closed && it.game.as_ref() == Some(&game))
    {
        Some(open) => view! {
            <p class="muted">{t::already_open(lang(), date_and_time(open.closes_at))}</p>
            <a class="button primary" href=solo_path(&open.key)>{t::to_game(lang())}</a>
        }
        .erase(),
        None => new_offer(source.clone(), club.clone()),
    };
    view! { {errors.error_if_any()}{move || own.get().map(|it| untrack(|| show(it)))} }.erase()
}

fn new_offer(source: Source, club: Option<String>) -> AnyView {
    let (lang, submission, days, practice) =
        (lang(), Submission::here(), RwSignal::new(USUAL_DAYS), RwSignal::new(false));
    let create = Callback::new(move |(quiz_id, game)| {
        // In words, so that the server's clock counts the days and not the device's.
        let closes_at = When::Typed(format!("in {} hours", days.get_untracked() * 24));
        let create = api::create_solo(
            quiz_id,
            game,
            closes_at,
            club.clone(),
            Some(practice.get_untracked()),
        );
        submission.go(false, async move { Ok(solo_path(&create.await?.key)) });
    });
    let button = |source: (Option<String>, Option<String>)| {
        view! { <button class="button primary" disabled=submission.busy on:click=move |_| create.run(source.clone())>{t::open_it(lang)}</button> }.erase()
    };
    let (hint, last) = match source {
        Source::AnyQuiz => (
            t::set_up_hint(lang),
            quiz_picker(submission, Callback::new(move |id| create.run((Some(id), None)))),
        ),
        Source::Quiz(id) => (t::set_up_hint(lang), button((Some(id), None))),
        Source::Game(game) => (t::set_up_race_hint(lang), button((None, Some(game)))),
    };
    let span = move |count: i64| {
        view! { <button aria-pressed=move || (days.get() == count).to_string() on:click=move |_| days.set(count)>{DAYS.count(lang, count)}</button> }
    };
    view! {
        <p class="muted">{hint}</p>
        <div class="field"><span>{t::open_for(lang)}</span><div class="tabs" role="group" aria-label=t::open_for(lang)>{DAYS_OFFERED.map(span)}</div></div>
        {switch([t::practice(lang).into(), t::practice_hint(lang).into()], move || practice.get(), move || practice.update(|it| *it = !*it))}
        {error_line(submission)}
        {last}
    }
    .erase()
}
