//! Has ffmpeg encode the reveal. It is given raw frames, and never a file that a user sent.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use stihia_shared::refusal::FileProblem;
use tokio::process::Command;
use tokio::sync::Mutex;
use tokio::task::{JoinError, spawn_blocking};

use super::Face;
use super::reveal::Frames;

const FRAME_RATE: u32 = 24;
/// The first and the last frame stand still for so long.
const OPENING_S: f32 = 0.5;
const CLOSING_S: f32 = 2.5;
/// With the wait for other groups' videos. A later one would hold the news of the win back.
const WITHIN: Duration = Duration::from_secs(15);

pub struct Video {
    pub mp4: Vec<u8>,
    pub width: u32,
    pub height: u32,
    pub seconds: u32,
}

#[derive(Debug, thiserror::Error)]
pub enum VideoError {
    #[error("it was not ready in {} s", WITHIN.as_secs())]
    Late,
    #[error("cannot run ffmpeg: {0}")]
    Io(#[from] io::Error),
    #[error("ffmpeg failed: {0}")]
    Ffmpeg(String),
    #[error("the screenshot cannot be read: {0:?}")]
    Picture(FileProblem),
    #[error(transparent)]
    Drawing(#[from] JoinError),
}

pub struct Studio {
    ffmpeg: PathBuf,
    /// One video at a time leaves a core to the games.
    busy: Mutex<()>,
}

impl Studio {
    pub fn new(ffmpeg: PathBuf) -> Self {
        Self { ffmpeg, busy: Mutex::default() }
    }

    pub async fn reveal(
        &self,
        shot: Vec<u8>,
        blocks: i64,
        winner: Option<Face>,
    ) -> Result<Video, VideoError> {
        let film = async {
            let _alone = self.busy.lock().await;
            let frames =
                spawn_blocking(move || Frames::new(&shot, blocks, winner.as_ref())).await?;
            self.encode(frames.map_err(VideoError::Picture)?).await
        };
        tokio::time::timeout(WITHIN, film).await.unwrap_or(Err(VideoError::Late))
    }

    /// Makes a tiny video, which shows that this ffmpeg has H.264.
    pub async fn rehearse(&self) -> Result<(), VideoError> {
        let shot =
            crate::jpeg::encode(&image::RgbImage::new(32, 32), 1).map_err(VideoError::Picture)?;
        self.reveal(shot, 4, None).await.map(drop)
    }

    /// Dropping it kills ffmpeg, and the broken pipe then stops the drawing.
    async fn encode(&self, frames: Frames) -> Result<Video, VideoError> {
        let ((width, height), count) = (frames.size(), frames.count());
        // A file, since an MP4 that plays while it loads is finished by going back to its start.
        let (file, (reader, mut writer)) = (tempfile::NamedTempFile::new()?, io::pipe()?);
        let arguments = format!(
            "-v error -y -f rawvideo -pix_fmt rgb24 -s {width}x{height} -r {FRAME_RATE} -i - -an \
             -vf scale=out_color_matrix=bt709,format=yuv420p,tpad=start_mode=clone:stop_mode=clone:start_duration={OPENING_S}:stop_duration={CLOSING_S} \
             -c:v libx264 -preset veryfast -crf 20 -threads 1 -colorspace bt709 -color_primaries bt709 -color_trc bt709 \
             -movflags +faststart -f mp4"
        );
        let ffmpeg = Command::new(&self.ffmpeg)
            .args(arguments.split(' '))
            .arg(file.path())
            .stdin(reader)
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .kill_on_drop(true)
            .spawn()?;
        let drawing = spawn_blocking(move || {
            (0..count).try_for_each(|it| writer.write_all(&frames.frame(it)))
        });
        let output = ffmpeg.wait_with_output().await?;
        if !output.status.success() {
            let said = String::from_utf8_lossy(&output.stderr);
            return Err(VideoError::Ffmpeg(format!("{}: {}", output.status, said.trim())));
        }
        drawing.await??;
        let mp4 = spawn_blocking(move || std::fs::read(file)).await??;
        let seconds = (count as f32 / FRAME_RATE as f32 + OPENING_S + CLOSING_S).round() as u32;
        Ok(Video { mp4, width, height, seconds })
    }
}
