//! What each faction keeps: its points of the week, its feed and its chat.

use serde::{Deserialize, Serialize};

use super::Context;
use crate::Millis;
use crate::arena::rules::{ANNOUNCED_FROM, EpicRow};
use crate::arena::{Announcement, Faction, FightId, Output, Place};
use crate::chat::Venue;

const FEED_LENGTH: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Banner {
    /// Its activity: the PvP points that its members have earned this week.
    pub week_points: i64,
    pub last_week_points: i64,
    /// The latest first.
    pub feed: Vec<Announcement>,
    pub chat: Option<Venue>,
}

impl Banner {
    fn post(&mut self, announcement: Announcement) {
        self.feed.insert(0, announcement);
        self.feed.truncate(FEED_LENGTH);
    }
}

/// In the order of `Faction::ALL`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Banners([Banner; 4]);

impl Banners {
    pub fn of(&self, faction: Faction) -> &Banner {
        &self.0[faction as usize]
    }

    pub fn add_points(&mut self, faction: Faction, points: i64) {
        self.0[faction as usize].week_points += points;
    }

    pub fn bind(&mut self, faction: Option<Faction>, venue: Venue) {
        match faction {
            Some(faction) => self.0[faction as usize].chat = Some(venue),
            None => self.0.iter_mut().for_each(|banner| {
                banner.chat.take_if(|bound| bound.chat == venue.chat);
            }),
        }
    }

    pub fn announce_epic(&mut self, fight: FightId, sector: Place, row: EpicRow, cx: &mut Context) {
        if row.fighters < ANNOUNCED_FROM {
            return;
        }
        let (announcement, mut chats) =
            (Announcement::Epic { at: cx.now, fight, sector, row }, Vec::new());
        for banner in &mut self.0 {
            banner.post(announcement);
            // Factions that share a chat hear it once.
            chats.extend(banner.chat.filter(|chat| !chats.contains(chat)));
        }
        cx.outputs.push(Output::Announced { announcement, chats });
    }

    /// Equal points share a rank.
    pub fn rank_of(&self, faction: Faction) -> usize {
        let points = self.0[faction as usize].week_points;
        1 + self.0.iter().filter(|other| other.week_points > points).count()
    }

    pub fn end_week(&mut self, now: Millis) {
        let ranks = Faction::ALL.map(|faction| self.rank_of(faction));
        let anyone_fought = self.0.iter().any(|banner| banner.week_points > 0);
        for (banner, rank) in self.0.iter_mut().zip(ranks) {
            let points = std::mem::take(&mut banner.week_points);
            banner.last_week_points = points;
            if anyone_fought {
                banner.post(Announcement::Week { at: now, rank, points });
            }
        }
    }
}
