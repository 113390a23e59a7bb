//! The top of a season's table as a picture to forward.

use image::DynamicImage;
use image::imageops::FilterType;
use stihia_shared::club::text::chat::{movement, season_over_line};
use stihia_shared::club::wire::{Row, Season};
use stihia_shared::refusal::FileProblem;
use stihia_shared::text::numbers::{NIGHTS, number};
use stihia_shared::text::{Lang, site};

use super::canvas::{Align, Canvas, Colour};
use crate::jpeg;

pub const ROWS: usize = 10;
const WIDTH: f32 = 1_080.0;
const MARGIN: f32 = 60.0;
const HEADER: f32 = 250.0;
const ROW: f32 = 96.0;
const FOOTER: f32 = 110.0;
const LOGO: f32 = 140.0;

// The site's own colours.
const GROUND: Colour = [11, 13, 31];
const TEXT: Colour = [244, 244, 255];
const MUTED: Colour = [169, 174, 208];
const VIOLET: Colour = [171, 156, 255];
const RISE: Colour = [85, 224, 160];
const FALL: Colour = [255, 125, 140];
const MEDALS: [Colour; 3] = [[246, 220, 154], [201, 210, 234], [227, 165, 124]];
const ELEMENTS: [Colour; 4] = [[255, 133, 82], [90, 162, 255], [132, 217, 108], [165, 233, 245]];

pub fn draw(
    lang: Lang,
    club: &str,
    season: &Season,
    rows: &[Row],
    logo: Option<&[u8]>,
) -> Result<Vec<u8>, FileProblem> {
    let height = HEADER + ROW * rows.len() as f32 + FOOTER;
    let mut canvas = Canvas::new(WIDTH as u32, height as u32, GROUND);
    let glow = |[left, top]: [f32; 2], colour: Colour| {
        move |x: f32, y: f32| {
            (colour, 0.4 * (1.0 - (x - left).hypot(y - top) / 800.0).max(0.0).powi(2))
        }
    };
    canvas.fill([0.0, 0.0, WIDTH, height], 1.0, glow([WIDTH, 0.0], [124, 92, 255]));
    canvas.fill([0.0, 0.0, WIDTH, height], 1.0, glow([0.0, height + 200.0], ELEMENTS[0]));
    header(&mut canvas, lang, club, season, logo);
    let most = rows.first().map_or(1, |it| it.points.max(1));
    for (place, row) in rows.iter().enumerate() {
        let moved = if season.closed_at.is_some() {
            String::new()
        } else {
            movement(lang, row, season.night_count)
        };
        line(
            &mut canvas,
            lang,
            row,
            (&moved, row.points as f32 / most as f32),
            HEADER + ROW * place as f32,
        );
    }
    for (place, colour) in ELEMENTS.into_iter().enumerate() {
        canvas.fill([MARGIN + 34.0 * place as f32, height - 68.0, 22.0, 22.0], 11.0, |_, _| {
            (colour, 1.0)
        });
    }
    canvas.write(
        site::brand(lang),
        [MARGIN + 146.0, height - 75.0, 400.0, 34.0],
        Align::Left,
        MUTED,
    );
    jpeg::encode(&canvas.picture, 90)
}

fn header(canvas: &mut Canvas, lang: Lang, club: &str, season: &Season, logo: Option<&[u8]>) {
    let mut left = MARGIN;
    if let Some(logo) = logo.and_then(|file| jpeg::decode(file, 4 * LOGO as u32).ok()) {
        let logo = DynamicImage::from(logo)
            .resize_to_fill(LOGO as u32, LOGO as u32, FilterType::Triangle)
            .into_rgb8();
        canvas.fill([MARGIN, MARGIN, LOGO, LOGO], 32.0, |x, y| {
            (logo.get_pixel(x as u32, y as u32).0, 1.0)
        });
        left += LOGO + 32.0;
    }
    let state = match season.closed_at {
        Some(_) => season_over_line(lang).into(),
        None => NIGHTS.count(lang, season.night_count),
    };
    let width = WIDTH - MARGIN - left;
    let size = (72.0 * width / canvas.width_of(club, 72.0).max(1.0) - 1.0).clamp(44.0, 72.0);
    canvas.write(club, [left, MARGIN + 72.0 - size, width, size], Align::Left, TEXT);
    canvas.write(
        &format!("{} · {state}", season.name),
        [left, MARGIN + 90.0, width, 42.0],
        Align::Left,
        VIOLET,
    );
}

/// `share` is of the leader's points, and is how far the row is lit.
fn line(canvas: &mut Canvas, lang: Lang, row: &Row, (moved, share): (&str, f32), top: f32) {
    let (medal, width) = (MEDALS.get(row.rank - 1).copied(), WIDTH - 2.0 * MARGIN);
    let accent = medal.unwrap_or(VIOLET);
    canvas.fill([MARGIN, top, width, ROW - 12.0], 26.0, |x, _| match x < width * share {
        true => (accent, 0.08 + 0.16 * x / (width * share)),
        false => (TEXT, 0.05),
    });
    if let Some(colour) = medal {
        canvas.fill([MARGIN + 14.0, top + 12.0, 60.0, 60.0], 30.0, |_, _| (colour, 1.0));
    }
    let ink = if medal.is_some() { GROUND } else { MUTED };
    canvas.write(
        &row.rank.to_string(),
        [MARGIN + 14.0, top + 22.0, 60.0, 40.0],
        Align::Centre,
        ink,
    );
    canvas.write(&row.name, [MARGIN + 98.0, top + 18.0, 570.0, 46.0], Align::Left, TEXT);
    let trend =
        row.previous_rank.map_or(VIOLET, |previous| if previous > row.rank { RISE } else { FALL });
    canvas.write(moved, [MARGIN + 670.0, top + 26.0, 120.0, 32.0], Align::Right, trend);
    canvas.write(
        &number(lang, row.points),
        [MARGIN + 796.0, top + 16.0, 138.0, 50.0],
        Align::Right,
        medal.unwrap_or(TEXT),
    );
}
