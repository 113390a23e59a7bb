//! Creating a game and finding the way into one.

use stihia_shared::Done;
use stihia_shared::account::{Caller, User, UserId};
use stihia_shared::chance::Seed;
use stihia_shared::quiz::bundled::Bundled;
use stihia_shared::quiz::code::clean_code;
use stihia_shared::quiz::content::{Quiz, QuizDraft};
use stihia_shared::quiz::game::{Action, CarriedRoster, Demo, QuizGame, Setup, Source};
use stihia_shared::quiz::rules::RulesChoice;
use stihia_shared::quiz::teams::TeamId;
use stihia_shared::quiz::wire::{CreatedGame, Invitation, MyGames, Phase, Role, State};
use stihia_shared::refusal::Refusal;

use super::media::Uploads;
use super::{announcements, bundled, codes};
use crate::ids::new_id;
use crate::storage::Statement;
use crate::{Backend, Call};

/// With even half of all codes taken, one creation in a thousand runs out of tries.
const CODE_TRIES: usize = 10;

impl Call {
    /// A game on a bundled quiz or one of the host's own, ready for [`Self::open_game`].
    pub(crate) async fn new_setup(
        &self,
        host: User,
        quiz_id: &str,
        rules: Option<RulesChoice>,
    ) -> Result<Setup, Refusal> {
        let (quiz, source) = self.quiz_to_host(host.id, quiz_id).await?;
        Ok(self.setup(host, quiz, Some(source), rules))
    }

    /// A game with bots, with the caller already in it. It is a short one in the caller's language,
    /// unless a bundled quiz or one of their own is named.
    pub async fn start_demo(
        &self,
        as_host: Option<bool>,
        quiz_id: Option<String>,
        rules: Option<RulesChoice>,
    ) -> Result<CreatedGame, Refusal> {
        let (lang, as_host) = (self.visitor.lang, as_host.unwrap_or(false));
        let by = self.caller().await?;
        let user = self.backend.accounts.user(by.id).await?;
        let host = if as_host { user.clone() } else { Demo::host(lang) };
        let (quiz, source) = match quiz_id {
            Some(id) => {
                // Anyone may try a bundled quiz, even where they may not host.
                let author =
                    if Bundled::from_quiz_id(&id).is_some() { by } else { self.host().await? };
                self.quiz_to_host(author.id, &id)
                    .await
                    .map(|(quiz, source)| (quiz, Some(source)))?
            }
            None => (bundled::demo(lang).try_into()?, None),
        };
        let setup = self.setup(host, quiz, source, rules);
        let created = self.open_game(Setup { demo: Some(Demo::new(lang)), ..setup }, &[]).await?;
        let join = Some(Action::Join { name: user.name });
        self.backend.in_quiz(&created.game, by, join, |_, _, _| Ok(())).await?;
        Ok(created)
    }

    /// A new game for the people of a finished one, under the same code and on the same quiz unless
    /// another is named. A repeat leads to the same game.
    pub async fn play_again(
        &self,
        game: String,
        quiz_id: Option<String>,
    ) -> Result<CreatedGame, Refusal> {
        let (backend, by) = (&self.backend, self.host().await?);
        let source = |game: &QuizGame, by: Caller, _| {
            game.require_owner(by.id).map(|()| game.source().cloned())
        };
        let source = backend.in_quiz(&game, by, None, source).await?;
        let (quiz, source) = match quiz_id {
            Some(id) => {
                self.quiz_to_host(by.id, &id).await.map(|(quiz, source)| (quiz, Some(source)))?
            }
            None => {
                let brought =
                    backend.in_quiz(&game, by, None, |game, _, _| Ok(game.brought_quiz()));
                let mut quiz = QuizDraft::from(brought.await?);
                Uploads::of(&backend.database, &quiz).await?.drop_missing(&mut quiz);
                (quiz.try_into()?, source)
            }
        };
        let sequel = move |game: &QuizGame, _, now| game.sequel(by.id, quiz, new_seeds(), now);
        let setup = Setup { source, ..backend.in_quiz(&game, by, None, sequel).await? };
        let next = setup.id.clone();
        let summary = || backend.in_quiz(&next, by, None, |game, by, _| game.summary(by.id));
        if summary().await == Err(Refusal::NoSuchGame) {
            let holdings = self.allow_game(&setup).await?;
            let code = [codes::pass_on(&game, &next)];
            let extra = [&code[..], &holdings, &belongings(&setup, backend)].concat();
            match backend.quizzes.create(&next, setup.clone(), extra).await {
                // The old code has gone to a stranger's game since.
                Err(error) if error.is_overtaken() => drop(self.open_game(setup, &[]).await?),
                Err(error) if error.is_duplicate() => {}
                stored => stored.map(|()| backend.cut_soon(&setup.quiz))?,
            }
        }
        backend
            .in_quiz(&game, by, Some(Action::Again { game: next.clone() }), |_, _, _| Ok(()))
            .await?;
        Ok(CreatedGame { code: summary().await?.code, game: next })
    }

    fn setup(
        &self,
        host: User,
        quiz: Quiz,
        source: Option<Source>,
        rules: Option<RulesChoice>,
    ) -> Setup {
        let now = self.backend.config.clock.now();
        Setup {
            id: new_id(),
            source,
            ..Setup::new(host, quiz, rules.unwrap_or_default(), new_seeds(), now)
        }
    }

