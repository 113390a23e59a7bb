//! Bringing teams to a game, from whichever side game has some.

use stihia_shared::quiz::game::{Action, QuizGame};
use stihia_shared::quiz::teams::{Lineup, TeamSources};
use stihia_shared::quiz::wire::State;
use stihia_shared::refusal::Refusal;

use crate::Call;

impl Call {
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
