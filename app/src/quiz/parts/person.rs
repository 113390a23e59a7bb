//! A person, as every list shows them.

use leptos::prelude::*;
use stihia_shared::account::UserId;
use stihia_shared::quiz::Kit;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::Person;

use crate::browser::session;
use crate::components::{Icon, Symbol};
use crate::lang;

pub fn is_me(id: UserId) -> bool {
    session::current().is_some_and(|account| account.user.id == id)
}

#[component]
pub fn KitOrb(kit: Kit) -> impl IntoView {
    view! {
        <span class="orb" data-kit=kit.symbol() role="img" aria-label=kit.name(lang())>
            <Icon name=kit.symbol() />
        </span>
    }
    .into_any()
}

/// The namesake's number stands apart, so that cutting a long name never hides it.
#[component]
pub fn PersonName(person: Person) -> impl IntoView {
    let title = person.label();
    view! {
        <span class="person" title=title>
            <bdi>{person.name}</bdi>
            {person.namesake.map(|number| view! { <small>{format!("#{number}")}</small> })}
            {is_me(person.id).then(|| view! { <small class="you">{t::you(lang())}</small> })}
        </span>
    }
    .into_any()
}
