//! The factions' week, and their table.

use std::cmp::Reverse;

use super::banners::Banner;
use super::{Context, Island, Timer};
use crate::account::UserId;
use crate::arena::wire::{Champion, FactionRow, Factions};
use crate::arena::{Faction, Output};
use crate::refusal::Refusal;

const CHAMPIONS: usize = 3;

impl Island {
    pub(super) fn turn_week(&mut self, cx: &mut Context) {
        self.banners.end_week(cx.now);
        self.characters.values_mut().for_each(|character| character.week_points = 0);
        self.timers.set(Timer::Week, self.opening.week_turns_at(cx.now));
        cx.outputs.push(Output::Island);
    }

    /// The table, and the feed of the viewer's own faction.
    pub fn factions(&self, viewer: UserId) -> Result<Factions, Refusal> {
        let feed = self.banners.of(self.character(viewer)?.faction).feed.clone();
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
        let Banner { week_points, last_week_points, chat, .. } = *self.banners.of(faction);
        FactionRow {
            faction,
            rank: self.banners.rank_of(faction),
            points: week_points,
            last_week_points,
            members: members().count(),
            has_chat: chat.is_some(),
            champions: champions.collect(),
        }
    }
}
