//! A host's library, pictures and account, on a real database with a clock that the test moves.

#![allow(clippy::unwrap_used)]

mod account;
mod arena;
mod library;
mod pictures;
mod pixel;
#[path = "../scratch/mod.rs"]
mod scratch;

use std::net::Ipv4Addr;
use std::sync::Arc;

use scratch::Scratch;
use serde_json::json;
use stihia_backend::{Backend, Call, Clock, Config, Hosting, Visitor};
use stihia_shared::account::UserId;
use stihia_shared::quiz::content::QuizDraft;
use stihia_shared::text::Lang;

const DAY_MS: i64 = 24 * 3_600_000;

struct Site {
    backend: Arc<Backend>,
    clock: Clock,
    scratch: Scratch,
}

impl Site {
    async fn start(hosting: Hosting) -> Self {
        Self::open(Scratch::new(), Clock::default(), hosting).await
    }

    async fn restart_after(self, outage: i64) -> Self {
        self.backend.database().close().await;
        self.clock.skip(outage);
        Self::open(self.scratch, self.clock, Hosting::default()).await
    }

    async fn open(scratch: Scratch, clock: Clock, hosting: Hosting) -> Self {
        let config = Config {
            database: scratch.url.clone(),
            clock: clock.clone(),
            hosting,
            no_rate_limit: true,
            ..Config::default()
        };
        Self { backend: Backend::start(config).await.unwrap(), clock, scratch }
    }

    fn call(&self, token: Option<String>) -> Call {
        let origin = Some("https://quiz.example".into());
        Call::new(
            self.backend.clone(),
            Visitor { address: Ipv4Addr::LOCALHOST.into(), token, lang: Lang::En, origin },
        )
    }

    async fn guest(&self, name: &str) -> (Call, UserId) {
        let account = self.call(None).sign_in_guest(name.into()).await.unwrap();
        (self.call(Some(account.token)), account.user.id)
    }

    async fn days_pass(&self, days: i64) {
        self.clock.skip(days * DAY_MS);
        self.backend.sweep().await.unwrap();
    }
}

fn quiz(title: &str) -> QuizDraft {
    let question =
        json!({"text": "Где живёт нерпа?", "options": ["Байкал", "Ладога"], "correct": [0]});
    serde_json::from_value(json!({"title": title, "questions": [question]})).unwrap()
}

async fn save(host: &Call, quiz: QuizDraft) -> String {
    host.save_quiz(quiz, None, None, None).await.unwrap().id
}

fn key_of(url: &str) -> String {
    url.rsplit(['/', '#']).next().unwrap().into()
}
