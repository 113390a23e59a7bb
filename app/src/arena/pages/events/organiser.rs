//! The creator's part of an event's page: the checklist, the controls of a running tournament, and the settings.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use stihia_shared::arena::events::text::{pages as t, telegram};
use stihia_shared::arena::events::wire::{AssetsView, SectorView};
use stihia_shared::arena::events::{EventError, Exit, MAX_MINUTES, Mode, Named, Standings};
use stihia_shared::arena::{EventId, Place};

use super::desk::{Desk, Field, Form, Input, choice, field, whole_number};
use super::setup::Setup;
use super::{ASSETS_PATH, EVENTS_PATH, assets, event_path};
use crate::arena::api;
use crate::browser::{Erase, telegram as bridge};
use crate::components::Icon;
use crate::quiz::parts::CopyLink;
use crate::{lang, site_setting};

const USUAL_MINUTES: i64 = 30;

/// Everyone sees which tournament is planned, and its creator also what it lacks.
pub fn checklist(desk: Desk, setup: &Setup) -> AnyView {
    let (lang, id, card) = (lang(), setup.id(), &setup.view.card);
    let plan = card.tournament.clone().filter(|_| !card.running).map(|plan| {
        view! {
            <header>
                <div class="stack-tight"><h2><bdi>{plan.name}</bdi></h2><small>{plan.mode.name(lang)}</small></div>
                <b class="pill" data-kit="earth">{t::recruiting(lang)}</b>
            </header>
        }
    });
    let Some(checklist) = &setup.view.checklist else {
        let none = (card.tournament.is_none() && setup.assets.is_none())
            .then(|| view! { <p class="muted">{t::no_plan(lang)}</p> });
        return view! { {plan.map(|plan| view! { <section class="card">{plan}</section> })}{none} }
            .erase();
    };
    if checklist.blockers.contains(&EventError::NoTournament) {
        let modes = [("tdm", Mode::Tdm), ("dm", Mode::Dm)]
            .map(|(id, mode)| (id.into(), mode.name(lang).into()));
        let fields = [field(t::name(lang), Input::Line, ""), choice(t::mode(lang), modes, None)];
        let form = Form::new(t::plan(lang), fields, move |[name, mode]| {
            api::event_tournament(id(), name, if mode == "dm" { Mode::Dm } else { Mode::Tdm })
        });
        return desk.button("primary", "plus", form);
    }
    let line = |class: &'static str, icon: &'static str, text: String| view! { <li class=class><Icon name=icon />{text}</li> };
    let blockers = checklist.blockers.iter().map(|it| line("blocks", "cross", it.explain(lang)));
    let warnings = checklist.warnings.iter().map(|it| line("warns", "bulb", it.explain(lang)));
    let is_ready = checklist.blockers.is_empty();
    let all_set = is_ready.then(|| line("ready", "check", t::all_set(lang).into()));
    let minutes = field(t::minutes(lang, MAX_MINUTES), Input::Number, USUAL_MINUTES);
    let cancel = Form::new(t::cancel(lang), [], move |[]| api::event_cancel(id()));
    let start = Form::new(t::start(lang), [minutes], move |[minutes]| {
        api::event_start(id(), Some(whole_number(&minutes)))
    });
    view! {
        <section class="card">
            {plan}
            <ul class="checklist" aria-label=t::checklist(lang)>{blockers.chain(all_set).chain(warnings).collect_view()}</ul>
            <div class="chips event-actions">
                {is_ready.then(|| desk.button("primary", "play", start.noting(t::start_note(lang))))}
                {desk.button("quiet", "cross", cancel.noting(t::cancel_note(lang)))}
            </div>
        </section>
    }
    .erase()
}

/// Who can be named the winner, and who disqualified, each as an order names them and with a label.
#[derive(Clone, PartialEq)]
pub struct Rivals {
    winners: Vec<(String, String)>,
    players: Vec<(String, String)>,
}

pub fn rivals(board: Option<&Standings>) -> Option<Rivals> {
    let board = board.filter(|board| !board.over)?;
    let players = board.players.iter().filter(|it| it.exit != Some(Exit::Disqualified));
    let players = Vec::from_iter(players.map(|it| (it.id.to_string(), it.name.clone())));
    let teams = board
        .teams
        .iter()
        .map(|it| (it.mark.tag.to_string(), format!("[{}] {}", it.mark.tag, it.name)));
    Some(Rivals {
        winners: if board.mode == Mode::Dm { players.clone() } else { teams.collect() },
        players,
    })
}

pub fn controls(desk: Desk, event: EventId, Rivals { winners, players }: Rivals) -> AnyView {
    let lang = lang();
    let win = Form::new(
        t::declare(lang),
        [choice(t::winner(lang), winners, None).unchosen()],
        move |[winner]| api::event_win(event.into(), Named::Typed(winner)),
    );
    let disqualify = Form::new(
        t::disqualify(lang),
        [choice(t::player(lang), players, None).unchosen()],
        move |[user]| api::event_disqualify(event.into(), Named::Typed(user)),
    );
    view! { {desk.button("", "trophy", win.noting(t::declare_note(lang)))}{desk.button("", "exit", disqualify.noting(t::disqualify_note(lang)))} }.erase()
}

