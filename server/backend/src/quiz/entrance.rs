//! Creating a game and finding the way into one.

use stihia_shared::account::User;
use stihia_shared::chance::Seed;
use stihia_shared::quiz::code::clean_code;
use stihia_shared::quiz::content::Quiz;
use stihia_shared::quiz::game::{Action, Demo, QuizGame, Setup};
use stihia_shared::quiz::rules::RulesName;
use stihia_shared::quiz::wire::{CreatedGame, Invitation, MyGames, Role, State};
use stihia_shared::refusal::{Fault, Problem, Refusal};

use super::{bundled, codes};
use crate::Call;
use crate::ids::new_id;
use crate::invitation::{invitation, site_url};

/// With even half of all codes taken, one creation in a thousand runs out of tries.
const CODE_TRIES: usize = 10;

impl Call {
    pub async fn create_game(
        &self,
        quiz_id: String,
        rules: Option<RulesName>,
    ) -> Result<CreatedGame, Refusal> {
        let by = self.caller().await?;
        let quiz = self.quiz_to_host(by.id, &quiz_id).await?;
        self.open_game(self.backend.accounts.user(by.id).await?, quiz, rules, None).await
    }

    /// A short game with bots, in the caller's language, with the caller already in it.
    pub async fn start_demo(&self, as_host: Option<bool>) -> Result<CreatedGame, Refusal> {
        let (lang, as_host) = (self.visitor.lang, as_host.unwrap_or(false));
        let user = self.backend.accounts.user(self.caller().await?.id).await?;
        let host = if as_host { user } else { Demo::host(lang) };
        let quiz = bundled::demo(lang).try_into()?;
        let created = self.open_game(host, quiz, None, Some(Demo::new(lang))).await?;
        self.join(created.code.clone()).await?;
        Ok(created)
    }

    async fn open_game(
        &self,
        host: User,
        quiz: Quiz,
        rules: Option<RulesName>,
        demo: Option<Demo>,
    ) -> Result<CreatedGame, Refusal> {
        let backend = &self.backend;
        backend.limits.new_game(self.visitor.address)?;
        for _ in 0..CODE_TRIES {
            let (game, code, now) = (new_id(), codes::new_code(), backend.config.clock.now());
            let setup = Setup {
                id: game.clone(),
                code: code.clone(),
                host: host.clone(),
                quiz: quiz.clone(),
                rules: rules.unwrap_or_default().rules().clone(),
                seed: Seed(rand::random()),
                created_at: now,
                demo: demo.clone(),
            };
            let mut extra = Vec::from(codes::claim(&code, &game, now));
            extra.extend((!host.id.is_bot()).then(|| codes::seat(host.id, &game, now)));
            match backend.quizzes.create(&game, setup, extra).await {
                Err(error) if error.is_duplicate() => continue,
                stored => stored?,
            }
            backend.limits.learn_code(self.visitor.address, &code);
            return Ok(CreatedGame { game, code });
        }
        Err(Refusal::Unavailable)
    }

    pub async fn join(&self, code: String) -> Result<State, Refusal> {
        let (backend, code) = (&self.backend, clean_code(&code)?);
        let by = self.caller().await?;
        let game = codes::game_with(&backend.database, &code).await?;
        // No await between trying and learning: a hall that arrives at once pays for one try.
        backend.limits.try_code(by.id, self.visitor.address, &code)?;
        let game = game.ok_or(Refusal::NoSuchCode)?;
        backend.limits.learn_code(self.visitor.address, &code);

        let name = backend.accounts.user(by.id).await?.name;
        backend.in_quiz(&game, by, Some(Action::Join { name }), QuizGame::state).await
    }

    pub async fn my_games(&self) -> Result<MyGames, Refusal> {
        let (backend, by) = (&self.backend, self.caller().await?);
        let mut games = Vec::new();
        for game in codes::games_of(&backend.database, by.id, backend.config.clock.now()).await? {
            // A game that was just left, or cannot load, must not hide the others.
            games.extend(backend.in_quiz(&game, by, None, |game, by, _| game.summary(by.id)).await);
        }
        Ok(MyGames { games })
    }

    pub async fn invite(&self, game: String) -> Result<Invitation, Refusal> {
        let (summary, key) =
            self.view(&game, |game, by, _| Ok((game.summary(by.id)?, game.screen_key()))).await?;
        let screen_path = (summary.role == Role::Host).then(|| format!("/screen/{game}/{key}"));
        let config = &self.backend.config;
        let site = site_url(config, self.visitor.origin.as_ref());
        let unusable = Fault::new("Host", Problem::Malformed("not an address".into()));
        let invite = |site| invitation(site, config.mini_app_url.as_ref(), &summary.code);
        Ok(Invitation { screen_path, ..site.and_then(invite).ok_or(unusable)? })
    }
}
