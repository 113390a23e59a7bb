//! What is stored beside each quiz, so that a list and a search never read the quiz itself.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::quiz::content::{
    MAX_ALT_CHARS, MAX_QUESTION_CHARS, MAX_TITLE_CHARS, Picture, Programme, QuizDraft,
};
use stihia_shared::quiz::wire::QuizCard;

use super::{bank, folded, searched_words};
use crate::Backend;
use crate::blocking::off_thread;
use crate::storage::{Statement, StorageError};

/// A search holds one part in memory at a time, and gives the connection back between parts.
const PART_BYTES: usize = 256 << 10;
/// Searches of larger libraries take turns, so that they never hold all of the connections.
const SMALL_LIBRARY_BYTES: i64 = 2 << 20;

#[derive(Serialize, Deserialize)]
pub(crate) struct Summary {
    pub title: String,
    pub cover: Option<Picture>,
    pub question_count: usize,
    pub ready: bool,
}

/// An unfinished draft is not held to the limits of length.
fn cut(text: &str, chars: usize) -> &str {
    text.char_indices().nth(chars).map_or(text, |(end, _)| &text[..end])
}

fn words_in_parts(quiz: &QuizDraft) -> Vec<String> {
    let texts = quiz.questions.iter().flat_map(|it| {
        let lists = [&it.options, &it.matches, &it.answers].into_iter().flatten();
        [&it.text, &it.explanation, &it.topic, &it.notes].into_iter().chain(lists)
    });
    let texts = Vec::from_iter(texts.chain([&quiz.title]).map(|text| folded(text)));
    let mut words = BTreeSet::new();
    // One by one, since collecting would first list every repeat.
    for word in texts.iter().flat_map(|text| text.split_whitespace()) {
        words.insert(cut(word, MAX_QUESTION_CHARS));
    }
    let mut parts: Vec<String> = Vec::new();
    for word in words {
        match parts.last_mut().filter(|part| part.len() < PART_BYTES) {
            Some(part) => part.extend([" ", word]),
            None => parts.push(word.into()),
        }
    }
    parts
}

/// Replaces the quiz's card, its words and its lines in the bank.
pub(super) fn describe(id: &str, quiz: &QuizDraft) -> Result<Vec<Statement>, StorageError> {
    let cover =
        |it: &Picture| Picture { id: it.id.clone(), alt: cut(&it.alt, MAX_ALT_CHARS).into() };
    let summary = Summary {
        title: cut(&quiz.title, MAX_TITLE_CHARS).into(),
        cover: quiz.cover.as_ref().map(cover),
        question_count: quiz.scored_count(),
        ready: quiz.check().is_ok(),
    };
    let card = Statement::new(
        "INSERT INTO quiz_cards (quiz_id, summary) VALUES ($1, $2)
         ON CONFLICT (quiz_id) DO UPDATE SET summary = excluded.summary",
    );
    let card = card.text(id).text(serde_json::to_string(&summary)?);
    let clear = Statement::new("DELETE FROM quiz_words WHERE quiz_id = $1").text(id);
    let insert = |(part, words): (i64, String)| {
        let insert = "INSERT INTO quiz_words (quiz_id, part, words) VALUES ($1, $2, $3)";
        Statement::new(insert).text(id).number(part).text(words)
    };
    Ok([card, bank::list(id, quiz), clear]
        .into_iter()
        .chain((0..).zip(words_in_parts(quiz)).map(insert))
        .collect())
}

impl Backend {
    /// Those that have all the words of `search`. Deleted ones too, the last changed first.
    pub(super) async fn cards(
        &self,
        owner: UserId,
        search: &str,
    ) -> Result<Vec<QuizCard>, StorageError> {
        let query = sqlx::query_as(
            "SELECT id, summary, bytes, updated_at, share_key, deleted_at
             FROM quizzes JOIN quiz_cards ON quiz_id = id WHERE owner_id = $1 ORDER BY updated_at DESC",
        );
        let rows: Vec<Columns> = query.bind(owner.0).fetch_all(self.database.pool()).await?;
        let words = searched_words(search);
        let is_long =
            !words.is_empty() && rows.iter().map(|it| it.2).sum::<i64>() > SMALL_LIBRARY_BYTES;
        let _turn = if is_long { Some(self.searching.lock().await) } else { None };
        let mut cards = Vec::new();
        for (id, summary, _, updated_at, share_key, deleted_at) in rows {
            if self.has_words(&id, &words).await? {
                let Summary { title, cover, question_count, ready } =
                    serde_json::from_str(&summary)?;
                let (shared, deleted) = (share_key.is_some(), deleted_at.is_some());
                cards.push(QuizCard {
                    id,
                    title,
                    cover,
                    question_count,
                    ready,
                    shared,
                    updated_at,
                    deleted,
                });
            }
        }
        Ok(cards)
    }

    async fn has_words(&self, id: &str, words: &[String]) -> Result<bool, StorageError> {
        let (mut missing, mut below) = (words.to_vec(), i64::MAX);
        while !missing.is_empty() && below > 0 {
            let query = sqlx::query_as::<_, (i64, String)>(
                "SELECT part, words FROM quiz_words WHERE quiz_id = $1 AND part < $2 ORDER BY part DESC LIMIT 1",
            );
            let row = query.bind(id).bind(below).fetch_optional(self.database.pool()).await?;
            let Some((part, text)) = row else { break };
            below = part;
            missing = off_thread(move || {
                missing.retain(|word| !text.contains(word));
                Ok(missing)
            })
            .await?;
        }
        Ok(missing.is_empty())
    }

    /// For the quizzes of format 7, one at a time.
    pub(crate) async fn describe_old_quizzes(&self) -> Result<(), StorageError> {
        let query = sqlx::query_scalar(
            "SELECT id FROM quizzes WHERE NOT EXISTS (SELECT 1 FROM quiz_lines WHERE quiz_id = id)",
        );
        let undescribed: Vec<String> = query.fetch_all(self.database.pool()).await?;
        for id in undescribed {
            let Some((body, revision)) = self.quiz_body(&id).await? else { continue };
            let statements = off_thread(move || {
                // Another node may have saved it since.
                let unchanged =
                    "UPDATE quizzes SET revision = revision WHERE id = $1 AND revision = $2";
                let unchanged =
                    Statement::new(unchanged).text(&id).number(revision).needing_a_row();
                let described = describe(&id, &serde_json::from_str(&body)?)?;
                Ok([unchanged].into_iter().chain(described).collect())
            });
            match statements.await {
                Ok(statements) => match self.database.commit(statements).await {
                    Err(error) if error.is_overtaken() => {}
                    committed => committed?,
                },
                Err(error) => error.log("could not read a stored quiz"),
            }
        }
        Ok(())
    }
}

type Columns = (String, String, i64, Millis, Option<String>, Option<Millis>);
