//! The show's sounds, synthesised on the spot. They are off until someone turns them on.

use leptos::prelude::*;
use stihia_shared::Millis;
use stihia_shared::quiz::text::{programme, show as t};
use stihia_shared::quiz::wire::{Phase, QuestionStatus};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use crate::components::Icon;
use crate::lang;
use crate::quiz::client::GameClient;

/// Semitones above middle C, and the seconds from one note to the next.
type Tune = (&'static [i8], f64);

const ARRIVAL: Tune = (&[19], 0.08);
const CALL: Tune = (&[7, 12], 0.14);
const AVATAR: Tune = (&[0, 7, 12, 16, 19, 24], 0.11);
const QUESTION: Tune = (&[12, 16, 19], 0.07);
const TICK: Tune = (&[24], 0.02);
const CLOSE: Tune = (&[12, 7, 0], 0.12);
const FANFARE: Tune = (&[0, 4, 7, 4, 7, 12, 7, 12, 16, 19, 24], 0.2);

const MIDDLE_C_HZ: f32 = 261.63;
const VOLUME: f32 = 0.2;
/// An exponential fade cannot reach zero.
const SILENCE: f32 = 0.001;
const TICKING_S: Millis = 5;

#[component]
pub fn SoundSwitch(client: GameClient) -> impl IntoView {
    // A browser allows sound only from a context made in a click.
    let audio = RwSignal::new_local(None::<AudioContext>);
    let sound = move |tune| {
        if let Some(audio) = &*audio.read_untracked() {
            let _stays_silent = play(audio, tune);
        }
    };
    let switch = move |_| {
        audio.update(|audio| match audio.take() {
            Some(playing) => drop(playing.close()),
            None => *audio = AudioContext::new().ok(),
        });
        sound(ARRIVAL);
    };

    // A clip has the speakers to itself.
    let moment = client.watch(|state| {
        let item = state.question.as_ref().filter(|it| it.current_clip().is_none());
        (state.phase, item.map(|it| (it.index, it.status)))
    });
    Effect::new(move || match moment.get() {
        (Phase::Checking, _) => sound(CALL),
        (Phase::Start, _) => sound(AVATAR),
        (Phase::End, _) if !client.peek(|state| state.aborted) => sound(FANFARE),
        (_, Some((_, QuestionStatus::Wager))) => sound(AVATAR),
        (_, Some((_, QuestionStatus::Open))) => sound(QUESTION),
        (_, Some((_, QuestionStatus::Closed))) => sound(CLOSE),
        _ => {}
    });
    let players = client.watch(|state| state.player_count);
    Effect::new(move |before: Option<usize>| {
        if before.is_some_and(|before| before < players.get()) {
            sound(ARRIVAL);
        }
        players.get()
    });
    let deadline = client.watch(|state| {
        state.deadline.filter(|_| {
            state
                .question
                .as_ref()
                .is_some_and(|it| it.status == QuestionStatus::Open && it.clip.is_none())
        })
    });
    let second = Memo::new(move |_| Some((deadline.get()? - client.now.get()).div_euclid(1_000)));
    Effect::new(move || {
        if second.get().is_some_and(|second| (0..TICKING_S).contains(&second)) {
            sound(TICK);
        }
    });

    let on = move || audio.read().is_some();
    // Clips play whatever this is set to, so beside them it must not pass for all the sound.
    let name = client.peek(|state| state.has_clips).then(|| programme::signals(lang()));
    view! {
        <button class=if name.is_some() { "button quiet" } else { "icon-button" } aria-label=name.unwrap_or(t::sound(lang())) aria-pressed=move || on().to_string() on:click=switch>
            {move || view! { <Icon name=if on() { "sound" } else { "sound-off" } /> }}
            {name}
        </button>
    }
}

/// Each note is a plucked triangle wave that rings on under the next.
fn play(audio: &AudioContext, (notes, pace): Tune) -> Result<(), JsValue> {
    for (position, &note) in notes.iter().enumerate() {
        let start = audio.current_time() + position as f64 * pace;
        let end = start + pace * 5.0;
        let (wave, volume) = (audio.create_oscillator()?, audio.create_gain()?);
        wave.set_type(OscillatorType::Triangle);
        wave.frequency().set_value(MIDDLE_C_HZ * (f32::from(note) / 12.0).exp2());
        volume
            .gain()
            .set_value_at_time(VOLUME, start)?
            .exponential_ramp_to_value_at_time(SILENCE, end)?;
        wave.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        wave.start_with_when(start)?;
        wave.stop_with_when(end)?;
    }
    Ok(())
}
