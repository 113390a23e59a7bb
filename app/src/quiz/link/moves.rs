//! The calls that change the game. Each is sent until the server has decided on it, which is safe
//! because a repeat changes nothing.

use futures::StreamExt;
use futures::channel::mpsc;
use futures::future::LocalBoxFuture;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::quiz::Skill;
use stihia_shared::quiz::wire::{Outcome, State};
use stihia_shared::refusal::ErrorCode;

use super::Room;
use crate::api::{self, Failure, RESEND_MS};
use crate::browser::release::Hold;
use crate::browser::telegram;

/// A player's answer: options, or for a typed kind, text.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Given {
    pub options: Vec<usize>,
    pub text: Option<String>,
}

pub(super) type Move = LocalBoxFuture<'static, ()>;

impl Room {
    /// Makes a call whose reply is the new state. Such calls go out one at a time, so that a
    /// repeat of an earlier choice cannot overtake a later one.
    pub fn act<F>(self, call: impl Fn(String) -> F + 'static)
    where
        F: Future<Output = Result<State, Failure>> + 'static,
    {
        self.enqueue_state_call(Box::new(move |game| Box::pin(call(game))));
    }

    /// Not generic, so that it is compiled once.
    fn enqueue_state_call(
        self,
        call: Box<dyn Fn(String) -> LocalBoxFuture<'static, Result<State, Failure>>>,
    ) {
        let queued = Box::pin(async move {
            if let Some(state) = self.insist(call).await {
                self.adopt(state);
            }
        });
        self.queue.try_with_value(|queue| queue.unbounded_send(queued));
    }

    pub(super) async fn keep_moving(queued: mpsc::UnboundedReceiver<Move>) {
        queued.for_each(|next| next).await;
    }

    pub fn answer(self, index: usize, given: Given, on_refused: impl FnOnce() + 'static) {
        self.tasks.spawn(async move {
            let Given { options, text } = given;
            let call = |game| api::answer(game, index, Some(options.clone()), text.clone());
            let Some(reply) = self.insist(call).await else { return on_refused() };
            self.mirror.update(|mirror| mirror.record_answer(index, &options, text));
            let Some(correct) = reply.correct else { return telegram::vibrate("medium") };
            telegram::vibrate(if correct { "success" } else { "error" });
            self.rank.update(|rank| {
                // With an outcome it is already this answer's, or the close's, which is later.
                let awaited = rank.as_mut().filter(|it| {
                    it.index < Some(index) || (it.index == Some(index) && it.outcome.is_none())
                });
                if let Some(rank) = awaited {
                    rank.index = Some(index);
                    rank.outcome = Some(if correct { Outcome::Right } else { Outcome::Wrong });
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
            self.insist(|game| api::play_skill(game, index, skill)).await;
            self.refresh.ring();
        });
    }

    pub fn leave(self, then: impl FnOnce() + 'static) {
        self.tasks.spawn(async move {
            self.leaving.set_value(true);
            // It is refused only if the player is already out.
            self.insist(api::leave).await;
            then();
        });
    }

    /// `None` if the move was refused, which it explains.
    async fn insist<T, F: Future<Output = Result<T, Failure>>>(
        self,
        call: impl Fn(String) -> F,
    ) -> Option<T> {
        let _no_reload = Hold::new();
        let reply = loop {
            match call(self.id()).await {
                Err(failure) if failure.is_passing() => {
                    self.refresh.ring();
                    TimeoutFuture::new(RESEND_MS).await;
                }
                decided => break decided,
            }
        };
        self.moves.update_value(|moves| *moves += 1);
        let explain = |Failure(error): &Failure| {
            // A repeat of something that worked: the fetched state says it best.
            let repeat = matches!(
                error.code,
                ErrorCode::AlreadyAnswered | ErrorCode::SkillUsed | ErrorCode::WrongPhase
            );
            self.toast.set((!repeat).then(|| error.message.clone()));
            self.refresh.ring();
        };
        reply.inspect_err(explain).ok()
    }
}
