//! `/arena/…`: the island, its fights, the character, the factions and the events.

mod channel;
mod character;
mod entrance;
mod events;
mod factions;
mod fight;
mod frame;
mod island;
mod link;
mod notices;
mod parts;
mod tournament;
mod visitor;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::arena::FightId;
use stihia_shared::arena::text::island as t;
use stihia_shared::side_game::SideGame;
use stihia_shared::text::site;

use self::link::{Arrival, Link};
use self::visitor::Visitor;
use crate::api::{Failure, RETRY_MS};
use crate::browser::{Erase, Tasks};
use crate::components::{Loading, Notice, OfflineBanner, styled};
use crate::{is_on, lang, session};

const ISLAND_PATH: &str = "/arena";
/// Before a page's path, it asks a visitor for a faction and then goes on to that page.
const ENTRANCE_THEN: &str = "enter/";

fn fight_path(fight: FightId) -> String {
    format!("/arena/fight/{fight}")
}

#[derive(Clone)]
enum Entry {
    Loading,
    /// Nobody is signed in, or they have no character.
    Outside,
    Visiting(Visitor),
    Inside(Box<Arrival>),
}

impl Entry {
    /// It fails only in a way that is worth another try.
    async fn find(at_events: bool) -> Result<Self, Failure> {
        let find = async {
            if session::restore().await?.is_some() {
                match Arrival::fetch(None, None).await {
                    Ok(arrival) => return Ok(Self::Inside(arrival.into())),
                    Err(failure) if failure.is_passing() => return Err(failure),
                    Err(_) => {}
                }
            }
            let visitor =
                if at_events && session::is_possible() { Visitor::arrive().await? } else { None };
            Ok(visitor.map_or(Self::Outside, Self::Visiting))
        };
        find.await.or_else(|it| if it.is_passing() { Err(it) } else { Ok(Self::Outside) })
    }
}

pub fn arena(page: Memo<Option<String>>) -> AnyView {
    if !is_on(SideGame::Arena) {
        let lang = lang();
        let home = move || view! { <a class="button" href="/">{site::home(lang)}</a> };
        return view! { <main><Notice title=t::title(lang) text=t::turned_off(lang).into()>{home}</Notice></main> }.erase();
    }
    let (tasks, entry, offline) =
        (Tasks::here(), RwSignal::new(Entry::Loading), RwSignal::new(false));
    let at_events = Memo::new(move |_| page.read().as_deref().and_then(events::within).is_some());
    let knock = Callback::new(move |()| {
        tasks.spawn(async move {
            loop {
                let asked = at_events.get_untracked();
                let found = Entry::find(asked).await;
                offline.set(found.is_err());
                match found {
                    Ok(found) if asked == at_events.get_untracked() => break entry.set(found),
                    Ok(_) => {}
                    Err(_) => TimeoutFuture::new(RETRY_MS).await,
                }
            }
        });
    });
    // With no character, the page decides between the entrance and a visit.
    Effect::new(move || {
        at_events.with(|_| ());
        if !matches!(*entry.read_untracked(), Entry::Inside(_)) {
            entry.set(Entry::Loading);
            knock.run(());
        }
    });
    let on_entered = Callback::new(move |()| {
        match page.get_untracked().as_deref().and_then(|it| it.strip_prefix(ENTRANCE_THEN)) {
            Some(next) if events::within(next).is_some() => {
                tasks.navigate(&format!("{ISLAND_PATH}/{next}"), true);
            }
            _ => knock.run(()),
        }
    });
    let shown = move || match entry.get() {
        Entry::Loading => view! { <main><Loading /></main> }.erase(),
        Entry::Outside => untrack(|| entrance::entrance(on_entered)),
        Entry::Visiting(visitor) => untrack(|| visitor::frame(visitor, offline, page)),
        Entry::Inside(first) => untrack(|| frame::frame(Link::open(*first, offline, knock), page)),
    };
    let sprite = view! { <div class="sprite" inner_html=include_str!("icons.svg")></div> };
    styled("game", styled("arena", view! { {shown}<OfflineBanner offline />{sprite} }.erase()))
}
