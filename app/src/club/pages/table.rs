//! A season's table, of players or of teams.

use leptos::prelude::*;
use stihia_shared::club::season::{PLACE_POINTS, TAKING_PART_POINTS};
use stihia_shared::club::text::{chat, pages as t};
use stihia_shared::club::wire::{Row, Season, Table};
use stihia_shared::quiz::game::PODIUM;
use stihia_shared::quiz::text::workshop;
use stihia_shared::text::numbers::{NIGHTS, WINS, number};

use super::form::form_sheet;
use crate::browser::Erase;
use crate::club::api;
use crate::club::parts::Shown;
use crate::components::{Icon, Loading, Submission};
use crate::lang;
use crate::quiz::parts::Pager;
use crate::workshop::frame::{download, error_line, fetched};

const PAGE_SIZE: usize = 10;

/// `season` is a past one's number, while that is looked at.
pub fn table(shown: Shown, season: RwSignal<Option<usize>>) -> AnyView {
    let (lang, submission, pager) = (lang(), Submission::here(), Pager::new(PAGE_SIZE));
    let (of_teams, opened) = (RwSignal::new(false), RwSignal::new(None));
    Effect::watch(
        move || season.get(),
        move |_, _, _| (pager.offset.set(0), of_teams.set(false)),
        false,
    );
    let page = fetched(submission, move || {
        shown.changed.track();
        api::club_table(shown.id(), season.get(), Some(pager.offset.get()), Some(PAGE_SIZE))
    });
    let total = move || {
        page.read().as_ref().map_or(0, |it| if of_teams.get() { it.team_total } else { it.total })
    };
    let rows = move |Table { mut items, teams, me, season, .. }| {
        items.extend(me.clone().filter(|me| !items.contains(me)));
        let is_mine =
            move |row: &Row| row.id.is_some() && row.id == me.as_ref().and_then(|it| it.id);
        let rows = if of_teams.get() { teams } else { items };
        view! { <ol class="table season">{rows.into_iter().map(|it| row(is_mine(&it), it, &season, opened)).collect_view()}</ol> }.erase()
    };
    let heading = move |Season { name, best, night_count, .. }| {
        let about = [Some(NIGHTS.count(lang, night_count)), best.map(|it| t::best_of(lang, it))];
        view! { <h2><bdi>{name}</bdi></h2><small>{Vec::from_iter(about.into_iter().flatten()).join(" · ")}</small> }
    };
    let tab = move |(teams, label): (bool, &'static str)| {
        let choose = move |_| {
            pager.offset.set(0);
            of_teams.set(teams);
        };
        view! { <button aria-pressed=move || (of_teams.get() == teams).to_string() on:click=choose>{label}</button> }
    };
    let (points, export) = (
        Vec::from_iter(PLACE_POINTS.map(|it| it.to_string())).join(", "),
        workshop::download(lang, "XLSX"),
    );
    view! {
        <section class="card season-table" id="season">
            <header class="card-head">
                <div class="stack-tight">{move || heading(page.get().map_or_else(|| shown.club.read().season.clone(), |it| it.season))}</div>
                <button class="icon-button" aria-label=export.clone() title=export hidden=move || total() == 0 on:click=move |_| download(submission, api::export_season(shown.id(), season.get_untracked()))>
                    <Icon name="download" />
                </button>
            </header>
            <div class="tabs" hidden=move || page.read().as_ref().is_none_or(|it| it.team_total == 0)>{[(false, t::players(lang)), (true, t::teams(lang))].map(tab)}</div>
            {move || page.get().map_or_else(|| view! { <Loading /> }.erase(), rows)}
            <p class="muted" hidden=move || page.read().as_ref().is_none_or(|it| it.total > 0)>{t::empty_table(lang)}</p>
            {pager.controls(total)}
            <button class="button" hidden=move || season.get().is_none() on:click=move |_| season.set(None)>{t::current_season(lang)}</button>
            <small>{t::how_points(lang, points, TAKING_PART_POINTS)}</small>
            {error_line(submission)}
            {move || opened.get().map(|it| untrack(|| form_sheet(shown, it, season.get(), opened)))}
        </section>
    }
    .erase()
}

fn row(is_mine: bool, row: Row, season: &Season, opened: RwSignal<Option<Row>>) -> AnyView {
    let lang = lang();
    let (trend, spoken) = match row.previous_rank {
        Some(previous) if previous > row.rank => {
            ("gain", Some(t::moved_up(lang, previous - row.rank)))
        }
        Some(previous) if previous < row.rank => {
            ("loss", Some(t::moved_down(lang, row.rank - previous)))
        }
        _ => ("", None),
    };
    let moved = season.closed_at.is_none().then(|| chat::movement(lang, &row, season.night_count));
    let about =
        [Some(NIGHTS.count(lang, row.nights)), (row.wins > 0).then(|| WINS.count(lang, row.wins))];
    let cells = view! {
        <b class="rank" data-medal=(row.rank <= PODIUM).then_some(row.rank)>{row.rank}</b>
        <span class="who stacked"><span class="person"><bdi>{row.name.clone()}</bdi></span><small>{Vec::from_iter(about.into_iter().flatten()).join(" · ")}</small></span>
        <small class=format!("points {trend}") role=spoken.as_ref().map(|_| "img") aria-label=spoken.clone()>{moved}</small>
        <span class="score"><b>{number(lang, row.points)}</b></span>
    };
    match row.id {
        Some(_) => view! { <li class:mine=is_mine><button aria-haspopup="dialog" on:click=move |_| opened.set(Some(row.clone()))>{cells}</button></li> }.erase(),
        None => view! { <li>{cells}</li> }.erase(),
    }
}
