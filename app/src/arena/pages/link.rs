//! The island as the browser last saw it, kept fresh for one character.

use std::ops::Deref;

use leptos::prelude::*;
use stihia_shared::arena::Place;
use stihia_shared::arena::rules::Rules;
use stihia_shared::arena::wire::{CharacterView, IslandView, OWN_NEWS_ONLY};
use stihia_shared::server_clock::ServerClock;

use super::channel::Channel;
use crate::api::{Failure, following, line};
use crate::arena::{api, arena_rules};
use crate::browser::local_time;

/// With no socket, an attack must still not go unnoticed.
const POLL_MS: u32 = 8_000;

/// The island, and what fetching it told about the server's clock.
#[derive(Clone)]
pub struct Arrival {
    island: IslandView,
    clock: ServerClock,
}

impl Arrival {
    pub async fn fetch(place: Option<Place>, listed: Option<usize>) -> Result<Self, Failure> {
        let sent_at = local_time();
        let island = api::arena_island(place, None, listed).await?;
        Ok(Self {
            clock: ServerClock::measure(sent_at, island.me.server_time, local_time()),
            island,
        })
    }
}

#[derive(Clone, Copy)]
pub struct Link {
    island: RwSignal<IslandView>,
    /// The place whose list is wanted, if it is not the character's own.
    pub looking_at: RwSignal<Option<Place>>,
    /// How much of that list, if more than a page.
    pub listed: RwSignal<Option<usize>>,
    /// Only on the map is everyone's coming and going worth telling.
    pub is_on_map: RwSignal<bool>,
    pub rules: StoredValue<Rules>,
    pub channel: Channel,
}

impl Deref for Link {
    type Target = Channel;

    fn deref(&self) -> &Channel {
        &self.channel
    }
}

impl Link {
    /// `on_lost` runs once the account or its character has gone.
    pub fn open(first: Arrival, offline: RwSignal<bool>, on_lost: Callback<()>) -> Self {
        let clock = StoredValue::new(first.clock);
        let link = Self {
            island: RwSignal::new(first.island),
            looking_at: RwSignal::new(None),
            listed: RwSignal::new(None),
            is_on_map: RwSignal::new(false),
            rules: StoredValue::new(arena_rules()),
            channel: Channel::open(clock, offline),
        };
        let wanted = Memo::new(move |_| (link.looking_at.get(), link.listed.get()));
        // It changes only what a socket is told, so with no socket there is nothing to fetch.
        Effect::watch(
            move || link.is_on_map.get(),
            move |_, _, _| line::is_healthy().then(|| link.character_news.notify()),
            false,
        );
        let is_fresh = StoredValue::new(true);
        let watch = move || (link.character_news.track(), wanted.with(|_| ())).0;
        link.follow(
            watch,
            || POLL_MS,
            move || async move {
                let (place, listed) = wanted.get_untracked();
                // It has only just been fetched, and the socket is about to open.
                if is_fresh.try_update_value(std::mem::take) == Some(true) && !line::is_healthy() {
                    following::run_when_healthy();
                    return Ok(());
                }
                if !link.is_on_map.get_untracked() {
                    following::only(OWN_NEWS_ONLY);
                }
                // A followed view may have been sent long before it is asked for.
                let tells_time = !line::is_healthy();
                match Arrival::fetch(place, listed).await {
                    Ok(arrival) => {
                        if tells_time {
                            clock.update_value(|estimate| estimate.refine(arrival.clock));
                        }
                        link.island.set(arrival.island);
                    }
                    Err(failure) if failure.is_passing() => return Err(failure),
                    Err(_) => on_lost.run(()),
                }
                Ok(())
            },
        );
        link
    }

    /// A part of the island that notifies only when that part changes.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&IslandView) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.island.with(&read))
    }

    pub fn watch_me<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&CharacterView) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        self.watch(move |island| read(&island.me))
    }

    pub fn peek<T>(self, read: impl FnOnce(&IslandView) -> T) -> T {
        self.island.with_untracked(read)
    }
}
