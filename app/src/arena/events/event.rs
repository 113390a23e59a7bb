//! One event: its checklist and teams before the start, its board after it, and its history.

use leptos::prelude::*;
use stihia_shared::arena::events::Standings;
use stihia_shared::arena::events::text::pages as t;
use stihia_shared::arena::events::wire::{EstateView, EventView};

use super::desk::{Desk, heading, part};
use super::{EVENTS_PATH, board, estate, organiser, past, roster};
use crate::browser::Erase;
use crate::{api, lang};

/// An event as its page has it, less its board, which changes far more often.
#[derive(Clone, PartialEq)]
pub struct Setup {
    pub view: EventView,
    /// Only for its creator.
    pub estate: Option<EstateView>,
}

impl Setup {
    /// It is `Copy`, so that any number of forms can take it.
    pub fn id(&self) -> impl Fn() -> String + Copy + Send + Sync + use<> {
        let event = self.view.card.event;
        move || event.into()
    }

    /// For its creator, between tournaments.
    pub fn editable(&self) -> Option<&EstateView> {
        self.estate.as_ref().filter(|_| !self.view.card.running)
    }
}

pub fn page(desk: Desk, event: String) -> AnyView {
    let me = desk.me;
    let fetch = move || {
        let fetching = api::event_get(event.clone());
        async move {
            let mut view = fetching.await?;
            let estate =
                if view.card.creator.id == me { Some(api::event_estate().await?) } else { None };
            Ok((view.board.take(), Setup { view, estate }))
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
        |(board, it)| organiser::rivals(board.as_ref()).filter(|_| it.estate.is_some()),
        move |it| it.map(|rivals| organiser::controls(desk, event, rivals)).erase(),
    );
    let region = move || whole.read_untracked().1.view.region.as_ref().map(|it| it.place);
    let org = part(
        whole,
        |(_, it)| it.view.org.clone(),
        move |it| it.map(|org| estate::org_card(desk, org, None)).erase(),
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
