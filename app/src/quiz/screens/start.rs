//! The title card, which reveals the avatar if the rules have one.

use leptos::prelude::*;
use stihia_shared::quiz::Kit;
use stihia_shared::quiz::text::{fairness, screens as t};

use crate::components::Symbol;
use crate::lang;
use crate::quiz::client::GameClient;
use crate::quiz::parts::{KitOrb, PersonName, Timer, picture};

pub fn start_card(client: GameClient) -> impl IntoView {
    let (lang, title) = (lang(), client.peek(|state| state.title.clone()));
    let avatar = client.watch(|state| state.avatar.clone());
    let mine = client.watch(|state| state.me.as_ref().is_some_and(|me| me.person.avatar));
    view! {
        <main class="start-card">
            <header class="heading">{picture(client.peek(|state| state.cover.clone()))}<p class="eyebrow">{t::starting(lang)}</p><h1>{title}</h1></header>
            {client.rules().is_plain().then(|| view! { <p class="format-line">{fairness::plain_rule(lang)}</p> })}
            <section class="avatar-reveal" hidden=client.rules().is_plain() data-kit=Kit::Avatar.symbol()>
                <div class="halo"><KitOrb kit=Kit::Avatar own=true /></div>
                <h2 class="eyebrow">{t::avatar_is(lang)}</h2>
                {move || avatar.get().map(|person| view! { <PersonName person /> })}
                <p class="muted">{move || if mine.get() { t::avatar_is_you(lang) } else { t::avatar_hint(lang) }}</p>
            </section>
            <Timer client total_ms=client.rules().start_card_ms />
        </main>
    }
}
