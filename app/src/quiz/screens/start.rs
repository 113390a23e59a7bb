//! The title card, which reveals the avatar.

use leptos::prelude::*;
use stihia_shared::quiz::Kit;
use stihia_shared::quiz::text::screens as t;

use crate::components::{Icon, Symbol};
use crate::lang;
use crate::quiz::link::Room;
use crate::quiz::parts::{PersonName, Timer};

#[component]
pub fn StartCard(room: Room) -> impl IntoView {
    let (lang, state) = (lang(), room.peek(Clone::clone));
    let mine = state.me.is_some_and(|me| me.person.avatar);
    view! {
        <main class="start-card">
            <header class="heading"><p class="eyebrow">{t::starting(lang)}</p><h1>{state.title}</h1></header>
            <section class="avatar-reveal" data-kit=Kit::Avatar.symbol()>
                <div class="halo"><span class="orb"><Icon name=Kit::Avatar.symbol() /></span></div>
                <h2 class="eyebrow">{t::avatar_is(lang)}</h2>
                {state.avatar.map(|person| view! { <PersonName person /> })}
                <p class="muted">{if mine { t::avatar_is_you(lang) } else { t::avatar_hint(lang) }}</p>
            </section>
            <Timer room total_ms=room.rules().start_card_ms />
        </main>
    }
}
