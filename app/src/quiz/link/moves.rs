//! The calls that change the game.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::quiz::Skill;
use stihia_shared::quiz::wire::{Outcome, State};
use stihia_shared::refusal::ErrorCode;

use super::Room;
use crate::api::{self, Failure};

/// Speed earns points, so a failed answer is sent again sooner than any other call.
const RESEND_MS: u32 = 400;

impl Room {
    /// Makes a call whose reply is the new state.
    pub fn act<F>(self, call: impl FnOnce(String) -> F)
    where
        F: Future<Output = Result<State, Failure>> + 'static,
    {
        let reply = Box::pin(call(self.id()));
        self.tasks.spawn(async move {
            if let Some(state) = self.settle(reply.await) {
                self.adopt(state);
            }
        });
    }

    /// Sends an answer until the server has decided on it. A repeat is safe: only one counts.
    pub fn answer(self, index: usize, options: Vec<usize>, on_refused: impl FnOnce() + 'static) {
        self.tasks.spawn(async move {
            let reply = loop {
                match api::answer(self.id(), index, options.clone()).await {
                    Err(failure) if failure.is_passing() => {
                        self.refresh.ring();
                        TimeoutFuture::new(RESEND_MS).await;
                    }
                    decided => break decided,
                }
            };
            let Some(reply) = self.settle(reply) else { return on_refused() };
            self.mirror.update(|mirror| mirror.record_answer(index, &options));
            self.rank.update(|rank| {
                // With an outcome it is already this answer's, or the close's, which is later.
                let awaited = rank.as_mut().filter(|it| {
                    it.index < Some(index) || (it.index == Some(index) && it.outcome.is_none())
                });
                if let Some(rank) = awaited {
                    rank.index = Some(index);
                    rank.outcome =
                        Some(if reply.correct { Outcome::Right } else { Outcome::Wrong });
                    rank.breakdown = reply.breakdown;
                }
            });
            if self.rank.read_untracked().is_none() {
                self.refresh.ring();
            }
        });
    }

    pub fn play_skill(self, index: usize, skill: Skill) {
        self.tasks.spawn(async move {
            self.settle(api::play_skill(self.id(), index, skill).await);
            self.refresh.ring();
        });
    }

    pub fn leave(self, then: impl FnOnce() + 'static) {
        self.tasks.spawn(async move {
            if self.settle(api::leave(self.id()).await).is_some() {
                then();
            }
        });
    }

    /// Counts a move that went through, and explains one that did not.
    fn settle<T>(self, reply: Result<T, Failure>) -> Option<T> {
        self.moves.update_value(|moves| *moves += 1);
        let explain = |Failure(error): &Failure| {
            // A repeat of something that worked: the fetched state says it best.
            let repeat = matches!(error.code, ErrorCode::AlreadyAnswered | ErrorCode::WrongPhase);
            self.toast.set((!repeat).then(|| error.message.clone()));
            self.refresh.ring();
        };
        reply.inspect_err(explain).ok()
    }
}
