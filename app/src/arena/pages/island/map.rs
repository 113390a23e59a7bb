//! The island from above. A tap looks at a place, which is safe, and going there is another tap.

use leptos::prelude::*;
use stihia_shared::arena::Place;
use stihia_shared::arena::text::island as t;

use crate::arena::pages::link::Link;
use crate::arena::pages::parts::orb;
use crate::browser::Erase;
use crate::components::{Icon, Symbol};
use crate::lang;

/// Private sectors are not on the map, so they stand above it, with a way back to it.
pub fn private_sectors(link: Link) -> AnyView {
    let lang = lang();
    let sectors = link.watch(|island| {
        Vec::from_iter(
            island.places.iter().map(|it| it.sector.clone()).filter(|it| it.place.is_private()),
        )
    });
    let (shown, own) = (link.watch(|island| island.place), link.watch_me(|me| me.place));
    let tab = move |target: Option<Place>, icon: &'static str, name: String| {
        let is_shown = move || target.map_or(!shown.get().is_private(), |it| it == shown.get());
        let on_map = move || Some(Place::Temple).filter(|_| own.get_untracked().is_private());
        view! { <button aria-pressed=move || is_shown().to_string() on:click=move |_| link.looking_at.set(target.or_else(on_map))><Icon name=icon />{name}</button> }
    };
    let tabs = move || {
        let map = (!sectors.read().is_empty()).then(|| tab(None, "map", t::island(lang).into()));
        view! { {map}{sectors.get().iter().map(|it| tab(Some(it.place), it.place.symbol(), it.title(lang))).collect_view()} }
    };
    view! { <div class="choices private-sectors">{tabs}</div> }.erase()
}

pub fn map(link: Link) -> AnyView {
    let (lang, own) = (lang(), link.watch_me(|me| (me.place, me.person.faction)));
    let chosen = Memo::new(move |_| link.looking_at.get().unwrap_or(own.get().0));
    let pin = move |place: Place| {
        let counts = link.watch(move |island| {
            let count = island.places.iter().find(|it| it.sector.place == place);
            count.map_or((0, 0), |it| (it.people, it.fights))
        });
        let look = move |_| {
            link.listed.set(None);
            link.looking_at.set(Some(place).filter(|&it| it != own.get_untracked().0));
        };
        let count = |class: &'static str, icon, count: usize| {
            (count > 0).then(|| view! { <small class=class><Icon name=icon />{count}</small> })
        };
        let marker = move || {
            let (here, faction) = own.get();
            (here == place).then(|| view! { <span class="marker" data-kit=faction.symbol()><Icon name=faction.symbol() /></span> })
        };
        view! {
            <button
                class="pin"
                data-place=place.symbol()
                data-kit=place.jailer().map(Symbol::symbol)
                aria-pressed=move || (chosen.get() == place).to_string()
                on:click=look
            >
                {orb(place.symbol())}
                {marker}
                <b class:spoken=place.jailer().is_some()>{place.name(lang)}</b>
                <span class="spoken">{move || t::place_counts(lang, counts.get().0, counts.get().1)}</span>
                <span class="counts" aria-hidden="true">{move || (count("", "plain", counts.get().0), count("fighting", "swords", counts.get().1))}</span>
            </button>
        }
    };
    view! {
        <div class="map" role="group" aria-label=t::map(lang) data-chosen=move || chosen.get().symbol()>
            <div class="land" inner_html=include_str!("land.svg")></div>
            {Place::all().map(pin).collect_view()}
        </div>
    }
    .erase()
}
