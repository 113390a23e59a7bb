//! The calls that change the game. Each is sent until the server has decided on it, which is safe
//! because a repeat changes nothing.

use futures::StreamExt;
use futures::channel::mpsc;
use futures::future::LocalBoxFuture;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::quiz::Skill;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::{Moment, Phase, State};
use stihia_shared::refusal::ErrorCode;

use super::{GameClient, Given};
use crate::api::{self, Failure, RESEND_MS, line};
use crate::browser::release::Hold;
use crate::browser::{PendingLook, telegram};
use crate::lang;

pub(super) type Move = LocalBoxFuture<'static, ()>;

impl GameClient {
    /// Makes a call whose reply is the new state. Such calls go out one at a time, so that a
    /// repeat of an earlier choice cannot overtake a later one.
    pub fn act<F>(self, call: impl Fn(String) -> F + 'static)
    where
        F: Future<Output = Result<State, Failure>> + 'static,
    {
        self.enqueue_state_call(Box::new(move |game| Box::pin(call(game))));
    }

    /// The same for a move that is meant only for this point of the game, however late it arrives.
    pub fn act_now<F>(self, call: fn(String, Option<Phase>, Option<usize>) -> F)
    where
        F: Future<Output = Result<State, Failure>> + 'static,
    {
        let Moment { phase, index } = self.peek(State::moment);
        self.act(move |game| call(game, phase, index));
    }

    /// Not generic, so that it is compiled once.
    fn enqueue_state_call(
        self,
        call: Box<dyn Fn(String) -> LocalBoxFuture<'static, Result<State, Failure>>>,
    ) {
        let pending = PendingLook::on_pressed_control();
        let queued = Box::pin(async move {
            let _pending = pending;
            match self.insist(call).await {
                Ok(state) => self.adopt(state.into()),
                Err(failure) => self.explain(&failure),
            }
        });
        self.queue.try_with_value(|queue| queue.unbounded_send(queued));
    }

    pub(super) async fn keep_moving(queued: mpsc::UnboundedReceiver<Move>) {
        queued.for_each(|next| next).await;
    }

    pub fn answer(self, index: usize, given: Given, on_refused: impl FnOnce() + 'static) {
        let number = self.peek(|state| state.question.as_ref()?.number);
        self.tasks.spawn(async move {
            let call = |game| {
                api::answer(
                    game,
                    index,
                    Some(given.options.clone()),
                    given.text.clone(),
                    given.point,
                )
            };
            let reply = match self.insist(call).await {
                Ok(reply) => reply,
                Err(failure) => {
                    self.explain_unanswered(index, number, &failure);
                    return on_refused();
                }
            };
            telegram::vibrate(
                reply.correct.map_or("medium", |it| if it { "success" } else { "error" }),
            );
            self.mirror.update(|mirror| mirror.record_answer(index, given, reply));
            if self.rank.read_untracked().is_none() {
                self.refresh.notify();
            }
        });
    }

    pub fn play_skill(self, index: usize, skill: Skill) {
        if self.pending_skill.try_update(|pending| *pending.get_or_insert(skill)) != Some(skill) {
            return;
        }
        self.tasks.spawn(async move {
            let reply = self.insist(|game| api::play_skill(game, index, skill)).await;
            if reply.is_err() || !line::is_healthy() {
                self.refresh.notify();
            }
            match reply {
                Err(failure) if failure.0.code != ErrorCode::SkillUsed => {
                    self.toast.set(Some(t::skill_refused(
                        lang(),
                        skill.name(lang()),
                        failure.text(),
                    )));
                }
                _ => self.mirror.update(|mirror| mirror.record_skill(index, skill)),
            }
            self.pending_skill.set(None);
        });
    }

    pub fn leave(self, then: impl FnOnce() + 'static) {
        self.tasks.spawn(async move {
            self.leaving.set_value(true);
            // It is refused only if the player is already out.
            let _left = self.insist(api::leave).await;
            then();
        });
    }

    /// Sends the call until the server has decided on it.
    async fn insist<T, F: Future<Output = Result<T, Failure>>>(
        self,
        call: impl Fn(String) -> F,
    ) -> Result<T, Failure> {
        let _no_reload = Hold::new();
        let reply = loop {
            match call(self.id()).await {
                Err(failure) if failure.is_passing() => {
                    self.refresh.notify();
                    TimeoutFuture::new(RESEND_MS).await;
                }
                decided => break decided,
            }
        };
        self.moves.update_value(|moves| *moves += 1);
        self.toast.set(None);
        reply
    }

    /// A move for a point of the game that has passed needs no word: the fetched state says it best.
    fn explain(self, failure: &Failure) {
        self.toast.set((failure.0.code != ErrorCode::WrongPhase).then(|| failure.text()));
        self.refresh.notify();
    }

    fn explain_unanswered(self, index: usize, number: Option<usize>, failure: &Failure) {
        let is_on_screen = self.peek(|state| state.moment().index == Some(index));
        match failure.0.code {
            ErrorCode::AlreadyAnswered => {}
            ErrorCode::QuestionClosed if is_on_screen => self.late.set(Some(index)),
            ErrorCode::QuestionClosed => self.toast.set(number.map(|it| t::late_for(lang(), it))),
            _ => self.toast.set(Some(failure.text())),
        }
        self.refresh.notify();
    }
}
