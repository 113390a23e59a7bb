//! Warns a host of the questions that their clubs have had, in these words or in others.

use std::collections::HashMap;
use std::sync::Arc;

use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::quiz::content::Question;
use stihia_shared::quiz::wire::{Heard, HeardQuestion, HeardQuestions};
use stihia_shared::refusal::Refusal;

use crate::blocking::off_thread;
use crate::quiz::gist::{Gist, Lookalikes};
use crate::storage::StorageError;
use crate::{Backend, Call};

impl Call {
    pub async fn heard_questions(&self, id: String) -> Result<HeardQuestions, Refusal> {
        let host = self.caller().await?.id;
        let items = self.draft_of(host, &id).await?.questions.into_iter().enumerate();
        let finished = items.filter(|(_, it)| it.kind.is_scored() && it.check().is_ok());
        let (places, questions): (Vec<_>, Vec<_>) =
            finished.map(|(index, it)| ((index, it.text.clone()), Question::from(it))).unzip();
        let heard = places.into_iter().zip(self.backend.heard_by_clubs(host, questions).await?);
        let heard = heard.filter(|(_, it)| !it.is_empty());
        Ok(HeardQuestions {
            questions: heard
                .map(|((index, text), heard)| HeardQuestion { index, text, heard })
                .collect(),
        })
    }
}

impl Backend {
    /// For each question. Only a club's hosts are told: a member could try out their guesses.
    pub(crate) async fn heard_by_clubs(
        &self,
        host: UserId,
        questions: Vec<Question>,
    ) -> Result<Vec<Vec<Heard>>, StorageError> {
        let (mut heard, questions) = (vec![Vec::new(); questions.len()], Arc::new(questions));
        for club in self.clubs_of(host).await? {
            if questions.is_empty() || !self.standing_in(&club, host).await?.is_host() {
                continue;
            }
            // As one text, since ten thousand rows take long to come over.
            let query = sqlx::query_as::<_, (String, String)>(
                "SELECT name, COALESCE((SELECT string_agg(fingerprint || ' ' || CAST(played_at AS TEXT) || ' ' || gist, ',')
                    FROM played_questions WHERE club_id = $1), '') FROM clubs WHERE id = $1",
            );
            let (club_name, played) = query.bind(&club).fetch_one(self.database.pool()).await?;
            let questions = questions.clone();
            for (all, found) in
                heard.iter_mut().zip(off_thread(move || Ok(last_heard(&played, &questions))).await?)
            {
                all.extend(found.map(|(at, reworded)| Heard {
                    club: club.clone(),
                    club_name: club_name.clone(),
                    at,
                    reworded,
                }));
            }
        }
        Ok(heard)
    }
}

/// When, and whether it was in other words.
fn last_heard(played: &str, questions: &[Question]) -> Vec<Option<(Millis, bool)>> {
    let gists = Vec::from_iter(questions.iter().map(Gist::of));
    let (lookalikes, mut exact, mut reworded) =
        (Lookalikes::among(&gists), HashMap::new(), vec![None; gists.len()]);
    for mut row in played.split(',').map(|it| it.splitn(3, ' ')) {
        if let (Some(fingerprint), Some(Ok(at)), Some(gist)) =
            (row.next(), row.next().map(str::parse::<Millis>), row.next())
        {
            exact.insert(fingerprint, at);
            for index in lookalikes.of_stored(gist) {
                reworded[index] = reworded[index].max(Some((at, true)));
            }
        }
    }
    let find = |(question, reworded): (&Question, _)| {
        exact.get(&*question.fingerprint()).map(|&at| (at, false)).or(reworded)
    };
    questions.iter().zip(reworded).map(find).collect()
}
