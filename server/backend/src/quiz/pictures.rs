//! The pictures of quizzes. A picture's id is random and is its only key: a game tells it to
//! players when its question opens, and no sooner.

use std::collections::BTreeMap;
use std::sync::Arc;

use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::quiz::content::{Picture, Quiz, QuizDraft};
use stihia_shared::quiz::text::files;
use stihia_shared::quiz::wire::{ImportNote, Imported};
use stihia_shared::refusal::{Fault, Problem, Refusal};

use crate::ids::{is_id, new_id};
use crate::storage::{Database, Statement, StorageError};
use crate::{Call, PictureSpec};

/// Sharp on a projector, and light for a hall that fetches it all at once.
const QUIZ_PICTURE: PictureSpec = PictureSpec { max_side: 1_280, quality: 80, shape: None };

impl Call {
    pub async fn upload_picture(
        &self,
        uploader: UserId,
        file: impl AsRef<[u8]> + Send + 'static,
    ) -> Result<Picture, Refusal> {
        let backend = &self.backend;
        let jpeg = backend.read_picture(QUIZ_PICTURE, file).await?;
        let (id, max_bytes) = (new_id(), backend.config.hosting.quota.bytes);
        let _alone = backend.quota_lock.lock().await;
        if backend.used(uploader).await?.bytes + jpeg.len() > max_bytes {
            return Err(Refusal::OutOfSpace { max_bytes });
        }
        backend.require_server_space(uploader, jpeg.len()).await?;
        let insert = Statement::new(
            "INSERT INTO pictures (id, uploader_id, bytes, created_at, held_at, jpeg) VALUES ($1, $2, $3, $4, $4, $5)",
        );
        let insert = insert.text(&id).number(uploader.0).number(jpeg.len() as i64);
        backend
            .database
            .commit(vec![
                insert.number(backend.config.clock.now()).bytes(jpeg),
                trim_unheld(uploader, max_bytes),
            ])
            .await?;
        Ok(Picture { id, alt: String::new() })
    }

    /// A whole hall asks at the same moment, and must not keep its answers from the database.
    pub async fn picture(&self, id: &str) -> Result<Arc<[u8]>, Refusal> {
        let read = async {
            let query = sqlx::query_scalar("SELECT jpeg FROM pictures WHERE id = $1").bind(id);
            let found = query.fetch_optional(self.backend.database.pool()).await;
            found.map_err(StorageError::from)?.map(Vec::<u8>::into).ok_or(Refusal::NoSuchLink)
        };
        if !is_id(id) {
            return Err(Refusal::NoSuchLink);
        }
        self.backend.shown_pictures.get_or_insert_async(id, read).await
    }

    /// An export names its pictures, which only the server that it came from has.
    pub async fn settle_import(&self, mut imported: Imported) -> Result<Imported, Refusal> {
        let dropped = drop_missing(&self.backend.database, &mut imported.quiz).await?;
        let note = files::foreign_pictures(self.visitor.lang, dropped);
        imported.notes.extend((dropped > 0).then(|| ImportNote::remark(0, note)));
        Ok(imported)
    }
}

/// The sizes of those of the quiz's pictures that are stored, by id.
pub async fn sizes(
    database: &Database,
    quiz: &QuizDraft,
) -> Result<BTreeMap<String, i64>, StorageError> {
    let mut sizes = BTreeMap::new();
    for Picture { id, .. } in quiz.pictures().filter(|picture| is_id(&picture.id)) {
        let query = sqlx::query_scalar("SELECT bytes FROM pictures WHERE id = $1").bind(id);
        sizes.extend(query.fetch_optional(database.pool()).await?.map(|bytes| (id.clone(), bytes)));
    }
    Ok(sizes)
}

fn check_each(quiz: &QuizDraft, holds: impl Fn(&str) -> bool) -> Result<(), Fault> {
    let fails = |picture: &Option<Picture>| picture.as_ref().is_some_and(|it| !holds(&it.id));
    let field = match quiz.questions.iter().position(|question| fails(&question.picture)) {
        Some(index) => format!("questions[{index}].picture"),
        None if fails(&quiz.cover) => "cover".into(),
        None => return Ok(()),
    };
    Err(Fault::new(field, Problem::UnknownPicture))
}

