//! A user's past games and their account.

use leptos::prelude::*;
use stihia_shared::account::Link;
use stihia_shared::quiz::Kit;
use stihia_shared::quiz::text::{hosting, screens, workshop as t};
use stihia_shared::quiz::wire::{Career, PastGame, Role};
use stihia_shared::text::numbers::{PLAYERS, POINTS, ordinal};
use stihia_shared::text::site;

use super::frame::{date, error_line, load, sections};
use crate::browser::{Erase, session};
use crate::components::{Icon, NameForm, SitePage, Submission, Symbol, sheet};
use crate::paths::game_path;
use crate::quiz::parts::{CopyLink, Pager, qr_code};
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
                <span class="score"><b>{result}</b><small>{game.total_points.map(|it| POINTS.count(lang, it))}</small></span>
            </a>
        </li>
    }
    .erase()
}

fn account() -> AnyView {
    let (lang, naming, linking) = (lang(), Submission::here(), Submission::here());
    let (named, link, deleting) = (RwSignal::new(false), RwSignal::new(None), RwSignal::new(false));
    let is_guest = session::current().is_some_and(|it| it.user.id.is_guest());
    let rename = move |name| {
        naming.run(async move { session::sign_in(name).await.map(|()| named.set(true)) })
    };
    let name = is_guest.then(|| {
        view! {
            <NameForm name=session::typed_name() action=hosting::save(lang) primary=false submission=naming on_name=rename />
            <p class="muted" role="status">{move || if named.get() { t::name_saved(lang) } else { t::guest_hint(lang) }}</p>
        }
    });
    let carry =
        move |_| linking.run(async move { api::link_account().await.map(|it| link.set(Some(it))) });
    let show_link = move |made: Link| {
        let body = view! {
            <p class="muted">{t::carry_hint(lang)}</p>
            <div class="qr">{qr_code(made.clone(), screens::qr_code(lang))}</div>
            <CopyLink url=made.url name=t::carry_link(lang) />
        };
        sheet(t::carry(lang), move || link.set(None), body)
    };
    view! {
        <section class="card">
            <h2>{t::account(lang)}</h2>
            {name}
            <button class="button" disabled=linking.busy on:click=carry><Icon name="qr" />{t::carry(lang)}</button>
            {error_line(linking)}
            <button class="button quiet" on:click=move |_| deleting.set(true)><Icon name="trash" />{t::delete_account(lang)}</button>
            {move || link.get().map(show_link)}
            {move || deleting.get().then(|| deletion(deleting))}
        </section>
    }
    .erase()
}

fn deletion(open: RwSignal<bool>) -> AnyView {
    let (lang, submission) = (lang(), Submission::here());
    let delete = move |_| {
        submission.go(true, async {
            api::delete_account().await?;
            session::sign_out();
            Ok("/".into())
        });
    };
    let body = view! {
        <p>{t::delete_account_warning(lang)}</p>
        {error_line(submission)}
        <button class="button danger" disabled=submission.busy on:click=delete>{t::delete_for_good(lang)}</button>
        <button class="button quiet" on:click=move |_| open.set(false)>{site::cancel(lang)}</button>
    };
    sheet(t::delete_account(lang), move || open.set(false), body)
}
