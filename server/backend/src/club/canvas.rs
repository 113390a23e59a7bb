//! Draws text and rounded shapes on a picture, with smooth edges.

use ab_glyph::{Font, FontRef, ScaleFont, point};
use image::{Rgb, RgbImage};

pub type Colour = [u8; 3];

/// Its left, its top, its width and its height.
pub type Frame = [f32; 4];

pub enum Align {
    Left,
    Centre,
    Right,
}

pub struct Canvas {
    pub picture: RgbImage,
    font: FontRef<'static>,
}

impl Canvas {
    pub fn new(width: u32, height: u32, ground: Colour) -> Self {
        let font =
            FontRef::try_from_slice(dejavu::sans::bold()).expect("the bundled font is sound");
        Self { picture: RgbImage::from_pixel(width, height, Rgb(ground)), font }
    }

    fn blend(&mut self, [x, y]: [f32; 2], colour: Colour, cover: f32) {
        let pixel =
            self.picture.get_pixel_mut_checked(x as u32, y as u32).filter(|_| x >= 0.0 && y >= 0.0);
        for (under, over) in pixel.into_iter().flat_map(|it| &mut it.0).zip(colour) {
            *under = (f32::from(*under)
                + (f32::from(over) - f32::from(*under)) * cover.clamp(0.0, 1.0))
            .round() as u8;
        }
    }

    /// `paint` gets each point's offset in the frame, and gives its colour and how much of it.
    pub fn fill(
        &mut self,
        [left, top, width, height]: Frame,
        radius: f32,
        paint: impl Fn(f32, f32) -> (Colour, f32),
    ) {
        let points =
            (0..height as u32).flat_map(|y| (0..width as u32).map(move |x| (x as f32, y as f32)));
        for (x, y) in points {
            let beyond =
                |at: f32, side: f32| ((at + 0.5 - side / 2.0).abs() - side / 2.0 + radius).max(0.0);
            let inside = (radius + 0.5 - beyond(x, width).hypot(beyond(y, height))).clamp(0.0, 1.0);
            let (colour, strength) = paint(x, y);
            self.blend([left + x, top + y], colour, inside * strength);
        }
    }

    /// What the font can write of it. That leaves out most emoji.
    fn writable(&self, text: &str) -> String {
        let known = String::from_iter(
            text.chars().filter(|&it| it.is_whitespace() || self.font.glyph_id(it).0 != 0),
        );
        let known = Vec::from_iter(known.split_whitespace()).join(" ");
        if known.is_empty() && !text.is_empty() { "★".into() } else { known }
    }

    pub fn width_of(&self, text: &str, size: f32) -> f32 {
        let font = self.font.as_scaled(size);
        text.chars().map(|it| font.h_advance(font.glyph_id(it))).sum()
    }

    /// One line, as high as the frame, and cut with an ellipsis if it is wider.
    pub fn write(
        &mut self,
        text: &str,
        [left, top, width, size]: Frame,
        align: Align,
        colour: Colour,
    ) {
        let mut text = self.writable(text);
        while self.width_of(&text, size) > width && text.chars().count() > 2 {
            text = text.trim_end_matches('…').into();
            text.pop();
            text = format!("{}…", text.trim_end());
        }
        let spare = width - self.width_of(&text, size);
        let indent = match align {
            Align::Left => 0.0,
            Align::Centre => spare / 2.0,
            Align::Right => spare,
        };
        let font = self.font.clone().into_scaled(size);
        let mut pen = point(left + indent, top + font.ascent());
        for letter in text.chars() {
            let glyph = font.glyph_id(letter).with_scale_and_position(size, pen);
            pen.x += font.h_advance(glyph.id);
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, cover| {
                self.blend([corner.x + x as f32, corner.y + y as f32], colour, cover)
            });
        }
    }
}
