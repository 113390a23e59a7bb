//! The host's choice of prize places.

use std::collections::BTreeSet;

use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;
use stihia_shared::quiz::MAX_PLAYERS;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::text::numbers::ordinal;

use crate::components::Icon;
use crate::quiz::client::GameClient;
use crate::{api, lang};

/// The places that need no typing.
const OFFERED: usize = 5;

pub fn prize_editor(client: GameClient) -> impl IntoView {
    let (lang, input) = (lang(), NodeRef::<Input>::new());
    let saved = client.watch(|state| BTreeSet::from_iter(state.prize_places.iter().copied()));
    // Quick taps build on each other, and not on a list that is still on its way to the server.
    let places = RwSignal::new(saved.get_untracked());
    Effect::new(move || {
        client.toast.track();
        places.set(saved.get());
    });
    let set = move |place, on: bool| {
        if on {
            places.write().insert(place);
        } else {
            places.write().remove(&place);
        }
        let places: Vec<i64> = places.read_untracked().iter().map(|&place| place as i64).collect();
        client.act(move |game| api::set_prizes(game, places.clone()));
    };
    let toggle = move |place| {
        let on = move || places.read().contains(&place);
        view! {
            <button
                class="place-toggle"
                aria-label=t::place(lang, ordinal(lang, place))
                aria-pressed=move || on().to_string()
                on:click=move |_| set(place, !on())
            >
                <Icon name="trophy" />
                {place}
            </button>
        }
    };
    let offered = move || (1..=OFFERED).chain(places.get()).collect::<BTreeSet<usize>>();
    let add = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(input) = input.get_untracked() {
            set(input.value_as_number() as usize, true);
            input.set_value("");
        }
    };
    view! {
        <div class="chips">
            <For each=offered key=|place| *place children=toggle />
            <form class="row other-place" on:submit=add>
                <input
                    node_ref=input
                    type="number"
                    min="1"
                    max=MAX_PLAYERS
                    required
                    aria-label=t::other_place(lang)
                    placeholder=t::other_place(lang)
                />
                <button class="icon-button" aria-label=t::add(lang)><Icon name="plus" /></button>
            </form>
        </div>
    }
}
