//! The cards that stand on a room's tables, to print or to show.

use leptos::prelude::*;
use stihia_shared::quiz::code::grouped_code;
use stihia_shared::quiz::text::teams as t;
use stihia_shared::quiz::wire::{State, TeamLink, TeamLinks};
use stihia_shared::text::site;

use super::frame::{back_link, load};
use crate::browser::Erase;
use crate::components::{Icon, SitePage};
use crate::paths::game_path;
use crate::quiz::parts::qr_code;
use crate::{api, lang};

pub fn page(game: String) -> AnyView {
    let fetch = move || {
        let game = game.clone();
        async move { Ok((api::team_links(game.clone()).await?, api::state(game).await?)) }
    };
    load(fetch, show)
}

fn show((TeamLinks { teams }, state): (TeamLinks, State)) -> AnyView {
    let lang = lang();
    let card = |TeamLink { name, link, .. }| {
        view! {
            <li class="card">
                <small>{state.title.clone()}</small>
                <h2><bdi>{name}</bdi></h2>
                <div class="qr">{qr_code(link, t::scan_to_sit(lang))}</div>
                <p>{t::scan_to_sit(lang)}</p>
                <small>{site::code_label(lang)}": "{grouped_code(&state.code)}</small>
            </li>
        }
    };
    let (cards, back) = (teams.into_iter().map(card).collect_view(), game_path(&state.game));
    view! {
        <SitePage class="workshop printed table-cards">
            <header class="page-title">
                {back_link(back, t::to_game(lang))}
                <div class="stack-tight"><h1>{t::print_codes(lang)}</h1><p class="muted">{t::print_hint(lang)}</p></div>
                <div class="toolbar"><button class="button primary" on:click=|_| drop(window().print())><Icon name="download" />{t::print(lang)}</button></div>
            </header>
            <ul>{cards}</ul>
        </SitePage>
    }
    .erase()
}
