//! The games that the visitor can go back to.

use leptos::prelude::*;
use stihia_shared::quiz::code::grouped_code;
use stihia_shared::quiz::wire::{GameSummary, Phase};
use stihia_shared::text::site as t;

use crate::components::{Icon, Submission};
use crate::paths::game_path;
use crate::{api, lang, session};

#[component]
pub fn MyGames() -> impl IntoView {
    let (lang, signing_in, games) = (lang(), Submission::here(), RwSignal::new(Vec::new()));
    Effect::new(move || {
        signing_in.run(async move {
            if session::restore().await?.is_some() {
                // The list is a convenience: without it the code still leads back.
                games.set(api::my_games().await.map(|mine| mine.games).unwrap_or_default());
            }
            Ok(())
        });
    });
    let link = move |game: GameSummary| {
        let running = game.phase != Phase::End;
        view! {
            <a class="card shortcut" class:running=running href=game_path(&game.game)>
                <span class="stack-tight">
                    <b>{game.title}</b>
                    <small>{format!("{} · {}", grouped_code(&game.code), game.role.name(lang))}</small>
                </span>
                <span class="call">
                    {if running { t::return_to_game(lang) } else { t::see_results(lang) }}
                    <Icon name="arrow" />
                </span>
            </a>
        }
    };
    view! {
        {move || signing_in.error.get().map(|text| view! { <p class="card error" role="alert">{text}</p> })}
        {move || games.get().into_iter().map(link).collect_view()}
    }
    .into_any()
}
