//! Turns a recording into an MP4 that every phone plays, with nothing in it but sound and picture.

use std::path::Path;

use serde::Deserialize;
use stihia_shared::Millis;
use stihia_shared::quiz::content::{CLIP_MS, ClipKind};
use stihia_shared::quiz::wire::ClipError;
use stihia_shared::refusal::Refusal;

use super::disk_failure;
use super::ffmpeg::{Ffmpeg, Outcome, Tool};
use crate::quiz::recording::Recording;

const SOUND: &str = "-c:a aac -b:a 128k -ac 2 -ar 44100";
/// `V` passes over cover art. The sides are even, as H.264 needs, and at most 1,280.
const PICTURE: &str = "-map 0:V:0 -c:v libx264 -preset veryfast -crf 26 -maxrate 1500k -bufsize 3000k \
    -fpsmax 30 -pix_fmt yuv420p -threads 1 -filter_threads 1 \
    -vf scale=min(iw\\,1280):min(ih\\,1280):force_original_aspect_ratio=decrease:force_divisible_by=2";
/// Tags and chapters name the song.
const BARE_MP4: &str = "-map_metadata -1 -map_chapters -1 -fflags +bitexact -flags +bitexact \
    -movflags +faststart -progress pipe:1 -f mp4 -y";
/// A recording of exactly the limit measures a little more.
const SLACK_MS: Millis = 2_000;
const WAVEFORM_STEPS: usize = 400;

#[derive(Deserialize)]
struct Probed {
    streams: Vec<Stream>,
    format: Format,
}

#[derive(Deserialize)]
struct Stream {
    codec_type: Option<String>,
    disposition: Disposition,
}

#[derive(Deserialize)]
struct Disposition {
    attached_pic: u8,
}

#[derive(Deserialize)]
struct Format {
    /// In seconds. What a browser has recorded does not say.
    duration: Option<String>,
}

impl Ffmpeg {
    /// A length that the file does not state is 0.
    pub(super) async fn examine(&self, file: &Path) -> Result<Recording, Refusal> {
        let entries = "-show_entries format=duration:stream=codec_type:stream_disposition=attached_pic -of json";
        let mut json = String::new();
        self.run(Tool::Probe, ("", file), (entries, None), |line| json += line).await?;
        let Probed { streams, format } =
            serde_json::from_str(&json).or(Err(ClipError::UnknownFormat))?;
        let own = || streams.iter().filter(|it| it.disposition.attached_pic == 0);
        let has = |kind| own().any(|it| it.codec_type.as_deref() == Some(kind));
        let kind = match () {
            () if has("video") => ClipKind::Video,
            () if has("audio") => ClipKind::Audio,
            () => return Err(ClipError::UnknownFormat.into()),
        };
        let seconds: f64 = format.duration.and_then(|it| it.parse().ok()).unwrap_or_default();
        let duration_ms = (seconds * 1_000.0) as Millis;
        if duration_ms > kind.longest_ms() + SLACK_MS {
            return Err(ClipError::TooLong(kind).into());
        }
        Ok(Recording { kind, duration_ms })
    }

    /// Converts the whole of an upload that [`Self::examine`] has `stated`, and tells its progress in percent.
    pub(super) async fn convert(
        &self,
        (input, output): (&Path, &Path),
        stated: Recording,
        tell: impl Fn(u8),
    ) -> Result<Recording, Refusal> {
        let longest = Recording { duration_ms: stated.kind.longest_ms() + 2 * SLACK_MS, ..stated };
        let tell = |done: Millis| tell((100 * done / stated.duration_ms.max(1)).clamp(0, 99) as u8);
        let outcome = self.encode((input, output), 0, longest, tell).await?;
        let made = match self.examine(output).await {
            Err(refusal) if refusal == ClipError::UnknownFormat.into() => None,
            made => Some(made?).filter(|made| outcome.succeeded && made.kind == stated.kind),
        };
        // An MP3 may misstate its length, and a sound file may have a bad frame, but not both.
        let is_whole = |made: &Recording| {
            !outcome.has_errors || made.duration_ms >= stated.duration_ms / 10 * 9
        };
        let made = made.filter(is_whole).ok_or(ClipError::Damaged)?;
        if made.duration_ms < *CLIP_MS.start() { Err(ClipError::TooShort.into()) } else { Ok(made) }
    }

    pub(super) async fn encode(
        &self,
        (input, output): (&Path, &Path),
        from_ms: Millis,
        part: Recording,
        tell_done_ms: impl Fn(Millis),
    ) -> Result<Outcome, Refusal> {
        let picture = if part.is_video() { PICTURE } else { "" };
        let start = if from_ms > 0 { format!("-ss {from_ms}ms") } else { String::new() };
        let reading = format!("-threads 2 {start}");
        let writing = format!("-t {}ms {picture} -map 0:a:0? {SOUND} {BARE_MP4}", part.duration_ms);
        let hear = |line: &str| {
            if let Some(Ok(done)) = line.strip_prefix("out_time_us=").map(str::parse::<Millis>) {
                tell_done_ms(done / 1_000);
            }
        };
        self.run(Tool::Convert, (&reading, input), (&writing, Some(output)), hear).await
    }

    /// The loudness of a converted file from 0 to 100, in equal steps. Empty if it has no sound.
    pub(super) async fn waveform(&self, file: &Path) -> Result<Vec<u8>, Refusal> {
        let samples = file.with_extension("raw");
        let writing = ("-vn -ac 1 -ar 4000 -f s16le -y", Some(samples.as_path()));
        if !self.run(Tool::Convert, ("", file), writing, |_| {}).await?.succeeded {
            return Ok(Vec::new());
        }
        let measure = move || std::fs::read(samples).map(|samples| loudness(&samples));
        tokio::task::spawn_blocking(measure)
            .await
            .or(Err(Refusal::Unavailable))?
            .map_err(disk_failure)
    }
}

fn loudness(samples: &[u8]) -> Vec<u8> {
    let (samples, _) = samples.as_chunks::<2>();
    let level = |step: usize| {
        let edge = |step: usize| step * samples.len() / WAVEFORM_STEPS;
        let part = &samples[edge(step)..edge(step + 1)];
        let power: f64 = part.iter().map(|&it| f64::from(i16::from_le_bytes(it)).powi(2)).sum();
        (power / part.len().max(1) as f64).sqrt()
    };
    let levels = Vec::from_iter((0..WAVEFORM_STEPS).map(level));
    let loudest = levels.iter().copied().fold(1.0, f64::max);
    levels.iter().map(|level| (100.0 * level / loudest).round() as u8).collect()
}
