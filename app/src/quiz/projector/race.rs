//! How the four elements are doing against each other.

use leptos::prelude::*;
use stihia_shared::quiz::text::show as t;
use stihia_shared::quiz::wire::{ElementScore, Phase};
use stihia_shared::quiz::{Element, Kit};
use stihia_shared::text::numbers::number;

use super::scenery::{kit_name, realm};
use crate::browser::Erase;
use crate::components::Icon;
use crate::quiz::client::GameClient;
use crate::{api, lang};

pub fn watch_elements(client: GameClient) -> Memo<Vec<ElementScore>> {
    let fetched = client.follow(move || client.track(), api::element_scores);
    Memo::new(move |_| fetched.get().map(|it| it.elements).unwrap_or_default())
}

/// Each land stands as high as its players' mean points. After a question it also tells how many were right.
pub fn race(client: GameClient, tells_share: bool) -> AnyView {
    let (lang, scores) = (lang(), watch_elements(client));
    let is_final = client.peek(|state| state.phase == Phase::End);
    let lane = move |element: Element| {
        let own = Memo::new(move |_| {
            scores.get().into_iter().find(|it| it.element == element && it.players > 0)
        });
        let best = move || scores.read().iter().map(|it| it.mean_points).max().filter(|&it| it > 0);
        let power = move || {
            best().zip(own.get()).map_or(0, |(best, it)| 100 * it.mean_points.max(0) / best)
        };
        let share = move || {
            own.get()
                .filter(|_| tells_share)
                .map(|it| t::right_share(lang, (100 * it.right + it.players / 2) / it.players))
        };
        view! {
            <li data-kit=kit_name(element) class:absent=move || own.read().is_none() class:ahead=move || power() == 100 style=("--power", move || power().to_string())>
                {realm()}
                <Icon name=kit_name(element) />
                <span><span class="element-name">{Kit::of(Some(element), false).name(lang)}</span><small>{share}</small></span>
                <b>{move || own.get().map_or_else(|| "—".into(), |it| number(lang, it.mean_points))}</b>
            </li>
        }
    };
    let is_contested = move || scores.read().iter().filter(|it| it.players > 0).count() > 1;
    view! { <ul class="race" class:final-race=is_final hidden=move || !is_contested() aria-label=t::element_race(lang)>{Element::ALL.map(lane)}</ul> }.erase()
}
