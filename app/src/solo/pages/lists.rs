//! What there is to play later: in a club, and among a user's own.

use leptos::prelude::*;
use stihia_shared::solo::text as t;
use stihia_shared::text::site;

use super::offer::{Source, offer_form};
use crate::browser::Erase;
use crate::components::{Icon, SitePage, Submission, sheet};
use crate::lang;
use crate::solo::{api, row};
use crate::workshop::frame::{back_link, error_line, fetched, load};

/// A club's page shows all that are open, and so many that have closed.
const CLOSED_IN_CLUB: usize = 2;

pub fn page() -> AnyView {
    load(
        || api::list_solos(None),
        |list| {
            let (lang, is_empty) = (lang(), list.solos.is_empty());
            view! {
            <SitePage class="workshop slim">
                <header class="page-title">{back_link("/", site::home(lang))}<div class="stack-tight"><h1>{t::title(lang)}</h1></div></header>
                <section class="card">
                    <p class="muted" hidden=!is_empty>{t::set_up_hint(lang)}</p>
                    <ul class="table solos">{list.solos.into_iter().map(row).collect_view()}</ul>
                    {offering(None)}
                </section>
            </SitePage>
        }
        .erase()
        },
    )
}

pub fn club_section(club: String, is_host: bool, changed: Trigger) -> AnyView {
    let (lang, errors, offer) =
        (lang(), Submission::here(), is_host.then(|| offering(Some(club.clone()))));
    let list = fetched(errors, move || {
        changed.track();
        api::list_solos(Some(club.clone()))
    });
    let solos = move || {
        let mut solos = list.get().map(|it| it.solos).unwrap_or_default();
        solos.truncate(solos.partition_point(|it| !it.closed) + CLOSED_IN_CLUB);
        solos
    };
    view! {
        <section class="card later" hidden=move || !is_host && solos().is_empty()>
            <h2>{t::title(lang)}</h2>
            <ul class="table solos">{move || solos().into_iter().map(row).collect_view()}</ul>
            <p class="muted" hidden=move || !solos().is_empty()>{t::none_open(lang)}</p>
            {offer}
            {error_line(errors)}
        </section>
    }
    .erase()
}

fn offering(club: Option<String>) -> AnyView {
    let (lang, is_open) = (lang(), RwSignal::new(false));
    let form = move || {
        sheet(
            t::offer_a_quiz(lang),
            move || is_open.set(false),
            offer_form(Source::AnyQuiz, club.clone()),
        )
    };
    view! {
        <button class="button" aria-haspopup="dialog" on:click=move |_| is_open.set(true)><Icon name="plus" />{t::offer_a_quiz(lang)}</button>
        {move || is_open.get().then(|| untrack(&form))}
    }
    .erase()
}
