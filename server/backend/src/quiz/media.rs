//! What pictures and clips have in common. Each takes room in its uploader's quota, and is kept while
//! a quiz or a running game holds it.

use std::collections::BTreeMap;

use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::quiz::content::{Clip, Picture, QuizDraft};
use stihia_shared::refusal::{Fault, Problem, Refusal};

use super::bundled;
use super::recording::Recording;
use crate::Backend;
use crate::ids::is_id;
use crate::storage::{Database, Statement, StorageError};

const UNKNOWN_CLIP: Problem = Problem::Unfit {
    ru: "такой записи нет, загрузите её заново",
    en: "is not on this server, so upload it again",
};
const PAST_THE_END: Problem = Problem::Unfit {
    ru: "отрывок выходит за конец записи",
    en: "the part that plays runs past the end of the recording",
};

#[derive(Clone, Copy)]
pub struct Upload {
    /// What it takes of a quota.
    pub bytes: i64,
    /// `None` for a picture.
    pub recording: Option<Recording>,
}

/// Those of a quiz's pictures and clips that this server has, by id.
pub struct Uploads(pub BTreeMap<String, Upload>);

impl Uploads {
    pub async fn of(database: &Database, quiz: &QuizDraft) -> Result<Self, StorageError> {
        Self::among(database, quiz.media_ids().collect()).await
    }

    pub async fn among(database: &Database, ids: Vec<&str>) -> Result<Self, StorageError> {
        let mut found = BTreeMap::new();
        for id in ids.into_iter().filter(|id| is_id(id)) {
            if !found.contains_key(id) {
                found.extend(find(database, id).await?.map(|upload| (id.into(), upload)));
            }
        }
        Ok(Self(found))
    }

    pub fn recording(&self, clip: &Clip) -> Option<Recording> {
        self.0.get(&clip.id)?.recording
    }

    pub fn has_picture(&self, picture: &Picture) -> bool {
        self.0.get(&picture.id).is_some_and(|it| it.recording.is_none())
    }

    fn problem_with(&self, clip: &Clip) -> Option<Problem> {
        let Some(recording) = self.recording(clip) else { return Some(UNKNOWN_CLIP) };
        (clip.to_ms > recording.duration_ms).then_some(PAST_THE_END)
    }

    pub fn require_all(&self, quiz: &QuizDraft) -> Result<(), Fault> {
        check_each(quiz, |it| self.has_picture(it), |it| self.problem_with(it))
    }

    /// For a game, which goes on without a picture but cannot without its tune.
    pub fn fill_in_clips(&self, quiz: &mut QuizDraft) -> Result<(), Fault> {
        check_each(quiz, |_| true, |it| self.problem_with(it))?;
        let clips = quiz.questions.iter_mut().flat_map(|it| [&mut it.clip, &mut it.reveal_clip]);
        for clip in clips.flatten() {
            clip.kind = self.recording(clip).map_or(clip.kind, |it| it.kind);
        }
        Ok(())
    }

    pub fn drop_missing(&self, quiz: &mut QuizDraft) {
        quiz.cover.take_if(|it| !self.has_picture(it));
        quiz.questions
            .iter_mut()
            .for_each(|item| item.replace_media(|id| self.0.contains_key(id).then(|| id.into())));
    }
}

async fn find(database: &Database, id: &str) -> Result<Option<Upload>, StorageError> {
    if let Some(file) = bundled::media::find(id) {
        return Ok(Some(Upload { bytes: 0, recording: file.recording }));
    }
    let query = sqlx::query_as::<_, (i64, Option<i64>, Option<Millis>)>(
        "SELECT bytes, is_video, duration_ms FROM media LEFT JOIN clips ON clips.id = media.id
         WHERE media.id = $1 AND (clips.id IS NULL OR (source_id IS NULL AND file_id IS NOT NULL))",
    );
    Ok(query.bind(id).fetch_optional(database.pool()).await?.map(|(bytes, is_video, duration)| {
        Upload { bytes, recording: is_video.zip(duration).map(Recording::from_columns) }
    }))
}

fn check_each(
    quiz: &QuizDraft,
    has_picture: impl Fn(&Picture) -> bool,
    problem_with: impl Fn(&Clip) -> Option<Problem>,
) -> Result<(), Fault> {
    for (index, item) in quiz.questions.iter().enumerate() {
        let pictures = item.pictures().filter(|(_, it)| !has_picture(it));
        let pictures = pictures.map(|(field, _)| (field, Problem::UnknownPicture));
        let clips = item.clips().filter_map(|(field, it)| Some((field, problem_with(it)?)));
        if let Some((field, problem)) = pictures.chain(clips).next() {
            return Err(Fault::new(format!("quiz.questions[{index}].{field}"), problem));
        }
    }
    match quiz.cover.as_ref().is_none_or(has_picture) {
        true => Ok(()),
        false => Err(Fault::new("quiz.cover", Problem::UnknownPicture)),
    }
}

