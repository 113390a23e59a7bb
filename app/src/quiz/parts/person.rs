//! A person, as every list shows them.

use leptos::prelude::*;
use stihia_shared::account::UserId;
use stihia_shared::quiz::Kit;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::Person;
use stihia_shared::text::site;

use crate::browser::Erase;
use crate::components::{Icon, Symbol, Topic, use_rules};
use crate::{lang, session};

pub fn is_me(id: UserId) -> bool {
    session::current().is_some_and(|account| account.user.id == id)
}

#[component]
pub fn KitOrb(kit: Kit, #[prop(optional)] own: bool) -> impl IntoView {
    let rules = use_rules();
    // A list would put dozens of these in a keyboard's way, so only the player's own takes a Tab.
    view! {
        <button
            class="orb"
            data-kit=kit.symbol()
            aria-label=kit.name(lang())
            aria-haspopup="dialog"
            tabindex=(!own).then_some("-1")
            on:click=move |_| rules.open(Topic::Kit(kit))
        >
            <Icon name=kit.symbol() />
        </button>
    }
    .erase()
}

/// The namesake's number stands apart, so that cutting a long name never hides it.
#[component]
pub fn PersonName(person: Person) -> impl IntoView {
    let title = person.label();
    view! {
        <span class="person" title=title>
            <bdi>{person.name}</bdi>
            {person.namesake.map(|number| view! { <small>{format!("#{number}")}</small> })}
            {person.bot.then(|| view! { <small class="bot">{site::bot(lang())}</small> })}
            {is_me(person.id).then(|| view! { <small class="you">{t::you(lang())}</small> })}
        </span>
    }
    .erase()
}
