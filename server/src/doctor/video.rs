//! Whether Pixel can make its video.

use stihia_backend::pixel::art::Studio;

use super::Finding;
use crate::settings::Options;

pub async fn examine(options: &Options) -> Finding {
    match Studio::new(options.ffmpeg.clone()).rehearse().await {
        Ok(()) => Finding::Fine("ffmpeg encodes H.264.".into()),
        Err(error) => Finding::Note(format!(
            "Pixel will post a screenshot instead of its video: {error}. Install ffmpeg with libx264, or name it in --ffmpeg."
        )),
    }
}
