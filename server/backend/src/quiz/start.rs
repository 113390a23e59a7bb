//! Starting a game. Its quiz and its event's teams are read again, so that a late fix is played.

use stihia_shared::account::Caller;
use stihia_shared::game::Timeline;
use stihia_shared::quiz::QuizError;
use stihia_shared::quiz::content::{Quiz, QuizDraft};
use stihia_shared::quiz::game::{Action, Command, QuizGame, Setup, Source};
use stihia_shared::quiz::wire::State;
use stihia_shared::refusal::{Fault, Refusal};
use stihia_shared::text::Lang;

use super::media;
use super::store::Lookup;
use crate::storage::Statement;
use crate::{Call, judge};

impl Call {
    /// With `as_opened`, the game plays the quiz as it was when its lobby opened.
    pub async fn start(&self, game: String, as_opened: Option<bool>) -> Result<State, Refusal> {
        let (backend, by) = (&self.backend, self.caller().await?);
        let source =
            |game: &QuizGame, by: Caller, _| Ok(game.setup_to_start(by.id)?.source.clone());
        let source = backend.in_quiz(&game, by, None, source).await?;
        // If the event is gone, or the caller is a co-host, the rosters stay as they were.
        if let Ok(table) = self.teams(game.clone()).await {
            let _may_be_refused = self.set_event(game.clone(), Some(table.event.into())).await;
        }
        let changed = match source.filter(|_| as_opened != Some(true)) {
            Some(source) => self.changed_quiz(source).await?,
            None => None,
        };
        let Some((quiz, revision)) = changed else {
            return self.act(&game, Action::Start, QuizGame::state).await;
        };
        let opened =
            backend.in_quiz(&game, by, None, |game, by, _| game.setup_to_start(by.id).cloned());
        let setup = Setup { quiz, ..opened.await? };
        let (holdings, quiz) = (self.hold_instead(&setup).await?, setup.quiz.clone().into());
        let start = move |timeline: &mut Timeline<QuizGame>| {
            // Nothing may refuse the start once the quiz has been replaced.
            timeline.game().check_start(by.id)?;
            timeline.apply(Command::new(by, Action::Refresh { quiz, revision }))?;
            timeline.apply(Command::new(by, Action::Start))?;
            timeline.game().state(by, timeline.now())
        };
        let state = backend.quizzes.call_with(&game, start, holdings).await?;
        backend.cut_soon(&setup.quiz);
        Ok(state)
    }

    /// `None` if it is as it was. A deleted quiz is played from the game's own copy.
    async fn changed_quiz(&self, source: Source) -> Result<Option<(Quiz, i64)>, Refusal> {
        let stored = self.backend.stored(Lookup::Id(&source.quiz_id)).await?;
        if stored.is_none_or(|it| it.deleted || it.revision <= source.revision) {
            return Ok(None);
        }
        let stored = self.backend.read_quiz(source.quiz_id).await?;
        match self.playable(stored.quiz.clone()).await {
            Err(Refusal::Invalid(fault)) => {
                let [ru, en] = Lang::ALL.map(|lang| locate(&fault, &stored.quiz, lang));
                Err(QuizError::Unplayable { ru, en }.into())
            }
            quiz => Ok(Some((quiz?, stored.revision))),
        }
    }

    /// What makes a game count and hold its new quiz in place of the old.
    async fn hold_instead(&self, setup: &Setup) -> Result<Vec<Statement>, Refusal> {
        if setup.quiz.questions.iter().any(|question| question.kind().is_typed()) {
            judge::load_soon();
        }
        let count = self.backend.count_again(setup).await?;
        let release = media::release_from_game(&setup.id);
        Ok([count]
            .into_iter()
            .chain(release)
            .chain(self.backend.media_of_game(setup.into()).await?)
            .chain(self.backend.plugins().flat_map(|it| it.on_quiz_open(setup)))
            .collect())
    }
}

/// Such as "Question 3: Fill this in."
fn locate(fault: &Fault, quiz: &QuizDraft, lang: Lang) -> String {
    let index = fault
        .field
        .strip_prefix("quiz.questions[")
        .and_then(|rest| rest.split(']').next()?.parse().ok());
    let place = index.map(|index| format!("{}: ", quiz.name_of(index, lang)));
    place.unwrap_or_default() + &fault.problem.sentence(lang)
}
