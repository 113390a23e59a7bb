//! The middle of the fight's screen: the question, the wait for the hits, and what they did.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::arena::text::fight as t;
use stihia_shared::arena::wire::{Asked, FightStage};
use stihia_shared::refusal::ErrorCode;

use super::{Bout, log, result};
use crate::api::RESEND_MS;
use crate::arena::api;
use crate::arena::pages::parts::{countdown, orb};
use crate::browser::release::Hold;
use crate::browser::{Erase, hold_taps};
use crate::lang;
use crate::quiz::client::Given;
use crate::quiz::pads::{Offer, PadClock, simple_pad, timed_pad};
use crate::quiz::parts::{Recap, Waiting, question_frame, question_picture, timer_ring};

#[derive(Clone, PartialEq)]
enum Scene {
    Question(u32, Asked),
    /// The round that the viewer played has ended.
    Hits(u32),
    Watching,
    Over,
}

pub fn play(bout: Bout) -> AnyView {
    let scene = bout.watch(|view| match (view.stage, view.question.clone()) {
        (FightStage::Over, _) => Scene::Over,
        (_, None) => Scene::Watching,
        (FightStage::Asking, Some(asked)) => Scene::Question(view.round, asked),
        (FightStage::Recap, Some(_)) => Scene::Hits(view.round),
    });
    let shown = move || {
        let scene = scene.get();
        untrack(|| match scene {
            Scene::Question(round, asked) => question(bout, round, asked),
            Scene::Hits(_) => view! { {result::round_result(bout)}{next_round(bout)} }.erase(),
            Scene::Watching => view! { {result::aside(bout)}{log::log_card(bout)} }.erase(),
            Scene::Over => {
                view! { {result::ending(bout)}{result::round_result(bout)}{log::log_card(bout)} }
                    .erase()
            }
        })
    };
    // A screen reader hears each question as it comes.
    let spoken = move || match scene.get() {
        Scene::Question(round, asked) => {
            format!("{}. {} {}", t::round(lang(), round), asked.text, asked.options.join(". "))
        }
        _ => String::new(),
    };
    view! { {shown}<p class="spoken" aria-live="polite">{spoken}</p> }.erase()
}

fn question(
    bout: Bout,
    round: u32,
    Asked { kind, text, options, picture: shown }: Asked,
) -> AnyView {
    // It comes unasked, maybe under a finger that was aimed at something else.
    hold_taps();
    let (lang, now, deadline) = (lang(), bout.link.now, bout.watch(|view| view.deadline));
    let answered = bout.watch(move |view| bout.own(view).is_some_and(|own| own.answered));
    // Once everyone has answered, the ring counts down to the hits.
    let ends_at = bout.watch(|view| view.closes_at);
    let left = Memo::new(move |_| ends_at.get().map(|at| (at - now.get()).max(0)));
    let ring = timer_ring(left, bout.watch(|view| view.round_ms).into());
    let answer = Callback::new(move |(given, sent)| send(bout, round, given, sent));
    let foot = move || {
        let (answered, options) = (answered.get(), options.clone());
        untrack(|| match answered {
            false => {
                let offer = Offer { kind, options, ..Offer::default() };
                let clock = PadClock { now, deadline, paused: false.into() };
                simple_pad(&offer).map(|pad| timed_pad(pad, offer, clock, answer)).erase()
            }
            true => sealed(bout, options),
        })
    };
    let heading = [t::round(lang, round), t::timeout_warning(lang).into()];
    let [title, note] = heading;
    view! { {question_frame((title, note.erase()), ring, text, question_picture(shown).erase())}{foot} }
        .erase()
}

/// An answer is sent until the server has decided, which is safe because only one counts.
fn send(bout: Bout, round: u32, Given { options, text, .. }: Given, sent: RwSignal<bool>) {
    let (link, fight) = (bout.link, bout.id());
    link.tasks.spawn(async move {
        let _no_reload = Hold::new();
        let refusal = loop {
            match api::arena_answer(fight.clone(), round, Some(options.clone()), text.clone()).await
            {
                Err(failure) if failure.is_passing() => TimeoutFuture::new(RESEND_MS).await,
                decided => {
                    break decided.err().filter(|it| it.0.code != ErrorCode::AlreadyAnswered);
                }
            }
        };
        if let Some(refusal) = refusal {
            sent.try_set(false);
            link.toast.set(Some(refusal.text()));
        }
        link.fight_news.notify();
    });
}

fn sealed(bout: Bout, options: Vec<String>) -> AnyView {
    let (lang, waits) = (lang(), bout.watch(|view| (view.awaited, view.closes_at.unwrap_or(0))));
    let given =
        bout.view.read_untracked().me.as_ref().map(|me| (me.options.clone(), me.text.clone()));
    let ((picks, text), left) =
        (given.unwrap_or_default(), countdown(bout.link.channel, move || waits.get().1));
    let wait = move || match waits.get().0 {
        0 => t::hits_in(lang, left.get()),
        awaited => t::awaiting(lang, awaited),
    };
    view! {
        <section class="card verdict sealed">
            <header>{orb("sword")}<h2>{t::answer_taken(lang)}</h2></header>
            <Recap is_key=false options picks text />
        </section>
        <p class="muted centred">{wait}</p>
    }
    .erase()
}

fn next_round(bout: Bout) -> AnyView {
    let (lang, fighting) = (lang(), bout.watch(move |view| bout.is_fighting(view)));
    let until = bout.watch(|view| view.deadline.unwrap_or(0));
    let left = countdown(bout.link.channel, move || until.get());
    let shown = move || match fighting.get() {
        true => {
            view! { <p class="muted centred">{move || t::next_round(lang, left.get())}</p> }.erase()
        }
        false => view! { {result::aside(bout)}<Waiting text=t::goes_on(lang) /> }.erase(),
    };
    shown.erase()
}
