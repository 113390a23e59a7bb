//! The nights ahead, and what a host can do about each.

use futures::future::LocalBoxFuture;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use stihia_shared::Done;
use stihia_shared::club::dates::When;
use stihia_shared::club::text::pages as t;
use stihia_shared::club::wire::{ComingNight, club_path};

use super::booking::{Booking, booking_sheet, date_field};
use crate::api::Failure;
use crate::browser::{Erase, address};
use crate::club::api;
use crate::club::parts::{Shown, live_game, next_to_book, night_card};
use crate::components::{Confirmation, Icon, Submission, sheet, switch};
use crate::lang;
use crate::paths::game_path;
use crate::workshop::frame::error_line;

pub fn nights(shown: Shown, is_booking: bool) -> AnyView {
    let (lang, is_host) = (lang(), shown.club.read_untracked().is_host);
    let first = next_to_book(&shown.club.read_untracked()).filter(|_| is_booking);
    let first = first.map(
        |(moment, is_vacancy)| {
            if is_vacancy { Booking::At(moment) } else { Booking::Around(moment) }
        },
    );
    let (booking, managed) = (RwSignal::new(first), RwSignal::new(None));
    let (live, coming) = (shown.watch(|it| it.live.clone()), shown.watch(|it| it.nights.clone()));
    let card = move |night: ComingNight| {
        let (moment, chosen) = (night.moment.clone(), night.clone());
        let pick = night.needs_quiz.then(|| {
            view! { <button class="button primary" aria-haspopup="dialog" on:click=move |_| booking.set(Some(Booking::At(moment.clone())))>{t::pick_quiz(lang)}</button> }
        });
        let tools = view! {
            <button class="icon-button" aria-label=t::manage_night(lang) title=t::manage_night(lang) aria-haspopup="dialog" on:click=move |_| managed.set(Some(chosen.clone()))>
                <Icon name="pencil" />
            </button>
            {pick}
        };
        night_card(shown, night, is_host.then(|| tools.erase()))
    };
    let book =
        move |_| booking.set(shown.club.read_untracked().suggestion.clone().map(Booking::Around));
    let tools = is_host.then(|| {
        view! {
            <div class="toolbar">
                <button class="button" class:primary=move || coming.read().is_empty() aria-haspopup="dialog" on:click=book><Icon name="calendar" />{t::book(lang)}</button>
                <button class="button" aria-haspopup="dialog" on:click=move |_| booking.set(Some(Booking::Now))><Icon name="play" />{t::play_now(lang)}</button>
            </div>
        }
    });
    // A reload must not offer to book again.
    let close = move || {
        if is_booking {
            address::navigate(&club_path(&shown.id()), true)
        } else {
            booking.set(None)
        }
    };
    view! {
        <section class="card ahead">
            <h2>{t::nights(lang)}</h2>
            <ul class="nights">
                {move || live.get().into_iter().map(live_game).collect_view()}
                {move || coming.get().into_iter().map(|it| untrack(|| card(it))).collect_view()}
            </ul>
            <p class="muted" hidden=move || !coming.read().is_empty()>{t::no_nights(lang)}</p>
            {tools}
            {move || booking.get().map(|it| untrack(|| booking_sheet(shown, it, close)))}
            {move || managed.get().map(|it| untrack(|| night_sheet(shown, it, managed, booking)))}
        </section>
    }
    .erase()
}

fn night_sheet(
    shown: Shown,
    night: ComingNight,
    managed: RwSignal<Option<ComingNight>>,
    booking: RwSignal<Option<Booking>>,
) -> AnyView {
    let (lang, submission, confirmation) = (lang(), Submission::here(), Confirmation::here());
    let ComingNight { game, moment, weekly, needs_quiz, is_own, code, .. } = night;
    let (game, date) = (StoredValue::new(game), RwSignal::new(moment.local.clone()));
    let change = move |call: LocalBoxFuture<'static, Result<Done, Failure>>| {
        submission.run(async move { shown.after(call).await.map(|_| managed.set(None)) });
    };
    let shift = move |event: SubmitEvent| {
        event.prevent_default();
        change(Box::pin(api::move_night(game.get_value(), When::Typed(date.get_untracked()))));
    };
    let question = t::cancel_question(lang, &moment.when);
    let cancel = move |_| {
        confirmation.ask(question.clone(), t::cancel_night(lang), move || {
            change(Box::pin(api::cancel_night(game.get_value())))
        })
    };
    let swap = move |_| {
        let instead = Booking::Instead(moment.clone(), game.get_value());
        managed.set(None);
        booking.set(Some(instead));
    };
    let stand_in = move |_| {
        confirmation.ask(t::stand_in_question(lang).into(), t::stand_in(lang), move || {
            let game = game.get_value();
            submission.go(false, async move {
                api::stand_in(game.clone()).await.map(|_| game_path(&game))
            });
        })
    };
    let names = [t::weekly(lang).into(), t::weekly_hint(lang).into()];
    let body = view! {
        <form class="form" on:submit=shift>
            {date_field(shown, date, submission)}
            <button class="button" disabled=submission.busy>{t::move_night(lang)}</button>
        </form>
        {switch(names, move || weekly, move || change(Box::pin(api::set_weekly(game.get_value(), !weekly))))}
        <div class="menu">
            <a class="menu-item" href=game_path(&game.get_value()) hidden=!is_own><Icon name="host" />{t::to_console(lang)}</a>
            <button class="menu-item" hidden=needs_quiz || is_own on:click=stand_in><Icon name="host" />{t::stand_in(lang)}</button>
            <button class="menu-item" hidden=needs_quiz aria-haspopup="dialog" on:click=swap><Icon name="pencil" />{t::swap_quiz(lang)}</button>
            <button class="menu-item" hidden=needs_quiz || code.is_some() on:click=move |_| change(Box::pin(api::open_doors(game.get_value())))><Icon name="send" />{t::open_lobby(lang)}</button>
            <button class="menu-item" on:click=cancel><Icon name="cross" />{t::cancel_night(lang)}</button>
        </div>
        {error_line(submission)}
        {confirmation.view()}
    };
    sheet(t::manage_night(lang), move || managed.set(None), body)
}
