//! The nine slots.

use leptos::prelude::*;
use stihia_shared::arena::events::text::pages as events;
use stihia_shared::arena::rules::ITEM_SLOTS;
use stihia_shared::arena::text::{character as t, island};
use stihia_shared::arena::{Item, Purpose, Ware};

use crate::arena::api;
use crate::arena::pages::link::Link;
use crate::arena::pages::parts::{meter, orb};
use crate::browser::Erase;
use crate::components::{Icon, Symbol, sheet};
use crate::lang;

pub fn slots(link: Link) -> AnyView {
    let (lang, chosen) = (lang(), RwSignal::new(None::<Item>));
    let (items, portals) = (link.watch_me(|me| me.items.clone()), link.watch_me(|me| me.portals));
    let is_issued = link.watch_me(|me| me.event.is_some());
    let armour_off = link.watch_me(|me| me.armour_off);
    let slot = move |item: Option<Item>| {
        let Some(item) = item else {
            return view! { <li class="slot"><span class="spoken">{t::empty_slot(lang)}</span></li> }.erase();
        };
        let new = link.rules.read_value().item(item.kind).durability.max(item.durability);
        view! {
            <li>
                <button class="slot" aria-haspopup="dialog" on:click=move |_| chosen.set(Some(item))>
                    <Icon name=item.kind.symbol() />
                    <small>{item.kind.name(lang)}</small>
                    {meter(move || 100 * item.durability / new)}
                </button>
            </li>
        }
        .erase()
    };
    let details = move |item: Item| {
        let drop = move |_| {
            link.act(api::arena_drop(item.id));
            chosen.set(None);
        };
        let wear = move |_| {
            link.act(api::arena_armour(armour_off.get_untracked()));
            chosen.set(None);
        };
        let wearing = (is_issued.get() && item.kind.purpose() == Purpose::Armour).then(|| {
            let label = if armour_off.get() { events::put_on(lang) } else { events::take_off(lang) };
            view! { <button class="button" disabled=link.busy on:click=wear><Icon name="shield" />{label}</button> }
        });
        let effect = Ware::Item(item.kind).effect(lang, &link.rules.read_value());
        let body = view! {
            <div class="explained">{orb(item.kind.symbol())}<p><b>{effect}</b><br /><span class="muted">{island::lasts(lang, item.durability)}</span></p></div>
            {wearing}
            <button class="button" hidden=is_issued disabled=link.busy on:click=drop><Icon name="trash" />{t::drop(lang)}</button>
        };
        sheet(item.kind.name(lang), move || chosen.set(None), body)
    };
    view! {
        <section class="card">
            <header>
                <h2>{t::items(lang)}</h2>
                <b class="pill" hidden=move || portals.get() == 0><Icon name="portal" />{move || format!("{} × {}", island::portal(lang), portals.get())}</b>
            </header>
            <ul class="slots">{move || (0..ITEM_SLOTS).map(|at| slot(items.read().get(at).copied())).collect_view()}</ul>
            <small>{move || if is_issued.get() { events::issued_hint(lang) } else { t::items_hint(lang) }}</small>
            {move || armour_off.get().then(|| view! { <small class="error">{events::armour_off(lang)}</small> })}
        </section>
        {move || chosen.get().map(details)}
    }
    .erase()
}
