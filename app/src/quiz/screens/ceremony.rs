//! The foot of the screen while the podium is being named.

use leptos::prelude::*;
use stihia_shared::quiz::text::show as t;
use stihia_shared::quiz::wire::Role;

use crate::browser::Erase;
use crate::quiz::client::GameClient;
use crate::quiz::parts::{HostAction, Waiting};
use crate::{api, lang};

pub fn ceremony_bar(client: GameClient, place: usize) -> AnyView {
    let lang = lang();
    let show = move |place| client.act(move |game| api::show_place(game, place));
    let label = match place {
        _ if client.peek(|state| state.role != Role::Host) => {
            return view! { <footer class="action-bar"><Waiting text=t::awaiting_podium(lang) /></footer> }.erase();
        }
        1 => t::show_first(lang),
        2 => t::show_second(lang),
        _ => t::show_third(lang),
    };
    view! {
        <footer class="action-bar">
            {(place > 1).then(|| view! { <button class="button quiet" on:click=move |_| show(1)>{t::show_all(lang)}</button> })}
            <HostAction label on_press=move || show(place) />
        </footer>
    }
    .erase()
}
