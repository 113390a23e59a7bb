//! A screenshot as blocks. Each is the plain average of what it covers, so nothing finer gets out.

use image::RgbImage;
use image::imageops::thumbnail;
use stihia_shared::refusal::FileProblem;

use crate::jpeg;
use crate::pixel::shots::{MAX_SIDE, QUALITY};

/// Telegram shrinks a larger photo, which would blur the edges.
const SHOWN_SIDE: u32 = 1_280;
/// A block that fills whole cells of a JPEG has no ringing at its edges.
const JPEG_CELL: u32 = 8;

pub fn stage_picture(shot: &[u8], blocks: i64) -> Result<Vec<u8>, FileProblem> {
    let picture = jpeg::decode(shot, MAX_SIDE)?;
    let (columns, rows) = grid(&picture, blocks);
    let side = (SHOWN_SIDE / columns.max(rows) / JPEG_CELL).max(1) * JPEG_CELL;
    jpeg::encode(
        &stretch(&thumbnail(&picture, columns, rows), columns * side, rows * side),
        QUALITY,
    )
}

/// The columns and rows of blocks that are as near to square as can be.
pub(super) fn grid(picture: &RgbImage, blocks: i64) -> (u32, u32) {
    let (width, height) = picture.dimensions();
    let columns = blocks.clamp(1, width.into()) as u32;
    (columns, ((columns * height + width / 2) / width).max(1))
}

/// Where block number `index` of `count` begins, along a side of this length.
pub(super) fn edge(index: u32, count: u32, length: u32) -> usize {
    (index * length).div_ceil(count) as usize
}

/// With hard edges. It builds each row of blocks once, and copies it.
pub(super) fn stretch(blocks: &RgbImage, width: u32, height: u32) -> RgbImage {
    let (columns, rows) = blocks.dimensions();
    let mut pixels = Vec::with_capacity(3 * width as usize * height as usize);
    for row in 0..rows {
        let line =
            Vec::from_iter((0..width).flat_map(|x| blocks.get_pixel(x * columns / width, row).0));
        for _ in edge(row, rows, height)..edge(row + 1, rows, height) {
            pixels.extend_from_slice(&line);
        }
    }
    RgbImage::from_raw(width, height, pixels).expect("the rows of blocks fill the height")
}
