//! What a game of the benchmark is to be, and what its players share.

use std::time::Duration;

use rand::Rng;

pub const QUESTION: &str = "Какое озеро самое глубокое на Земле?";
/// The first is right.
pub const OPTIONS: [&str; 4] = ["Байкал", "Танганьика", "Каспийское море", "Верхнее"];

#[derive(Clone, Copy)]
pub struct Plan {
    pub players: usize,
    pub questions: usize,
    /// Scales every wait of the people. At 1, they answer over 0.5 to 8 s.
    pub patience: f64,
    /// Between two players' arrivals.
    pub arrival_gap: Duration,
}

impl Plan {
    pub fn reaction(self, chance: &mut impl Rng) -> f64 {
        chance.random_range(0.5..8.0) * self.patience
    }

    /// From a close to when a player reads their result.
    pub fn glance(self, chance: &mut impl Rng) -> f64 {
        chance.random_range(0.4..0.9) * self.talk().as_secs_f64()
    }

    /// From a close to the next question.
    pub fn talk(self) -> Duration {
        Duration::from_secs_f64(3.0 * self.patience)
    }
}

#[derive(Clone)]
pub struct Table {
    pub game: String,
    pub code: String,
}
