//! A host's calls on their quizzes.

use stihia_shared::Done;
use stihia_shared::account::{Link, UserId};
use stihia_shared::quiz::bundled::Bundled;
use stihia_shared::quiz::content::{MAX_TITLE_CHARS, Quiz, QuizDraft};
use stihia_shared::quiz::text::workshop;
use stihia_shared::quiz::wire::{Library, QuizCard, SavedQuiz, SharedQuiz, StoredQuiz};
use stihia_shared::refusal::Refusal;

use super::shelf::{Lookup, Stored};
use super::{bundled, folded, pictures};
use crate::Call;
use crate::ids::new_id;
use crate::storage::{Signal, Statement};

/// Deleted quizzes take no quota, so only this many are kept.
const KEPT_DELETED: i64 = 20;

impl Call {
    /// With `revision`, it replaces only that revision. A `draft` may be unfinished.
    pub async fn save_quiz(
        &self,
        quiz: QuizDraft,
        id: Option<String>,
        revision: Option<i64>,
        draft: Option<bool>,
    ) -> Result<SavedQuiz, Refusal> {
        let finished = draft != Some(true);
        let checked =
            if finished { Quiz::try_from(quiz.clone()).map(drop) } else { quiz.check_size() };
        checked.and(pictures::check_ids(&quiz)).map_err(|fault| fault.inside("quiz"))?;
        let (backend, owner) = (&self.backend, self.host().await?.id);
        if finished {
            pictures::require_stored(&backend.database, &quiz).await?;
        }
        let Some(id) = id else { return self.add_quiz(owner, &quiz).await };
        loop {
            let stored = self.own_quiz(owner, &id).await?;
            // A repeat of a call whose reply was lost is no conflict.
            if stored.quiz == quiz {
                return Ok(SavedQuiz { id, revision: stored.revision });
            }
            let base = revision.unwrap_or(stored.revision);
            match backend.shelve(owner, &id, &quiz, base).await {
                Err(Refusal::EditedElsewhere) if revision.is_none() => {}
                saved => return saved.map(|()| SavedQuiz { id, revision: base + 1 }),
            }
        }
    }

    pub async fn get_quiz(&self, id: String) -> Result<StoredQuiz, Refusal> {
        let Stored { quiz, revision, .. } = self.own_quiz(self.caller().await?.id, &id).await?;
        Ok(StoredQuiz { id, quiz, revision })
    }

    /// `search` finds the quizzes that have all its words, in the title or anywhere in a question.
    pub async fn list_quizzes(&self, search: Option<String>) -> Result<Library, Refusal> {
        let (backend, by) = (&self.backend, self.caller().await?);
        let search = folded(&search.unwrap_or_default());
        let mut stored = backend.stored(Lookup::Owner(by.id)).await?;
        stored.retain(|it| search.is_empty() || mentions(&it.quiz, &search));
        let card = |it: Stored| QuizCard {
            id: it.id,
            title: it.quiz.title.clone(),
            cover: it.quiz.cover.clone(),
            question_count: it.quiz.questions.len(),
            ready: Quiz::try_from(it.quiz).is_ok(),
            shared: it.share_key.is_some(),
            updated_at: it.updated_at,
            deleted: it.deleted,
        };
        Ok(Library {
            quizzes: stored.into_iter().map(card).collect(),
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
        self.add_quiz(owner, &quiz).await
    }

    pub async fn delete_quiz(&self, id: String) -> Result<Done, Refusal> {
        let owner = self.caller().await?.id;
        self.own_or_deleted(owner, &id).await?;
        let delete = Statement::new("UPDATE quizzes SET deleted_at = $1 WHERE id = $2");
        let trim = Statement::new(
            "DELETE FROM quizzes WHERE owner_id = $1 AND deleted_at IS NOT NULL AND id NOT IN (
                 SELECT id FROM quizzes WHERE owner_id = $1 AND deleted_at IS NOT NULL
                 ORDER BY deleted_at DESC LIMIT $2)",
        );
        let now = self.backend.config.clock.now();
        let delete = delete.number(now).text(&id).signalling(Signal::Quiz(id));
        self.commit(vec![delete, trim.number(owner.0).number(KEPT_DELETED)]).await
    }

    pub async fn restore_quiz(&self, id: String) -> Result<Done, Refusal> {
        let owner = self.caller().await?.id;
        let stored = self.own_or_deleted(owner, &id).await?;
        if stored.deleted {
            self.backend.shelve(owner, &id, &stored.quiz, stored.revision).await?;
        }
        Ok(Done {})
    }

    /// The same link each time, until it is withdrawn.
    pub async fn share_quiz(&self, id: String) -> Result<Link, Refusal> {
        let owner = self.caller().await?.id;
        self.own_quiz(owner, &id).await?;
        let update =
            Statement::new("UPDATE quizzes SET share_key = COALESCE(share_key, $1) WHERE id = $2");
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
        let QuizDraft { title, questions, cover } = self.shared(&key).await?;
        Ok(SharedQuiz { title, cover, question_count: questions.len() })
    }

    pub async fn copy_quiz(&self, key: String) -> Result<SavedQuiz, Refusal> {
        self.add_quiz(self.host().await?.id, &self.shared(&key).await?).await
    }

    pub(super) async fn quiz_to_host(&self, host: UserId, id: &str) -> Result<Quiz, Refusal> {
        Quiz::try_from(self.draft_of(host, id).await?).map_err(|fault| fault.inside("quiz").into())
    }

    pub(super) async fn draft_of(&self, user: UserId, id: &str) -> Result<QuizDraft, Refusal> {
        match Bundled::from_quiz_id(id) {
            Some((name, lang)) => Ok(bundled::draft(name, lang)),
            None => Ok(self.own_quiz(user, id).await?.quiz),
        }
    }

    async fn add_quiz(&self, owner: UserId, quiz: &QuizDraft) -> Result<SavedQuiz, Refusal> {
        let id = new_id();
        self.backend.shelve(owner, &id, quiz, 0).await?;
        Ok(SavedQuiz { id, revision: 1 })
    }

    async fn shared(&self, key: &str) -> Result<QuizDraft, Refusal> {
        let stored = self.backend.stored(Lookup::ShareKey(key)).await?.pop();
        Ok(stored.filter(|it| !it.deleted).ok_or(Refusal::NoSuchLink)?.quiz)
    }

    async fn own_quiz(&self, user: UserId, id: &str) -> Result<Stored, Refusal> {
        Some(self.own_or_deleted(user, id).await?)
            .filter(|it| !it.deleted)
            .ok_or(Refusal::NoSuchQuiz)
    }

    async fn own_or_deleted(&self, user: UserId, id: &str) -> Result<Stored, Refusal> {
        let stored = self.backend.stored(Lookup::Id(id)).await?.pop().ok_or(Refusal::NoSuchQuiz)?;
        if stored.owner == user { Ok(stored) } else { Err(Refusal::ForeignQuiz) }
    }

    async fn commit(&self, statements: Vec<Statement>) -> Result<Done, Refusal> {
        self.backend.database.commit(statements).await?;
        Ok(Done {})
    }
}

fn mentions(quiz: &QuizDraft, search: &str) -> bool {
    let questions = quiz.questions.iter();
    let texts = questions.flat_map(|it| {
        [&it.text, &it.explanation].into_iter().chain(&it.options).chain(&it.answers)
    });
    let all = folded(&Vec::from_iter(texts.chain([&quiz.title]).map(String::as_str)).join("\n"));
    search.split_whitespace().all(|word| all.contains(word))
}
