//! The creator's set-up of one team, or in `dm`, of everyone.

use std::sync::{Arc, Mutex};

use leptos::prelude::*;
use stihia_shared::arena::events::same_name;
use stihia_shared::arena::events::text::{board, pages as t};
use stihia_shared::arena::events::wire::{AssetsView, CampView, TeamView};
use stihia_shared::refusal::{ApiError, ErrorCode};
use stihia_shared::team::{Color, MAX_TAG_LETTERS};

use super::desk::{Desk, Form, Input, field, whole_number};
use super::organiser::{destination_name, destinations};
use super::setup::Setup;
use crate::api::Failure;
use crate::arena::api;
use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;

/// With no team, it adds one.
pub fn team_form(setup: &Setup, team: Option<&TeamView>) -> Form {
    let (lang, id, own) = (lang(), setup.id(), team.map(|team| team.mark.color));
    let is_free = |color: &Color| {
        own == Some(*color) || setup.view.teams.iter().all(|it| it.mark.color != *color)
    };
    let free = Vec::from_iter(Color::all().filter(is_free));
    let (color, old_tag) = (
        own.or(free.first().copied()).map_or(0, Color::number),
        team.map(|it| it.mark.tag.to_string()),
    );
    let fields = [
        field(t::name(lang), Input::Line, team.map_or("", |team| &team.name)),
        field(t::tag(lang, MAX_TAG_LETTERS), Input::Line, old_tag.as_deref().unwrap_or_default())
            .named("tag new_tag"),
        field(t::color(lang), Input::Colors(free), color),
    ];
    let form = match old_tag {
        Some(old) => Form::new(t::edit_team(lang), fields, move |[name, tag, color]| {
            api::event_team_edit(id(), old.clone(), tag, whole_number(&color), name)
        }),
        None => Form::new(t::add_team(lang), fields, move |[name, tag, color]| {
            api::event_team_add(id(), tag, whole_number(&color), name)
        }),
    };
    form.saving()
}

pub fn set_up(
    desk: Desk,
    setup: &Setup,
    assets: &AssetsView,
    team: Option<&TeamView>,
    camp: &CampView,
) -> AnyView {
    let (lang, id) = (lang(), setup.id());
    let own_tag = team.map(|team| team.mark.tag.to_string());
    let tag = || {
        let tag = own_tag.clone();
        move || tag.clone()
    };
    let [for_count, for_region, for_chest, for_org, for_removal] = [(); 5].map(|()| tag());
    let count = Form::new(
        t::respawns(lang),
        [field(t::respawn_count(lang), Input::Number, camp.respawns)],
        move |[count]| api::event_respawn_count(id(), for_count(), whole_number(&count)),
    );
    let region = Form::new(
        t::respawn_region(lang),
        [destinations(t::sector(lang), assets, camp.respawn_region.as_ref())],
        move |[sector]| api::event_respawn_region(id(), for_region(), Some(sector)),
    );
    let elsewhere = assets.chests.iter().filter(|it| !camp.chests.contains(&it.name));
    let taken = Vec::from_iter(
        elsewhere.filter_map(|it| Some((it.name.clone(), it.serves.clone()?.event_name))),
    );
    let warned = Arc::new(Mutex::new(None));
    let chest =
        Form::new(t::add_chest(lang), [field(t::name(lang), Input::Line, "")], move |[chest]| {
            let holder = taken.iter().find(|(name, _)| same_name(name, &chest));
            let is_news = |(name, _): &&(String, String)| {
                warned.lock().is_ok_and(|mut it| it.replace(name.clone()).as_ref() != Some(name))
            };
            let warning = holder.filter(is_news).map(|(_, event)| t::chest_is_taken(lang, event));
            let add = api::event_chest_add(id(), for_chest(), chest);
            async move {
                match warning {
                    Some(warning) => Err(Failure(ApiError::new(ErrorCode::Conflict, warning))),
                    None => add.await,
                }
            }
        });
    let org = Form::new(
        t::org(lang),
        [field(t::name(lang), Input::Line, camp.org.as_deref().unwrap_or_default())],
        move |[org]| {
            api::event_team_org(id(), for_org(), Some(org).filter(|org| !org.trim().is_empty()))
        },
    );
    let mut lines = vec![
        desk.setting("again", board::respawns(lang, camp.respawns), count.saving()),
        desk.setting("map", destination_name(camp.respawn_region.as_ref()), region.saving()),
        desk.setting("gift", camp.chests.join(", "), chest.noting(t::add_chest_note(lang))),
        desk.setting(
            "flag",
            camp.org.as_deref().unwrap_or(t::nothing(lang)),
            org.saving().noting(t::org_note(lang)),
        ),
    ];
    if let Some(team) = team {
        let remove = Form::new(t::remove_team(lang), [], move |[]| {
            api::event_team_remove(id(), for_removal().unwrap_or_default())
        });
        lines.push(desk.setting("pencil", "", team_form(setup, Some(team))));
        lines.push(desk.setting("trash", "", remove.noting(t::remove_team_note(lang, &team.name))));
    }
    let (unfolded, key) = (desk.unfolded, own_tag.unwrap_or_default());
    let is_open = Memo::new({
        let key = key.clone();
        move |_| unfolded.read().as_ref() == Some(&key)
    });
    let toggle = move |_| unfolded.set(Some(key.clone()).filter(|_| !is_open.get_untracked()));
    view! {
        <button class="menu-item unfold" aria-expanded=move || is_open.get().to_string() on:click=toggle><Icon name="sliders" />{t::set_up(lang)}</button>
        <div class="menu" hidden=move || !is_open.get()>{lines}</div>
    }
    .erase()
}
