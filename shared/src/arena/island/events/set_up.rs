//! What the creator does between tournaments.

use super::super::Island;
use crate::account::{UserId, clean_name};
use crate::arena::events::{
    EventError, MAX_RESPAWNS, Mode, Named, Plan, SetUpOrder, UNLIMITED_RESPAWNS,
};
use crate::arena::{EventId, Missing};
use crate::input::check_range;
use crate::refusal::{Fault, Problem, Refusal};

impl Island {
    pub(super) fn set_up(
        &mut self,
        by: UserId,
        id: EventId,
        order: &SetUpOrder,
    ) -> Result<(), Refusal> {
        match order {
            SetUpOrder::Plan { mode: Mode::Quiz, .. } => Err(Fault::new(
                "mode",
                Problem::Unfit { ru: "нужно dm или tdm", en: "must be dm or tdm" },
            ))?,
            SetUpOrder::Plan { name, mode } => {
                self.events.series_mut(id)?.plan =
                    Some(Plan { name: clean_name(name)?, mode: *mode });
            }
            SetUpOrder::Cancel => {
                _ = self.events.series_mut(id)?.plan.take().ok_or(EventError::NoTournament)?
            }
            SetUpOrder::AddTeam(form) => self.events.series_mut(id)?.set_team(None, form)?,
            SetUpOrder::EditTeam { tag, form } => {
                let series = self.events.series_mut(id)?;
                series.set_team(Some(series.find_team(tag)?), form)?;
            }
            SetUpOrder::RemoveTeam(tag) => self.events.series_mut(id)?.remove_team(tag)?,
            SetUpOrder::Accept(who) => {
                let at = self.place_in_roster(id, who)?;
                self.events.series_mut(id)?.roster[at].accepted = true;
            }
            SetUpOrder::Decline(who) => {
                let at = self.place_in_roster(id, who)?;
                self.events.series_mut(id)?.roster.remove(at);
            }
            SetUpOrder::Region(sector) => {
                let place = self.events.find_sector(by, sector)?;
                EventError::NoSectorRights.unless(self.events.has_full_rights(by, place))?;
                self.events.series_mut(id)?.region = Some(place);
            }
            SetUpOrder::EndRegion(sector) => {
                self.events.series_mut(id)?.end_region =
                    self.events.find_destination(by, sector.as_deref())?;
            }
            SetUpOrder::RespawnRegion { tag, sector } => {
                let place = self.events.find_destination(by, sector.as_deref())?;
                self.events.series_mut(id)?.camp_mut(tag.as_deref())?.respawn_in = place;
            }
            SetUpOrder::RespawnCount { tag, count } => {
                check_range("count", *count, UNLIMITED_RESPAWNS..=MAX_RESPAWNS)?;
                self.events.series_mut(id)?.camp_mut(tag.as_deref())?.respawns = *count;
            }
            SetUpOrder::Org { tag, org } => {
                self.events.series_mut(id)?.camp_mut(tag.as_deref())?;
                let assets = self.events.assets_mut(by)?;
                let org = org.as_deref().map(|it| assets.ensure_org(it)).transpose()?;
                self.events.series_mut(id)?.camp_mut(tag.as_deref())?.org = org;
            }
            SetUpOrder::AddChest { tag, chest } => {
                self.events.add_chest(by, id, tag.as_deref(), chest)?
            }
        }
        Ok(())
    }

    fn place_in_roster(&self, id: EventId, who: &Named) -> Result<usize, Refusal> {
        let user = self.find_player(Some(id), who)?;
        Ok(self
            .events
            .series(id)?
            .roster
            .iter()
            .position(|it| it.user == user)
            .ok_or(Missing::Player)?)
    }
}
