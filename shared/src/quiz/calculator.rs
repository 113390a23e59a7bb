//! One imagined answer, put through the real scoring.

use std::ops::RangeInclusive;

use super::content::{DEFAULT_POINTS, DEFAULT_TIME_S};
use super::rules::Rules;
use super::scoring::{Entrant, Rolls, Row, Sheet, SheetError, SkillPlay, Terms};
use super::{Bonus, Element, Kit, Skill};
use crate::Millis;
use crate::account::UserId;

pub const DEFAULT_PLAYERS: i64 = 10;
/// From the player with the rivals who are right, to well past any cap.
pub const PLAYERS: RangeInclusive<i64> = 1 + RIVALS_AT_MS.len() as i64..=100;
/// When the rivals who are right answer. The other rivals miss.
pub const RIVALS_AT_MS: [Millis; 5] = [3_000, 5_000, 7_000, 9_000, 11_000];
pub const TIME_MS: Millis = DEFAULT_TIME_S * 1_000;

const ME: UserId = UserId(0);
/// Keeps the rivals ahead, so that every skill and Lucky are open to the player.
const RIVALS_LEAD: i64 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenario {
    pub kit: Kit,
    pub players: i64,
    pub streak: u32,
    pub at_ms: Millis,
    pub correct: bool,
    pub skill: Option<Skill>,
    pub bonuses: Vec<Bonus>,
    /// Gusts blow and Lucky is won.
    pub good_luck: bool,
    /// The drawbacks fire.
    pub bad_luck: bool,
}

impl Default for Scenario {
    fn default() -> Self {
        Self {
            kit: Kit::Fire,
            players: DEFAULT_PLAYERS,
            streak: 2,
            at_ms: 4_000,
            correct: true,
            skill: None,
            bonuses: Vec::new(),
            good_luck: false,
            bad_luck: false,
        }
    }
}

impl Scenario {
    pub fn score(&self, rules: &Rules) -> Result<Row, SheetError> {
        let terms = Terms {
            rules: rules.clone(),
            base: DEFAULT_POINTS,
            time_ms: TIME_MS,
            bonuses: self.bonuses.clone(),
            // The player has the smallest id, so is the first candidate.
            lucky_roll: u64::from(!self.good_luck),
        };
        let rival = |id| Entrant {
            id: UserId(id),
            element: None,
            avatar: false,
            total: RIVALS_LEAD * (self.players - id),
            streak: 0,
            rolls: Rolls::default(),
        };
        let mut sheet =
            Sheet::new(terms, [self.me()].into_iter().chain((1..self.players).map(rival)))?;

        let mut answers = vec![(self.at_ms, ME, self.correct)];
        answers.extend((1..).zip(RIVALS_AT_MS).map(|(id, at_ms)| (at_ms, UserId(id), true)));
        answers.sort_unstable();
        for (at_ms, player, correct) in answers {
            sheet.record_answer(player, at_ms, correct)?;
        }
        if let Some(skill) = self.skill {
            sheet.record_skill(ME, SkillPlay { skill, target: Some(UserId(1)) })?;
        }
        Ok(sheet.score().rows.swap_remove(0))
    }

    fn me(&self) -> Entrant {
        let roll = |fires| if fires { 0 } else { 99 };
        let (good, bad) = (roll(self.good_luck), roll(self.bad_luck));
        Entrant {
            id: ME,
            element: Element::ALL.into_iter().find(|&it| Kit::of(Some(it), false) == self.kit),
            avatar: self.kit == Kit::Avatar,
            total: 0,
            streak: self.streak,
            rolls: Rolls { drawback: bad, ash: bad, gust: good, gust_double: good },
        }
    }
}
