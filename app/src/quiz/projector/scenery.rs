//! The elements as landscapes. The nearest `data-kit` says which one is drawn.

use leptos::prelude::*;
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::wire::{Phase, QuestionStatus};
use stihia_shared::quiz::{Element, Kit};

use crate::browser::Erase;
use crate::components::Symbol;
use crate::quiz::client::GameClient;
use crate::quiz::parts::picture;

const MOTES: usize = 9;

pub fn kit_name(element: Element) -> &'static str {
    Kit::of(Some(element), false).symbol()
}

/// Three ranges of flames, waves, mountains or clouds, with what drifts above them.
pub fn realm() -> AnyView {
    // Strides with no factor in common with 100 scatter the motes evenly, with no need of chance.
    let mote = |n: usize| view! { <s style=("--across", (n * 61 % 100).to_string()) style=("--lag", (n * 37 % 100).to_string()) /> };
    view! { <div class="realm" aria-hidden="true"><i /><i /><i />{(1..=MOTES).map(mote).collect_view()}</div> }.erase()
}

/// The four side by side. They keep still, so that nothing draws the eye from a question.
fn horizon() -> AnyView {
    let part = |element| view! { <div data-kit=kit_name(element)>{realm()}</div> };
    view! { <div class="horizon">{Element::ALL.map(part)}</div> }.erase()
}

/// What is behind every screen: the quiz's cover, and for a round's title, that round's element.
pub fn backdrop(client: GameClient) -> AnyView {
    let cover = client.watch(|state| state.cover.clone().filter(|_| state.phase != Phase::Game));
    let element = client.watch(|state| match &state.question {
        Some(item) if item.status == QuestionStatus::Wager => Some(Kit::Avatar.symbol()),
        Some(item) if item.kind == Kind::Round => {
            Some(kit_name(Element::ALL[item.round? % Element::ALL.len()]))
        }
        _ => None,
    });
    let land = move || match element.get() {
        Some(kit) => view! { <div class="land" data-kit=kit>{realm()}</div> }.erase(),
        None => horizon(),
    };
    view! { <div class="backdrop" aria-hidden="true">{move || picture(cover.get())}{land}</div> }
        .erase()
}
