//! A game's teams: the room's tables, or those of whichever side game has some.

use stihia_shared::account::{Caller, UserId, clean_name};
use stihia_shared::quiz::game::{Action, QuizGame};
use stihia_shared::quiz::teams::{Lineup, TeamId, TeamSources};
use stihia_shared::quiz::wire::{AddedTeam, Role, State, TeamLink, TeamLinks, TeamList};
use stihia_shared::refusal::{Fault, Problem, Refusal};

use super::obscenity::is_obscene;
use crate::Call;

impl Call {
    pub async fn add_team(&self, game: String, name: String) -> Result<AddedTeam, Refusal> {
        let name = clean_name(&name)?;
        if is_obscene(&name)
            && self.view(&game, |game, by, _| game.role(by.id)).await? != Role::Host
        {
            let unfit = Problem::Unfit {
                ru: "такое название не покажешь залу, придумайте другое",
                en: "this name cannot be shown to the room, so think of another",
            };
            return Err(Fault::new("name", unfit).into());
        }
        let action = Action::AddTeam { name: name.clone() };
        self.act(&game, action, move |game, _, _| Ok(AddedTeam { team: game.team_named(&name)? }))
            .await
    }

    pub async fn rename_team(
        &self,
        game: String,
        team: TeamId,
        name: String,
    ) -> Result<State, Refusal> {
        self.act(&game, Action::RenameTeam { team, name: clean_name(&name)? }, QuizGame::state)
            .await
    }

    pub async fn remove_team(&self, game: String, team: TeamId) -> Result<State, Refusal> {
        self.act(&game, Action::RemoveTeam { team }, QuizGame::state).await
    }

    pub async fn join_team(&self, game: String, team: TeamId) -> Result<State, Refusal> {
        self.act(&game, Action::JoinTeam { team }, QuizGame::state).await
    }

    pub async fn move_to_team(
        &self,
        game: String,
        user: UserId,
        team: TeamId,
    ) -> Result<State, Refusal> {
        self.act(&game, Action::MoveToTeam { user, team }, QuizGame::state).await
    }

    pub async fn deal_teams(&self, game: String, everyone: Option<bool>) -> Result<State, Refusal> {
        self.act(&game, Action::DealTeams { everyone: everyone == Some(true) }, QuizGame::state)
            .await
    }

    pub async fn team_list(&self, game: String) -> Result<TeamList, Refusal> {
        self.view(&game, |game, by, _| game.team_list(by.id)).await
    }

    /// For the host and the big screen, since drawing the codes takes work.
    pub async fn team_links(&self, game: String) -> Result<TeamLinks, Refusal> {
        let look = |game: &QuizGame, by: Caller, _| {
            if by.id != UserId::SCREEN {
                game.require_host(by.id)?;
            }
            Ok((game.summary(by.id)?.code, game.team_list(by.id)?))
        };
        let (code, list) = self.view(&game, look).await?;
        let mut teams = Vec::new();
        for row in list.teams.into_iter().filter(|_| !list.of_event) {
            let link = self.common_link(
                &format!("/j/{code}?team={}", row.team),
                &format!("{code}-{}", row.team),
            )?;
            teams.push(TeamLink { team: row.team, name: row.name, link });
            tokio::task::yield_now().await;
        }
        Ok(TeamLinks { teams })
    }

    pub async fn team_sources(&self) -> Result<TeamSources, Refusal> {
        self.caller().await?;
        let mut sources = Vec::new();
        for game in self.backend.plugins() {
            sources.extend(game.team_sources(self).await?);
        }
        Ok(TeamSources { sources })
    }

    /// With no event, the game has no teams again.
    pub async fn set_event(&self, game: String, event: Option<String>) -> Result<State, Refusal> {
        let lineup = match event {
            Some(event) => Some(self.lineup(&event).await?.into()),
            None => None,
        };
        self.act(&game, Action::Teams { lineup }, QuizGame::state).await
    }

    async fn lineup(&self, source: &str) -> Result<Lineup, Refusal> {
        for game in self.backend.plugins() {
            if let Some(lineup) = game.lineup(self, source).await? {
                return Ok(lineup);
            }
        }
        Err(Refusal::NoTeams)
    }
}
