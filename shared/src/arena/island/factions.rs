//! The factions: their week, their feeds and their chats.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Island, Timer, Turn};
use crate::account::UserId;
use crate::arena::rules::{ANNOUNCED_FROM, EpicRow};
use crate::arena::wire::{Champion, FactionRow, Factions};
use crate::arena::{Announcement, Event, Faction, FightId, Place};
use crate::chat::Venue;
use crate::refusal::Refusal;

const FEED_LENGTH: usize = 30;
const CHAMPIONS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Banner {
    /// Its activity: the PvP points that its members have earned this week.
    pub week_points: i64,
    last_week_points: i64,
    /// The latest first.
    feed: Vec<Announcement>,
    chat: Option<Venue>,
}

impl Banner {
    fn post(&mut self, announcement: Announcement) {
        self.feed.insert(0, announcement);
        self.feed.truncate(FEED_LENGTH);
    }
}

impl Island {
    pub(super) fn bind(&mut self, faction: Option<Faction>, venue: Venue) {
        match faction {
            Some(faction) => self.banners[faction as usize].chat = Some(venue),
            None => self.banners.iter_mut().for_each(|banner| {
                banner.chat.take_if(|bound| bound.chat == venue.chat);
            }),
        }
    }

    pub(super) fn announce_epic(
        &mut self,
        fight: FightId,
        sector: Place,
        row: EpicRow,
        turn: &mut Turn,
    ) {
        if row.fighters < ANNOUNCED_FROM {
            return;
        }
        let (announcement, mut chats) =
            (Announcement::Epic { at: turn.now, fight, sector, row }, Vec::new());
        for banner in &mut self.banners {
            banner.post(announcement);
            // Factions that share a chat hear it once.
            chats.extend(banner.chat.filter(|chat| !chats.contains(chat)));
        }
        turn.events.push(Event::Announced { announcement, chats });
    }

    /// Equal points share a rank.
    fn rank_of(&self, faction: Faction) -> usize {
        let points = self.banners[faction as usize].week_points;
        1 + self.banners.iter().filter(|other| other.week_points > points).count()
    }

    pub(super) fn turn_week(&mut self, turn: &mut Turn) {
        let ranks = Faction::ALL.map(|faction| self.rank_of(faction));
        let anyone_fought = self.banners.iter().any(|banner| banner.week_points > 0);
        for (banner, rank) in self.banners.iter_mut().zip(ranks) {
            let points = std::mem::take(&mut banner.week_points);
            banner.last_week_points = points;
            if anyone_fought {
                banner.post(Announcement::Week { at: turn.now, rank, points });
            }
        }
        self.characters.values_mut().for_each(|character| character.week_points = 0);
        self.timers.set(Timer::Week, self.opening.week_turns_at(turn.now));
        turn.events.push(Event::Island);
    }

    /// The table, and the feed of the viewer's own faction.
    pub fn factions(&self, viewer: UserId) -> Result<Factions, Refusal> {
        let feed = self.banners[self.character(viewer)?.faction as usize].feed.clone();
        let mut table = Vec::from(Faction::ALL.map(|faction| self.faction_row(faction)));
        table.sort_by_key(|row| row.rank);
        Ok(Factions { table, feed, week_ends_at: self.timers.of(Timer::Week).unwrap_or_default() })
    }

    fn faction_row(&self, faction: Faction) -> FactionRow {
        let members = || self.characters.iter().filter(|(_, it)| it.faction == faction);
        let mut active = Vec::from_iter(members().filter(|(_, it)| it.week_points > 0));
        active.sort_by_key(|(_, character)| Reverse(character.week_points));
        let champions = active.into_iter().take(CHAMPIONS).map(|who| Champion {
            person: self.person((*who.0, who.1)),
            points: who.1.week_points,
        });
        let Banner { week_points, last_week_points, chat, .. } = self.banners[faction as usize];
        FactionRow {
            faction,
            rank: self.rank_of(faction),
            points: week_points,
            last_week_points,
            members: members().count(),
            has_chat: chat.is_some(),
            champions: champions.collect(),
        }
    }
}
