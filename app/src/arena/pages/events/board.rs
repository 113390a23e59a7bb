//! A tournament's scoreboard and feed.

use leptos::prelude::*;
use stihia_shared::Millis;
use stihia_shared::arena::events::text::{board as words, pages as t};
use stihia_shared::arena::events::{Exit, Mode, PlayerScore, Standings, Winner};
use stihia_shared::arena::{EventId, Place};
use stihia_shared::quiz::text::screens;
use stihia_shared::team::TeamScore;
use stihia_shared::text::numbers::number;

use super::desk::{Desk, part};
use super::{event_path, player_path};
use crate::arena::api;
use crate::arena::pages::ISLAND_PATH;
use crate::arena::pages::channel::Channel;
use crate::arena::pages::link::Link;
use crate::arena::pages::parts::{countdown, meter, moment, orb};
use crate::browser::Erase;
use crate::components::{Icon, css_color, team_tag};
use crate::{lang, session};

const LINES_IN_A_SECTOR: usize = 3;

/// Whoever has a running board before them is a spectator. The server leaves out its players.
fn count_as_spectator(channel: Channel, board: Memo<Option<Standings>>) {
    let running = Memo::new(move |_| {
        board.read().as_ref().filter(|it| !it.over).map(|it| (it.event, it.tournament))
    });
    Effect::new(move || {
        if let Some((event, _)) = running.get() {
            channel.tasks.spawn(async move { drop(api::event_watch(event.into()).await) });
        }
    });
}

pub fn live(
    desk: Desk,
    board: Memo<Option<Standings>>,
    region: impl Fn() -> Option<Place> + Copy + Send + Sync + 'static,
    controls: AnyView,
) -> AnyView {
    let (lang, channel) = (lang(), desk.channel);
    count_as_spectator(channel, board);
    let way_in = part(
        board,
        |it| it.as_ref().filter(|it| !it.over).map(|it| it.event),
        move |running| {
            let Some(link) = desk.link else { return ().erase() };
            let plays = link.watch_me(move |me| me.event == running);
            let label = move || if plays.get() { t::to_fight(lang) } else { t::watch(lang) };
            running.map(|_| view! { <a class="button primary" href=ISLAND_PATH on:click=move |_| link.looking_at.set(region())><Icon name="swords" />{label}</a> }).erase()
        },
    );
    view! {
        <section class="card scoreboard" hidden=move || board.read().is_none()>
            {part(board, Clone::clone, move |it| it.map(|it| summary(channel, &it)).erase())}
            <div class="chips event-actions">{way_in}{controls}</div>
            {part(board, Clone::clone, |it| it.map(|it| players(&it)).erase())}
        </section>
    }
    .erase()
}

/// Above the list of a sector in which a tournament runs.
pub fn sector_board(link: Link, event: EventId) -> AnyView {
    let (lang, channel, fetched) = (lang(), link.channel, RwSignal::new(None));
    Desk::new(link).follow(move || async move {
        api::event_scoreboard(event.into(), None, Some(0)).await.map(|it| fetched.set(Some(it)))
    });
    let board = Memo::new(move |_| fetched.get());
    count_as_spectator(channel, board);
    part(board, Clone::clone, move |board| {
        let Some(board) = board else { return ().erase() };
        let lines = feed_lines(&board)
            .into_iter()
            .take(LINES_IN_A_SECTOR)
            .map(|(_, text)| view! { <li>{text}</li> });
        view! {
            <section class="card scoreboard compact">
                {summary(channel, &board)}
                <ul class="latest">{lines.collect_view()}</ul>
                <a class="button quiet" href=event_path(event)>{t::scoreboard(lang)}<Icon name="arrow" /></a>
            </section>
        }
        .erase()
    })
}

/// Its name, its time or its result, and the teams' bars.
pub fn summary(channel: Channel, board: &Standings) -> AnyView {
    let (lang, ends_at) = (lang(), board.ends_at);
    let state = match board.over {
        true => view! { <small>{moment(ends_at, channel.now.get_untracked())}</small> }.erase(),
        false => {
            let left = countdown(channel, move || ends_at);
            view! { <b class="pill blood"><Icon name="timer" /><span class="spoken">{t::live(lang)}</span>{left}</b> }.erase()
        }
    };
    let verdict = board.over.then(|| {
        view! { <p class="result" role="status">{orb(if board.winner.is_some() { "trophy" } else { "scales" })}<b>{board.verdict(lang)}</b></p> }
    });
    let most = board.teams.iter().map(|team| team.score).max().unwrap_or(0).max(1);
    let team = |team: &TeamScore| {
        let share = 100 * team.score.max(0) / most;
        view! {
            <li style=("--team", css_color(team.mark.color))>
                {team_tag(&team.mark)}
                <bdi>{team.name.clone()}</bdi>
                <b class="score">{number(lang, team.score)}</b>
                {meter(move || share)}
            </li>
        }
    };
    view! {
        <header><div class="stack-tight"><h2><bdi>{board.name.clone()}</bdi></h2><small>{board.mode.name(lang)}</small></div>{state}</header>
        {verdict}
        <ol class="team-bars" hidden=board.teams.is_empty()>{board.teams.iter().map(team).collect_view()}</ol>
    }
    .erase()
}

pub fn players(board: &Standings) -> AnyView {
    let (lang, me) = (lang(), session::current().map(|it| it.user.id));
    let row = |it: &PlayerScore| {
        let deaths =
            (board.mode != Mode::Quiz && it.deaths > 0).then(|| words::deaths(lang, it.deaths));
        let remarks = Vec::from_iter(deaths.into_iter().chain(words::remarks(
            lang,
            it.penalty_ms,
            it.penalty_percent,
            it.exit,
        )));
        let flagged = it.penalty_percent.is_some() || it.exit == Some(Exit::Disqualified);
        let you =
            (me == Some(it.id)).then(|| view! { <small class="you">{screens::you(lang)}</small> });
        let won = board.winner == Some(Winner::Player(it.id));
        view! {
            <li class:out=it.exit.is_some()>
                <a class="entry" href=player_path(it.id)>
                    <span>{board.team(it.tag.as_ref()).map(|team| team_tag(&team.mark))}{won.then(|| view! { <Icon name="trophy" /> })}</span>
                    <span class="stack-tight"><span class="person"><bdi>{it.name.clone()}</bdi>{you}</span><small class:error=flagged>{remarks.join(" · ")}</small></span>
                    <b class="score">{number(lang, it.score)}</b>
                </a>
            </li>
        }
    };
    view! { <ol class="entries scorers">{board.players.iter().map(row).collect_view()}</ol><small>{board.counts(lang)}</small> }.erase()
}

pub fn feed_lines(board: &Standings) -> Vec<(Millis, String)> {
    board.feed.iter().map(|line| (line.at, board.tell(lang(), line.notice))).collect()
}

pub fn timed_lines(channel: Channel, lines: Vec<(Millis, String)>) -> AnyView {
    let row = move |(at, text)| view! { <li><small>{moment(at, channel.now.get_untracked())}</small><span class="typed">{text}</span></li> };
    view! { <ul class="timed-lines">{lines.into_iter().map(row).collect_view()}</ul> }.erase()
}

pub fn feed(channel: Channel, lines: Vec<(Millis, String)>) -> AnyView {
    let is_empty = lines.is_empty();
    view! { <section class="card" hidden=is_empty><h2>{t::feed(lang())}</h2>{timed_lines(channel, lines)}</section> }.erase()
}
