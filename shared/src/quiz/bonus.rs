//! The bonuses that a question can carry. Their numbers are in `rules`.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Bonus {
    TopThree,
    BottomThree,
    BottomTwoByScorePlus,
    LuckyPlus,
    FirstAnswererLoseElement,
    WrongAnswerDisableElement,
    ReverseScoring,
    AllElementsBoost,
    #[serde(rename = "PROGRESSIVE_BONUS")]
    Progressive,
    #[serde(rename = "SEQUENTIAL_ORDER_BONUS")]
    SequentialOrder,
}

impl Bonus {
    pub const ALL: [Self; 10] = [
        Self::TopThree,
        Self::BottomThree,
        Self::BottomTwoByScorePlus,
        Self::LuckyPlus,
        Self::FirstAnswererLoseElement,
        Self::WrongAnswerDisableElement,
        Self::ReverseScoring,
        Self::AllElementsBoost,
        Self::Progressive,
        Self::SequentialOrder,
    ];

    pub fn counts_at_close(self) -> bool {
        matches!(
            self,
            Self::TopThree | Self::BottomThree | Self::BottomTwoByScorePlus | Self::LuckyPlus
        )
    }
}
