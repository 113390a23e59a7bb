//! The show's tunes and signals, all model-written, and the synthesiser that plays them.

use wasm_bindgen::JsValue;
use web_sys::AudioContext;
use web_sys::OscillatorType::{self, Sine, Square, Triangle};

/// A rest. Every other note is in semitones above middle C.
const R: i8 = i8::MIN;
const MIDDLE_C_HZ: f32 = 261.63;
/// An exponential fade cannot reach zero.
const SILENCE: f32 = 0.001;
/// A note that began at full volume would click.
const ATTACK_S: f64 = 0.008;

#[derive(PartialEq)]
pub struct Voice {
    wave: OscillatorType,
    volume: f32,
    /// For how many steps a note rings.
    rings: f64,
    /// One for each step. They go round.
    notes: &'static [i8],
}

#[derive(PartialEq)]
pub struct Tune {
    pub step_s: f64,
    voices: &'static [Voice],
}

const fn voice(wave: OscillatorType, volume: f32, rings: f64, notes: &'static [i8]) -> Voice {
    Voice { wave, volume, rings, notes }
}

/// A minor, F, C and G, a bar each, under a melody of eight bars.
#[rustfmt::skip]
pub const LOBBY: Tune = Tune { step_s: 0.28, voices: &[
    voice(Sine, 0.2, 3.5, &[
        -15, R, R, -15, R, R, -8, R, -19, R, R, -19, R, R, -12, R,
        -12, R, R, -12, R, R, -17, R, -17, R, R, -17, R, R, -13, R,
    ]),
    voice(Triangle, 0.06, 3.0, &[
        -3, 0, 4, 9, 4, 0, 4, 0, -3, 0, 5, 9, 5, 0, 5, 0,
        -5, 0, 4, 7, 4, 0, 4, 0, -5, -1, 2, 7, 2, -1, 2, -1,
    ]),
    voice(Sine, 0.11, 5.0, &[
        16, R, R, 14, 12, R, 9, R, 12, R, R, R, R, R, 9, 12,
        16, R, R, 19, 16, R, 12, R, 14, R, R, R, R, R, R, R,
        21, R, R, 19, 16, R, 12, R, 17, R, R, 16, 12, R, 9, R,
        7, R, 12, R, 16, R, 14, 12, 11, R, R, R, 14, R, R, R,
    ]),
] };

/// A pulse that climbs and never comes home.
#[rustfmt::skip]
pub const CLOCK: Tune = Tune { step_s: 0.25, voices: &[
    voice(Triangle, 0.16, 1.2, &[
        -15, R, -15, -15, R, -15, -12, R, -15, R, -15, -15, R, -15, -12, R,
        -10, R, -10, -10, R, -10, -7, R, -8, R, -8, -8, R, -8, -4, R,
    ]),
    voice(Sine, 0.05, 2.0, &[
        R, 9, R, R, 12, R, R, 16, R, 9, R, R, 12, R, R, 16,
        R, 14, R, R, 17, R, R, 21, R, 16, R, R, 20, R, R, 23,
    ]),
    voice(Square, 0.012, 0.15, &[36, R, 31, R]),
] };

/// A roll on the low notes, for a place that is about to be named.
pub const SUSPENSE: Tune = Tune {
    step_s: 0.07,
    voices: &[
        voice(Triangle, 0.12, 2.0, &[-17, -17, -10, -17]),
        voice(Sine, 0.04, 9.0, &[7, R, R, R, R, R, R, R, 8, R, R, R, R, R, R, R]),
    ],
};

/// C, F, G and C.
#[rustfmt::skip]
pub const VICTORY: Tune = Tune { step_s: 0.21, voices: &[
    voice(Sine, 0.2, 2.0, &[
        -12, R, -17, R, -12, R, -17, R, -19, R, -12, R, -19, R, -12, R,
        -17, R, -10, R, -17, R, -13, R, -12, R, -17, R, -12, R, R, R,
    ]),
    voice(Triangle, 0.05, 1.0, &[
        R, 4, R, 7, R, 4, R, 7, R, 5, R, 9, R, 5, R, 9,
        R, 2, R, 7, R, 2, R, 7, R, 4, R, 7, R, 4, R, R,
    ]),
    voice(Triangle, 0.12, 3.0, &[
        7, R, 12, 16, 19, R, R, 16, 21, R, 17, R, 21, 24, R, R,
        19, R, 23, 19, 14, R, 17, R, 16, R, 12, R, 12, R, R, R,
    ]),
] };

/// A signal is a few plucked notes that are played once.
pub struct Signal(&'static [i8], f64);

pub const ARRIVAL: Signal = Signal(&[21], 0.08);
pub const CALL: Signal = Signal(&[7, 12], 0.14);
pub const FLOURISH: Signal = Signal(&[0, 7, 12, 16, 19, 24], 0.11);
pub const QUESTION: Signal = Signal(&[9, 12, 16], 0.07);
pub const TICK: Signal = Signal(&[28], 0.02);
pub const CLOSE: Signal = Signal(&[12, 7, 0], 0.12);

impl Signal {
    pub fn play(&self, audio: &AudioContext) -> Result<(), JsValue> {
        let (voice, now) = (voice(Triangle, 0.2, 5.0, self.0), audio.current_time());
        (0..self.0.len())
            .try_for_each(|step| voice.play(audio, step, now + step as f64 * self.1, self.1))
    }
}

impl Tune {
    /// `at` is by the context's own clock.
    pub fn play(&self, audio: &AudioContext, step: usize, at: f64) -> Result<(), JsValue> {
        self.voices.iter().try_for_each(|voice| voice.play(audio, step, at, self.step_s))
    }
}

impl Voice {
    fn play(
        &self,
        audio: &AudioContext,
        step: usize,
        start: f64,
        step_s: f64,
    ) -> Result<(), JsValue> {
        let (note, end) = (self.notes[step % self.notes.len()], start + self.rings * step_s);
        if note == R {
            return Ok(());
        }
        let (wave, volume) = (audio.create_oscillator()?, audio.create_gain()?);
        wave.set_type(self.wave);
        wave.frequency().set_value(MIDDLE_C_HZ * (f32::from(note) / 12.0).exp2());
        volume
            .gain()
            .set_value_at_time(SILENCE, start)?
            .linear_ramp_to_value_at_time(self.volume, start + ATTACK_S)?
            .exponential_ramp_to_value_at_time(SILENCE, end)?;
        wave.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        wave.start_with_when(start)?;
        wave.stop_with_when(end)
    }
}
