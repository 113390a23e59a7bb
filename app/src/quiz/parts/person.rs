//! A person, as every list shows them.

use leptos::prelude::*;
use stihia_shared::account::UserId;
use stihia_shared::quiz::Kit;
use stihia_shared::quiz::text::characters::short_level;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::Person;
use stihia_shared::text::site;

use super::{OpenTool, Tool};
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

/// For a host it opens what can be done about the person.
#[component]
pub fn PersonName(person: Person) -> impl IntoView {
    // A team's row has neither an account nor a bot behind it.
    let Some(tools) = OpenTool::here().filter(|_| person.bot || !person.id.is_bot()) else {
        return name(person);
    };
    let shown = name(person.clone());
    view! { <button class="person-button" aria-haspopup="dialog" on:click=move |_| tools.open(Tool::Person(person.clone()))>{shown}</button> }.erase()
}

/// The namesake's number stands apart, so that cutting a long name never hides it.
fn name(person: Person) -> AnyView {
    let title = person.label();
    view! {
        <span class="person" title=title>
            <bdi>{person.name}</bdi>
            {person.level.map(|it| view! { <small class="level">{short_level(lang(), it)}</small> })}
            {person.namesake.map(|number| view! { <small>{format!("#{number}")}</small> })}
            {person.bot.then(|| view! { <small class="bot">{site::bot(lang())}</small> })}
            {is_me(person.id).then(|| view! { <small class="you">{t::you(lang())}</small> })}
        </span>
    }
    .erase()
}
