//! What a club's hosts can change: its name, its zone, its logo and its season.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use stihia_shared::club::text::errors::hosts_only;
use stihia_shared::club::text::pages as t;
use stihia_shared::club::wire::{Club, Season, club_path};

use super::members::members;
use crate::api::files;
use crate::browser::Erase;
use crate::club::api;
use crate::club::parts::{Shown, logo};
use crate::components::{Icon, SitePage, Submission, sheet, switch};
use crate::lang;
use crate::workshop::frame::{back_link, dead_end, error_line, field, typed_field};
use crate::workshop::pickers::{PICTURE_FORMATS, file_input};

pub fn page(club: Club) -> AnyView {
    let lang = lang();
    if !club.is_host {
        return dead_end(hosts_only(lang).into(), None);
    }
    let shown = Shown::new(club);
    view! {
        <SitePage class="workshop club">
            <header class="page-title">
                {back_link(club_path(&shown.id()), t::to_club(lang))}
                <div class="stack-tight"><h1>{t::settings(lang)}</h1></div>
            </header>
            <div class="club-columns">
                <div class="stack">{looks(shown)}{season(shown)}</div>
                <div class="stack">{members(shown)}</div>
            </div>
        </SitePage>
    }
    .erase()
}

/// Says that it is saved, until the form is touched again.
fn save_button(submission: Submission, is_saved: RwSignal<bool>) -> AnyView {
    let label = move || if is_saved.get() { t::saved(lang()) } else { t::save(lang()) };
    view! { {error_line(submission)}<button class="button" disabled=submission.busy aria-live="polite">{label}</button> }.erase()
}

fn looks(shown: Shown) -> AnyView {
    let (lang, submission, is_saved) = (lang(), Submission::here(), RwSignal::new(false));
    let (name, zone) = shown
        .club
        .with_untracked(|it| (RwSignal::new(it.name.clone()), RwSignal::new(it.time_zone.clone())));
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        submission.run(async move {
            shown
                .after(api::edit_club(
                    shown.id(),
                    Some(name.get_untracked()),
                    Some(zone.get_untracked()),
                    None,
                    None,
                ))
                .await?;
            zone.set(shown.club.read_untracked().time_zone.clone());
            is_saved.set(true);
            Ok(())
        });
    };
    let set_logo = move |id: String| async move {
        shown.after(api::edit_club(shown.id(), None, None, Some(id), None)).await.map(drop)
    };
    let upload =
        move |file| submission.run(async move { set_logo(files::picture(file).await?.id).await });
    let (picture, offers) = (shown.watch(|it| it.logo.clone()), shown.watch(|it| it.offers_later));
    let flip = move || {
        let change = api::edit_club(shown.id(), None, None, None, Some(!offers.get_untracked()));
        submission.run(async move { shown.after(change).await.map(drop) });
    };
    view! {
        <section class="card">
            <div class="club-head">
                {move || logo(picture.get())}
                <label class="button"><Icon name="image" />{t::logo(lang)}{file_input(PICTURE_FORMATS, upload)}</label>
                <button class="icon-button" aria-label=t::remove_logo(lang) hidden=move || picture.read().is_none() on:click=move |_| submission.run(set_logo(String::new()))><Icon name="trash" /></button>
            </div>
            <form class="form" on:submit=save on:input=move |_| is_saved.set(false)>
                {field(t::club_name(lang), "name", name, submission)}
                {field(t::time_zone(lang), "time_zone", zone, submission)}
                {save_button(submission, is_saved)}
            </form>
            {switch([t::offers_later(lang).into(), t::offers_later_hint(lang).into()], move || offers.get(), flip)}
        </section>
    }
    .erase()
}

/// A season's name and how many of its nights count, as they are typed.
#[derive(Clone, Copy)]
struct SeasonFields {
    name: RwSignal<String>,
    best: RwSignal<String>,
}

impl SeasonFields {
    fn new(name: String, best: Option<usize>) -> Self {
        Self {
            name: RwSignal::new(name),
            best: RwSignal::new(best.map(|it| it.to_string()).unwrap_or_default()),
        }
    }

    /// What is no number becomes 0, which the server refuses in its own words.
    fn best(self) -> Option<i64> {
        Some(self.best.get_untracked())
            .filter(|it| !it.trim().is_empty())
            .map(|it| it.trim().parse().unwrap_or(0))
    }

    fn view(self, label: &'static str, submission: Submission) -> AnyView {
        (
            field(label, "name", self.name, submission),
            typed_field("number", t::best_label(lang()).into(), "best", self.best, submission),
        )
            .erase()
    }
}

fn season(shown: Shown) -> AnyView {
    let (lang, submission, is_saved, is_closing) =
        (lang(), Submission::here(), RwSignal::new(false), RwSignal::new(false));
    let Season { name, best, night_count, .. } = shown.club.read_untracked().season.clone();
    let fields = SeasonFields::new(name, best);
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let change = api::edit_season(shown.id(), fields.name.get_untracked(), fields.best());
        submission.run(async move { shown.after(change).await.map(|_| is_saved.set(true)) });
    };
    view! {
        <section class="card">
            <form class="form" on:submit=save on:input=move |_| is_saved.set(false)>
                {fields.view(t::season_name(lang), submission)}
                {save_button(submission, is_saved)}
            </form>
            <button class="button" aria-haspopup="dialog" hidden=night_count == 0 on:click=move |_| is_closing.set(true)><Icon name="trophy" />{t::close_season(lang)}</button>
            {move || is_closing.get().then(|| untrack(|| closing(shown, is_closing)))}
        </section>
    }
    .erase()
}

fn closing(shown: Shown, is_closing: RwSignal<bool>) -> AnyView {
    let (lang, submission, season) =
        (lang(), Submission::here(), shown.club.read_untracked().season.clone());
    let fields = SeasonFields::new(t::numbered_season(lang, season.number + 1), season.best);
    let close = move |event: SubmitEvent| {
        event.prevent_default();
        let change = api::close_season(shown.id(), fields.name.get_untracked(), fields.best());
        submission.go(false, async move { change.await.map(|_| club_path(&shown.id())) });
    };
    let body = view! {
        <p>{t::close_season_hint(lang, season.name)}</p>
        <form class="form" on:submit=close>
            {fields.view(t::next_season_name(lang), submission)}
            {error_line(submission)}
            <button class="button primary" disabled=submission.busy>{t::close_season(lang)}</button>
        </form>
    };
    sheet(t::close_season(lang), move || is_closing.set(false), body)
}
