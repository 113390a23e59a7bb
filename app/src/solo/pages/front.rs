//! A game's front page: what it is, the way to begin, the player's result, and the table.

use leptos::prelude::*;
use stihia_shared::club::text::pages::to_club;
use stihia_shared::club::wire::club_path;
use stihia_shared::quiz::Kit;
use stihia_shared::quiz::rules::CLASSIC;
use stihia_shared::quiz::text::{hosting, screens};
use stihia_shared::solo::text as t;
use stihia_shared::solo::wire::{About, Finish, Row};
use stihia_shared::text::numbers::{PLAYERS, POINTS, QUESTIONS, number, ordinal};
use stihia_shared::text::site;

use super::client::SoloClient;
use crate::browser::{Erase, telegram};
use crate::components::{
    Confirmation, Icon, NameForm, RuleOpener, RuleSheet, SitePage, Submission,
};
use crate::quiz::parts::{CopyLink, Pager, ScoreList, picture};
use crate::solo::api;
use crate::workshop::frame::{back_link, date_and_time, error_line, fetched};
use crate::{lang, session};

const PAGE_SIZE: usize = 10;

pub fn front(client: SoloClient) -> AnyView {
    let (lang, about) = (lang(), client.about.get_untracked());
    let facts = [
        if about.rival_count.is_some() {
            t::race(lang)
        } else if about.practice {
            t::practice(lang)
        } else {
            t::title(lang)
        }
        .into(),
        QUESTIONS.count(lang, about.question_count),
        if about.closed {
            t::closed(lang).into()
        } else {
            t::until(lang, date_and_time(about.closes_at))
        },
    ];
    let back = match &about.club {
        Some(club) => back_link(club_path(club), to_club(lang)),
        None => back_link("/", site::home(lang)),
    };
    let finish = about.progress.as_ref().and_then(|it| it.finish);
    let own = match (finish, &about.barred) {
        (Some(finish), _) => result(client, &about, finish),
        (None, Some(_)) if about.is_host => ().erase(),
        (None, Some(reason)) => view! { <p class="card">{reason.clone()}</p> }.erase(),
        (None, None) => beginning(client, &about),
    };
    let tools = about.url.clone().map(|url| host_tools(client, &about, url));
    // A club's table is not for someone who only has the link.
    let sees_table = finish.is_some() || about.is_host || about.club.is_some();
    view! {
        <SitePage class="workshop slim">
            <header class="page-title">{back}<div class="stack-tight"><h1><bdi>{about.title}</bdi></h1><p class="muted">{facts.join(" · ")}</p></div></header>
            {tools}
            {own}
            {sees_table.then(|| table(client))}
        </SitePage>
    }
    .erase()
}

fn beginning(client: SoloClient, about: &About) -> AnyView {
    let (lang, submission) = (lang(), client.submission);
    let begin = move |name: String| {
        submission.run(async move {
            session::sign_in(name).await?;
            client.open_next().await
        });
    };
    let form = match session::is_telegram() {
        true => view! { {error_line(submission)}<button class="button primary" on:click=move |_| begin(String::new())>{t::begin(lang)}</button> }.erase(),
        false => view! { <NameForm name=session::typed_name() action=t::begin(lang) primary=true submission on_name=begin /> }.erase(),
    };
    let lines = [
        about.rival_count.map(|rivals| t::race_hint(lang, PLAYERS.count(lang, rivals))),
        Some(t::one_attempt(lang).into()),
        (!about.practice).then(|| t::keys_later(lang).into()),
        about.club.as_ref().map(|_| t::no_season_points(lang).into()),
    ];
    view! { <section class="card">{picture(about.cover.clone())}{lines.map(|it| it.map(|line| view! { <p>{line}</p> }))}{form}</section> }.erase()
}

fn result(client: SoloClient, about: &About, Finish { total_points, rank }: Finish) -> AnyView {
    let (lang, place) = (lang(), about.progress.as_ref().and_then(|it| it.place));
    let in_room = place.zip(about.rival_count).map(
        |(place, rivals)| view! { <p>{t::final_place(lang, ordinal(lang, place), rivals + 1)}</p> },
    );
    let shows_keys = about.closed || about.practice;
    view! {
        <section class="card solo-result">
            <b>{POINTS.count(lang, total_points)}</b>
            {in_room}
            <p class="muted">{t::rank_here(lang, ordinal(lang, rank), about.finished_count)}</p>
            <small hidden=shows_keys>{t::keys_later(lang)}</small>
        </section>
        {shows_keys.then(|| review(client))}
    }
    .erase()
}

fn review(client: SoloClient) -> AnyView {
    RuleOpener::provide();
    let (lang, errors) = (lang(), Submission::here());
    let score = fetched(errors, move || crate::api::my_score(client.key()));
    view! {
        <section class="card">
            <h2>{t::review(lang)}</h2>
            {move || score.get().map(|score| view! { <ScoreList score answer_label=screens::your_answer(lang) /> })}
            {error_line(errors)}
            <RuleSheet rules=&CLASSIC own=Signal::stored(Kit::Plain) boosted=Signal::stored(false) />
        </section>
    }
    .erase()
}

fn host_tools(client: SoloClient, about: &About, url: String) -> AnyView {
    let (lang, submission, confirmation) = (lang(), Submission::here(), Confirmation::here());
    let (sent, title) = (url.clone(), about.title.clone());
    let close = move || {
        submission.run(async move {
            api::close_solo(client.key()).await?;
            client.show_front().await
        });
    };
    view! {
        <section class="card">
            <div class="stack" hidden=about.closed>
                <h2>{t::link(lang)}</h2>
                <CopyLink url name=t::link(lang) />
                <button class="button" hidden=!telegram::can_share() on:click=move |_| telegram::share(&sent, &title)><Icon name="send" />{screens::share(lang)}</button>
            </div>
            <div class="toolbar">
                <a class="button" href=format!("/my/report/{}", client.key())><Icon name="chart" />{hosting::report(lang)}</a>
                <button class="button" hidden=about.closed on:click=move |_| confirmation.ask(t::close_question(lang).into(), t::close_now(lang), close)><Icon name="lock" />{t::close_now(lang)}</button>
            </div>
            {error_line(submission)}
            {confirmation.view()}
        </section>
    }
    .erase()
}

fn table(client: SoloClient) -> AnyView {
    let (lang, errors, pager) = (lang(), Submission::here(), Pager::new(PAGE_SIZE));
    let page = fetched(errors, move || {
        api::solo_table(client.key(), Some(pager.offset.get()), Some(PAGE_SIZE))
    });
    let me = session::current().map(|it| it.user.id);
    let row = move |Row { id, name, rank, total_points }| {
        view! {
            <li class:mine=Some(id) == me>
                <b class="rank">{rank}</b>
                <span class="who"><span class="person"><bdi>{name}</bdi></span></span>
                <span class="score"><b>{number(lang, total_points)}</b></span>
            </li>
        }
    };
    view! {
        <section class="card">
            <h2>{t::finishers(lang)}</h2>
            <ol class="table">{move || page.get().unwrap_or_default().items.into_iter().map(row).collect_view()}</ol>
            <p class="muted" hidden=move || page.read().as_ref().is_none_or(|it| it.total > 0)>{t::nobody_yet(lang)}</p>
            {pager.controls(move || page.read().as_ref().map_or(0, |it| it.total))}
            {error_line(errors)}
        </section>
    }
    .erase()
}
