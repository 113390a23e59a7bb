//! Who won how often, and how far that can be trusted.

use serde::Serialize;

use crate::quiz::{Element, Kit};

/// For intervals of 95%.
const Z: f64 = 1.96;

/// The kit of each game's winner.
pub struct Wins(pub Vec<Kit>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Share {
    pub wins: usize,
    pub percent: f64,
    /// Both ends of the 95% Wilson interval are within this of `percent`. Unlike the usual error it
    /// is not zero for a share of nothing, which the avatar's often is in a large room.
    pub error: f64,
}

impl Wins {
    /// Of the games that the avatar did not win.
    pub fn of_element(&self, element: Element) -> Share {
        let contested = self.0.len() - self.count(Kit::Avatar);
        Share::new(self.count(Kit::of(Some(element), false)), contested)
    }

    /// Of all games.
    pub fn of_avatar(&self) -> Share {
        Share::new(self.count(Kit::Avatar), self.0.len())
    }

    fn count(&self, kit: Kit) -> usize {
        self.0.iter().filter(|&&winner| winner == kit).count()
    }
}

impl Share {
    fn new(wins: usize, games: usize) -> Self {
        let (won, games) = (wins as f64, games as f64);
        let share = won / games.max(1.0);
        let centre = (won + Z * Z / 2.0) / (games + Z * Z);
        let reach = Z * (won * (1.0 - share) + Z * Z / 4.0).sqrt() / (games + Z * Z);
        Self { wins, percent: 100.0 * share, error: 100.0 * ((centre - share).abs() + reach) }
    }
}
