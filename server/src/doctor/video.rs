//! Whether clips can be converted, and Pixel can make its video.

use stihia_backend::Ffmpeg;
use stihia_backend::pixel::art::Studio;

use super::Finding;
use crate::settings::Options;

pub async fn examine(options: &Options) -> Finding {
    if let Err(error) = Studio::new(options.ffmpeg.clone()).rehearse().await {
        return Finding::Note(format!(
            "Hosts cannot upload clips, and Pixel will post a screenshot instead of its video: {error}. Install ffmpeg with libx264, or name it in --ffmpeg."
        ));
    }
    match Ffmpeg::new(options.ffmpeg.clone(), None).require().await {
        Ok(()) => Finding::Fine("ffmpeg encodes H.264.".into()),
        Err(_) => {
            Finding::Note("Hosts cannot upload clips until ffprobe lies beside ffmpeg.".into())
        }
    }
}
