//! A creator's chests, sectors and organisations, and for an admin, the rights in sectors.

use leptos::prelude::*;
use stihia_shared::arena::events::text::pages as t;
use stihia_shared::arena::events::wire::{AssetsView, ChestView, Grant, OrgView, SectorView};
use stihia_shared::arena::events::{ItemRef, Named};
use stihia_shared::arena::{Item, Place};

use super::desk::{Desk, Form, Input, choice, field, heading, part, whole_number};
use super::{EVENTS_PATH, board};
use crate::arena::api;
use crate::arena::pages::ISLAND_PATH;
use crate::arena::pages::parts::is_admin;
use crate::browser::Erase;
use crate::components::{Icon, Symbol, team_tag};
use crate::lang;

pub fn sector_option(sector: &SectorView) -> (String, String) {
    (sector.place.id(), sector.title(lang()))
}

pub fn page(desk: Desk) -> AnyView {
    let (lang, is_admin) = (lang(), is_admin());
    let items = desk.link.map(|link| link.watch_me(|me| me.items.clone()));
    let build = move |(assets, items, is_admin): (AssetsView, Vec<Item>, bool)| {
        let chests =
            assets.chests.iter().map(|chest| chest_card(desk, chest, &items)).collect_view();
        let orgs =
            assets.orgs.iter().map(|org| org_card(desk, org.clone(), Some(&assets))).collect_view();
        view! {
            {heading(EVENTS_PATH.into(), t::assets(lang).into(), t::assets_hint(lang).into())}
            <div class="columns">
                <section class="stack"><header class="stack-tight"><h2>{t::chests(lang)}</h2><small>{t::chests_hint(lang)}</small></header>{chests}</section>
                <div class="stack">
                    {sectors(desk, &assets)}
                    {is_admin.then(|| grants(desk, &assets))}
                    <header class="stack-tight"><h2>{t::orgs(lang)}</h2><small>{t::orgs_hint(lang)}</small></header>
                    {orgs}
                </div>
            </div>
        }
        .erase()
    };
    desk.page(api::event_assets, move |assets| {
        part(assets, move |it| (it.clone(), items.get().unwrap_or_default(), is_admin.get()), build)
    })
}

/// An owner's tap on an item takes it out.
fn rows(desk: Desk, chest: &ChestView, is_own: bool) -> AnyView {
    let lang = lang();
    let item = |item: &Item| {
        let (name, id, label) = (chest.name.clone(), item.id, item.kind.name(lang));
        let take = move |_| desk.channel.act(api::event_chest_take(name.clone(), ItemRef::Id(id)));
        view! {
            <button title=label disabled=!is_own on:click=take>
                <Icon name=item.kind.symbol() />
                <span class="spoken">{if is_own { t::take(lang, label) } else { label.into() }}</span>
                <small>{item.durability}</small>
            </button>
        }
    };
    let row = |(items, number): (&Vec<Item>, usize)| {
        view! { <li><small>{number}</small><div>{items.iter().map(item).collect_view()}{items.is_empty().then(|| view! { <small>{t::issued(lang)}</small> })}</div></li> }
    };
    view! { <ol class="chest-rows" hidden=chest.rows.is_empty()>{chest.rows.iter().zip(1..).map(row).collect_view()}</ol> }.erase()
}

fn chest_card(desk: Desk, chest: &ChestView, held: &[Item]) -> AnyView {
    let (lang, [name, removed]) = (lang(), [(); 2].map(|()| chest.name.clone()));
    let items = held
        .iter()
        .map(|it| (it.id.to_string(), format!("{} · {}", it.kind.name(lang), it.durability)));
    let numbers = (1..=chest.rows.len() + 1).map(|row| (row.to_string(), row.to_string()));
    let fields = [
        choice(t::item(lang), items, None),
        choice(
            t::row(lang),
            [(String::new(), t::any_row(lang).into())].into_iter().chain(numbers),
            None,
        ),
    ];
    let put = Form::new(t::put(lang), fields, move |[item, row]| {
        api::event_chest_put(name.clone(), ItemRef::Id(whole_number(&item)), row.parse().ok())
    });
    let put = match held.is_empty() {
        true => view! { <a class="button" href=ISLAND_PATH on:click=move |_| desk.look_at(Some(Place::Temple))><Icon name="temple" />{t::buy_items(lang)}</a> }.erase(),
        false => desk.button("", "plus", put),
    };
    let serves = match &chest.serves {
        Some(it) => view! { {it.team.as_ref().map(team_tag)}" "{it.event_name.clone()} }.erase(),
        None => t::unbound(lang).erase(),
    };
    let removal = if chest.serves.is_some() {
        Some(t::unbind(lang))
    } else {
        chest.rows.is_empty().then(|| t::remove(lang))
    };
    let remove = move |_| desk.channel.act(api::event_chest_remove(removed.clone()));
    view! {
        <section class="card chest">
            <header><h3><bdi>{chest.name.clone()}</bdi></h3><small>{serves}</small></header>
            {rows(desk, chest, true)}
            <div class="chips event-actions">{put}{removal.map(|label| view! { <button class="button quiet" on:click=remove>{label}</button> })}</div>
        </section>
    }
    .erase()
}

fn sector_line(desk: Desk, sector: &SectorView, action: Option<AnyView>) -> AnyView {
    let place = sector.place;
    view! {
        <li>
            <a class="entry" href=ISLAND_PATH on:click=move |_| desk.look_at(Some(place))><Icon name=place.symbol() /><bdi>{sector.title(lang())}</bdi></a>
            {action}
        </li>
    }
    .erase()
}

