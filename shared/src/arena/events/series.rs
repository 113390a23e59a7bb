//! An event: what stays from one of its tournaments to the next.

use serde::{Deserialize, Serialize};

use super::{EventError, Mode, Standings, TeamForm};
use crate::account::{UserId, clean_name};
use crate::arena::{Missing, Place};
use crate::chat::Venue;
use crate::refusal::Refusal;
use crate::team::{Color, Mark, Tag};

/// The event's one active tournament, before its start and while it runs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub name: String,
    pub mode: Mode,
}

/// What a team is given, or in `dm`, everyone. The names are of the creator's assets.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Camp {
    pub respawns: i64,
    pub respawn_in: Option<Place>,
    pub org: Option<String>,
    pub chests: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team {
    pub mark: Mark,
    pub name: String,
    pub camp: Camp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub user: UserId,
    pub tag: Option<Tag>,
    pub accepted: bool,
}

/// It is not called an event here, since that is what a game tells its outlet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    pub name: String,
    pub about: String,
    pub creator: UserId,
    pub teams: Vec<Team>,
    pub solo: Camp,
    /// In the order of application, which is also the order in which kits are issued.
    pub roster: Vec<Member>,
    pub region: Option<Place>,
    pub end_region: Option<Place>,
    pub chat: Option<Venue>,
    pub plan: Option<Plan>,
    pub tournament_count: u32,
    /// The earlier ones are in the server's archive.
    pub last: Option<Standings>,
}

impl Series {
    pub fn new(name: String, creator: UserId) -> Self {
        Self {
            name,
            about: String::new(),
            creator,
            teams: Vec::new(),
            solo: Camp::default(),
            roster: Vec::new(),
            region: None,
            end_region: None,
            chat: None,
            plan: None,
            tournament_count: 0,
            last: None,
        }
    }

    pub fn mode(&self) -> Option<Mode> {
        self.plan.as_ref().map(|plan| plan.mode)
    }

    pub fn team(&self, tag: &Tag) -> Option<&Team> {
        self.teams.iter().find(|team| team.mark.tag == *tag)
    }

    pub fn find_team(&self, typed: &str) -> Result<usize, Refusal> {
        let tag = Tag::read(typed)?;
        Ok(self.teams.iter().position(|team| team.mark.tag == tag).ok_or(Missing::Team)?)
    }

    pub fn camp(&self, tag: Option<&Tag>) -> &Camp {
        tag.and_then(|tag| self.team(tag)).map_or(&self.solo, |team| &team.camp)
    }

    pub fn camp_mut(&mut self, typed: Option<&str>) -> Result<&mut Camp, Refusal> {
        match typed {
            Some(typed) => self.find_team(typed).map(|at| &mut self.teams[at].camp),
            // Or a forgotten tag would be taken, and change nothing for any team.
            None if self.mode() == Some(Mode::Tdm) => Err(EventError::TagNeeded.into()),
            None => Ok(&mut self.solo),
        }
    }

    pub fn camps_mut(&mut self) -> impl Iterator<Item = &mut Camp> {
        self.teams.iter_mut().map(|team| &mut team.camp).chain([&mut self.solo])
    }

    /// With no place among the teams, it is a new one.
    pub fn set_team(&mut self, at: Option<usize>, form: &TeamForm) -> Result<(), Refusal> {
        let mark = Mark { tag: Tag::read(&form.tag)?, color: Color::numbered(form.color)? };
        let name = clean_name(&form.name)?;
        let others = || self.teams.iter().enumerate().filter(|&(other, _)| Some(other) != at);
        EventError::TagTaken.unless(others().all(|(_, it)| it.mark.tag != mark.tag))?;
        EventError::ColorTaken.unless(others().all(|(_, it)| it.mark.color != mark.color))?;
        let Some(team) = at.map(|at| &mut self.teams[at]) else {
            self.teams.push(Team { mark, name, camp: Camp::default() });
            return Ok(());
        };
        for member in self.roster.iter_mut().filter(|it| it.tag.as_ref() == Some(&team.mark.tag)) {
            member.tag = Some(mark.tag.clone());
        }
        (team.mark, team.name) = (mark, name);
        Ok(())
    }

    /// Its players and applications go with it.
    pub fn remove_team(&mut self, typed: &str) -> Result<(), Refusal> {
        let tag = Some(self.teams.remove(self.find_team(typed)?).mark.tag);
        self.roster.retain(|member| member.tag != tag);
        Ok(())
    }

    pub fn member(&self, user: UserId) -> Option<&Member> {
        self.roster.iter().find(|member| member.user == user)
    }

    /// Says whether anything changed. One who was accepted with no team may still ask for one.
    pub fn apply(&mut self, user: UserId, typed: Option<&str>) -> Result<bool, Refusal> {
        let at = typed.map(|typed| self.find_team(typed)).transpose()?;
        let tag = at.map(|at| self.teams[at].mark.tag.clone());
        EventError::TagNeeded.unless(tag.is_some() || self.mode() != Some(Mode::Tdm))?;
        let application = Member { user, tag, accepted: false };
        match self.roster.iter_mut().find(|member| member.user == user) {
            Some(old) if old.tag == application.tag => return Ok(false),
            Some(Member { accepted: true, tag: Some(_), .. }) => Err(EventError::AlreadyAccepted)?,
            Some(old) => *old = application,
            None => {
                EventError::RosterFull.unless(self.roster.len() < super::MAX_ROSTER)?;
                self.roster.push(application);
            }
        }
        Ok(true)
    }
}
