//! The island from above. A tap looks at a place, which is safe, and going there is another tap.

use leptos::prelude::*;
use stihia_shared::arena::Place;
use stihia_shared::arena::text::island as t;

use crate::arena::link::Link;
use crate::arena::parts::orb;
use crate::browser::Erase;
use crate::components::{Icon, Symbol};
use crate::lang;

pub fn map(link: Link) -> AnyView {
    let (lang, own) = (lang(), link.watch_me(|me| (me.place, me.person.faction)));
    let chosen = Memo::new(move |_| link.looking_at.get().unwrap_or(own.get().0));
    let pin = move |place: Place| {
        let counts = link.watch(move |island| {
            let count = island.places.iter().find(|it| it.place == place);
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
                <b>{place.name(lang)}</b>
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
