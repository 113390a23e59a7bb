//! The part of a report that says which winners the bot reached.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::quiz::text::{screens, telegram as t};
use stihia_shared::quiz::wire::{Congratulation, Reach};
use stihia_shared::text::numbers::ordinal;

use crate::browser::{Erase, Tasks};
use crate::components::Icon;
use crate::quiz::parts::PersonName;
use crate::{api, lang};

const REFRESH_MS: u32 = 3_000;

pub fn congratulations(game: String, first: Vec<Congratulation>) -> Option<AnyView> {
    if first.is_empty() {
        return None;
    }
    let (lang, total, list) = (lang(), first.len(), RwSignal::new(first));
    // A mention follows a failure by a moment, so one more look is taken after the last change.
    Tasks::here().spawn(async move {
        loop {
            TimeoutFuture::new(REFRESH_MS).await;
            let Ok(report) = api::report(game.clone()).await else { continue };
            if list.with_untracked(|shown| *shown != report.congratulations) {
                list.set(report.congratulations);
            } else if report.congratulations.iter().all(|it| it.reach != Reach::Sending) {
                return;
            }
        }
    });
    let reached =
        move || list.with(|all| all.iter().filter(|it| it.reach == Reach::Delivered).count());
    let card = view! {
        <section class="card congratulations">
            <h2>{t::congratulations(lang)}</h2>
            <p class="muted" role="status">{move || t::reached(lang, reached(), total)}</p>
            <ul class="table">{move || list.get().into_iter().map(row).collect_view()}</ul>
        </section>
    };
    Some(card.erase())
}

fn row(Congratulation { person, place, reach, mentioned }: Congratulation) -> AnyView {
    let lang = lang();
    let prize = match place {
        Some(place) => screens::place(lang, ordinal(lang, place)),
        None => screens::random_prize(lang).into(),
    };
    let icon = match reach {
        Reach::Sending => "timer",
        Reach::Delivered => "check",
        _ => "cross",
    };
    let cause = reach.cause(lang).map(|cause| {
        view! { <small class="cause">{cause}" "{mentioned.then(|| t::mentioned(lang))}</small> }
    });
    view! {
        <li>
            <span class="who stacked"><PersonName person /><small>{prize}</small></span>
            <span class="pill" data-outcome=icon><Icon name=icon />{reach.name(lang)}</span>
            {cause}
        </li>
    }
    .erase()
}
