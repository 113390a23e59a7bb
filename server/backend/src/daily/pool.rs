//! The quizzes that a club's polls draw on, read afresh each time so that an edit counts.

use std::collections::HashSet;

use stihia_shared::account::UserId;
use stihia_shared::daily::Marked;
use stihia_shared::daily::poll::{Misfit, PollQuestion};
use stihia_shared::quiz::content::{Quiz, QuizDraft};
use stihia_shared::refusal::Refusal;

use crate::Backend;
use crate::blocking::off_thread;
use crate::storage::StorageError;

/// One quiz, sorted by what a poll can do with each of its questions.
pub(super) struct Sorted {
    pub id: String,
    pub title: String,
    pub added_by: UserId,
    pub unused: Vec<Marked>,
    pub played: usize,
    /// Each with its number and its text. One with no misfit is unfinished.
    pub passed_over: Vec<(usize, String, Option<Misfit>)>,
}

/// It adds to `spent`, so that a question which is in two quizzes is asked once.
fn sort(id: String, added_by: UserId, quiz: QuizDraft, spent: &mut HashSet<String>) -> Sorted {
    let mut sorted = Sorted {
        id,
        title: quiz.title,
        added_by,
        unused: Vec::new(),
        played: 0,
        passed_over: Vec::new(),
    };
    for (number, draft) in
        (1..).zip(quiz.questions.into_iter().filter(|it| it.played_kind().is_scored()))
    {
        let text = draft.text.clone();
        let alone =
            Quiz::try_from(QuizDraft { title: "?".into(), questions: vec![draft], cover: None });
        let question = alone.ok().and_then(|mut quiz| quiz.questions.pop());
        match question.map(|it| (it.fingerprint(), PollQuestion::try_from(&it))) {
            Some((fingerprint, Ok(poll))) if spent.insert(fingerprint.clone()) => {
                sorted.unused.push((fingerprint, poll))
            }
            Some((_, Ok(_))) => sorted.played += 1,
            unfit => sorted.passed_over.push((number, text, unfit.and_then(|it| it.1.err()))),
        }
    }
    sorted
}

impl Backend {
    /// In the order in which they were added, which is that of asking.
    pub(super) async fn pool(&self, club: &str) -> Result<Vec<Sorted>, Refusal> {
        let query = sqlx::query_as::<_, (String, i64)>(
            "SELECT quiz_id, added_by FROM daily_pool WHERE club_id = $1 ORDER BY added_at, quiz_id",
        );
        let rows =
            query.bind(club).fetch_all(self.database.pool()).await.map_err(StorageError::from)?;
        self.sort_quizzes(club, rows.into_iter().map(|(id, by)| (id, UserId(by))).collect()).await
    }

    pub(super) async fn sort_quizzes(
        &self,
        club: &str,
        quizzes: Vec<(String, UserId)>,
    ) -> Result<Vec<Sorted>, Refusal> {
        let (mut spent, mut pool) = (self.spent_questions(club).await?, Vec::new());
        for (id, added_by) in quizzes {
            let Some(quiz) = self.lent_quiz(&id).await? else { continue };
            let sorted;
            (sorted, spent) =
                off_thread(move || Ok((sort(id, added_by, quiz, &mut spent), spent))).await?;
            pool.push(sorted);
        }
        Ok(pool)
    }
}

/// The first `count` unused questions, and how many that leaves.
pub(super) fn draw(pool: Vec<Sorted>, count: usize) -> (Vec<Marked>, usize) {
    let mut unused = pool.into_iter().flat_map(|it| it.unused);
    (unused.by_ref().take(count).collect(), unused.count())
}
