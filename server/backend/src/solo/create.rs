//! Opening a game to play later: from a quiz, from a finished game, or by a club's standing offer.

use std::sync::Arc;

use stihia_shared::Millis;
use stihia_shared::account::{Caller, UserId};
use stihia_shared::calendar::DAY_MS;
use stihia_shared::chance::Seed;
use stihia_shared::club::DEFAULT_ZONE;
use stihia_shared::club::dates::{When, written_in_zone};
use stihia_shared::quiz::content::{Quiz, QuizDraft};
use stihia_shared::quiz::game::QuizGame;
use stihia_shared::refusal::{Fault, Problem, Refusal};
use stihia_shared::solo::wire::{Created, solo_path};
use stihia_shared::solo::{Setup, SoloError, text as t};
use stihia_shared::text::markup::bold;

use crate::club::{Club, questions};
use crate::ids::new_id;
use crate::quiz::Holder;
use crate::quiz::media::Uploads;
use crate::storage::{Statement, StorageError};
use crate::telegram::{Post, Press, Priority, Wording};
use crate::{Backend, Call};

/// For a night that its club offers by itself.
const OFFERED_FOR_MS: Millis = 7 * DAY_MS;
const ONE_SOURCE: Problem = Problem::Unfit {
    ru: "нужен либо квиз, либо сыгранная игра",
    en: "give either a quiz or a finished game",
};

fn start_parameter(key: &str) -> String {
    format!("l-{key}")
}

fn offer(key: &str, setup: &Setup, club: &Club, now: Millis) -> Vec<Statement> {
    let wording = |lang| {
        let (title, when) =
            (bold(&setup.quiz.title), written_in_zone(lang, &club.zone, setup.closes_at));
        let html = match setup.rival_count() {
            Some(_) => t::offer_race(lang, title, when),
            None => t::offer_quiz(lang, title, when),
        };
        Wording::from(html).button(t::play(lang), Press::OpenApp { start: start_parameter(key) })
    };
    club.venue
        .map(|venue| Post::new(wording).to(venue, Priority::News).write(now))
        .unwrap_or_default()
}

impl Backend {
    async fn race_against(
        &self,
        game: &str,
        by: Caller,
        closes_at: Millis,
    ) -> Result<Setup, Refusal> {
        let record = |game: &QuizGame, by: Caller, _| {
            game.require_owner(by.id).and_then(|()| game.recording())
        };
        let mut night = self.in_quiz(game, by, None, record).await?;
        if night.quiz.questions.is_empty() {
            return Err(SoloError::NothingToAsk.into());
        }
        // A finished game does not keep its pictures and clips.
        let mut draft = QuizDraft::from(night.quiz);
        Uploads::of(&self.database, &draft).await?.drop_missing(&mut draft);
        night.quiz = Quiz::try_from(draft).map_err(|fault| fault.inside("quiz"))?;
        Ok(Setup::of_night(by.id, night, closes_at, Seed(rand::random())))
    }

    /// Returns its key, and what is left to write with its room.
    async fn prepare_solo(
        &self,
        setup: &Setup,
        game: Option<String>,
        club: Option<&Club>,
    ) -> Result<(String, Vec<Statement>), Refusal> {
        let (key, quiz) = (new_id(), &setup.quiz);
        let holder = Holder {
            room: &key,
            author: setup.author,
            quiz,
            link_seed: &setup.seed,
            screen_key: None,
        };
        let mut statements = self.hold_copy(holder, true).await?;
        let insert = Statement::new(
            "INSERT INTO solos (room_id, host_id, club_id, game_id, title, closes_at) VALUES ($1, $2, $3, $4, $5, $6)",
        );
        let insert = insert
            .text(&key)
            .number(setup.host.0)
            .text_or_null(setup.club.clone())
            .text_or_null(game);
        statements.push(insert.text(&quiz.title).number(setup.closes_at));
        if let Some(club) = club {
            statements.extend(questions::reserve(&club.id, &key, quiz));
            statements.extend(
                self.config
                    .bot_token
                    .iter()
                    .flat_map(|_| offer(&key, setup, club, self.config.clock.now())),
            );
        }
        Ok((key, statements))
    }

