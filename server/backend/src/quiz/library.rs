//! A host's calls on their quizzes.

use std::sync::Arc;

use stihia_shared::Done;
use stihia_shared::account::{Link, UserId};
use stihia_shared::quiz::bundled::Bundled;
use stihia_shared::quiz::content::{MAX_TITLE_CHARS, Programme, Quiz, QuizDraft};
use stihia_shared::quiz::game::Source;
use stihia_shared::quiz::text::workshop;
use stihia_shared::quiz::wire::{
    KEPT_DELETED, Library, Restored, SavedQuiz, SharedQuiz, StoredQuiz,
};
use stihia_shared::refusal::Refusal;

use super::bundled;
use super::media::{self, Uploads};
use super::store::{Lookup, Packed, Stored};
use crate::blocking::off_thread;
use crate::ids::new_id;
use crate::storage::{Signal, Statement};
use crate::{Backend, Call};

impl Backend {
    /// A quiz whose owner has let another game use it. `None` once it has been deleted.
    pub(crate) async fn lent_quiz(&self, id: &str) -> Result<Option<QuizDraft>, Refusal> {
        if let Some((name, lang)) = Bundled::from_quiz_id(id) {
            return Ok(Some(bundled::draft(name, lang)));
        }
        match self.stored(Lookup::Id(id)).await?.filter(|it| !it.deleted) {
            Some(stored) => Ok(Some(self.read_quiz(stored.id).await?.quiz)),
            None => Ok(None),
        }
    }
}

impl Call {
    pub async fn create_quiz(
        &self,
        quiz: QuizDraft,
        draft: Option<bool>,
    ) -> Result<SavedQuiz, Refusal> {
        self.save_quiz(quiz, None, None, draft).await
    }

    /// For the bot, which writes its answer together with the quiz. `answer` is given the quiz's id.
    pub async fn keep_import(
        &self,
        quiz: QuizDraft,
        answer: impl FnOnce(&str) -> Vec<Statement>,
    ) -> Result<(), Refusal> {
        let (owner, id) = (self.host().await?.id, new_id());
        let packed = Packed::new(id.clone(), quiz.into()).await?;
        self.backend.store_quiz(owner, packed.with(answer(&id)), None).await
    }

    /// With `revision`, it replaces only that revision. A `draft` may be unfinished.
    pub async fn save_quiz(
        &self,
        quiz: QuizDraft,
        id: Option<String>,
        revision: Option<i64>,
        draft: Option<bool>,
    ) -> Result<SavedQuiz, Refusal> {
        let finished = draft != Some(true);
        let check = move || Ok((if finished { quiz.check() } else { quiz.check_size() }, quiz));
        let (checked, quiz) = off_thread(check).await?;
        checked.map_err(|fault| fault.inside("quiz")).and(media::check_ids(&quiz))?;
        let (backend, owner) = (&self.backend, self.host().await?.id);
        if finished {
            Uploads::of(&backend.database, &quiz).await?.require_all(&quiz)?;
        }
        let Some(id) = id else { return self.add_quiz(owner, quiz).await };
        let quiz = Arc::new(quiz);
        // A write that was overtaken goes round again, to learn whether by a save or by a deletion.
        loop {
            self.own_quiz(owner, &id).await?;
            let packed = Packed::new(id.clone(), quiz.clone()).await?;
            let (body, stored) = backend.quiz_body(&id).await?.ok_or(Refusal::NoSuchQuiz)?;
            // A repeat of a call whose reply was lost is no conflict.
            if body == packed.body {
                return Ok(SavedQuiz { id, revision: stored });
            }
            drop(body);
            if revision.is_some_and(|base| base != stored) {
                return Err(Refusal::EditedElsewhere);
            }
            match backend.store_quiz(owner, packed, Some(stored)).await {
                Err(Refusal::EditedElsewhere) => {}
                saved => return saved.map(|()| SavedQuiz { id, revision: stored + 1 }),
            }
        }
    }

    pub async fn get_quiz(&self, id: String) -> Result<StoredQuiz, Refusal> {
        self.own_quiz(self.caller().await?.id, &id).await?;
        self.backend.read_quiz(id).await
    }

    /// `search` finds the quizzes that have all its words, in the title or anywhere in a question.
    pub async fn list_quizzes(&self, search: Option<String>) -> Result<Library, Refusal> {
        let (backend, by) = (&self.backend, self.caller().await?);
        Ok(Library {
            quizzes: backend.cards(by.id, &search.unwrap_or_default()).await?,
            used: backend.used(by.id).await?,
            limit: backend.config.hosting.quota,
            barred: backend.config.hosting.admit(by).err().map(|it| it.message(self.visitor.lang)),
        })
    }

    /// Also of a bundled quiz, which is how one gets edited.
    pub async fn duplicate_quiz(&self, id: String) -> Result<SavedQuiz, Refusal> {
        let owner = self.host().await?.id;
        let mut quiz = self.draft_of(owner, &id).await?;
        let title = workshop::copy_title(self.visitor.lang, &quiz.title);
        if title.chars().count() <= MAX_TITLE_CHARS {
            quiz.title = title;
        }
        self.add_quiz(owner, quiz).await
    }

