//! A club's past nights and past champions.

use leptos::prelude::*;
use stihia_shared::club::text::errors::season_closed;
use stihia_shared::club::text::pages as t;
use stihia_shared::club::wire::{PastNight, PastSeason, Row};
use stihia_shared::quiz::text::hosting;
use stihia_shared::solo::text::offer_to_absent;
use stihia_shared::text::numbers::PLAYERS;

use crate::browser::Erase;
use crate::club::api;
use crate::club::parts::Shown;
use crate::components::{Icon, Submission, sheet, switch};
use crate::quiz::parts::Pager;
use crate::workshop::frame::{date, error_line, fetched};
use crate::{lang, solo};

const PAGE_SIZE: usize = 5;

pub fn past_nights(shown: Shown) -> AnyView {
    let (lang, errors, pager, opened) =
        (lang(), Submission::here(), Pager::new(PAGE_SIZE), RwSignal::new(None));
    let page = fetched(errors, move || {
        shown.changed.track();
        api::past_nights(shown.id(), Some(pager.offset.get()), Some(PAGE_SIZE))
    });
    let total = move || page.read().as_ref().map_or(0, |it| it.total);
    let row = move |night: PastNight| {
        let about = [
            Some(date(night.ended_at)),
            Some(PLAYERS.count(lang, night.player_count)),
            (!night.counts).then(|| t::not_counted(lang).into()),
        ];
        let cells = view! {
            <span class="who stacked">
                <span class="person"><bdi>{night.title.clone()}</bdi></span>
                <small>{Vec::from_iter(about.into_iter().flatten()).join(" · ")}</small>
                <small class="winner" hidden=night.winner.is_empty()><Icon name="trophy" /><bdi>{night.winner.clone()}</bdi></small>
            </span>
        };
        match shown.club.read_untracked().is_host {
            true => view! { <li><button aria-haspopup="dialog" on:click=move |_| opened.set(Some(night.clone()))>{cells}<Icon name="pencil" /></button></li> }.erase(),
            false => view! { <li>{cells}</li> }.erase(),
        }
    };
    view! {
        <section class="card past-nights" hidden=move || total() == 0 && errors.error.read().is_none()>
            <h2>{t::past_nights(lang)}</h2>
            <ul class="table">{move || page.get().unwrap_or_default().items.into_iter().map(row).collect_view()}</ul>
            {pager.controls(total)}
            {error_line(errors)}
            {move || opened.get().map(|it| untrack(|| night_sheet(shown, it, opened)))}
        </section>
    }
    .erase()
}

fn night_sheet(shown: Shown, night: PastNight, opened: RwSignal<Option<PastNight>>) -> AnyView {
    let (lang, submission, PastNight { game, title, counts, is_own, season, .. }) =
        (lang(), Submission::here(), night);
    let (game, counts, is_offering) =
        (StoredValue::new(game), RwSignal::new(counts), RwSignal::new(false));
    let flip = move || {
        let on = !counts.get_untracked();
        submission.run(async move {
            shown
                .after(api::count_night(shown.id(), game.get_value(), on))
                .await
                .map(|_| counts.set(on))
        });
    };
    let is_open = season == shown.club.read_untracked().season.number;
    let body = move || {
        match is_offering.get() {
        true => untrack(|| solo::offer_form(solo::Source::Game(game.get_value()), Some(shown.id()))),
        false => view! {
            {is_open.then(|| switch([t::counts(lang).into(), t::counts_hint(lang).into()], move || counts.get(), flip))}
            <div class="menu" hidden=!is_own>
                <a class="menu-item" href=format!("/my/report/{}", game.get_value())><Icon name="chart" />{hosting::report(lang)}</a>
                <button class="menu-item" on:click=move |_| is_offering.set(true)><Icon name="timer" />{offer_to_absent(lang)}</button>
            </div>
            <p class="muted" hidden=is_open || is_own>{season_closed(lang)}</p>
            {error_line(submission)}
        }
        .erase(),
    }
    };
    sheet(t::past_night(lang), move || opened.set(None), view! { <b><bdi>{title}</bdi></b>{body} })
}

/// A tap on one shows its whole table.
pub fn champions(shown: Shown, season: RwSignal<Option<usize>>) -> AnyView {
    let (lang, errors) = (lang(), Submission::here());
    let past = fetched(errors, move || api::past_seasons(shown.id()));
    let row = move |PastSeason { season: about, podium, team_champions }| {
        let names = |rows: Vec<Row>| {
            Vec::from_iter(rows.into_iter().filter(|it| it.rank == 1).map(|it| it.name)).join(", ")
        };
        let details = [about.name, names(team_champions)].into_iter().filter(|it| !it.is_empty());
        let show = move |_| {
            season.set(Some(about.number));
            document().get_element_by_id("season").inspect(|table| table.scroll_into_view());
        };
        view! {
            <li data-kit="avatar">
                <button on:click=show>
                    <span class="orb"><Icon name="trophy" /></span>
                    <span class="who stacked"><b>{names(podium)}</b><small>{Vec::from_iter(details).join(" · ")}</small></span>
                </button>
            </li>
        }
    };
    let seasons = move || past.get().map(|it| it.seasons).unwrap_or_default();
    view! {
        <section class="card champions" hidden=move || seasons().is_empty()>
            <h2>{t::champions(lang)}</h2>
            <ul class="table">{move || seasons().into_iter().map(row).collect_view()}</ul>
        </section>
        {error_line(errors)}
    }
    .erase()
}
