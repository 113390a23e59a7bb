//! When the show plays which tune and which signal. All are off until someone turns them on.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::Millis;
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::text::show as t;
use stihia_shared::quiz::wire::{Phase, QuestionStatus, State};
use web_sys::AudioContext;

use super::music::{self, Signal, Tune};
use crate::browser::Tasks;
use crate::components::Icon;
use crate::lang;
use crate::quiz::client::GameClient;

const TICKING_S: Millis = 5;
/// Notes are booked this far ahead, which outlasts a slow frame and still lets a tune stop at once.
const BOOKED_S: f64 = 0.35;
const BOOKING_MS: u32 = 100;

/// A clip has the speakers to itself, and so has a host who is reading or explaining.
fn tune_of(state: &State) -> Option<&'static Tune> {
    match (state.phase, state.question.as_ref().filter(|it| it.current_clip().is_none())) {
        _ if state.paused_ms.is_some() || state.aborted => None,
        (Phase::Waiting | Phase::Checking, _) => Some(&music::LOBBY),
        (Phase::End, _) => {
            Some(if state.hidden_places > 0 { &music::SUSPENSE } else { &music::VICTORY })
        }
        (_, Some(item)) if item.kind == Kind::Break => Some(&music::LOBBY),
        (_, Some(item)) if item.kind.is_card() || item.held => None,
        (_, Some(item)) => matches!(item.status, QuestionStatus::Open | QuestionStatus::Wager)
            .then_some(&music::CLOCK),
        _ => None,
    }
}

async fn keep_playing(audio: AudioContext, tune: &'static Tune) {
    let (mut step, mut at) = (0, audio.current_time());
    loop {
        // After a stall it goes on from now, rather than play all that it has missed at once.
        at = at.max(audio.current_time());
        while at < audio.current_time() + BOOKED_S {
            let _stays_silent = tune.play(&audio, step, at);
            (step, at) = (step + 1, at + tune.step_s);
        }
        TimeoutFuture::new(BOOKING_MS).await;
    }
}

#[component]
pub fn SoundSwitch(client: GameClient) -> impl IntoView {
    // A browser allows sound only from a context made in a click.
    let audio = RwSignal::new_local(None::<AudioContext>);
    let sound = move |signal: Signal| {
        if let Some(audio) = &*audio.read_untracked() {
            let _stays_silent = signal.play(audio);
        }
    };
    let switch = move |_| {
        audio.update(|audio| match audio.take() {
            Some(playing) => drop(playing.close()),
            None => *audio = AudioContext::new().ok(),
        });
        sound(music::ARRIVAL);
    };
    let tune = client.watch(tune_of);
    // The effect's next run cancels its task.
    Effect::new(move || {
        if let Some((audio, tune)) = audio.get().zip(tune.get()) {
            Tasks::here().spawn(keep_playing(audio, tune));
        }
    });

    let moment = client.watch(|state| {
        let item = state.question.as_ref().filter(|it| it.current_clip().is_none());
        (state.phase, item.map(|it| (it.index, it.status)), state.hidden_places)
    });
    Effect::new(move || match moment.get() {
        (Phase::Checking, ..) => sound(music::CALL),
        (Phase::Start | Phase::End, ..) if !client.peek(|state| state.aborted) => {
            sound(music::FLOURISH)
        }
        (_, Some((_, QuestionStatus::Wager)), _) => sound(music::FLOURISH),
        (_, Some((_, QuestionStatus::Open)), _) => sound(music::QUESTION),
        (_, Some((_, QuestionStatus::Closed)), _) => sound(music::CLOSE),
        _ => {}
    });
    let players = client.watch(|state| state.player_count);
    Effect::new(move |before: Option<usize>| {
        if before.is_some_and(|before| before < players.get()) {
            sound(music::ARRIVAL);
        }
        players.get()
    });
    let deadline =
        client.watch(|state| state.deadline.filter(|_| tune_of(state) == Some(&music::CLOCK)));
    let second = Memo::new(move |_| Some((deadline.get()? - client.now.get()).div_euclid(1_000)));
    Effect::new(move || {
        if second.get().is_some_and(|second| (0..TICKING_S).contains(&second)) {
            sound(music::TICK);
        }
    });

    let on = move || audio.read().is_some();
    view! {
        <button class="button quiet" aria-pressed=move || on().to_string() on:click=switch>
            {move || view! { <Icon name=if on() { "sound" } else { "sound-off" } /> }}
            {t::music(lang())}
        </button>
    }
}