    /// Its link is turned off for good, so that a restore shares it with nobody.
    pub async fn delete_quiz(&self, id: String) -> Result<Done, Refusal> {
        let owner = self.caller().await?.id;
        self.own_or_deleted(owner, &id).await?;
        let delete = Statement::new(
            "UPDATE quizzes SET deleted_at = $1, share_key = NULL WHERE id = $2 AND deleted_at IS NULL",
        );
        let trim = Statement::new(
            "DELETE FROM quizzes WHERE owner_id = $1 AND deleted_at IS NOT NULL AND id NOT IN (
                 SELECT id FROM quizzes WHERE owner_id = $1 AND deleted_at IS NOT NULL
                 ORDER BY deleted_at DESC LIMIT $2)",
        );
        let now = self.backend.config.clock.now();
        let delete = delete.number(now).text(&id).signalling(Signal::Quiz(id));
        self.commit(vec![delete, trim.number(owner.0).number(KEPT_DELETED as i64)]).await
    }

    pub async fn restore_quiz(&self, id: String) -> Result<Restored, Refusal> {
        let (backend, owner) = (&self.backend, self.caller().await?.id);
        if !self.own_or_deleted(owner, &id).await?.deleted {
            return Ok(Restored::default());
        }
        let was_offered = self.is_offered(&id).await?;
        backend.undelete(owner, &id).await?;
        Ok(Restored { offer_withdrawn: was_offered && !self.is_offered(&id).await? })
    }

    async fn is_offered(&self, quiz: &str) -> Result<bool, Refusal> {
        for game in self.backend.plugins() {
            if game.is_offered(&self.backend, quiz).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The same link each time, until it is withdrawn.
    pub async fn share_quiz(&self, id: String) -> Result<Link, Refusal> {
        let owner = self.caller().await?.id;
        self.own_quiz(owner, &id).await?;
        let update = Statement::new(
            "UPDATE quizzes SET share_key = COALESCE(share_key, $1) WHERE id = $2 AND deleted_at IS NULL",
        );
        self.commit(vec![update.text(new_id()).text(&id)]).await?;
        let key = self.own_quiz(owner, &id).await?.share_key.ok_or(Refusal::Unavailable)?;
        let start = Some(format!("q-{key}")).filter(|_| !owner.is_guest());
        Ok(self.link(&format!("/my/copy/{key}"), start.as_deref())?)
    }

    pub async fn unshare_quiz(&self, id: String) -> Result<Done, Refusal> {
        self.own_quiz(self.caller().await?.id, &id).await?;
        self.commit(vec![
            Statement::new("UPDATE quizzes SET share_key = NULL WHERE id = $1").text(id),
        ])
        .await
    }

    pub async fn peek_quiz(&self, key: String) -> Result<SharedQuiz, Refusal> {
        self.caller().await?;
        let quiz = self.shared(&key).await?;
        Ok(SharedQuiz { question_count: quiz.scored_count(), title: quiz.title, cover: quiz.cover })
    }

    pub async fn copy_quiz(&self, key: String) -> Result<SavedQuiz, Refusal> {
        self.add_quiz(self.host().await?.id, self.shared(&key).await?).await
    }

    pub(crate) async fn quiz_to_host(
        &self,
        host: UserId,
        id: &str,
    ) -> Result<(Quiz, Source), Refusal> {
        let (quiz, revision, author) = match Bundled::from_quiz_id(id) {
            Some((name, lang)) => (bundled::draft(name, lang), 0, None),
            None => {
                let stored = self.backend.read_quiz(self.own_quiz(host, id).await?.id).await?;
                (stored.quiz, stored.revision, Some(host))
            }
        };
        Ok((self.playable(quiz).await?, Source { quiz_id: id.into(), revision, author }))
    }

    pub(super) async fn playable(&self, mut quiz: QuizDraft) -> Result<Quiz, Refusal> {
        if quiz.questions.iter().any(|item| item.clips().next().is_some()) {
            Uploads::of(&self.backend.database, &quiz).await?.fill_in_clips(&mut quiz)?;
        }
        Quiz::try_from(quiz).map_err(|fault| fault.inside("quiz").into())
    }

    pub(crate) async fn draft_of(&self, user: UserId, id: &str) -> Result<QuizDraft, Refusal> {
        match Bundled::from_quiz_id(id) {
            Some((name, lang)) => Ok(bundled::draft(name, lang)),
            None => Ok(self.backend.read_quiz(self.own_quiz(user, id).await?.id).await?.quiz),
        }
    }

    async fn add_quiz(&self, owner: UserId, quiz: QuizDraft) -> Result<SavedQuiz, Refusal> {
        let id = new_id();
        self.backend.store_quiz(owner, Packed::new(id.clone(), quiz.into()).await?, None).await?;
        Ok(SavedQuiz { id, revision: 1 })
    }

    async fn shared(&self, key: &str) -> Result<QuizDraft, Refusal> {
        let stored = self.backend.stored(Lookup::ShareKey(key)).await?;
        let id = stored.filter(|it| !it.deleted).ok_or(Refusal::NoSuchLink)?.id;
        Ok(self.backend.read_quiz(id).await?.quiz)
    }

    async fn own_quiz(&self, user: UserId, id: &str) -> Result<Stored, Refusal> {
        Some(self.own_or_deleted(user, id).await?)
            .filter(|it| !it.deleted)
            .ok_or(Refusal::NoSuchQuiz)
    }

    async fn own_or_deleted(&self, user: UserId, id: &str) -> Result<Stored, Refusal> {
        let stored = self.backend.stored(Lookup::Id(id)).await?.ok_or(Refusal::NoSuchQuiz)?;
        if stored.owner == user { Ok(stored) } else { Err(Refusal::ForeignQuiz) }
    }

    async fn commit(&self, statements: Vec<Statement>) -> Result<Done, Refusal> {
        self.backend.database.commit(statements).await?;
        Ok(Done {})
    }
}
