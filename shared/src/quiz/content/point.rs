//! Places on a picture. Both directions are in shares of its width, so that a circle stays round.

use serde::{Deserialize, Serialize};

use crate::input::require;
use crate::refusal::{Fault, Problem};

const WHOLE: i32 = 1_000_000;
/// In widths. No screen could show a taller picture.
const TALLEST: i32 = 20;

/// Kept in millionths, so that every machine gives one verdict at the edge of a circle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "f64", into = "f64")]
pub struct Share(i32);

impl From<f64> for Share {
    fn from(share: f64) -> Self {
        Self((share * f64::from(WHOLE)).round() as i32)
    }
}

impl From<Share> for f64 {
    fn from(share: Share) -> Self {
        Self::from(share.0) / Self::from(WHOLE)
    }
}

impl Share {
    pub fn percent(self) -> i32 {
        self.0.saturating_add(WHOLE / 200) / (WHOLE / 100)
    }

    /// As a length in a style sheet.
    pub fn css(self) -> String {
        let millionths = self.0.max(0);
        format!("{}.{:04}%", millionths / 10_000, millionths % 10_000)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub x: Share,
    pub y: Share,
}

impl Point {
    pub fn check(self, field: &str) -> Result<(), Fault> {
        let is_on_it = (0..=WHOLE).contains(&self.x.0) && (0..=TALLEST * WHOLE).contains(&self.y.0);
        let problem = Problem::Unfit {
            ru: "точка вне картинки", en: "lies outside the picture"
        };
        require(is_on_it, field, problem)
    }

    /// For a report, which cannot draw it.
    pub fn label(self) -> String {
        format!("→ {}% ↓ {}%", self.x.percent(), self.y.percent())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    pub x: Share,
    pub y: Share,
    pub radius: Share,
}

impl Target {
    pub fn around(Point { x, y }: Point, radius: Share) -> Self {
        Self { x, y, radius }
    }

    pub fn centre(self) -> Point {
        Point { x: self.x, y: self.y }
    }

    /// The edge counts.
    pub fn holds(self, point: Point) -> bool {
        let square = |one: Share, other: Share| (i128::from(one.0) - i128::from(other.0)).pow(2);
        square(self.x, point.x) + square(self.y, point.y) <= square(self.radius, Share(0))
    }

    pub(super) fn check(self, field: &str) -> Result<(), Fault> {
        self.centre().check(field)?;
        let problem = Problem::Unfit {
            ru: "радиус должен быть больше 0 и не больше 1",
            en: "the radius must be above 0 and at most 1",
        };
        require((1..=WHOLE).contains(&self.radius.0), field, problem)
    }
}
