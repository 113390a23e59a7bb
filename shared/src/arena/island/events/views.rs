//! Events, scoreboards and a creator's assets, as their viewer sees them.

use std::cmp::Reverse;

use super::super::Island;
use super::Events;
use crate::Millis;
use crate::account::{Caller, ERASED_NAME, User, UserId};
use crate::arena::events::wire::{
    AssetsView, Binding, CampView, ChestView, EventCard, EventList, EventView, Grant, MemberView,
    OrgView, Roster, SectorView, TeamView,
};
use crate::arena::events::{Camp, Chest, EventError, Member, Org, Series, Standings};
use crate::arena::{EventId, Missing, Place};
use crate::paging::Window;
use crate::quiz::teams::{Lineup, SourceId, Squad};
use crate::refusal::Refusal;
use crate::team::Tag;

impl Events {
    pub(in crate::arena::island) fn sector_view(&self, place: Place) -> SectorView {
        SectorView { place, name: self.private_sector(place).map(|sector| sector.name.clone()) }
    }

    fn chest_view(&self, owner: UserId, chest: &Chest) -> ChestView {
        let binding = |(&event, series): (&EventId, &Series)| {
            let teams = series.teams.iter().map(|team| (Some(&team.mark), &team.camp));
            let (team, _) = teams
                .chain([(None, &series.solo)])
                .find(|(_, it)| it.chests.contains(&chest.name))?;
            Some(Binding { event, event_name: series.name.clone(), team: team.cloned() })
        };
        let rows = chest
            .rows
            .iter()
            .map(|it| if it.lent.is_some() { Vec::new() } else { it.items.clone() });
        ChestView {
            name: chest.name.clone(),
            rows: rows.collect(),
            serves: self.series.iter().filter(|(_, it)| it.creator == owner).find_map(binding),
        }
    }
}

impl Island {
    pub fn user(&self, id: UserId) -> User {
        User { id, name: self.characters.get(&id).map_or(ERASED_NAME, |it| &it.name).into() }
    }

    /// Gives a record, the island's or the archive's, its players' names of today.
    pub fn named(&self, mut standings: Standings, viewer: Option<UserId>) -> Standings {
        standings.players.iter_mut().for_each(|player| player.name = self.user(player.id).name);
        if self.events.series(standings.event).is_ok_and(|series| Some(series.creator) == viewer) {
            standings.show_penalty_shares();
        }
        standings
    }

    pub(super) fn board(
        &self,
        id: EventId,
        viewer: Option<UserId>,
        now: Millis,
    ) -> Option<Standings> {
        let series = self.events.series(id).ok()?;
        let live = self.events.running.get(&id).map(|it| it.standings(id, series, now));
        Some(self.named(live.or_else(|| series.last.clone())?, viewer))
    }

    /// Of the running tournament, or else of the last. With a tag, it has only that team's players.
    pub fn scoreboard(
        &self,
        id: EventId,
        tag: Option<&str>,
        viewer: UserId,
        now: Millis,
    ) -> Result<Standings, Refusal> {
        self.events.series(id)?;
        let mut board = self.board(id, Some(viewer), now).ok_or(EventError::NotRunning)?;
        if let Some(tag) = tag.map(Tag::read).transpose()? {
            board.team(Some(&tag)).ok_or(Missing::Team)?;
            board.players.retain(|player| player.tag.as_ref() == Some(&tag));
            board.feed.clear();
        }
        Ok(board)
    }

    pub fn event_card(&self, id: EventId) -> Result<EventCard, Refusal> {
        let series = self.events.series(id)?;
        Ok(EventCard {
            event: id,
            name: series.name.clone(),
            about: series.about.clone(),
            creator: self.user(series.creator),
            tournament: series.plan.clone(),
            running: self.events.running.contains_key(&id),
            tournament_count: series.tournament_count,
            participants: series.roster.iter().filter(|member| member.accepted).count(),
        })
    }

    pub fn event_list(&self, viewer: Caller, only_own: bool, window: Window) -> EventList {
        let listed =
            self.events.series.iter().filter(|(_, it)| !only_own || it.creator == viewer.id);
        let mut listed = Vec::from_iter(listed);
        listed.sort_by_key(|&(id, it)| {
            Reverse((
                self.events.running.contains_key(id),
                it.creator == viewer.id,
                it.plan.is_some(),
                id,
            ))
        });
        let events = window.cut(listed.iter()).filter_map(|&(&id, _)| self.event_card(id).ok());
        EventList { events: events.collect(), total: listed.len(), fee: self.fee(viewer) }
    }

