//! One event: its checklist and teams before the start, its board after it, and its history.

use leptos::prelude::*;
use stihia_shared::arena::events::Standings;
use stihia_shared::arena::events::text::pages as t;

use super::desk::{Desk, heading, part};
use super::setup::Setup;
use super::{EVENTS_PATH, assets, board, organiser, past, roster};
use crate::arena::api;
use crate::browser::Erase;
use crate::lang;

pub fn page(desk: Desk, event: String) -> AnyView {
    let me = desk.me;
    let fetch = move || {
        let fetching = api::event_get(event.clone());
        async move {
            let mut view = fetching.await?;
            let assets =
                if view.card.creator.id == me { Some(api::event_assets().await?) } else { None };
            Ok((view.board.take(), Setup { view, assets }))
        }
    };
    desk.page(fetch, move |whole| layout(desk, whole))
}

fn layout(desk: Desk, whole: Memo<(Option<Standings>, Setup)>) -> AnyView {
    let (lang, event) = (lang(), whole.read_untracked().1.view.card.event);
    let of_setup = |build: fn(Desk, &Setup) -> AnyView| {
        part(whole, |(_, it)| it.clone(), move |it| build(desk, &it))
    };
    let title = part(
        whole,
        |(_, it)| it.view.card.clone(),
        move |card| {
            let about = (!card.about.is_empty())
                .then(|| view! { <p class="typed">{card.about.clone()}</p> });
            view! { {heading(EVENTS_PATH.into(), card.name.clone(), t::byline(lang, &card))}{about} }.erase()
        },
    );
    // The last result gives way to the next tournament's checklist, and stays in the history.
    let standings = Memo::new(move |_| {
        let (board, setup) = &*whole.read();
        board.clone().filter(|it| !it.over || setup.view.card.tournament.is_none())
    });
    let controls = part(
        whole,
        |(board, it)| organiser::rivals(board.as_ref()).filter(|_| it.assets.is_some()),
        move |it| it.map(|rivals| organiser::controls(desk, event, rivals)).erase(),
    );
    let region = move || whole.read_untracked().1.view.region.as_ref().map(|it| it.place);
    let org = part(
        whole,
        |(_, it)| it.view.org.clone(),
        move |it| it.map(|org| assets::org_card(desk, org, None)).erase(),
    );
    view! {
        {title}
        <div class="columns">
            <div class="stack">
                {board::live(desk, standings, region, controls)}
                {of_setup(organiser::checklist)}
                {of_setup(roster::roster)}
            </div>
            <div class="stack">
                {part(standings, |it| it.as_ref().map(board::feed_lines), move |it| it.map(|lines| board::feed(desk.channel, lines)).erase())}
                {org}
                {of_setup(organiser::settings)}
                {past::history(desk, event)}
            </div>
        </div>
    }
    .erase()
}
