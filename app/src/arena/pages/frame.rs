//! What surrounds the Arena's pages, and which of them is shown.

use leptos::prelude::*;
use stihia_shared::arena::FightId;
use stihia_shared::arena::events::text::pages as events_text;
use stihia_shared::arena::text::{character as character_text, gold, island as t};
use stihia_shared::quiz::text::guide;
use stihia_shared::side_game::SideGame;
use stihia_shared::text::site;

use super::link::Link;
use super::notices::{death_notice, notice};
use super::{ISLAND_PATH, character, events, factions, fight, fight_path, island, tournament};
use crate::browser::{Erase, hold_taps, telegram};
use crate::components::{Icon, Symbol, Toast};
use crate::{is_on, lang};

#[derive(Clone, PartialEq)]
enum Page {
    Island,
    Character,
    Questions,
    Factions,
    Fight(String),
    /// With the rest of the path.
    Events(String),
}

impl Page {
    fn at(path: &str) -> Self {
        if let Some(rest) = events::within(path) {
            return Self::Events(rest.into());
        }
        match path.trim_matches('/') {
            "character" => Self::Character,
            "questions" => Self::Questions,
            "factions" => Self::Factions,
            other => other.strip_prefix("fight/").map_or(Self::Island, |id| Self::Fight(id.into())),
        }
    }
}

pub fn frame(link: Link, path: Memo<Option<String>>) -> AnyView {
    let page = Memo::new(move |_| Page::at(path.read().as_deref().unwrap_or_default()));
    let (faction, own_fight) =
        (link.watch_me(|me| me.person.faction), link.watch_me(|me| me.fight));
    // No answer is a death, so a fight takes the screen as it begins, and back with each round.
    Effect::new(move || {
        link.fight_news.track();
        telegram::guard_against_closing(own_fight.get().is_some());
        if let Some(fight) =
            own_fight.get().filter(|id| page.get_untracked() != Page::Fight(id.to_string()))
        {
            telegram::vibrate("error");
            hold_taps();
            link.tasks.navigate(&fight_path(fight), false);
        }
    });
    tournament::report_input(link);
    tournament::lead_the_way(link, move || matches!(*page.read_untracked(), Page::Fight(_)));
    let shown = move || {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        let page = page.get();
        untrack(|| {
            let (class, body) = match &page {
                Page::Fight(id) => return fight::page(link, id.clone()),
                Page::Island => ("island", island::page(link)),
                Page::Character => ("character", character::page(link)),
                Page::Questions => ("questions", character::questions(link)),
                Page::Events(rest) => ("events", events::page(events::Desk::new(link), rest)),
                Page::Factions => ("factions-page", factions::page(link)),
            };
            view! { {top_bar(link, &page)}{notices(link, own_fight)}<main class=class>{body}</main> }.erase()
        })
    };
    view! { <div class="game arena" data-kit=move || faction.get().symbol()>{shown}<Toast text=link.toast /></div> }
        .erase()
}

fn top_bar(link: Link, page: &Page) -> AnyView {
    let (lang, purse) = (lang(), link.watch_me(|me| (me.gold, me.bloodlust)));
    let tab = |(href, icon, name, current): (&'static str, &'static str, &'static str, bool)| {
        view! { <a href=href class:current=current><Icon name=icon />{name}</a> }
    };
    let tabs = [
        (ISLAND_PATH, "map", t::island(lang), *page == Page::Island),
        (
            "/arena/character",
            "plain",
            t::character(lang),
            matches!(page, Page::Character | Page::Questions),
        ),
        ("/arena/factions", "flag", t::factions(lang), *page == Page::Factions),
        (events::EVENTS_PATH, "trophy", events_text::events(lang), matches!(page, Page::Events(_))),
        ("/rules#about-arena", "stories", guide::title(lang), false),
    ];
    let is_offered =
        |(href, ..): &(&str, _, _, _)| *href != events::EVENTS_PATH || is_on(SideGame::Events);
    let figure = |class, icon, name: &'static str, value: Signal<String>| {
        view! { <b class=class title=name><Icon name=icon /><span class="spoken">{name}</span>{value}</b> }
    };
    view! {
        <header class="arena-bar">
            <a class="icon-button" href="/" aria-label=site::home(lang)><Icon name="home" /></a>
            <b class="brand">{t::title(lang)}</b>
            <nav class="arena-tabs">{tabs.into_iter().filter(is_offered).map(tab).collect_view()}</nav>
            {figure("pill blood", "claws", character_text::bloodlust(lang), Signal::derive(move || purse.get().1.to_string()))}
            {figure("pill gold", "coin", character_text::gold(lang), Signal::derive(move || gold(lang, purse.get().0)))}
        </header>
    }
    .erase()
}

/// What keeps the character from doing as it likes, and for how long.
fn notices(link: Link, own_fight: Memo<Option<FightId>>) -> AnyView {
    let lang = lang();
    let closed = link.watch(|it| it.opens_at.filter(|_| it.me.event.is_none()));
    let fighting = move |fight| {
        view! { <a class="plight" href=fight_path(fight)><Icon name="swords" /><b>{t::back_to_fight(lang)}</b><Icon name="arrow" /></a> }
    };
    view! {
        {move || own_fight.get().map(fighting)}
        {death_notice(link)}
        {tournament::notices(link)}
        {move || closed.get().map(|until| notice(link, "lock", until, t::closed))}
    }
    .erase()
}
