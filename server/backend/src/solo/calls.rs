//! A player's calls.

use stihia_shared::Done;
use stihia_shared::account::UserId;
use stihia_shared::club::ClubError;
use stihia_shared::game::Timeline;
use stihia_shared::paging::{Page, Window};
use stihia_shared::quiz::content::Point;
use stihia_shared::refusal::Refusal;
use stihia_shared::solo::wire::{About, AnswerReply, Next, Row};
use stihia_shared::solo::{Command, Given, Solo, SoloError};

use crate::{Call, judge};

/// Either the reply, or the club whose leave a newcomer needs first.
type Entry = Result<Next, String>;

fn next(timeline: &mut Timeline<Solo>, user: UserId) -> Result<Next, Refusal> {
    timeline.apply(Command::Next { user })?;
    timeline.game().next_view(user, timeline.now())
}

impl Call {
    pub async fn get_solo(&self, key: String) -> Result<About, Refusal> {
        let (backend, by, lang) = (&self.backend, self.caller().await?, self.lang());
        let look = move |it: &mut Timeline<Solo>| {
            Ok((it.game().about(by.id, lang), it.game().setup().club.clone()))
        };
        let (mut about, club) = backend.in_solo(&key, look).await?;
        about.url = about.is_host.then(|| self.solo_url(&key, by)).transpose()?;
        if let Some(club) = club {
            let standing = backend.standing_in(&club, by.id).await?;
            about.club = standing.is_member().then_some(club);
            if standing.is_removed() {
                return Err(ClubError::Removed.into());
            }
        }
        Ok(about)
    }

    pub async fn solo_next(&self, key: String) -> Result<Next, Refusal> {
        let (backend, user) = (&self.backend, self.caller().await?.id);
        let entry =
            backend.in_solo(&key, move |timeline| match timeline.game().setup().club.clone() {
                Some(club) if !timeline.game().has_attempt(user) => Ok(Entry::Err(club)),
                _ => next(timeline, user).map(Entry::Ok),
            });
        match entry.await? {
            Ok(next) => Ok(next),
            Err(club) if backend.standing_in(&club, user).await?.is_removed() => {
                Err(ClubError::Removed.into())
            }
            Err(_) => backend.in_solo(&key, move |timeline| next(timeline, user)).await,
        }
    }

    pub async fn solo_answer(
        &self,
        key: String,
        index: usize,
        options: Option<Vec<usize>>,
        text: Option<String>,
        point: Option<Point>,
    ) -> Result<AnswerReply, Refusal> {
        let user = self.caller().await?.id;
        let mut given = match (options.unwrap_or_default(), text, point) {
            (options, Some(text), _) if options.is_empty() => {
                judge::load().await;
                Given::Text { text: text.trim().into(), fits: None }
            }
            (options, _, Some(point)) if options.is_empty() => Given::Point(point),
            (options, ..) => Given::Options(options),
        };
        let answer = move |timeline: &mut Timeline<Solo>| {
            if let Given::Text { text, fits } = &mut given {
                let (question, _) = timeline.game().open_question(user, index)?;
                *text = judge::guess_in_digits(question, text).unwrap_or_else(|| text.clone());
                *fits = judge::verdict(question, text);
            }
            timeline.apply(Command::Answer { user, index, given })?;
            timeline.game().answer_reply(user)
        };
        self.backend.in_solo(&key, answer).await
    }

    /// A club's names are only for its members, and for those who have played among them.
    pub async fn solo_table(
        &self,
        key: String,
        offset: Option<usize>,
        limit: Option<usize>,
    ) -> Result<Page<Row>, Refusal> {
        let (backend, user) = (&self.backend, self.caller().await?.id);
        let look = move |timeline: &mut Timeline<Solo>| {
            let solo = timeline.game();
            Ok((
                solo.table(Window::new(offset, limit)),
                solo.setup().club.clone().filter(|_| !solo.has_attempt(user)),
            ))
        };
        let (mut page, club) = backend.in_solo(&key, look).await?;
        if let Some(club) = club
            && !backend.standing_in(&club, user).await?.is_member()
        {
            return Err(SoloError::PlayersOnly.into());
        }
        let names = backend.names(page.items.iter().map(|it| it.id).collect()).await?;
        page.items.iter_mut().for_each(|row| row.name = names.of(row.id));
        Ok(page)
    }

    pub async fn close_solo(&self, key: String) -> Result<Done, Refusal> {
        let user = self.caller().await?.id;
        self.backend
            .in_solo(&key, move |timeline| timeline.apply(Command::Close { user }))
            .await
            .map(|()| Done {})
    }
}
