//! The strengths and drawbacks of a kit.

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
    view! { <ul class="traits">{traits.into_iter().map(item).collect_view()}</ul> }
}
