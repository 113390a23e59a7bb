//! A search of all of a host's questions, and how each went when it was last played.

use std::cmp::Reverse;
use std::collections::HashSet;

use futures::future::try_join;
use futures::{StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use serde_json::value::RawValue;
use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::paging::{Page, Window};
use stihia_shared::quiz::content::{Question, QuestionDraft, QuizDraft};
use stihia_shared::quiz::game::QuizGame;
use stihia_shared::quiz::wire::{BANK_PAGE, BankQuestion, LastPlayed, Stats};
use stihia_shared::refusal::Refusal;

use super::gist::without_ending;
use super::{folded, searched_words};
use crate::blocking::{in_place, off_thread};
use crate::storage::{Statement, StorageError};
use crate::{Backend, Call};

/// Bounds the memory of rows that have been read and not yet searched.
const QUIZZES_AT_ONCE: usize = 10;

/// A quiz, and some of its items.
type Found = (String, Vec<usize>);

/// A stored quiz, of which only a few questions are wanted.
#[derive(Deserialize)]
struct Unread<'a> {
    title: String,
    #[serde(borrow)]
    questions: Vec<&'a RawValue>,
}

/// Replaces the lines in which a quiz's questions are searched.
pub(super) fn list(id: &str, quiz: &QuizDraft) -> Statement {
    let finished = quiz
        .questions
        .iter()
        .enumerate()
        .filter(|(_, it)| !it.kind.is_card() && it.check().is_ok());
    let line = |(index, item): (usize, &QuestionDraft)| {
        let texts = [&item.text, &item.topic].into_iter().chain(item.listed()).chain(&item.matches);
        let words = folded(&Vec::from_iter(texts.flat_map(|it| it.split_whitespace())).join(" "));
        format!("{index} {} {words}\n", Question::from(item.clone()).fingerprint())
    };
    let upsert = "INSERT INTO quiz_lines (quiz_id, lines) VALUES ($1, $2) ON CONFLICT (quiz_id) DO UPDATE SET lines = excluded.lines";
    Statement::new(upsert).text(id).text(String::from_iter(finished.map(line)))
}

/// The index and the fingerprint of each line that has all these stems.
fn hits_in(lines: &str, stems: &[&str]) -> Vec<(usize, u128)> {
    let hit = |line: &str| {
        let (index, rest) = line.split_once(' ')?;
        let (fingerprint, text) = rest.split_once(' ')?;
        stems.iter().all(|stem| text.contains(stem)).then_some(())?;
        Some((index.parse().ok()?, u128::from_str_radix(fingerprint, 16).ok()?))
    };
    lines.lines().filter_map(hit).collect()
}

/// What to write when a game ends. Its author may have deleted their account meanwhile.
pub(super) fn note_plays(game: &QuizGame, now: Millis) -> Vec<Statement> {
    let Some(title) = game.title_of_ended() else { return Vec::new() };
    let upsert = "INSERT INTO question_plays (author_id, fingerprint, played_at, title, club_id, right_count, asked_count)
        SELECT id, $2, $3, $4, $5, $6, $7 FROM users WHERE id = $1
        ON CONFLICT (author_id, fingerprint) DO UPDATE SET played_at = $3, title = $4, club_id = $5, right_count = $6, asked_count = $7";
    let closed = game.asked_questions().filter_map(|(question, stats)| Some((question, stats?)));
    let note = |(question, stats): (&Question, Stats)| {
        let note = Statement::new(upsert)
            .number(game.author().0)
            .text(question.fingerprint())
            .number(now)
            .text(title);
        note.text_or_null(game.club().map(String::from))
            .number(stats.right as i64)
            .number(stats.asked() as i64)
    };
    closed.filter(|(_, stats)| stats.asked() > 0).map(note).collect()
}

impl Call {
    /// The questions that have all the words of `search`, from the last changed quiz on. A question
    /// that is in several quizzes comes once, and not at all if it is in the quiz `except`.
    pub async fn search_bank(
        &self,
        search: Option<String>,
        except: Option<String>,
        offset: Option<usize>,
    ) -> Result<Page<BankQuestion>, Refusal> {
        let (backend, owner) = (&self.backend, self.caller().await?.id);
        let window = Window::new(offset, Some(BANK_PAGE));
        let (found, total) = backend
            .find_questions(owner, &search.unwrap_or_default(), except.unwrap_or_default(), window)
            .await?;
        // One quiz is parsed while the next is fetched.
        let reads =
            stream::iter(found).map(|(quiz_id, indexes)| backend.read_questions(quiz_id, indexes));
        let mut items = reads.buffered(2).try_concat().await?;
        let questions = Vec::from_iter(items.iter().map(|it| Question::from(it.question.clone())));
        let fingerprints = Vec::from_iter(questions.iter().map(Question::fingerprint));
        let read_plays = async {
            for (item, fingerprint) in items.iter_mut().zip(&fingerprints) {
                item.last_played = backend.last_played(owner, fingerprint).await?;
            }
            Ok(())
        };
        let (heard, ()) = try_join(backend.heard_by_clubs(owner, questions), read_plays).await?;
        items.iter_mut().zip(heard).for_each(|(item, heard)| item.heard = heard);
        Ok(Page { items, total })
    }
}

