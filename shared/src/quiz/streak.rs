//! The title that a run of correct answers earns.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StreakRank {
    WarmUp,
    Scholar,
    Analyst,
    Intellect,
    Master,
    Expert,
    Legend,
    Titan,
}

impl StreakRank {
    pub const ALL: [Self; 8] = [
        Self::WarmUp,
        Self::Scholar,
        Self::Analyst,
        Self::Intellect,
        Self::Master,
        Self::Expert,
        Self::Legend,
        Self::Titan,
    ];

    pub fn of(streak: u32) -> Self {
        Self::ALL[(streak as usize).clamp(1, Self::ALL.len()) - 1]
    }

    pub fn glows(self) -> bool {
        self >= Self::Expert
    }
}

#[cfg(test)]
mod tests {
    use super::StreakRank::{self, *};

    #[test]
    fn the_ladder() {
        let ranks = [0, 1, 2, 3, 4, 5, 6, 7, 8, 500].map(StreakRank::of);
        let expected =
            [WarmUp, WarmUp, Scholar, Analyst, Intellect, Master, Expert, Legend, Titan, Titan];
        assert_eq!(ranks, expected);
    }

    #[test]
    fn the_last_three_glow() {
        let glowing: Vec<_> = StreakRank::ALL.into_iter().filter(|rank| rank.glows()).collect();
        assert_eq!(glowing, [Expert, Legend, Titan]);
    }
}
