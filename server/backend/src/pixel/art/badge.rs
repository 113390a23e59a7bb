//! The winner's gold badge: a medal with their picture or their initials in it.

use std::f32::consts::FRAC_PI_4;

use ab_glyph::{Font, FontRef, ScaleFont, point};
use image::imageops::FilterType;
use image::{DynamicImage, GrayImage, Luma, Rgb, RgbImage, Rgba, RgbaImage};

use crate::jpeg;

type Colour = [f32; 3];

const BRIGHT_GOLD: Colour = [255.0, 240.0, 170.0];
const DEEP_GOLD: Colour = [205.0, 140.0, 25.0];
const GROOVE: Colour = [120.0, 75.0, 10.0];
const DUSK: Colour = [110.0, 80.0, 230.0];
const NIGHT: Colour = [30.0, 24.0, 90.0];
/// As parts of half the side. The rest is the shadow's.
const FACE_RADIUS: f32 = 0.64;
const MEDAL_RADIUS: f32 = 0.84;
const TEETH: f32 = 24.0;

pub struct Face {
    pub name: String,
    /// The file of their profile picture, if Telegram gave one.
    pub picture: Option<Vec<u8>>,
}

fn mix(from: Colour, to: Colour, part: f32) -> Colour {
    std::array::from_fn(|channel| {
        from[channel] + (to[channel] - from[channel]) * part.clamp(0.0, 1.0)
    })
}

impl Face {
    pub(super) fn badge(&self, side: u32) -> RgbaImage {
        let (portrait, half) =
            (self.portrait((side as f32 * FACE_RADIUS) as u32 + 2), side as f32 / 2.0);
        let inset = (side - portrait.width()) / 2;
        RgbaImage::from_fn(side, side, |x, y| {
            let [dx, dy] = [x, y].map(|it| (it as f32 + 0.5) / half - 1.0);
            let (radius, angle) = (dx.hypot(dy), dy.atan2(dx));
            // How much of this pixel is inside a circle, which smooths its edge.
            let within = |edge: f32| ((edge - radius) * half + 0.5).clamp(0.0, 1.0);
            // The inner ring catches the light from the other side, which makes it look sunk.
            let gold =
                |phase: f32| mix(DEEP_GOLD, BRIGHT_GOLD, 0.5 + 0.5 * (2.0 * (angle - phase)).cos());
            let face = portrait.get_pixel_checked(x.wrapping_sub(inset), y.wrapping_sub(inset));
            let layers = [
                (MEDAL_RADIUS - 0.09, GROOVE),
                (MEDAL_RADIUS - 0.10, gold(-FRAC_PI_4)),
                (FACE_RADIUS + 0.015, GROOVE),
                (FACE_RADIUS, face.map_or(NIGHT, |pixel| pixel.0.map(f32::from))),
            ];
            let colour = layers
                .into_iter()
                .fold(gold(FRAC_PI_4), |under, (edge, over)| mix(under, over, within(edge)));
            let solid = within(MEDAL_RADIUS + 0.025 * (TEETH * angle).cos());
            let shadow = 0.6 * ((1.0 - radius) / (1.0 - MEDAL_RADIUS)).clamp(0.0, 1.0).powi(2);
            let [red, green, blue] = colour.map(|channel| (channel * solid) as u8);
            Rgba([red, green, blue, (255.0 * solid.max(shadow)) as u8])
        })
    }

    fn portrait(&self, side: u32) -> RgbImage {
        match self.picture.as_ref().and_then(|file| jpeg::decode(file, 4 * side).ok()) {
            Some(picture) => {
                DynamicImage::from(picture).resize_to_fill(side, side, FilterType::Triangle).into()
            }
            None => {
                let ink = initials(&self.name, side);
                RgbImage::from_fn(side, side, |x, y| {
                    let ground = mix(DUSK, NIGHT, (x + 2 * y) as f32 / (3 * side) as f32);
                    Rgb(mix(ground, [255.0; 3], f32::from(ink.get_pixel(x, y).0[0]) / 255.0)
                        .map(|it| it as u8))
                })
            }
        }
    }
}

/// Up to two, centred. A name that the font cannot write gets a star.
fn initials(name: &str, side: u32) -> GrayImage {
    let font = FontRef::try_from_slice(dejavu::sans::bold()).expect("the bundled font is sound");
    let is_drawn = |letter: &char| letter.is_alphanumeric() && font.glyph_id(*letter).0 != 0;
    let letters =
        name.split_whitespace().filter_map(|word| word.to_uppercase().chars().find(is_drawn));
    let letters =
        Some(Vec::from_iter(letters.take(2))).filter(|it| !it.is_empty()).unwrap_or(vec!['★']);

    let font = font.as_scaled(side as f32 * if letters.len() == 1 { 0.62 } else { 0.42 });
    let width: f32 = letters.iter().map(|&letter| font.h_advance(font.glyph_id(letter))).sum();
    // A capital is about 0.63 of the font's height.
    let mut pen = point((side as f32 - width) / 2.0, (side as f32 + 0.63 * font.height()) / 2.0);
    let mut ink = GrayImage::new(side, side);
    for letter in letters {
        let glyph = font.glyph_id(letter).with_scale_and_position(font.scale(), pen);
        pen.x += font.h_advance(glyph.id);
        let Some(outline) = font.outline_glyph(glyph) else { continue };
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, cover| {
            if let Some(pixel) = ink.get_pixel_mut_checked(corner.x as u32 + x, corner.y as u32 + y)
            {
                *pixel = Luma([pixel.0[0].max((255.0 * cover) as u8)]);
            }
        });
    }
    ink
}
