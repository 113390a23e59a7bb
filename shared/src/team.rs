//! What marks a team, in a tournament and in a quiz.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::refusal::{Fault, Problem};
use crate::text::Lang;

pub const MAX_TAG_LETTERS: usize = 5;

/// Names a team within its event. It is kept in capitals, and read in any case.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tag(String);

impl Tag {
    pub fn read(typed: &str) -> Result<Self, Fault> {
        let tag = typed.trim().trim_start_matches('[').trim_end_matches(']');
        let fits = (1..=MAX_TAG_LETTERS).contains(&tag.len())
            && tag.chars().all(|letter| letter.is_ascii_alphabetic());
        fits.then(|| Self(tag.to_ascii_uppercase()))
            .ok_or(Fault::new("tag", Problem::NotATag { max_letters: MAX_TAG_LETTERS }))
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A row of the table of colours, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Color(u8);

struct Shade {
    rgb: u32,
    /// Telegram has no coloured text.
    emoji: &'static str,
    names: [&'static str; 2],
}

/// Any two stay apart under each kind of colour blindness.
const SHADES: [Shade; 12] = [
    Shade { rgb: 0xbc3712, emoji: "❤️", names: ["красный", "red"] },
    Shade { rgb: 0x4244d8, emoji: "💙", names: ["синий", "blue"] },
    Shade { rgb: 0x07b571, emoji: "💚", names: ["зелёный", "green"] },
    Shade { rgb: 0xddda16, emoji: "💛", names: ["жёлтый", "yellow"] },
    Shade { rgb: 0x522c85, emoji: "💜", names: ["фиолетовый", "purple"] },
    Shade { rgb: 0xff7207, emoji: "🧡", names: ["оранжевый", "orange"] },
    Shade { rgb: 0x54caff, emoji: "🩵", names: ["голубой", "sky"] },
    Shade { rgb: 0xff91bc, emoji: "🩷", names: ["розовый", "pink"] },
    Shade { rgb: 0x6a2500, emoji: "🤎", names: ["коричневый", "brown"] },
    Shade { rgb: 0x7c7c97, emoji: "🩶", names: ["серый", "grey"] },
    Shade { rgb: 0x0e0e24, emoji: "🖤", names: ["чёрный", "black"] },
    Shade { rgb: 0xffffff, emoji: "🤍", names: ["белый", "white"] },
];

impl Color {
    pub const COUNT: u8 = SHADES.len() as u8;

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }

    pub fn numbered(number: i64) -> Result<Self, Fault> {
        let out_of_range = Fault::new("color", Problem::Range { min: 1, max: Self::COUNT.into() });
        Self::all().find(|color| color.number() == number).ok_or(out_of_range)
    }

    pub fn number(self) -> i64 {
        self.0.into()
    }

    fn shade(self) -> &'static Shade {
        &SHADES[usize::from(self.0.clamp(1, Self::COUNT)) - 1]
    }

    pub fn rgb(self) -> [u8; 3] {
        let [_, channels @ ..] = self.shade().rgb.to_be_bytes();
        channels
    }

    /// Text on it has to be white, and on the others black.
    pub fn is_dark(self) -> bool {
        let [red, green, blue] = self.rgb().map(u32::from);
        2 * red + 7 * green + blue < 1_100
    }

    pub fn emoji(self) -> &'static str {
        self.shade().emoji
    }

    pub fn name(self, lang: Lang) -> &'static str {
        let [ru, en] = self.shade().names;
        lang.pick(ru, en)
    }
}

/// A colour is never shown without its tag.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Mark {
    pub tag: Tag,
    pub color: Color,
}

/// A line of a table of teams.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamScore {
    #[serde(flatten)]
    pub mark: Mark,
    pub name: String,
    pub score: i64,
    pub players: usize,
}
