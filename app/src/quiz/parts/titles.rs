//! The titles of a finished game.

use leptos::prelude::*;
use stihia_shared::quiz::text::show as t;
use stihia_shared::quiz::wire::{Title, TitleKind, Titles};

use super::PersonName;
use crate::api::following;
use crate::browser::Erase;
use crate::components::Icon;
use crate::quiz::client::GameClient;
use crate::{api, lang};

/// Its colour and its icon.
pub fn title_look(kind: TitleKind) -> (&'static str, &'static str) {
    match kind {
        TitleKind::Fastest => ("air", "speed"),
        TitleKind::Streak => ("earth", "streak"),
        TitleKind::Comeback => ("fire", "boost"),
        TitleKind::OnlyOne => ("water", "bulb"),
    }
}

pub fn titles(client: GameClient) -> AnyView {
    let (lang, fetched) =
        (lang(), client.follow(|| (), |game| following::once(Box::pin(api::titles(game)))));
    let row = move |title: Title| {
        let ((kit, name), heading, feat) =
            (title_look(title.kind), title.kind.name(lang), title.feat(lang));
        view! {
            <li data-kit=kit>
                <span class="orb"><Icon name /></span>
                <div><b>{heading}</b><PersonName person=title.person /><small>{feat}</small></div>
            </li>
        }
    };
    let card = move |Titles { titles }| {
        (!titles.is_empty()).then(|| view! { <section class="card titles"><h2>{t::titles(lang)}</h2><ul>{titles.into_iter().map(row).collect_view()}</ul></section> })
    };
    (move || fetched.get().and_then(card)).erase()
}
