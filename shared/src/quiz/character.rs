//! A player's four characters, one for each element. Their levels change no score.

use super::{Element, Kit, Points};

pub const TOP_LEVEL: u8 = 50;
/// What each of the first two levels costs.
pub const FIRST_LEVELS_COST: Points = 4_000;
/// Each later level costs this much more than the one before.
pub const LEVEL_COST_STEP: Points = 835;

/// The experience that takes a character from the level before to this one.
pub fn cost_of(level: u8) -> Points {
    FIRST_LEVELS_COST + LEVEL_COST_STEP * Points::from(level.saturating_sub(2))
}

/// The level, from 0, and the experience that is left over toward the next.
pub fn level_of(experience: Points) -> (u8, Points) {
    let (mut level, mut left) = (0, experience);
    while level < TOP_LEVEL && left >= cost_of(level + 1) {
        level += 1;
        left -= cost_of(level);
    }
    (level, left)
}

/// What a game's total gives to the characters of the player who had this kit.
pub fn experience_from(kit: Kit, total: Points) -> Vec<(Element, Points)> {
    let share = |element| match kit {
        Kit::Avatar => total / Element::ALL.len() as Points,
        _ if kit == Kit::of(Some(element), false) => total,
        _ => 0,
    };
    Element::ALL.map(|it| (it, share(it))).into_iter().filter(|it| it.1 > 0).collect()
}
