//! The calls that only look at a game.

use stihia_shared::Millis;
use stihia_shared::account::{Caller, MAX_NAME_CHARS, UserId};
use stihia_shared::input::check_length;
use stihia_shared::paging::{Page, Window};
use stihia_shared::quiz::game::QuizGame;
use stihia_shared::quiz::teams::TeamTable;
use stihia_shared::quiz::wire::{
    Activation, ComingClips, ElementScores, Emblem, Live, MyRank, MyScore, Report, Results,
    RosterEntry, RosterGroup, Standings, State, Table, Titles,
};
use stihia_shared::refusal::Refusal;

use crate::Call;

impl Call {
    pub async fn state(&self, game: String) -> Result<State, Refusal> {
        let state = self.report_view(&game, QuizGame::state).await?;
        // After a restart this is how a hall shows that it knows its code.
        self.backend.limits.learn_code(self.visitor.address, &state.code);
        Ok(state)
    }

    pub async fn my_rank(&self, game: String) -> Result<MyRank, Refusal> {
        self.view(&game, |game, by, _| game.my_rank(by.id)).await
    }

    pub async fn teams(&self, game: String) -> Result<TeamTable, Refusal> {
        self.view(&game, |game, by, _| game.team_table(by.id)).await
    }

    pub async fn my_score(&self, game: String) -> Result<MyScore, Refusal> {
        self.report_view(&game, |game, by, _| game.my_score(by.id)).await
    }

    pub async fn roster(
        &self,
        game: String,
        group: Option<RosterGroup>,
        offset: Option<usize>,
        limit: Option<usize>,
        search: Option<String>,
    ) -> Result<Page<RosterEntry>, Refusal> {
        let (group, window) = (group.unwrap_or_default(), Window::new(offset, limit));
        let search = search.unwrap_or_default();
        check_length("search", &search, MAX_NAME_CHARS)?;
        self.view(&game, move |game, by, _| game.search_roster(by.id, group, &search, window)).await
    }

    pub async fn table(
        &self,
        game: String,
        offset: Option<usize>,
        limit: Option<usize>,
        round: Option<usize>,
    ) -> Result<Table, Refusal> {
        let window = Window::new(offset, limit);
        let table = move |game: &QuizGame, by: Caller, _| {
            let Page { items, total } = match round {
                Some(round) => game.round_table(by.id, round, window)?,
                None => game.table(by.id, window)?,
            };
            Ok(Table { items, total, teams: game.team_rows(round, window) })
        };
        self.view(&game, table).await
    }

    pub async fn standings(&self, game: String) -> Result<Standings, Refusal> {
        self.view(&game, |game, by, _| game.standings(by.id)).await
    }

    pub async fn element_scores(&self, game: String) -> Result<ElementScores, Refusal> {
        self.view(&game, |game, by, _| game.element_scores(by.id)).await
    }

    pub async fn titles(&self, game: String) -> Result<Titles, Refusal> {
        self.view(&game, |game, by, _| game.titles(by.id)).await
    }

    pub async fn emblem(&self, game: String) -> Result<Emblem, Refusal> {
        let club = |game: &QuizGame, by: Caller, _| {
            game.role(by.id).map(|_| game.club().map(String::from))
        };
        let Some(club) = self.view(&game, club).await? else { return Ok(Emblem::default()) };
        for plugin in self.backend.plugins() {
            if let Some(emblem) = plugin.emblem(&self.backend, &club).await? {
                return Ok(emblem);
            }
        }
        Ok(Emblem::default())
    }

    pub async fn coming_clips(&self, game: String) -> Result<ComingClips, Refusal> {
        self.view(&game, |game, by, _| game.coming_clips(by.id)).await
    }

    pub async fn live(
        &self,
        game: String,
        offset: Option<usize>,
        limit: Option<usize>,
    ) -> Result<Live, Refusal> {
        self.view(&game, move |game, by, _| game.live(by, Window::new(offset, limit))).await
    }

    pub async fn activations(
        &self,
        game: String,
        offset: Option<usize>,
        limit: Option<usize>,
    ) -> Result<Page<Activation>, Refusal> {
        let window = Window::new(offset, limit);
        self.view(&game, move |game, by, _| game.activations(by.id, window)).await
    }

    pub async fn results(
        &self,
        game: String,
        offset: Option<usize>,
        limit: Option<usize>,
    ) -> Result<Results, Refusal> {
        self.report_view(&game, move |game, by, _| game.results(by.id, Window::new(offset, limit)))
            .await
    }

    pub async fn report(&self, game: String) -> Result<Report, Refusal> {
        let view =
            |game: &QuizGame, by, _| Ok((game.report(by)?, game.finale(), game.reported_people()));
        let (mut report, finale, people) = self.report_view(&game, view).await?;
        report.telegram_ids = self.backend.telegram_ids_in(&game, &people).await?;
        if let Some(finale) = finale {
            report.congratulations = self.backend.congratulations(&game, &finale).await?;
        }
        Ok(report)
    }

    pub async fn player_score(&self, game: String, user: UserId) -> Result<MyScore, Refusal> {
        self.report_view(&game, move |game, by, _| game.player_score(by, user)).await
    }

    pub(super) async fn view<T: Send + 'static>(
        &self,
        game: &str,
        view: impl FnOnce(&QuizGame, Caller, Millis) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.backend.in_quiz(game, self.viewer(game).await?, None, view).await
    }

    async fn report_view<T: Send + 'static>(
        &self,
        game: &str,
        view: impl FnOnce(&QuizGame, Caller, Millis) -> Result<T, Refusal> + Clone + Send + 'static,
    ) -> Result<T, Refusal> {
        self.backend.in_report(game, self.viewer(game).await?, view).await
    }

    async fn viewer(&self, game: &str) -> Result<Caller, Refusal> {
        let by = self.backend.viewer(self.visitor.token.as_deref(), game).await;
        // A wrong key of the projector's costs a read, and no account pays for it.
        if by == Err(Refusal::Unauthenticated) && self.visitor.has_screen_token() {
            self.admit_stranger()?;
        }
        by
    }
}