/// The temple, the island's sectors and the creator's own.
pub fn destinations(label: &str, assets: &AssetsView, chosen: Option<&SectorView>) -> Field {
    let public = [Place::Temple]
        .into_iter()
        .chain(Place::SECTORS)
        .map(|place| SectorView { place, name: None });
    let all = public.chain(assets.sectors.iter().filter(|it| it.place.is_private()).cloned());
    choice(label, all.map(|it| assets::sector_option(&it)), chosen.map(|it| it.place.id()))
}

pub fn destination_name(chosen: Option<&SectorView>) -> String {
    chosen.map_or_else(|| Place::Temple.name(lang()).into(), |it| it.title(lang()))
}

pub fn settings(desk: Desk, setup: &Setup) -> AnyView {
    let (lang, id, view, channel) = (lang(), setup.id(), &setup.view, desk.channel);
    let mut lines = Vec::new();
    if setup.assets.is_some() {
        let about = field(t::text(lang), Input::Paragraph, &view.card.about);
        let describe =
            Form::new(t::about(lang), [about], move |[text]| api::event_describe(id(), text));
        lines.push(desk.setting("pencil", "", describe.saving()));
    }
    if let Some(assets) = setup.editable() {
        let own = choice(
            t::sector(lang),
            assets.sectors.iter().map(assets::sector_option),
            view.region.as_ref().map(|it| it.place.id()),
        );
        let region = match assets.sectors.is_empty() {
            true => Form::new(
                t::region(lang),
                [field(t::new_sector(lang), Input::Line, "")],
                move |[name]| async move {
                    api::event_sector_create(name.clone()).await?;
                    api::event_region(id(), name).await
                },
            ),
            false => {
                Form::new(t::region(lang), [own], move |[sector]| api::event_region(id(), sector))
            }
        };
        let chosen =
            view.region.as_ref().map_or_else(|| t::new_at_start(lang).into(), |it| it.title(lang));
        lines.push(desk.setting("map", chosen, region.saving()));
        let end = destinations(t::sector(lang), assets, view.end_region.as_ref());
        let end = Form::new(t::end_region(lang), [end], move |[sector]| {
            api::event_endregion(id(), Some(sector))
        });
        lines.push(desk.setting("exit", destination_name(view.end_region.as_ref()), end.saving()));
    }
    if setup.assets.is_some() {
        lines.extend(site_setting("telegram").map(|_| chat(desk, setup)));
        lines.push(view! { <a class="menu-item setting" href=ASSETS_PATH><Icon name="gift" /><span>{t::assets(lang)}<small>{t::assets_hint(lang)}</small></span></a> }.erase());
    }
    let remove = Form::new(t::remove_event(lang), [], move |[]| async move {
        api::event_remove(id()).await.map(|_| channel.tasks.navigate(EVENTS_PATH, true))
    });
    lines.push(desk.setting("trash", "", remove.noting(t::remove_event_note(lang))));
    view.may_remove.then(|| view! { <section class="card"><h2>{t::settings(lang)}</h2>{invitation(view.card.event)}<div class="menu">{lines}</div></section> }).erase()
}

fn invitation(event: EventId) -> AnyView {
    let url = match site_setting("mini-app") {
        Some(app) => format!("{app}?startapp={}", telegram::start(Some(event))),
        None => window().location().origin().unwrap_or_default() + &event_path(event),
    };
    let name = t::invite(lang());
    view! { <div class="invite"><small>{name}</small><CopyLink url name /></div> }.erase()
}

/// Only Telegram can say which chat is meant, so the page leads to its list of groups.
fn chat(desk: Desk, setup: &Setup) -> AnyView {
    let (lang, id) = (lang(), setup.id());
    if setup.view.has_chat {
        let turn_off = Form::new(t::chat(lang), [], move |[]| api::event_chat_off(id()));
        let turn_off = turn_off.noting(t::turn_off_note(lang)).acting(t::turn_off(lang));
        return desk.setting("send", t::chat_on(lang), turn_off);
    }
    let line = |hint: String| view! { <Icon name="send" /><span>{t::chat(lang)}<small>{hint}</small></span> };
    let bot = site_setting("mini-app").and_then(|url| Some(url.split('/').nth(3)?.to_owned()));
    let Some(bot) = bot else {
        return view! { <div class="menu-item setting">{line(t::chat_how(lang, id()))}</div> }
            .erase();
    };
    let path = format!("/{bot}?startgroup={}{}", telegram::CHAT_START, id());
    let href = format!("https://t.me{path}");
    let open = move |event: MouseEvent| {
        if bridge::can_share() {
            event.prevent_default();
            bridge::open_in_telegram(&path);
        }
    };
    let line = line(t::choose_group(lang).into());
    view! { <a class="menu-item setting" href=href target="_blank" on:click=open>{line}</a> }
        .erase()
}