impl Backend {
    /// Searches take turns, so that they hold one connection and one core between them.
    async fn find_questions(
        &self,
        owner: UserId,
        search: &str,
        except: String,
        window: Window,
    ) -> Result<(Vec<Found>, usize), StorageError> {
        let (words, _turn) = (searched_words(search), self.searching.lock().await);
        let stems =
            Vec::from_iter(words.iter().map(|it| {
                Some(without_ending(it)).filter(|it| it.chars().count() > 2).unwrap_or(it)
            }));
        let mut quizzes = Vec::new();
        loop {
            // Unsorted, so that the next quiz is read while this one is searched.
            let query = sqlx::query_as::<_, (String, Millis, String)>(
                "SELECT id, updated_at, COALESCE(lines, '') FROM
                 (SELECT id, updated_at FROM quizzes WHERE owner_id = $1 AND deleted_at IS NULL ORDER BY id LIMIT $2 OFFSET $3) AS few
                 LEFT JOIN quiz_lines ON quiz_id = id",
            );
            let before = quizzes.len();
            let query = query.bind(owner.0).bind(QUIZZES_AT_ONCE as i64).bind(before as i64);
            let mut rows = query.fetch(self.database.pool());
            while let Some((quiz, updated_at, lines)) = rows.try_next().await? {
                let wanted = if quiz == except { &[] } else { &stems[..] };
                let hits = in_place(lines.len(), || hits_in(&lines, wanted));
                quizzes.push((quiz != except, Reverse(updated_at), quiz, hits));
            }
            if quizzes.len() < before + QUIZZES_AT_ONCE {
                break;
            }
        }
        quizzes.sort_unstable();

        let (mut seen, mut found, mut total) = (HashSet::new(), Vec::new(), 0);
        for (is_other, _, quiz, hits) in quizzes {
            let new = hits.into_iter().filter(|&(_, it)| seen.insert(it) && is_other);
            let hits = Vec::from_iter(new.map(|(index, _)| index));
            let shown = (total..).zip(&hits).filter(|&(place, _): &(usize, _)| {
                place.checked_sub(window.offset).is_some_and(|it| it < window.limit)
            });
            let shown = Vec::from_iter(shown.map(|(_, &index)| index));
            total += hits.len();
            found.extend((!shown.is_empty()).then_some((quiz, shown)));
        }
        Ok((found, total))
    }

    async fn read_questions(
        &self,
        quiz_id: String,
        indexes: Vec<usize>,
    ) -> Result<Vec<BankQuestion>, StorageError> {
        let Some((body, _)) = self.quiz_body(&quiz_id).await? else { return Ok(Vec::new()) };
        off_thread(move || {
            let Unread { title, questions } = serde_json::from_str(&body)?;
            let item = |raw: &&RawValue| {
                let question = serde_json::from_str(raw.get())?;
                Ok(BankQuestion {
                    quiz_id: quiz_id.clone(),
                    quiz_title: title.clone(),
                    question,
                    last_played: None,
                    heard: Vec::new(),
                })
            };
            indexes.into_iter().filter_map(|index| questions.get(index)).map(item).collect()
        })
        .await
    }

    async fn last_played(
        &self,
        author: UserId,
        fingerprint: &str,
    ) -> Result<Option<LastPlayed>, StorageError> {
        let query = sqlx::query_as::<_, (Millis, String, Option<String>, i64, i64)>(
            "SELECT played_at, title, clubs.name, right_count, asked_count
             FROM question_plays LEFT JOIN clubs ON clubs.id = club_id WHERE author_id = $1 AND fingerprint = $2",
        );
        let row =
            query.bind(author.0).bind(fingerprint).fetch_optional(self.database.pool()).await?;
        Ok(row.map(|(at, title, club, right, asked)| LastPlayed {
            at,
            title,
            club,
            right: right as usize,
            asked: asked as usize,
        }))
    }
}
