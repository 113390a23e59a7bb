//! Pixel's pictures and its video. The functions that take no ffmpeg block, and belong off the async threads.

mod badge;
mod mosaic;
mod reveal;
mod video;

pub use badge::Face;
pub use mosaic::stage_picture;
pub use video::{Studio, Video, VideoError};
