//! One attempt as the page follows it. The server has all of it, so a reload loses nothing.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::Millis;
use stihia_shared::quiz::wire::QuestionView;
use stihia_shared::refusal::ErrorCode;
use stihia_shared::server_clock::ServerClock;
use stihia_shared::solo::wire::About;

use crate::api::{Failure, RESEND_MS};
use crate::browser::release::Hold;
use crate::browser::{Tasks, local_time};
use crate::components::Submission;
use crate::quiz::client::Given;
use crate::solo::api;

#[derive(Clone)]
pub enum Screen {
    /// Before the first question, and after the last.
    Front,
    Question(Box<Asked>),
    Between,
}

#[derive(Clone)]
pub struct Asked {
    pub question: QuestionView,
    pub deadline: Millis,
    pub clock: ServerClock,
}

#[derive(Clone, Copy)]
pub struct SoloClient {
    key: StoredValue<String>,
    pub about: RwSignal<About>,
    pub screen: RwSignal<Screen>,
    /// Of the open question.
    pub deadline: RwSignal<Option<Millis>>,
    pub submission: Submission,
}

impl SoloClient {
    pub fn start(key: String, about: About) -> Self {
        let progress = about.progress.as_ref().filter(|it| it.finish.is_none());
        let (is_asking, screen) = (
            progress.is_some_and(|it| it.deadline.is_some()),
            progress.map_or(Screen::Front, |_| Screen::Between),
        );
        let client = Self {
            key: StoredValue::new(key),
            about: RwSignal::new(about),
            screen: RwSignal::new(screen),
            deadline: RwSignal::new(None),
            submission: Submission::here(),
        };
        if is_asking {
            client.submission.run(client.open_next());
        }
        client
    }

    pub fn key(self) -> String {
        self.key.get_value()
    }

    pub async fn open_next(self) -> Result<(), Failure> {
        let sent_at = local_time();
        let next = api::solo_next(self.key()).await?;
        let clock = ServerClock::measure(sent_at, next.server_time, local_time());
        match next.question.zip(next.deadline) {
            Some((question, deadline)) => {
                self.screen.set(Screen::Question(Asked { question, deadline, clock }.into()))
            }
            None => self.show_front().await?,
        }
        Ok(())
    }

    pub async fn show_front(self) -> Result<(), Failure> {
        self.about.set(api::get_solo(self.key()).await?);
        self.screen.set(Screen::Front);
        Ok(())
    }

    /// Shows how the attempt stands once this page's question is over, and says whether it is.
    pub async fn catch_up(self, index: usize) -> Result<bool, Failure> {
        let about = api::get_solo(self.key()).await?;
        let is_over = about.progress.as_ref().is_none_or(|it| it.done > index);
        if is_over {
            let screen = if about.closed { Screen::Front } else { Screen::Between };
            self.about.set(about);
            self.screen.set(screen);
        } else {
            self.deadline.set(about.progress.and_then(|it| it.deadline));
        }
        Ok(is_over)
    }

    /// An answer is sent until the server has decided, which is safe because only one counts.
    pub fn answer(
        self,
        tasks: Tasks,
        index: usize,
        Given { options, text, point }: Given,
        sent: RwSignal<bool>,
    ) {
        tasks.spawn(async move {
            let _no_reload = Hold::new();
            loop {
                let failure = match api::solo_answer(
                    self.key(),
                    index,
                    Some(options.clone()),
                    text.clone(),
                    point,
                )
                .await
                {
                    Ok(reply) => {
                        self.about.write().progress = Some(reply.progress);
                        self.submission.clear();
                        return self.screen.set(Screen::Between);
                    }
                    Err(failure) => failure,
                };
                let is_decided = matches!(
                    failure.0.code,
                    ErrorCode::AlreadyAnswered | ErrorCode::QuestionClosed
                );
                if is_decided && self.catch_up(index).await == Ok(true) {
                    return;
                }
                if !is_decided && !failure.is_passing() {
                    self.submission.error.set(Some(failure.text()));
                    return sent.set(false);
                }
                TimeoutFuture::new(RESEND_MS).await;
            }
        });
    }
}
