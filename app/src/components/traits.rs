//! Named rules, as a list or as a card.

use leptos::prelude::*;
use stihia_shared::quiz::text::Trait;

use super::Icon;

#[component]
pub fn TraitList(traits: Vec<Trait>) -> impl IntoView {
    let item = |Trait { name, rule, drawback }| {
        view! {
            <li class:drawback=drawback>
                <Icon name=if drawback { "minus" } else { "plus" } />
                <p><b>{name}</b>" "{rule}</p>
            </li>
        }
    };
    view! { <ul class="traits">{traits.into_iter().map(item).collect_view()}</ul> }.into_any()
}

#[component]
pub fn RuleCard(icon: &'static str, name: &'static str, rule: String) -> impl IntoView {
    view! { <li class="rule-card"><Icon name=icon /><p><b>{name}</b>" "<span>{rule}</span></p></li> }.into_any()
}