    async fn allow_game(&self, setup: &Setup) -> Result<Vec<Statement>, Refusal> {
        let is_counted =
            setup.demo.is_none() || setup.source.as_ref().is_some_and(|it| it.author.is_some());
        self.backend.limits.new_game(self.visitor.address)?;
        self.backend.hold_copy(setup.into(), is_counted).await
    }

    /// Gives the game a code, and stores it together with `extra`.
    pub(crate) async fn open_game(
        &self,
        mut setup: Setup,
        extra: &[Statement],
    ) -> Result<CreatedGame, Refusal> {
        let (backend, holdings) = (&self.backend, self.allow_game(&setup).await?);
        for _ in 0..CODE_TRIES {
            setup.code = codes::new_code();
            let claim = codes::claim(&setup.code, &setup.id, setup.created_at);
            let extra = [&claim, &holdings[..], extra, &belongings(&setup, backend)].concat();
            match backend.quizzes.create(&setup.id, setup.clone(), extra).await {
                Err(error) if error.is_duplicate() => continue,
                stored => stored?,
            }
            backend.cut_soon(&setup.quiz);
            backend.limits.learn_code(self.visitor.address, &setup.code);
            tracing::info!(
                game = setup.id,
                questions = setup.quiz.questions.len(),
                "a game is open"
            );
            return Ok(CreatedGame { game: setup.id, code: setup.code });
        }
        Err(Refusal::Unavailable)
    }

    /// Lets a page refuse a wrong code before it asks a newcomer for their name.
    pub async fn check_code(&self, code: String) -> Result<Done, Refusal> {
        let (backend, code) = (&self.backend, clean_code(&code)?);
        backend.limits.check_code(self.visitor.address)?;
        if !backend.recent_codes.contains_key(&code) {
            let (game, ..) = codes::look_up(&backend.database, &code, UserId::SCREEN).await?;
            backend.recent_codes.insert(code.clone(), game.ok_or(Refusal::NoSuchCode)?);
        }
        backend.limits.learn_code(self.visitor.address, &code);
        Ok(Done {})
    }

    /// A team that cannot be joined keeps nobody out of the game.
    pub async fn join(&self, code: String, team: Option<TeamId>) -> Result<State, Refusal> {
        let state = self.join_game(code).await?;
        match team {
            Some(team) => match self.join_team(state.game.clone(), team).await {
                Err(refusal) if refusal != Refusal::Unavailable => Ok(state),
                seated => seated,
            },
            None => Ok(state),
        }
    }

    async fn join_game(&self, code: String) -> Result<State, Refusal> {
        let (backend, code) = (&self.backend, clean_code(&code)?);
        let by = self.caller().await?;
        // A hall of new guests gets in with no read, unless the game has ended and freed its code.
        let known = backend.accounts.take_newcomer(by.id).zip(backend.recent_codes.get(&code));
        if let Some((name, game)) = known {
            match self.enter(by, &code, (Some(game), Some(name), false)).await {
                Ok(State { phase: Phase::End, .. })
                | Err(Refusal::GameOver | Refusal::NoSuchGame) => {}
                entered => return entered,
            }
        }
        let found = codes::look_up(&backend.database, &code, by.id).await?;
        if let (Some(game), ..) = &found {
            backend.recent_codes.insert(code.clone(), game.clone());
        }
        self.enter(by, &code, found).await
    }

    async fn enter(&self, by: Caller, code: &str, found: codes::Found) -> Result<State, Refusal> {
        let (backend, (game, name, has_been_in)) = (&self.backend, found);
        // No await between trying and learning: a hall that arrives at once pays for one try.
        if !has_been_in {
            backend.limits.try_code(by.id, self.visitor.address, code)?;
        }
        let game = game.ok_or(Refusal::NoSuchCode)?;
        backend.limits.learn_code(self.visitor.address, code);

        let name = name.ok_or(Refusal::NoSuchUser)?;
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
        let (code, key, quiz_id) = self
            .view(&game, |game, by, _| {
                let summary = game.summary(by.id)?;
                let source =
                    game.source().filter(|it| it.author.is_none_or(|author| author == by.id));
                let key = (summary.role == Role::Host).then(|| game.screen_key());
                Ok((summary.code, key, source.map(|it| it.quiz_id.clone())))
            })
            .await?;
        let path = format!("/j/{code}");
        Ok(Invitation {
            link: self.common_link(&path, &code)?,
            web_url: self.web_url(&path)?,
            screen_path: key.map(|key| format!("/screen/{game}/{key}")),
            quiz_id,
        })
    }
}

fn new_seeds() -> [Seed; 2] {
    rand::random::<[_; 2]>().map(Seed)
}

/// The seats and the invitation that a new game starts with.
fn belongings(setup: &Setup, backend: &Backend) -> Vec<Statement> {
    let members =
        setup.carried_roster.iter().flat_map(CarriedRoster::members).chain([(setup.host.id, true)]);
    let seats = members.map(|(user, taken)| codes::seat(user, &setup.id, taken, setup.created_at));
    let others = backend.plugins().flat_map(|it| it.on_quiz_open(setup));
    seats.chain(announcements::invitation(setup, &backend.config)).chain(others).collect()
}