    pub fn event_view(
        &self,
        id: EventId,
        viewer: Caller,
        now: Millis,
    ) -> Result<EventView, Refusal> {
        let (series, card) = (self.events.series(id)?, self.event_card(id)?);
        let is_creator = series.creator == viewer.id;
        let camp = |camp: &Camp| CampView {
            respawns: camp.respawns,
            respawn_region: camp.respawn_in.map(|place| self.events.sector_view(place)),
            org: camp.org.clone(),
            chests: camp.chests.clone(),
        };
        let teams = series.teams.iter();
        Ok(EventView {
            teams: teams
                .map(|it| TeamView {
                    mark: it.mark.clone(),
                    name: it.name.clone(),
                    camp: camp(&it.camp),
                })
                .collect(),
            solo: camp(&series.solo),
            roster: self.roster(id, None)?.roster,
            region: series.region.map(|place| self.events.sector_view(place)),
            end_region: series.end_region.map(|place| self.events.sector_view(place)),
            has_chat: series.chat.is_some(),
            board: self.board(id, Some(viewer.id), now),
            org: self
                .events
                .membership(id, viewer.id)
                .map(|org| self.org_view(series.creator, org)),
            checklist: (is_creator && !card.running).then(|| self.checklist(series, now)),
            may_remove: is_creator || viewer.staff,
            card,
        })
    }

    /// The accepted and the applicants, of one team or of all.
    pub fn roster(&self, id: EventId, tag: Option<&str>) -> Result<Roster, Refusal> {
        let series = self.events.series(id)?;
        let team = tag.map(|tag| series.find_team(tag)).transpose()?.map(|at| &series.teams[at]);
        let listed = series
            .roster
            .iter()
            .filter(|it| team.is_none_or(|team| it.tag.as_ref() == Some(&team.mark.tag)));
        let view = |it: &Member| MemberView {
            user: self.user(it.user),
            tag: it.tag.clone(),
            accepted: it.accepted,
        };
        Ok(Roster { roster: listed.map(view).collect() })
    }

    /// The teams as they are now, for their creator to bring to a quiz.
    pub fn lineup(&self, id: EventId, by: UserId) -> Result<Lineup, Refusal> {
        let series = Some(self.events.series(id)?)
            .filter(|it| it.creator == by)
            .ok_or(EventError::CreatorOnly)?;
        let teams = Vec::from_iter(series.teams.iter().filter_map(|team| {
            let own = series
                .roster
                .iter()
                .filter(|it| it.accepted && it.tag.as_ref() == Some(&team.mark.tag));
            let (members, mark) = (Vec::from_iter(own.map(|it| it.user)), team.mark.clone());
            (!members.is_empty()).then(|| Squad { mark, name: team.name.clone(), members })
        }));
        EventError::FewTeams.unless(teams.len() >= 2)?;
        Ok(Lineup { event: SourceId(id.0), name: series.name.clone(), teams })
    }

    pub fn assets_view(&self, viewer: Caller) -> AssetsView {
        let (owner, assets) = (viewer.id, &self.events.assets);
        let places = Place::SECTORS
            .into_iter()
            .chain(self.events.sectors.keys().map(|&id| Place::Private(id)));
        let grants = assets.iter().filter(|_| viewer.staff).flat_map(|(&user, assets)| {
            assets.granted.iter().map(move |&it| Grant {
                user: self.user(user),
                sector: self.events.sector_view(it),
            })
        });
        let own = assets.get(&owner).into_iter();
        AssetsView {
            sectors: places
                .filter(|&it| self.events.has_full_rights(owner, it))
                .map(|it| self.events.sector_view(it))
                .collect(),
            chests: own
                .clone()
                .flat_map(|it| &it.chests)
                .map(|it| self.events.chest_view(owner, it))
                .collect(),
            orgs: own.flat_map(|it| &it.orgs).map(|org| self.org_view(owner, org)).collect(),
            grants: grants.collect(),
        }
    }

    pub fn own_chest(&self, owner: UserId, name: &str) -> Result<ChestView, Refusal> {
        let assets = self.events.assets.get(&owner).ok_or(Missing::Chest)?;
        Ok(self.events.chest_view(owner, &assets.chests[assets.chest(name)?]))
    }

    fn org_view(&self, owner: UserId, org: &Org) -> OrgView {
        OrgView {
            name: org.name.clone(),
            sectors: org.sectors.iter().map(|&place| self.events.sector_view(place)).collect(),
            chests: org.chests.iter().filter_map(|name| self.own_chest(owner, name).ok()).collect(),
            feed: org.feed.clone(),
        }
    }
}
