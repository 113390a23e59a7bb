//! A member's clubs at the top of the home page: the next night, their place, and what there is to play.

use leptos::prelude::*;
use stihia_shared::club::text::pages as t;
use stihia_shared::club::wire::{Club, club_path};
use stihia_shared::solo::wire::Standing;

use super::api;
use super::parts::{Shown, live_game, logo, my_place, next_to_book, night_card};
use crate::browser::{Erase, Tasks};
use crate::components::{Icon, styled};
use crate::{lang, session, solo};

const SHOWN_CLUBS: usize = 2;
const SHOWN_SOLOS: usize = 2;

pub fn cards() -> AnyView {
    let clubs = RwSignal::new(Vec::new());
    // They are a convenience: the page works without them.
    Tasks::here().spawn(async move {
        if let Ok(Some(_)) = session::restore().await {
            clubs
                .set(api::my_clubs(Some(SHOWN_CLUBS)).await.map(|it| it.clubs).unwrap_or_default());
        }
    });
    let list = |clubs: Vec<Club>| {
        styled(
            "club",
            view! { <div class="my-clubs">{clubs.into_iter().map(card).collect_view()}</div> }
                .erase(),
        )
    };
    (move || Some(clubs.get()).filter(|it| !it.is_empty()).map(|it| untrack(|| list(it)))).erase()
}

fn card(club: Club) -> AnyView {
    let (lang, id, solos) = (lang(), club.club.clone(), RwSignal::new(Vec::new()));
    let head = view! {
        <a class="club-head" href=club_path(&id)>
            {logo(club.logo.clone())}
            <span class="stack-tight"><h2><bdi>{club.name.clone()}</bdi></h2><small>{my_place(&club)}</small></span>
            <span class="call"><Icon name="arrow" /></span>
        </a>
    };
    let (shown, plan) = (Shown::new(club), format!("/my/plan/{id}"));
    Tasks::here().spawn(async move {
        let all = solo::api::list_solos(Some(id)).await.map(|it| it.solos).unwrap_or_default();
        let playable = all
            .into_iter()
            .filter(|it| !it.closed && matches!(it.state, Standing::New | Standing::Begun));
        solos.set(playable.take(SHOWN_SOLOS).collect());
    });
    let (live, next) =
        (shown.watch(|it| it.live.clone()), shown.watch(|it| it.nights.first().cloned()));
    let booking = shown
        .watch(|it| next_to_book(it).filter(|_| it.nights.iter().all(|night| night.needs_quiz)));
    view! {
        <section class="card club-card">
            {head}
            <ul class="nights">
                {move || live.get().into_iter().map(live_game).collect_view()}
                {move || next.get().map(|night| untrack(|| night_card(shown, night, None)))}
            </ul>
            <p class="muted" hidden=move || next.read().is_some() || booking.read().is_some()>{t::no_nights(lang)}</p>
            {move || booking.get().map(|(it, _)| view! { <a class="button primary" href=plan.clone()>{t::book_for(lang, it.when)}</a> })}
            <ul class="table solos">{move || solos.get().into_iter().map(solo::row).collect_view()}</ul>
        </section>
    }
    .erase()
}
