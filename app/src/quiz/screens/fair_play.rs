//! The rules in force, and for whoever looks for it, the seed's hash.

use leptos::prelude::*;
use stihia_shared::quiz::text::fairness as t;
use stihia_shared::quiz::wire::Role;

use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;
use crate::paths::rules_path;
use crate::quiz::client::GameClient;
use crate::quiz::host;
use crate::quiz::parts::spaced_hex;

#[component]
pub fn FairPlay(client: GameClient) -> impl IntoView {
    let (lang, rules) = (lang(), client.watch(|state| state.numbers().name));
    let link = move || {
        let name = rules.get();
        view! {
            <a class="menu-item" href=rules_path(name)><Icon name="scales" />{name.title(lang)}</a>
        }
        .erase()
    };
    let is_host = client.peek(|state| state.role == Role::Host);
    let hash = client.peek(|state| state.seed_hash.clone());
    view! {
        <section class="card fair-play">
            <h2>{t::title(lang)}</h2>
            {if is_host { host::rules_choice(client) } else { link.erase() }}
            <details>
                <summary><Icon name="lock" />{t::check(lang)}</summary>
                <p class="muted">{t::seed_hash_hint(lang)}</p>
                {spaced_hex(&hash)}
            </details>
        </section>
    }
    .erase()
}
