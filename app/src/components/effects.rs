//! The points of a question, effect by effect.

use leptos::prelude::*;
use stihia_shared::quiz::Effect;
use stihia_shared::quiz::wire::Breakdown;
use stihia_shared::text::numbers::signed;

use super::{Icon, Symbol, Topic, use_rules};
use crate::lang;

#[component]
pub fn EffectList(breakdown: Signal<Breakdown>) -> impl IntoView {
    let (lang, rules) = (lang(), use_rules());
    let row = move |Effect { id, points }| {
        view! {
            <li data-kit=id.symbol() class:loss={points < 0}>
                <button aria-haspopup="dialog" on:click=move |_| rules.open(Topic::Effect(id))>
                    <Icon name=id.symbol() />
                    <span>{id.name(lang)}</span>
                    <b>{signed(lang, points)}</b>
                </button>
            </li>
        }
    };
    let effects = move || Vec::from_iter(breakdown.read().effects());
    view! {
        <ul class="effects"><For each=effects key=|it| (it.id, it.points) children=row /></ul>
        {move || breakdown.read().kit_loss.map(|loss| view! { <p class="muted">{loss.explain(lang)}</p> })}
    }
}
