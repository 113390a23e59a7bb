//! A user's past games and their account.

use leptos::prelude::*;
use stihia_shared::quiz::Kit;
use stihia_shared::quiz::text::{hosting, screens, workshop as t};
use stihia_shared::quiz::wire::{Career, PastGame, Role};
use stihia_shared::text::numbers::{PLAYERS, POINTS, ordinal};

use super::account::account;
use super::characters::characters;
use super::frame::{date, error_line, load, sections};
use crate::browser::Erase;
use crate::components::{Icon, SitePage, Submission, Symbol};
use crate::paths::game_path;
use crate::quiz::parts::Pager;
use crate::{api, lang};

const PAGE_SIZE: usize = 10;

pub fn page() -> AnyView {
    load(|| api::career(None, Some(PAGE_SIZE)), show)
}

fn show(career: Career) -> AnyView {
    let (lang, total, pager) = (lang(), career.games.total, Pager::new(PAGE_SIZE));
    let (games, paging) = (RwSignal::new(career.games.items), Submission::here());
    pager.fetch_pages(paging, move |offset, limit| async move {
        api::career(offset, limit).await.map(|it| games.set(it.games.items))
    });
    let figure = |(value, label): (usize, &'static str)| view! { <li class="card"><b>{value}</b><small>{label}</small></li> };
    let figures = [
        (career.played, t::played(lang)),
        (career.wins, t::wins(lang)),
        (career.podiums, t::podiums(lang)),
    ];
    let favourite = career.favourite_element.map(|element| {
        let kit = Kit::of(Some(element), false);
        view! {
            <li class="card favourite" data-kit=kit.symbol()>
                <b><Icon name=kit.symbol() />{kit.name(lang)}</b>
                <small>{t::favourite(lang)}</small>
            </li>
        }
    });
    view! {
        <SitePage class="workshop profile">
            {sections(false)}
            <ul class="figures" hidden=career.played == 0>{figures.map(figure)}{favourite}</ul>
            {characters()}
            <div class="columns">
                <section class="card">
                    <h2>{t::past_games(lang)}</h2>
                    <p class="muted" hidden={total > 0}>{t::no_games(lang)}</p>
                    <ul class="table past">{move || games.get().into_iter().map(past_game).collect_view()}</ul>
                    {pager.controls(move || total)}
                    {error_line(paging)}
                </section>
                {account()}
            </div>
        </SitePage>
    }
    .erase()
}

fn past_game(game: PastGame) -> AnyView {
    let lang = lang();
    let (icon, href, result) = match (game.role, game.rank) {
        (Role::Host, _) => {
            ("host", format!("/my/report/{}", game.game), hosting::report(lang).into())
        }
        (_, Some(rank)) => (
            Kit::of(game.element, false).symbol(),
            game_path(&game.game),
            screens::place(lang, ordinal(lang, rank)),
        ),
        (Role::Player, None) => {
            (Kit::of(game.element, false).symbol(), game_path(&game.game), String::new())
        }
        (role, None) => ("eye", game_path(&game.game), role.name(lang).into()),
    };
    let about = [
        Some(date(game.ended_at)),
        Some(PLAYERS.count(lang, game.player_count)),
        game.aborted.then(|| t::stopped(lang).into()),
    ];
    view! {
        <li>
            <a href=href>
                <span class="orb" data-kit=icon><Icon name=icon /></span>
                <span class="who stacked"><b>{game.title}</b><small>{Vec::from_iter(about.into_iter().flatten()).join(" · ")}</small></span>
                <span class="score"><b>{result}</b><small>{game.total_points.filter(|&it| it != 0 || !game.aborted).map(|it| POINTS.count(lang, it))}</small></span>
            </a>
        </li>
    }
    .erase()
}
