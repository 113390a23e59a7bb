//! An event's teams, their players and the applications.

use leptos::prelude::*;
use stihia_shared::arena::events::text::{board, pages as t};
use stihia_shared::arena::events::wire::{MemberView, TeamView};
use stihia_shared::arena::events::{Mode, Named};
use stihia_shared::quiz::text::screens;
use stihia_shared::team::Color;

use super::desk::{Desk, Form};
use super::setup::Setup;
use super::{camp, player_path};
use crate::arena::api;
use crate::browser::Erase;
use crate::components::{Icon, team_tag};
use crate::lang;

pub fn roster(desk: Desk, setup: &Setup) -> AnyView {
    let (lang, id, view) = (lang(), setup.id(), &setup.view);
    let me = desk.me;
    let own = view.roster.iter().find(|member| member.user.id == me);
    let mode = view.card.tournament.as_ref().map(|plan| plan.mode);
    let in_teams = mode.map_or(!view.teams.is_empty(), |mode| mode == Mode::Tdm);

    let cards = match in_teams {
        true => {
            let teamless = view.roster.iter().any(|member| member.tag.is_none()).then_some(None);
            view.teams
                .iter()
                .map(Some)
                .chain(teamless)
                .map(|team| group(desk, setup, team, true, own))
                .collect()
        }
        false => vec![group(desk, setup, None, false, own)],
    };
    let has_room = view.teams.len() < Color::COUNT.into() && mode != Some(Mode::Dm);
    let add = setup
        .editable()
        .filter(|_| has_room)
        .map(|_| desk.button("", "plus", camp::team_form(setup, None)));
    let withdraw = Form::new(t::withdraw(lang), [], move |[]| api::event_unpart(id()))
        .noting(t::withdraw_note(lang));
    view! { {cards}{add}{own.map(|_| desk.button("quiet", "exit", withdraw))} }.erase()
}

/// With no team, it has those who have none, or where there are no teams, everyone.
fn group(
    desk: Desk,
    setup: &Setup,
    team: Option<&TeamView>,
    in_teams: bool,
    own: Option<&MemberView>,
) -> AnyView {
    let (lang, id, tag) = (lang(), setup.id(), team.map(|team| team.mark.tag.clone()));
    let belongs = |member: &&MemberView| !in_teams || member.tag == tag;
    // While a tournament runs, its board has the players.
    let running = setup.view.card.running;
    let members = Vec::from_iter(
        setup
            .view
            .roster
            .iter()
            .filter(belongs)
            .filter(|it| !(running && it.accepted))
            .map(|it| member(desk, setup, it)),
    );
    let camp = team.map(|team| &team.camp).or((!in_teams).then_some(&setup.view.solo));
    let title = match team {
        Some(team) => view! { {team_tag(&team.mark)}<bdi>{team.name.clone()}</bdi> }.erase(),
        None => (if in_teams { t::teamless(lang) } else { t::players(lang) }).erase(),
    };
    let may_apply = camp.is_some()
        && desk.link.is_some()
        && own.is_none_or(|own| !(belongs(&own) || own.accepted && own.tag.is_some()));
    let is_idle = running && members.is_empty() && !may_apply;
    let apply =
        move |_| desk.channel.act(api::event_part(id(), tag.as_ref().map(ToString::to_string)));
    view! {
        <section class="card team" hidden=is_idle>
            <header>
                <div class="stack-tight"><h2>{title}</h2><small>{camp.map(|it| board::respawns(lang, it.respawns))}</small></div>
            </header>
            {(members.is_empty() && !running).then(|| view! { <p class="muted">{t::nobody_yet(lang)}</p> })}
            <ul class="entries">{members}</ul>
            {may_apply.then(|| view! { <button class="button" on:click=apply>{if running { t::apply_for_next(lang) } else { t::apply(lang) }}</button> })}
            {camp.zip(setup.editable()).map(|(camp, assets)| camp::set_up(desk, setup, assets, team, camp))}
        </section>
    }
    .erase()
}

fn member(desk: Desk, setup: &Setup, MemberView { user, accepted, .. }: &MemberView) -> AnyView {
    let (lang, id, who) = (lang(), setup.id(), user.id);
    let is_own = desk.me == who;
    let answers = setup.editable().map(|_| {
        let label = t::decline(lang, &user.name);
        if *accepted {
            let drop = Form::new(t::drop_player(lang), [], move |[]| api::event_decline(id(), Named::Id(who)));
            return desk.icon_button("cross", label, drop.noting(t::drop_player_note(lang, &user.name)));
        }
        view! {
            <button class="icon-button accept" aria-label=t::accept(lang, &user.name) on:click=move |_| desk.channel.act(api::event_accept(id(), Named::Id(who)))><Icon name="check" /></button>
            <button class="icon-button" aria-label=label on:click=move |_| desk.channel.act(api::event_decline(id(), Named::Id(who)))><Icon name="cross" /></button>
        }
        .erase()
    });
    view! {
        <li>
            <a class="entry" href=player_path(who)>
                <Icon name=if *accepted { "plain" } else { "timer" } />
                <span class="person"><bdi>{user.name.clone()}</bdi>{is_own.then(|| view! { <small class="you">{screens::you(lang)}</small> })}{(!accepted).then(|| view! { <small>{t::applied(lang)}</small> })}</span>
            </a>
            {answers}
        </li>
    }
    .erase()
}
