//! The list that `/quiz` posts. It is stored until its host picks from it, which works once.

use stihia_backend::club::Date;
use stihia_backend::storage::{Database, Statement, StorageError};
use stihia_backend::telegram::{Button, Press, Wording};
use stihia_shared::Millis;
use stihia_shared::account::{User, UserId};
use stihia_shared::chat::{ChatId, Venue};
use stihia_shared::quiz::bundled::Bundled;
use stihia_shared::quiz::text::telegram as t;
use stihia_shared::quiz::wire::QuizCard;
use stihia_shared::text::Lang;
use stihia_shared::text::markup::{bold, shortened};
use stihia_shared::text::numbers::QUESTIONS;

use super::MENU_BUTTON;

const PAGE_SIZE: usize = 6;
/// What a button shows on a phone, beside the number of questions.
const TITLE_CHARS: usize = 28;

pub struct Menu {
    /// That of the update which asked for it.
    pub id: i64,
    pub venue: Venue,
    pub host: UserId,
    pub search: String,
    pub date: Option<Date>,
}

type Columns = (Option<i64>, i64, String, Option<Millis>, i64);

pub enum Choice<'a> {
    Quiz(&'a str),
    Page(usize),
    Cancel,
}

impl<'a> Choice<'a> {
    /// The id of the menu, and what was pressed in it.
    pub fn read(data: &'a str) -> Option<(i64, Self)> {
        let (menu, choice) = data.split_once(':')?;
        let choice = match choice.split_once(':')? {
            ("q", id) => Self::Quiz(id),
            ("p", page) => Self::Page(page.parse().ok()?),
            ("x", "") => Self::Cancel,
            _ => return None,
        };
        Some((menu.parse().ok()?, choice))
    }
}

impl Menu {
    pub async fn find(
        database: &Database,
        id: i64,
        chat: ChatId,
    ) -> Result<Option<Self>, StorageError> {
        let query = sqlx::query_as(
            "SELECT topic, host_id, search, starts_at, is_weekly FROM quiz_menus WHERE id = $1 AND chat_id = $2",
        );
        let row: Option<Columns> =
            query.bind(id).bind(chat.0).fetch_optional(database.pool()).await?;
        Ok(row.map(|(topic, host, search, starts_at, is_weekly)| {
            let venue = Venue { chat, topic: topic.and_then(|it| it.try_into().ok()) };
            let date = starts_at.map(|starts_at| Date { starts_at, is_weekly: is_weekly != 0 });
            Self { id, venue, host: UserId(host), search, date }
        }))
    }

    pub fn store(&self, now: Millis) -> Statement {
        Statement::new("INSERT INTO quiz_menus (id, chat_id, topic, host_id, search, created_at, starts_at, is_weekly) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)")
            .number(self.id)
            .number(self.venue.chat.0)
            .number(self.venue.topic.map(i64::from))
            .number(self.host.0)
            .text(&self.search)
            .number(now)
.number(self.date.map(|it| it.starts_at))
.number(i64::from(self.date.is_some_and(|it| it.is_weekly)))
    }

    pub fn close(&self) -> Statement {
        Statement::new("DELETE FROM quiz_menus WHERE id = $1").number(self.id)
    }

    /// The host's own quizzes, and then the bundled ones unless this is a search. `note` says what
    /// the game will be to the club.
    pub fn page(
        &self,
        lang: Lang,
        host: &User,
        note: Option<String>,
        own: &[QuizCard],
        page: usize,
    ) -> Wording {
        let mut quizzes = Vec::from_iter(
            own.iter().map(|it| (it.id.clone(), it.title.as_str(), it.question_count)),
        );
        if self.search.is_empty() {
            quizzes.extend(
                Bundled::ALL.map(|it| (it.quiz_id(lang), it.title(lang), it.question_count())),
            );
        }
        let last = quizzes.len().saturating_sub(1) / PAGE_SIZE;
        let page = page.min(last);
        let row = |(id, title, count): (String, &str, usize)| {
            vec![self.button(
                format!("{} · {}", shortened(title, TITLE_CHARS), QUESTIONS.count(lang, count)),
                Choice::Quiz(&id),
            )]
        };
        let mut buttons =
            Vec::from_iter(quizzes.into_iter().skip(page * PAGE_SIZE).take(PAGE_SIZE).map(row));
        let controls = [
            (page > 0).then(|| self.button(t::earlier(lang), Choice::Page(page - 1))),
            Some(self.button(t::cancel(lang), Choice::Cancel)),
            (page < last).then(|| self.button(t::later(lang), Choice::Page(page + 1))),
        ];
        buttons.push(controls.into_iter().flatten().collect());
        let mut lines = vec![t::pick(lang, bold(&host.name))];
        lines.extend(note);
        lines.extend(own.is_empty().then(|| t::only_bundled(lang).into()));
        Wording { html: lines.join("\n"), buttons }
    }

    fn button(&self, label: impl Into<String>, choice: Choice) -> Button {
        let choice = match choice {
            Choice::Quiz(id) => format!("q:{id}"),
            Choice::Page(page) => format!("p:{page}"),
            Choice::Cancel => "x:".into(),
        };
        Button {
            label: label.into(),
            press: Press::Callback { data: format!("{MENU_BUTTON}:{}:{choice}", self.id) },
        }
    }
}
