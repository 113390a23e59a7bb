//! Times Pixel's pictures and its video, and leaves them in a folder to be looked at.
//!
//! `pixel_art FOLDER [SCREENSHOT]`. Without a screenshot it makes a noisy one of 1080p.

use std::error::Error;
use std::io::Cursor;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use image::{ImageFormat, Rgb, RgbImage};
use stihia_backend::pixel::art::{Face, Studio, stage_picture};
use stihia_backend::pixel::shots::SCREENSHOT;
use stihia_shared::pixel::rules::DEFAULT;

const RUNS: usize = 5;
const PICTURE_GOAL: Duration = Duration::from_millis(300);
const VIDEO_GOAL: Duration = Duration::from_secs(5);

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Fine detail everywhere, which is the most work for every codec.
fn noisy_screenshot() -> Outcome<Vec<u8>> {
    let picture = RgbImage::from_fn(1_920, 1_080, |x, y| {
        Rgb([x / 10, y / 6, (x ^ y) % 192].map(|it| it as u8 + rand::random_range(0..64)))
    });
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png)?;
    Ok(file.into_inner())
}

async fn time(
    name: &str,
    goal: Duration,
    work: impl AsyncFn() -> Outcome<Vec<u8>>,
) -> Outcome<Vec<u8>> {
    let (mut times, mut file) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        let start = Instant::now();
        file = work().await?;
        times.push(start.elapsed());
    }
    times.sort();
    let (median, slowest) = (times[RUNS / 2], times[RUNS - 1]);
    let ([median_ms, slowest_ms], kb) =
        ([median, slowest].map(|it| it.as_millis()), file.len() / 1_000);
    println!("{name}: median {median_ms} ms, slowest {slowest_ms} ms, {kb} KB");
    if slowest < goal { Ok(file) } else { Err(format!("{name} must take under {goal:?}").into()) }
}

#[tokio::main]
async fn main() -> Outcome<()> {
    let mut paths = std::env::args_os().skip(1).map(PathBuf::from);
    let folder = paths.next().ok_or("give a folder for the pictures")?;
    let file = paths.next().map_or_else(noisy_screenshot, |path| Ok(std::fs::read(path)?))?;
    let shot = SCREENSHOT.prepare(&file).map_err(|problem| format!("{problem:?}"))?;
    std::fs::create_dir_all(&folder)?;

    for (stage, blocks) in (1..).zip(DEFAULT.blocks) {
        let draw = async || Ok(stage_picture(&shot, blocks).map_err(|it| format!("{it:?}"))?);
        let name = format!("stage-{stage}.jpg");
        std::fs::write(folder.join(&name), time(&name, PICTURE_GOAL, draw).await?)?;
    }
    let studio = Studio::new("ffmpeg".into());
    for (name, picture) in [("initials.mp4", None), ("portrait.mp4", Some(shot.clone()))] {
        let face =
            || Some(Face { name: "Ёжик Туманов".into(), picture: picture.clone() });
        let film = async || Ok(studio.reveal(shot.clone(), DEFAULT.blocks[0], face()).await?.mp4);
        std::fs::write(folder.join(name), time(name, VIDEO_GOAL, film).await?)?;
    }
    Ok(())
}
