//! What the temple sells.

use leptos::prelude::*;
use stihia_shared::arena::text::{gold, island as t};
use stihia_shared::arena::{ArenaError, Ware};

use crate::arena::api;
use crate::arena::pages::link::Link;
use crate::browser::Erase;
use crate::components::{Icon, Symbol};
use crate::lang;

pub fn shop(link: Link) -> AnyView {
    let in_tournament = link.watch_me(|me| me.event.is_some());
    view! {
        <section class="card">
            <h2>{t::shop(lang())}</h2>
            <small hidden=move || !in_tournament.get()>{ArenaError::ItemsHidden.explain(lang())}</small>
            <ul class="entries wares">{Ware::all().map(|it| ware(link, it)).collect_view()}</ul>
        </section>
    }
    .erase()
}

fn ware(link: Link, ware: Ware) -> AnyView {
    let (lang, rules) = (lang(), link.rules.get_value());
    let (price, effect) = (gold(lang, rules.price(ware)), ware.effect(lang, &rules));
    let about = match ware {
        Ware::Item(kind) => format!("{effect} · {}", t::lasts(lang, rules.item(kind).durability)),
        _ => effect,
    };
    let ban = link.watch_me(move |me| me.offers.iter().find(|offer| offer.ware == ware)?.ban);
    let owned = link.watch_me(move |me| match ware {
        Ware::StatusChanges => me.status_changes,
        Ware::Portal => me.portals,
        Ware::Item(kind) => me.items.iter().filter(|item| item.kind == kind).count() as i64,
    });
    // These are on the screen already.
    let why_not = move || {
        ban.get().filter(|ban| {
            !matches!(ban, ArenaError::NotInTemple | ArenaError::NoGold | ArenaError::ItemsHidden)
        })
    };
    view! {
        <li class="entry">
            <span class="orb">
                <Icon name=ware.symbol() />
                {move || (owned.get() > 0).then(|| view! { <b class="owned" role="img" aria-label=t::owned(lang, owned.get()) title=t::owned(lang, owned.get())>{owned.get()}</b> })}
            </span>
            <span class="stack-tight">
                <b>{ware.name(lang)}</b>
                <small>{about}</small>
                {move || why_not().map(|ban| view! { <small class="error">{ban.explain(lang)}</small> })}
            </span>
            <button
                class="button price"
                aria-label=t::buy(lang, ware.name(lang), &price)
                disabled=move || ban.get().is_some()
                on:click=move |_| link.act(api::arena_buy(ware))
            >
                <Icon name="coin" />
                {price.clone()}
            </button>
        </li>
    }
    .erase()
}
