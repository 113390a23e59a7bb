//! The events' pages for someone with no character. They are public, and a faction is a choice
//! for a month.

use leptos::prelude::*;
use stihia_shared::account::UserId;
use stihia_shared::arena::events::text::pages as t;
use stihia_shared::arena::text::island;
use stihia_shared::server_clock::ServerClock;
use stihia_shared::text::site;

use super::channel::Channel;
use super::events::{self, Desk};
use super::{ENTRANCE_THEN, ISLAND_PATH};
use crate::api::Failure;
use crate::arena::api;
use crate::browser::{Erase, local_time};
use crate::components::{Icon, Toast};
use crate::{lang, session};

#[derive(Clone, Copy)]
pub struct Visitor {
    id: UserId,
    clock: ServerClock,
}

impl Visitor {
    pub async fn arrive() -> Result<Option<Self>, Failure> {
        session::ensure().await?;
        let sent_at = local_time();
        let clock =
            ServerClock::measure(sent_at, api::arena_clock().await?.server_time, local_time());
        Ok(session::current().map(|account| Self { id: account.user.id, clock }))
    }
}

pub fn frame(visitor: Visitor, offline: RwSignal<bool>, path: Memo<Option<String>>) -> AnyView {
    let (lang, channel) = (lang(), Channel::open(StoredValue::new(visitor.clock), offline));
    let shown = move || {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        let path = path.get().unwrap_or_default();
        let way_in = format!("{ISLAND_PATH}/{ENTRANCE_THEN}{path}");
        let body = events::within(&path)
            .map(|rest| untrack(|| events::page(Desk::visitor(channel, visitor.id), rest)));
        view! {
            <a class="plight calm" href=way_in><Icon name="flag" /><b>{t::visiting(lang)}</b><Icon name="arrow" /></a>
            <main class="events">{body}</main>
        }
    };
    view! {
        <div class="game arena">
            <header class="arena-bar">
                <a class="icon-button" href="/" aria-label=site::home(lang)><Icon name="home" /></a>
                <b class="brand">{island::title(lang)}</b>
            </header>
            {shown}
            <Toast text=channel.toast />
        </div>
    }
    .erase()
}
