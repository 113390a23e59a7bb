//! The map, and the place that is being looked at.

mod approach;
mod list;
mod map;
mod shop;

use leptos::prelude::*;
use stihia_shared::arena::events::text::pages as events_text;
use stihia_shared::arena::text::{fight as fight_text, island as t, versus};
use stihia_shared::arena::wire::FightCard;
use stihia_shared::arena::{ArenaError, Place};

pub use self::approach::intervention;
use super::events::sector_board;
use super::fight_path;
use super::link::Link;
use super::parts::{name_of, orb};
use crate::arena::api;
use crate::browser::Erase;
use crate::components::{Icon, Symbol};
use crate::lang;

pub fn page(link: Link) -> AnyView {
    // In an effect, so that it comes after the clean-up of a map that this one replaces.
    Effect::new(move || link.is_on_map.set(true));
    on_cleanup(move || {
        link.looking_at.try_set(None);
        link.listed.try_set(None);
        link.is_on_map.try_set(false);
    });
    let (shown, own) = (link.watch(|island| island.place), link.watch_me(|me| me.place));
    Effect::watch(move || own.get(), move |_, _, _| link.looking_at.set(None), false);
    let place = move || {
        let place = shown.get();
        untrack(|| {
            let shop = (place == Place::Temple).then(|| shop::shop(link));
            let event = link.watch(|island| island.event);
            let board = move || event.get().map(|event| untrack(|| sector_board(link, event)));
            view! { {heading(link, place, own)}{board}{shop}{fights(link)}{list::list(link)}{sparring(link)} }
        })
        .erase()
    };
    view! { {map::private_sectors(link)}{map::map(link)}<section class="stack place-panel">{place}</section> }.erase()
}

fn heading(link: Link, place: Place, own: Memo<Place>) -> AnyView {
    let (lang, held) = (lang(), link.watch_me(|me| me.fight.is_some() || me.revives_at.is_some()));
    let hint =
        link.watch(move |island| match (place, island.opens_at.and(island.hours.as_ref())) {
            (Place::Private(_), _) => events_text::private_hint(lang).into(),
            (_, Some(hours)) if place.is_sector() => t::closed_hint(lang, hours, &island.zone),
            _ if place.is_sector() => t::sector_hint(lang).into(),
            _ => t::safe_hint(lang).to_owned(),
        });
    let title = link.peek(|it| {
        it.places.iter().find(|it| it.sector.place == place).map(|it| it.sector.title(lang))
    });
    let at_peace = link.watch_me(move |me| me.pvp_off && me.place == place);
    let may_enter = link.watch(|island| island.may_enter);
    let way = move || {
        match own.get() == place {
        true => Some(view! { <b class="pill">{t::you_are_here(lang)}</b> }.erase()),
        false => may_enter.get().then(|| {
            view! { <button class="button primary" disabled=held on:click=move |_| link.act(api::arena_go(place))>{t::go_here(lang)}</button> }
                .erase()
        }),
    }
    };
    view! { <header class="place-heading"><div><h1>{title}</h1><small hidden=at_peace>{hint}</small></div>{way}</header> }.erase()
}

fn fights(link: Link) -> AnyView {
    let (lang, cards) = (lang(), link.watch(|island| island.fights.clone()));
    let card = move |FightCard {
                         fight,
                         open,
                         round,
                         rivals,
                         sizes: [attackers, defenders],
                         epic,
                     }| {
        let title = epic.map_or_else(
            || format!("{} — {}", name_of(&rivals[0]), name_of(&rivals[1])),
            |row| row.scale.name(lang).into(),
        );
        let status = if open { fight_text::open(lang) } else { fight_text::closed(lang) };
        view! {
            <li data-kit=rivals[0].faction.symbol()>
                <a class="entry" href=fight_path(fight)>
                    {orb("swords")}
                    <span class="stack-tight"><bdi>{title}</bdi><small>{format!("{} · {status}", fight_text::round(lang, round))}</small></span>
                    <b>{versus(lang, attackers, defenders)}</b>
                </a>
            </li>
        }
    };
    view! {
        <section class="card" hidden=move || cards.read().is_empty()>
            <h2>{t::fights_here(lang)}</h2>
            <ul class="entries">{move || cards.get().into_iter().map(card).collect_view()}</ul>
        </section>
    }
    .erase()
}

fn sparring(link: Link) -> AnyView {
    let lang = lang();
    // The other reasons are on the screen already.
    let barred = link.watch(|island| {
        island.spar_ban.is_some_and(|error| error != ArenaError::NotAlone)
            || island.place != island.me.place
    });
    let why_not = link.watch(|island| island.spar_ban);
    let hint = move || {
        why_not
            .get()
            .map_or_else(|| t::spar_hint(lang).into(), |error| error.explain(lang).to_string())
    };
    view! {
        <button class="card shortcut try-it" hidden=barred disabled=move || why_not.read().is_some() on:click=move |_| link.act(api::arena_spar())>
            {orb("bot")}
            <span class="stack-tight"><b>{t::spar(lang)}</b><small>{hint}</small></span>
            <span class="call"><Icon name="arrow" /></span>
        </button>
    }
    .erase()
}