/// An id goes into an address on players' pages.
pub fn check_ids(quiz: &QuizDraft) -> Result<(), Fault> {
    check_each(quiz, |it| is_id(&it.id), |it| (!is_id(&it.id)).then_some(UNKNOWN_CLIP))
}

impl Backend {
    pub(super) async fn require_quota(&self, user: UserId, bytes: usize) -> Result<(), Refusal> {
        let max_bytes = self.config.hosting.quota.bytes;
        if self.used(user).await?.bytes + bytes > max_bytes {
            return Err(Refusal::OutOfSpace { max_bytes });
        }
        self.require_server_space(user, bytes).await
    }

    /// A clip has no `jpeg`, and brings the row that describes it.
    pub(super) async fn add_media(
        &self,
        uploader: UserId,
        id: &str,
        bytes: usize,
        jpeg: Vec<u8>,
        clip: Option<Statement>,
    ) -> Result<(), Refusal> {
        let _alone = self.quota_lock.lock().await;
        self.require_quota(uploader, bytes).await?;
        let insert = Statement::new(
            "INSERT INTO media (id, uploader_id, bytes, created_at, held_at, jpeg) VALUES ($1, $2, $3, $4, $4, $5)",
        );
        let insert = insert.text(id).number(uploader.0).number(bytes as i64);
        let insert = insert.number(self.config.clock.now()).bytes(jpeg);
        let statements = [Some(insert), clip, Some(self.trim_unheld(uploader))];
        Ok(self.database.commit(statements.into_iter().flatten().collect()).await?)
    }

    /// What was replaced is kept for an undo and takes no quota, so one quota's worth is all that is kept.
    pub(super) fn trim_unheld(&self, uploader: UserId) -> Statement {
        Statement::new(
            "DELETE FROM media WHERE id IN (SELECT id FROM (
                 SELECT id, SUM(bytes) OVER (ORDER BY held_at DESC, id) AS so_far FROM media
                 WHERE uploader_id = $1
                     AND id NOT IN (SELECT media_id FROM quiz_media UNION SELECT media_id FROM game_media)
             ) AS unheld WHERE so_far > $2)",
        )
        .number(uploader.0)
        .number(i64::try_from(self.config.hosting.quota.bytes).unwrap_or(i64::MAX))
    }

    /// After pictures or clips may have been deleted.
    pub(crate) fn forget_shown_media(&self) {
        self.shown_pictures.clear();
        self.clips.forget_shown();
    }
}

pub fn hold_for_quiz(id: &str, quiz: &QuizDraft, now: Millis) -> impl Iterator<Item = Statement> {
    // Only those that may be let go are stamped: SQLite rewrites a whole row, picture and all.
    let kept = Vec::from_iter(quiz.media_ids()).join(" ");
    let stamp = Statement::new(
        "UPDATE media SET held_at = $1
         WHERE id IN (SELECT media_id FROM quiz_media WHERE quiz_id = $2) AND $3 NOT LIKE '%' || id || '%'",
    );
    let release = Statement::new("DELETE FROM quiz_media WHERE quiz_id = $1").text(id);
    let insert =
        "INSERT INTO quiz_media SELECT $1, id FROM media WHERE id = $2 ON CONFLICT DO NOTHING";
    let holds = quiz.media_ids().map(move |media| Statement::new(insert).text(id).text(media));
    [stamp.number(now).text(id).text(kept), release].into_iter().chain(holds)
}

pub fn hold_for_game(game: &str, media: &str) -> Statement {
    let insert =
        "INSERT INTO game_media SELECT $1, id FROM media WHERE id = $2 ON CONFLICT DO NOTHING";
    Statement::new(insert).text(game).text(media)
}

pub fn release_from_game(game: &str) -> [Statement; 2] {
    ["DELETE FROM game_media WHERE room_id = $1", "DELETE FROM game_clips WHERE room_id = $1"]
        .map(|delete| Statement::new(delete).text(game))
}

/// Deletes what nothing holds, if it was let go before `long_ago` or its uploader is gone.
pub fn sweep(long_ago: Millis) -> Statement {
    Statement::new(
        "DELETE FROM media WHERE (held_at < $1 OR uploader_id IS NULL)
             AND id NOT IN (SELECT media_id FROM quiz_media UNION SELECT media_id FROM game_media)",
    )
    .number(long_ago)
}
