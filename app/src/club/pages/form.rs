//! A player's form: their points night by night, as a chart and as a list.

use leptos::prelude::*;
use stihia_shared::account::UserId;
use stihia_shared::club::season::PLACE_POINTS;
use stihia_shared::club::text::pages as t;
use stihia_shared::club::wire::{Form, FormNight, Row};
use stihia_shared::quiz::text::screens;
use stihia_shared::text::numbers::{POINTS, ordinal};

use crate::browser::Erase;
use crate::club::api;
use crate::club::parts::Shown;
use crate::components::{Loading, Submission, sheet};
use crate::lang;
use crate::workshop::frame::{date, error_line, fetched};

pub fn form_sheet(
    shown: Shown,
    row: Row,
    season: Option<usize>,
    opened: RwSignal<Option<Row>>,
) -> AnyView {
    let (lang, errors, user) = (lang(), Submission::here(), row.id.unwrap_or(UserId::SCREEN));
    let form = fetched(errors, move || api::club_form(shown.id(), user, season));
    let bar = |night: &FormNight| {
        let height = format!("{}%", night.points * 100 / PLACE_POINTS[0]);
        view! { <span data-medal=night.place><i style:height=height><b>{night.points}</b></i></span> }
    };
    let line = move |night: FormNight| {
        let place = match night.place {
            Some(place) => screens::place(lang, ordinal(lang, place)),
            None if night.points > 0 => t::left_early(lang).into(),
            None => t::missed(lang).into(),
        };
        view! {
            <li>
                <span class="who stacked"><span class="person"><bdi>{night.title}</bdi></span><small>{date(night.ended_at)}</small></span>
                <span class="score"><b>{night.points}</b><small>{place}</small></span>
            </li>
        }
    };
    let chart = move |Form { nights }| {
        view! {
            <div class="form-chart" role="img" aria-label=t::form_hint(lang)>{nights.iter().map(bar).collect_view()}</div>
            <small class="centred">{t::form_hint(lang)}</small>
            <ul class="table">{nights.iter().cloned().rev().map(line).collect_view()}</ul>
        }
        .erase()
    };
    let body = view! {
        <p class="row"><span class="person"><bdi>{row.name}</bdi></span><span class="spacer" /><small>{t::my_place(lang, ordinal(lang, row.rank), POINTS.count(lang, row.points))}</small></p>
        {move || form.get().map_or_else(|| view! { <Loading /> }.erase(), chart)}
        {error_line(errors)}
    };
    sheet(t::form(lang), move || opened.set(None), body)
}