    async fn open_solo(
        self: &Arc<Self>,
        key: &str,
        setup: Setup,
        extra: Vec<Statement>,
    ) -> Result<(), StorageError> {
        let quiz = setup.quiz.clone();
        self.games.solos.create(key, setup, extra).await.map(|()| self.cut_soon(&quiz))
    }

    async fn prepare_offer(
        &self,
        game: &str,
        club: &str,
        host: UserId,
    ) -> Result<(Setup, String, Vec<Statement>), Refusal> {
        let (club, closes_at) = (self.club(club).await?, self.config.clock.now() + OFFERED_FOR_MS);
        let mut setup =
            self.race_against(game, Caller { id: host, staff: false }, closes_at).await?;
        setup.club = Some(club.id.clone());
        let (key, statements) = self.prepare_solo(&setup, Some(game.into()), Some(&club)).await?;
        Ok((setup, key, statements))
    }
}

/// Opens a race against each night whose club offers them.
pub(super) async fn offer_nights(backend: Arc<Backend>) -> Result<(), Refusal> {
    let query = sqlx::query_as::<_, (String, String, i64)>(
        "SELECT room_id, club_id, host_id FROM nights WHERE to_offer = 1",
    );
    for (game, club, host) in
        query.fetch_all(backend.database.pool()).await.map_err(StorageError::from)?
    {
        let done =
            Statement::new("UPDATE nights SET to_offer = 0 WHERE room_id = $1 AND to_offer = 1");
        let done = vec![done.text(&game).needing_a_row()];
        let offered = match backend.prepare_offer(&game, &club, UserId(host)).await {
            Ok((setup, key, statements)) => {
                backend.open_solo(&key, setup, [done, statements].concat()).await
            }
            Err(Refusal::Unavailable) => return Err(Refusal::Unavailable),
            Err(refusal) => {
                tracing::warn!(game, code = ?refusal.code(), "a night could not be offered to play later");
                backend.database.commit(done).await
            }
        };
        match offered {
            // Another node has offered it.
            Err(error) if error.is_overtaken() => {}
            offered => offered?,
        }
    }
    Ok(())
}

impl Call {
    pub async fn create_solo(
        &self,
        quiz_id: Option<String>,
        game: Option<String>,
        closes_at: When,
        club: Option<String>,
        practice: Option<bool>,
    ) -> Result<Created, Refusal> {
        let (backend, by) = (&self.backend, self.host().await?);
        let club = match club {
            Some(club) => Some(backend.club_of_host(&club, by.id).await?),
            None => None,
        };
        let zone = club.as_ref().map_or(DEFAULT_ZONE, |it| &it.zone);
        let closes_at = closes_at.resolve("closes_at", zone, backend.config.clock.now())?;
        let game = game.filter(|_| quiz_id.is_none());
        let mut setup = match (quiz_id, &game) {
            (Some(id), _) => Setup::of_quiz(
                by.id,
                self.quiz_to_host(by.id, &id).await?.0,
                closes_at,
                Seed(rand::random()),
            ),
            (None, Some(game)) => backend.race_against(game, by, closes_at).await?,
            (None, None) => return Err(Fault::new("quiz_id", ONE_SOURCE).into()),
        };
        if setup.quiz.questions.is_empty() {
            return Err(SoloError::NothingToAsk.into());
        }
        (setup.practice, setup.club) =
            (practice == Some(true), club.as_ref().map(|it| it.id.clone()));
        backend.limits.new_game(self.visitor.address)?;
        let (key, statements) = backend.prepare_solo(&setup, game, club.as_ref()).await?;
        let url = self.solo_url(&key, by)?;
        backend.open_solo(&key, setup, statements).await?;
        Ok(Created { solo: key.clone(), key, url })
    }

    /// A guest's friends may have no Telegram to open it in.
    pub(super) fn solo_url(&self, key: &str, host: Caller) -> Result<String, Fault> {
        self.url(&solo_path(key), (!host.id.is_guest()).then(|| start_parameter(key)).as_deref())
    }
}
