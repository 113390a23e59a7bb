//! The public list of events, and the way to make one.

use leptos::prelude::*;
use stihia_shared::arena::events::text::{board, pages as t};
use stihia_shared::arena::events::wire::{EventCard, EventList};
use stihia_shared::arena::text::gold;

use super::desk::{Desk, Form, Input, field, part, show_more};
use super::{ASSETS_PATH, event_path, player_path};
use crate::arena::api;
use crate::arena::pages::parts::orb;
use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;

pub fn page(desk: Desk) -> AnyView {
    let limit = RwSignal::new(None);
    let fetch = move || api::event_list(None, None, limit.get_untracked());
    desk.page(fetch, move |list| part(list, Clone::clone, move |list| events(desk, list, limit)))
}

fn events(
    desk: Desk,
    EventList { events, total, fee }: EventList,
    limit: RwSignal<Option<usize>>,
) -> AnyView {
    let (lang, channel) = (lang(), desk.channel);
    let create = Form::new(
        t::create(lang),
        [field(t::name(lang), Input::Line, "")],
        move |[name]| async move {
            api::event_create(name)
                .await
                .map(|it| channel.tasks.navigate(&event_path(it.card.event), false))
        },
    );
    let price = if fee == 0 { t::free(lang).into() } else { t::fee(lang, gold(lang, fee)) };
    let (me, more) = (desk.me, show_more(desk, limit, [events.len(), total]));
    view! {
        <header class="place-heading">
            <div><h1>{t::events(lang)}</h1><small>{t::teaser(lang)}</small></div>
        </header>
        <div class="chips event-actions" hidden=desk.link.is_none()>
            {desk.button("primary", "plus", create.noting(price))}
            <a class="button" href=player_path(me)><Icon name="chart" />{t::statistics(lang)}</a>
            <a class="button" href=ASSETS_PATH><Icon name="gift" />{t::assets(lang)}</a>
        </div>
        {events.is_empty().then(|| view! { <p class="card muted">{t::no_events(lang)}</p> })}
        <ul class="event-list">{events.into_iter().map(card).collect_view()}</ul>
        {more}
    }
    .erase()
}

fn card(card: EventCard) -> AnyView {
    let lang = lang();
    let (kit, state) = match (&card.tournament, card.running) {
        (_, true) => ("fire", Some(t::live(lang))),
        (Some(_), false) => ("earth", Some(t::recruiting(lang))),
        (None, false) => ("air", None),
    };
    let plan = card
        .tournament
        .as_ref()
        .map(|it| view! { <small>{format!("{} · {}", it.name, it.mode.name(lang))}</small> });
    view! {
        <li data-kit=kit>
            <a class="card" href=event_path(card.event)>
                {orb("trophy")}
                <span class="stack-tight">
                    <b><bdi>{card.name.clone()}</bdi></b>
                    {plan}
                    <small>{format!("{} · {}", t::byline(lang, &card), board::participants(lang, card.participants))}</small>
                </span>
                {state.map(|state| view! { <b class="pill">{state}</b> })}
            </a>
        </li>
    }
    .erase()
}
