//! The prize places: the host sets them, and everyone sees them.

use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::Role;
use stihia_shared::text::numbers::ordinal;

use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;
use crate::quiz::client::GameClient;
use crate::quiz::host;

#[component]
pub fn PrizePlaces(client: GameClient) -> impl IntoView {
    let (lang, places) = (lang(), client.watch(|state| state.prize_places.clone()));
    let shown = move || {
        let pill = |place| view! { <span class="pill gold"><Icon name="trophy" />{t::place(lang, ordinal(lang, place))}</span> };
        match places.get() {
            places if places.is_empty() => view! { <p>{t::no_prize_places(lang)}</p> }.erase(),
            places => {
                view! { <p class="chips">{places.into_iter().map(pill).collect_view()}</p> }.erase()
            }
        }
    };
    let is_host = client.peek(|state| state.role == Role::Host);
    view! {
        <section class="card prize-places">
            <h2>{t::prize_places(lang)}</h2>
            {if is_host { host::prize_editor(client) } else { shown.erase() }}
            <p class="muted">{t::random_prize_hint(lang, client.rules().random_prize_share)}</p>
        </section>
    }
    .erase()
}
