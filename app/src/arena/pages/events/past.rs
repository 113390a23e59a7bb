//! The public statistics: of an event, of one tournament, and of a player.

use leptos::prelude::*;
use stihia_shared::account::UserId;
use stihia_shared::arena::EventId;
use stihia_shared::arena::events::text::{board as words, pages as t};
use stihia_shared::arena::events::wire::{Career, History};
use stihia_shared::arena::events::{Appearance, Named, Standings};

use super::desk::{Desk, heading, part, show_more};
use super::{EVENTS_PATH, board, event_path};
use crate::arena::api;
use crate::arena::pages::parts::{moment, orb, outcome_symbol};
use crate::browser::Erase;
use crate::components::team_tag;
use crate::lang;

const FIRST_LISTED: usize = 10;

fn record_path(event: EventId, tournament: u32) -> String {
    format!("{}/{tournament}", event_path(event))
}

pub fn history(desk: Desk, event: EventId) -> AnyView {
    let (lang, limit, fetched) =
        (lang(), RwSignal::new(Some(FIRST_LISTED)), RwSignal::new((Vec::new(), 0)));
    desk.follow(move || async move {
        let History { tournaments, total, .. } =
            api::event_info(event.into(), None, None, limit.get_untracked()).await?;
        fetched.set((tournaments, total));
        Ok(())
    });
    let line = move |it: Standings| {
        let (verdict, counts) = (it.verdict(lang), it.counts(lang));
        view! {
            <li>
                <a class="entry" href=record_path(event, it.tournament)>
                    {orb("trophy")}
                    <span class="stack-tight"><bdi>{it.name}</bdi><small>{verdict}</small><small>{counts}</small></span>
                    <small>{moment(it.ends_at, desk.channel.now.get_untracked())}</small>
                </a>
            </li>
        }
    };
    part(Memo::new(move |_| fetched.get()), Clone::clone, move |(tournaments, total)| {
        let more = show_more(desk, limit, [tournaments.len(), total]);
        view! {
            <section class="card" hidden=total == 0>
                <h2>{t::history(lang)}</h2>
                <ul class="entries">{tournaments.into_iter().map(line).collect_view()}</ul>
                {more}
            </section>
        }
        .erase()
    })
}

pub fn tournament(desk: Desk, event: String, number: i64) -> AnyView {
    let build = move |History { card, tournaments, .. }| {
        let record = |it: Standings| {
            view! {
                <section class="card scoreboard">{board::summary(desk.channel, &it)}{board::players(&it)}</section>
                {board::feed(desk.channel, board::feed_lines(&it))}
            }
        };
        view! {
            {heading(event_path(card.event), card.name.clone(), t::byline(lang(), &card))}
            <div class="columns">{tournaments.into_iter().map(record).collect_view()}</div>
        }
        .erase()
    };
    desk.page(
        move || api::event_info(event.clone(), Some(number), None, None),
        move |it| part(it, Clone::clone, build),
    )
}

pub fn player(desk: Desk, user: UserId) -> AnyView {
    let (lang, limit) = (lang(), RwSignal::new(None));
    let line = move |it: Appearance| {
        let remarks = words::remarks(lang, it.penalty_ms, None, it.exit).join(" · ");
        view! {
            <li data-outcome=outcome_symbol(it.outcome)>
                <a class="entry" href=record_path(it.event, it.tournament)>
                    {orb(outcome_symbol(it.outcome))}
                    <span class="stack-tight">
                        <b>{it.team.as_ref().map(team_tag)}" "{it.verdict(lang)}</b>
                        <small>{format!("{} · {}", it.event_name, it.name)}</small>
                        <small>{remarks}</small>
                    </span>
                    <small>{moment(it.ended_at, desk.channel.now.get_untracked())}</small>
                </a>
            </li>
        }
    };
    let build = move |Career { user, tournaments }| {
        let more = show_more(desk, limit, [tournaments.items.len(), tournaments.total]);
        view! {
            {heading(EVENTS_PATH.into(), user.name, t::history(lang).into())}
            <section class="card career">
                {(tournaments.total == 0).then(|| view! { <p class="muted">{t::no_tournaments(lang)}</p> })}
                <ul class="entries">{tournaments.items.into_iter().map(line).collect_view()}</ul>
                {more}
            </section>
        }
        .erase()
    };
    desk.page(
        move || api::event_stat(Some(Named::Id(user)), None, limit.get_untracked()),
        move |it| part(it, Clone::clone, build),
    )
}
