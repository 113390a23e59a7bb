//! The frames of the reveal: the blocks split in a wave from the centre, and then the badge pops in.

use image::imageops::{FilterType, overlay, resize, thumbnail};
use image::{DynamicImage, RgbImage, RgbaImage};
use stihia_shared::refusal::FileProblem;

use super::Face;
use super::mosaic::{edge, grid, stretch};
use crate::jpeg;

const MAX_SIDE: u32 = 1_280;
const RESOLVING_FRAMES: u32 = 60;
const BADGE_FRAMES: u32 = 12;
/// The part of the time that one block takes. The rest is the wave's way to the corners.
const BLOCK_TIME: f32 = 0.5;
/// A finer block than this, in pixels, looks like the picture itself.
const FINEST_BLOCK: u32 = 4;
/// Of the picture's shorter side.
const BADGE_SIDE: f32 = 0.46;

pub(super) struct Frames {
    columns: u32,
    rows: u32,
    /// From the round's last picture to the screenshot, each with blocks half the size.
    levels: Vec<RgbImage>,
    badge: Option<RgbaImage>,
}

impl Frames {
    pub fn new(shot: &[u8], blocks: i64, winner: Option<&Face>) -> Result<Self, FileProblem> {
        let picture = jpeg::decode(shot, MAX_SIDE)?;
        // H.264 needs even sides.
        let (width, height) = (picture.width() & !1, picture.height() & !1);
        let picture = DynamicImage::from(picture).crop_imm(0, 0, width, height).into_rgb8();
        let (columns, rows) = grid(&picture, blocks);
        let splits = (0..)
            .map(|level| 1 << level)
            .take_while(|&it| it == 1 || columns * it * FINEST_BLOCK <= width);
        let level =
            |split| stretch(&thumbnail(&picture, columns * split, rows * split), width, height);
        let mut levels = Vec::from_iter(splits.map(level));
        levels.push(picture);
        let badge = winner.map(|face| face.badge((width.min(height) as f32 * BADGE_SIDE) as u32));
        Ok(Self { columns, rows, levels, badge })
    }

    pub fn size(&self) -> (u32, u32) {
        self.levels[0].dimensions()
    }

    pub fn count(&self) -> u32 {
        RESOLVING_FRAMES + self.badge.as_ref().map_or(0, |_| BADGE_FRAMES)
    }

    pub fn frame(&self, number: u32) -> RgbImage {
        let mut frame = self.resolved(number as f32 / (RESOLVING_FRAMES - 1) as f32);
        if let Some((badge, since)) = self.badge.as_ref().zip(number.checked_sub(RESOLVING_FRAMES))
        {
            frame = pop(frame, badge, (since + 1) as f32 / BADGE_FRAMES as f32);
        }
        frame
    }

    /// `time` goes from 0 to 1.
    fn resolved(&self, time: f32) -> RgbImage {
        let ((width, height), mut frame) = (self.size(), self.levels[0].clone());
        let last = self.levels.len() - 1;
        for (column, row) in
            (0..self.rows).flat_map(|row| (0..self.columns).map(move |it| (it, row)))
        {
            let progress = (time - self.delay(column, row) * (1.0 - BLOCK_TIME)) / BLOCK_TIME;
            let level = self.levels[((progress * last as f32).ceil() as usize).min(last)].as_raw();
            let [left, right] = [column, column + 1].map(|it| 3 * edge(it, self.columns, width));
            for y in edge(row, self.rows, height)..edge(row + 1, self.rows, height) {
                let span = 3 * width as usize * y + left..3 * width as usize * y + right;
                (*frame)[span.clone()].copy_from_slice(&level[span]);
            }
        }
        frame
    }

    /// From 0 at the centre to 1 at a corner, with a scatter that keeps the wave from being a circle.
    fn delay(&self, column: u32, row: u32) -> f32 {
        let (columns, rows) = (self.columns as f32, self.rows as f32);
        let distance = (2.0 * column as f32 + 1.0 - columns).hypot(2.0 * row as f32 + 1.0 - rows);
        let scatter = (column * 7_919 + row * 104_729 + column * row * 31) % 97;
        0.75 * distance / columns.hypot(rows) + 0.25 * scatter as f32 / 97.0
    }
}

/// In the lower right corner, where it hides least. It overshoots a little, and settles.
fn pop(frame: RgbImage, badge: &RgbaImage, time: f32) -> RgbImage {
    let scale = 1.0 + 2.7 * (time - 1.0).powi(3) + 1.7 * (time - 1.0).powi(2);
    let side = ((badge.width() as f32 * scale).round() as u32).max(1);
    let corner = |length: u32| i64::from(length) - i64::from(badge.width() * 11 / 20 + side / 2);
    let (x, y) = (corner(frame.width()), corner(frame.height()));
    let mut frame = DynamicImage::from(frame);
    overlay(&mut frame, &resize(badge, side, side, FilterType::Triangle), x, y);
    frame.into_rgb8()
}
