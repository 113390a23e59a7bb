//! The host's list of everyone, to remove someone or let them back.

use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::{RosterEntry, RosterGroup};

use super::{KitOrb, Pager, PersonName};
use crate::browser::Erase;
use crate::quiz::link::Room;
use crate::{api, lang};

const PAGE_SIZE: usize = 20;

pub fn people(room: Room) -> impl IntoView {
    let (lang, group) = (lang(), RwSignal::new(RosterGroup::Players));
    let tab = move |(shown, label): (RosterGroup, &'static str)| {
        let pressed = move || (group.get() == shown).to_string();
        view! { <button aria-pressed=pressed on:click=move |_| group.set(shown)>{label}</button> }
    };
    let tabs = [
        (RosterGroup::Players, t::players(lang)),
        (RosterGroup::Observers, t::observers(lang)),
        (RosterGroup::Kicked, t::kicked(lang)),
    ];
    view! {
        <div class="tabs">{tabs.map(tab)}</div>
        {move || view! { <Group room group=group.get() /> }}
    }
    .erase()
}

#[component]
fn Group(room: Room, group: RosterGroup) -> impl IntoView {
    let (lang, pager) = (lang(), Pager::new(PAGE_SIZE));
    let watch = move || {
        room.track();
        pager.offset.track();
    };
    let page = room.follow(watch, move |game| {
        let (offset, limit) = pager.window();
        api::roster(game, Some(group), offset, limit)
    });
    let kicked = group == RosterGroup::Kicked;
    let row = move |RosterEntry { person, .. }| {
        let user = person.id;
        let press = move |_| {
            if kicked {
                room.act(move |game| api::readmit(game, user));
            } else {
                room.act(move |game| api::kick(game, user));
            }
        };
        view! {
            <li>
                <KitOrb kit=person.kit() />
                <span class="who"><PersonName person /></span>
                <button class="button" on:click=press>{if kicked { t::readmit(lang) } else { t::kick(lang) }}</button>
            </li>
        }
    };
    let total = move || page.read().as_ref().map(|page| page.total);
    let entries = move || page.get().unwrap_or_default().items;
    view! {
        <ul class="table people"><For each=entries key=|it| it.person.id children=row /></ul>
        {move || (total() == Some(0)).then(|| view! { <p class="muted">{t::nobody(lang)}</p> })}
        {pager.controls(move || total().unwrap_or(0))}
    }
}
