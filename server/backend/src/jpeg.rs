//! Makes an upload fit to show: upright, small, and with nothing in it but its pixels.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Rgb, RgbImage};
use serde::{Deserialize, Serialize};
use stihia_shared::refusal::{FileProblem, Refusal};

use crate::Backend;

/// Above the 48 and 50 megapixels of phone cameras.
const MAX_MEGAPIXELS: u64 = 52;
/// Four bytes for each of those pixels.
const MAX_DECODED_BYTES: u64 = MAX_MEGAPIXELS * 4_000_000;
/// Any format of up to this size can be decoded in the memory of the child process.
const ALWAYS_FITS_PIXELS: u64 = 25_000_000;

const TOO_MANY_PIXELS: FileProblem = FileProblem::TooManyPixels { max_megapixels: MAX_MEGAPIXELS };

/// What an upload is to become.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PictureSpec {
    pub max_side: u32,
    pub quality: u8,
    pub shape: Option<Shape>,
}

/// A picture that is smaller or narrower than this is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    pub min_side: u32,
    pub max_ratio: u32,
}

/// Does what [`PictureSpec::prepare`] does, but wherever it likes.
pub type PictureReader = fn(PictureSpec, &[u8]) -> Result<Vec<u8>, Refusal>;

impl PictureSpec {
    /// The JPEG to store. It can take hundreds of MiB, so a server calls it in a child process.
    pub fn prepare(self, file: &[u8]) -> Result<Vec<u8>, FileProblem> {
        let picture = decode(file, self.max_side)?;
        let (width, height) = picture.dimensions();
        let (short, long) = (width.min(height), width.max(height));
        match self.shape {
            Some(Shape { min_side, max_ratio }) if short < min_side || long > max_ratio * short => {
                Err(FileProblem::OddShape { min_side, max_ratio })
            }
            _ => encode(&picture, self.quality),
        }
    }
}

impl Backend {
    pub(crate) async fn read_picture(
        &self,
        spec: PictureSpec,
        file: impl AsRef<[u8]> + Send + 'static,
    ) -> Result<Vec<u8>, Refusal> {
        let read = self.config.picture_reader.unwrap_or(|spec, file| Ok(spec.prepare(file)?));
        self.run_blocking(move || read(spec, file.as_ref())).await
    }
}

fn problem(error: ImageError) -> FileProblem {
    match error {
        ImageError::Limits(_) => TOO_MANY_PIXELS,
        _ => FileProblem::NotAPicture,
    }
}

pub fn decode(file: &[u8], max_side: u32) -> Result<RgbImage, FileProblem> {
    let reader = ImageReader::new(Cursor::new(file))
        .with_guessed_format()
        .or(Err(FileProblem::NotAPicture))?;
    let mut decoder = reader.into_decoder().map_err(problem)?;
    // Judged by the header, before a pixel is unpacked.
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MAX_MEGAPIXELS * 1_000_000 || decoder.total_bytes() > MAX_DECODED_BYTES {
        return Err(TOO_MANY_PIXELS);
    }
    let orientation = decoder.orientation().map_err(problem)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(|error| match pixels {
        // A decoder that runs out of memory reports only that it failed.
        ALWAYS_FITS_PIXELS.. => FileProblem::HeavyPicture,
        _ => problem(error),
    })?;
    if width.max(height) > max_side {
        picture = picture.thumbnail(max_side, max_side);
    }
    picture.apply_orientation(orientation);
    Ok(if picture.has_alpha() { on_white(&picture) } else { picture.into_rgb8() })
}

pub fn encode(picture: &RgbImage, quality: u8) -> Result<Vec<u8>, FileProblem> {
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, quality).encode_image(picture).map_err(problem)?;
    Ok(jpeg)
}

/// Transparent drawings are mostly dark lines, which a dark theme would swallow.
fn on_white(picture: &DynamicImage) -> RgbImage {
    let pixels = picture.to_rgba8();
    RgbImage::from_fn(pixels.width(), pixels.height(), |x, y| {
        let [red, green, blue, alpha] = pixels.get_pixel(x, y).0.map(u32::from);
        Rgb([red, green, blue].map(|channel| (255 - (255 - channel) * alpha / 255) as u8))
    })
}