/// An id goes into an address on players' pages.
pub fn check_ids(quiz: &QuizDraft) -> Result<(), Fault> {
    check_each(quiz, is_id)
}

pub async fn require_stored(database: &Database, quiz: &QuizDraft) -> Result<(), Refusal> {
    let stored = sizes(database, quiz).await?;
    Ok(check_each(quiz, |id| stored.contains_key(id)).map_err(|fault| fault.inside("quiz"))?)
}

/// Returns how many were dropped.
pub async fn drop_missing(
    database: &Database,
    quiz: &mut QuizDraft,
) -> Result<usize, StorageError> {
    let stored = sizes(database, quiz).await?;
    let slots = quiz.questions.iter_mut().map(|it| &mut it.picture).chain([&mut quiz.cover]);
    Ok(slots.filter_map(|slot| slot.take_if(|it| !stored.contains_key(&it.id))).count())
}

fn hold<'a>(
    insert: &'static str,
    holder: &str,
    pictures: impl Iterator<Item = &'a Picture>,
) -> impl Iterator<Item = Statement> {
    pictures.map(move |picture| Statement::new(insert).text(holder).text(&picture.id))
}

pub fn hold_for_quiz(id: &str, quiz: &QuizDraft, now: Millis) -> impl Iterator<Item = Statement> {
    // Only those that may be let go are stamped: SQLite rewrites a whole row, picture and all.
    let kept = Vec::from_iter(quiz.pictures().map(|picture| picture.id.as_str())).join(" ");
    let stamp = Statement::new(
        "UPDATE pictures SET held_at = $1
         WHERE id IN (SELECT picture_id FROM quiz_pictures WHERE quiz_id = $2) AND $3 NOT LIKE '%' || id || '%'",
    );
    let release = Statement::new("DELETE FROM quiz_pictures WHERE quiz_id = $1").text(id);
    let insert = "INSERT INTO quiz_pictures SELECT $1, id FROM pictures WHERE id = $2 ON CONFLICT DO NOTHING";
    [stamp.number(now).text(id).text(kept), release].into_iter().chain(hold(
        insert,
        id,
        quiz.pictures(),
    ))
}

pub fn hold_for_game(game: &str, quiz: &Quiz) -> impl Iterator<Item = Statement> {
    hold(
        "INSERT INTO game_pictures SELECT $1, id FROM pictures WHERE id = $2 ON CONFLICT DO NOTHING",
        game,
        quiz.pictures(),
    )
}

pub fn release_from_game(game: &str) -> Statement {
    Statement::new("DELETE FROM game_pictures WHERE room_id = $1").text(game)
}

/// A replaced picture is kept for an undo and takes no quota, so one quota's worth is all that is kept.
fn trim_unheld(uploader: UserId, max_bytes: usize) -> Statement {
    Statement::new(
        "DELETE FROM pictures WHERE id IN (SELECT id FROM (
             SELECT id, SUM(bytes) OVER (ORDER BY held_at DESC, id) AS so_far FROM pictures
             WHERE uploader_id = $1
                 AND id NOT IN (SELECT picture_id FROM quiz_pictures UNION SELECT picture_id FROM game_pictures)
         ) AS unheld WHERE so_far > $2)",
    )
    .number(uploader.0)
    .number(i64::try_from(max_bytes).unwrap_or(i64::MAX))
}

/// Deletes the pictures that nothing holds: those let go before `long_ago`, and those whose
/// uploader is gone.
pub fn sweep(long_ago: Millis) -> Statement {
    Statement::new(
        "DELETE FROM pictures WHERE (held_at < $1 OR uploader_id IS NULL)
             AND id NOT IN (SELECT picture_id FROM quiz_pictures UNION SELECT picture_id FROM game_pictures)",
    )
    .number(long_ago)
}
