// The bundled night's tunes, all in the public domain, played on a synthesised music box.

export const RATE = 44100;
const SEMITONES = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };

/** Each tune's length and one beat in seconds, and its notes. A note lasts one beat unless it says. */
export const TUNES = {
  // Beethoven, Ode to Joy.
  joy: [8, 0.45, "E5 E5 F5 G5 G5 F5 E5 D5 C5 C5 D5 E5 E5:1.5 D5:0.5 D5:2"],
  // Grieg, In the Hall of the Mountain King.
  king: [
    9,
    0.25,
    "B3 C#4 D4 E4 F#4 D4 F#4:2 F4 C#4 F4:2 E4 C4 E4:2 B3 C#4 D4 E4 F#4 D4 F#4 B4 A4 F#4 D4 F#4 A4:4",
  ],
  // Korobeiniki, a Russian folk song.
  pedlars: [
    8,
    0.22,
    "E5:2 B4 C5 D5:2 C5 B4 A4:2 A4 C5 E5:2 D5 C5 B4:3 C5 D5:2 E5:2 C5:2 A4:2 A4:4",
  ],
  chime: [2, 0.2, "C5 E5 G5 C6:4"],
};

/** Mono samples from -1 to 1. */
export function play([seconds, beat, notes]) {
  const samples = new Float32Array(seconds * RATE);
  let start = 0.1;
  for (const note of notes.split(" ")) {
    const [, letter, sharp, octave, beats = 1] = note.match(/^([A-G])(#?)(\d)(?::(.+))?$/);
    const hertz = 440 * 2 ** ((SEMITONES[letter] + sharp.length - 9) / 12 + (octave - 4));
    const first = Math.round(start * RATE);
    for (let at = first; at < samples.length; at++) {
      const time = (at - first) / RATE;
      const partial = (times) =>
        (Math.sin(2 * Math.PI * hertz * times * time) * Math.exp(-time * (3 + 2 * times))) / times;
      samples[at] +=
        0.35 * Math.min(1, time * 300) * (partial(1) + partial(2) + partial(3) + partial(4));
    }
    start += beat * beats;
  }
  return samples;
}

/** As the server gives it for an upload: the loudness from 0 to 100 in 400 steps. */
export function waveform(samples) {
  const size = Math.floor(samples.length / 400);
  const level = (_, step) => Math.hypot(...samples.subarray(step * size, (step + 1) * size));
  const levels = Array.from({ length: 400 }, level);
  const loudest = Math.max(...levels);
  return Uint8Array.from(levels, (it) => Math.round((100 * it) / loudest));
}