fn remover(name: &str, remove: impl Fn() + 'static) -> AnyView {
    view! { <button class="icon-button" aria-label=t::remove_named(lang(), name) on:click=move |_| remove()><Icon name="cross" /></button> }.erase()
}

fn sectors(desk: Desk, assets: &AssetsView) -> AnyView {
    let lang = lang();
    let line = |sector: &SectorView| {
        let (place, name) = (sector.place, sector.title(lang));
        let remove = Form::new(t::remove(lang), [], move |[]| api::event_sector_remove(place.id()))
            .noting(t::remove_sector_note(lang, &name));
        sector_line(
            desk,
            sector,
            place
                .is_private()
                .then(|| desk.icon_button("trash", t::remove_named(lang, &name), remove)),
        )
    };
    let create =
        Form::new(t::new_sector(lang), [field(t::name(lang), Input::Line, "")], |[name]| {
            api::event_sector_create(name)
        });
    view! {
        <section class="card">
            <h2>{t::sectors(lang)}</h2>
            <ul class="entries">{assets.sectors.iter().map(line).collect_view()}</ul>
            {desk.button("", "plus", create.saving())}
        </section>
    }
    .erase()
}

fn grants(desk: Desk, assets: &AssetsView) -> AnyView {
    let lang = lang();
    let line = |Grant { user, sector }: &Grant| {
        let (who, place, label) =
            (user.id, sector.place, format!("{} · {}", user.name, sector.title(lang)));
        let revoke = remover(&label, move || {
            desk.channel.act(api::event_sector_grant(place.id(), Named::Id(who), Some(false)))
        });
        view! { <li><span class="entry"><Icon name=place.symbol() /><bdi>{label}</bdi></span>{revoke}</li> }
    };
    let public = Place::SECTORS.map(|place| SectorView { place, name: None });
    let all = public
        .iter()
        .chain(assets.sectors.iter().filter(|it| it.place.is_private()))
        .map(sector_option);
    let fields = [choice(t::sector(lang), all, None), field(t::player_name(lang), Input::Line, "")];
    let grant = Form::new(t::grant(lang), fields, |[sector, user]| {
        api::event_sector_grant(sector, Named::Typed(user), None)
    });
    view! {
        <section class="card">
            <h2>{t::grants(lang)}</h2>
            <ul class="entries">{assets.grants.iter().map(line).collect_view()}</ul>
            {desk.button("", "unlock", grant)}
        </section>
    }
    .erase()
}

/// With an assets, the viewer owns it. Without one, a tournament has made them a member.
pub fn org_card(desk: Desk, org: OrgView, assets: Option<&AssetsView>) -> AnyView {
    let (lang, channel, is_own) = (lang(), desk.channel, assets.is_some());
    let sector = |sector: &SectorView| {
        let (name, place) = (org.name.clone(), sector.place);
        let close =
            move || channel.act(api::event_org_sector(name.clone(), place.id(), Some(false)));
        sector_line(desk, sector, is_own.then(|| remover(&sector.title(lang), close)))
    };
    let chest = |chest: &ChestView| {
        let names = [org.name.clone(), chest.name.clone()];
        let take = move || {
            channel.act(api::event_org_chest(names[0].clone(), names[1].clone(), Some(false)))
        };
        view! {
            <li><span class="entry"><Icon name="gift" /><bdi>{chest.name.clone()}</bdi></span>{is_own.then(|| remover(&chest.name, take))}</li>
            {(!is_own).then(|| view! { <li>{rows(desk, chest, false)}</li> })}
        }
    };
    let posts = org.feed.iter().map(|post| (post.at, post.text.clone())).collect();
    view! {
        <section class="card org">
            <header><h3><Icon name="flag" /><bdi>{org.name.clone()}</bdi></h3><small>{t::org(lang)}</small></header>
            <ul class="entries">{org.sectors.iter().map(sector).collect_view()}{org.chests.iter().map(chest).collect_view()}</ul>
            {board::timed_lines(channel, posts)}
            {assets.map(|assets| org_orders(desk, &org.name, assets))}
        </section>
    }
    .erase()
}

fn org_orders(desk: Desk, name: &str, assets: &AssetsView) -> AnyView {
    let (lang, [opener, giver, writer, removed]) = (lang(), [(); 4].map(|()| name.to_owned()));
    let sectors = choice(t::sector(lang), assets.sectors.iter().map(sector_option), None);
    let open = Form::new(t::open_sector(lang), [sectors], move |[sector]| {
        api::event_org_sector(opener.clone(), sector, None)
    });
    let give =
        Form::new(t::add_chest(lang), [field(t::name(lang), Input::Line, "")], move |[chest]| {
            api::event_org_chest(giver.clone(), chest, None)
        });
    let post =
        Form::new(t::post(lang), [field(t::text(lang), Input::Paragraph, "")], move |[text]| {
            api::event_org_post(writer.clone(), text)
        });
    let remove = Form::new(t::remove(lang), [], move |[]| api::event_org_remove(removed.clone()))
        .noting(t::remove_org_note(lang, name));
    let lines = [
        ("map", open),
        ("gift", give.noting(t::add_chest_note(lang))),
        ("pencil", post),
        ("trash", remove),
    ]
    .map(|(icon, form)| desk.setting(icon, "", form));
    view! { <div class="menu">{lines}</div> }.erase()
}
