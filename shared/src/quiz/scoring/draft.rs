//! A sheet and its result in the JSON form of `stihia score`.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Entrant, Sheet, SheetError, SkillPlay, Terms, TieOrder, check_question, within};
use crate::Millis;
use crate::account::UserId;
use crate::quiz::rules::{Rules, RulesName};
use crate::quiz::{Bonus, EffectId, Points, Skill};

/// Leaves room to add any row without overflow.
const TOTALS: RangeInclusive<Points> = -(1 << 62)..=1 << 62;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct SheetDraft {
    pub base: Points,
    pub time_ms: Millis,
    #[serde(default)]
    pub bonuses: Vec<Bonus>,
    #[serde(default)]
    pub rules: RulesName,
    #[serde(default)]
    pub hall_cap: Option<u32>,
    #[serde(default)]
    pub lucky_roll: u64,
    pub players: Vec<Entrant>,
    /// In order of arrival, like `skills`.
    #[serde(default)]
    pub answers: Vec<DraftAnswer>,
    #[serde(default)]
    pub skills: Vec<DraftSkill>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct DraftAnswer {
    pub player: UserId,
    pub at_ms: Millis,
    pub correct: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftSkill {
    pub player: UserId,
    pub skill: Skill,
    #[serde(default)]
    pub target: Option<UserId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SheetResult {
    /// By rank.
    pub players: Vec<ScoredPlayer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ScoredPlayer {
    pub id: UserId,
    pub rank: usize,
    pub points: Points,
    pub total: Points,
    pub streak: u32,
    pub effects: BTreeMap<EffectId, Points>,
}

impl SheetDraft {
    pub fn to_sheet(&self) -> Result<Sheet, SheetError> {
        self.check_ranges()?;
        let named = self.rules.rules();
        let terms = Terms {
            rules: Rules { hall_cap: self.hall_cap.or(named.hall_cap), ..named.clone() },
            base: self.base,
            time_ms: self.time_ms,
            bonuses: self.bonuses.clone(),
            lucky_roll: self.lucky_roll,
        };
        let mut sheet = Sheet::new(terms, self.players.iter().cloned())?;
        for answer in &self.answers {
            sheet.record_answer(answer.player, answer.at_ms, answer.correct)?;
        }
        for &DraftSkill { player, skill, target } in &self.skills {
            sheet.record_skill(player, SkillPlay { skill, target })?;
        }
        Ok(sheet)
    }

    pub fn score(&self) -> Result<SheetResult, SheetError> {
        let rows = self.to_sheet()?.score().rows;
        let mut players: Vec<ScoredPlayer> = (rows.into_iter().zip(&self.players))
            .map(|(row, entrant)| ScoredPlayer {
                id: row.id,
                rank: 0,
                points: row.effects.sum(),
                total: entrant.total + row.effects.sum(),
                streak: row.streak,
                effects: row.effects.iter().map(|effect| (effect.id, effect.points)).collect(),
            })
            .collect();
        players
            .sort_unstable_by_key(|player| TieOrder::default().standing(player.id, player.total));
        for (index, player) in players.iter_mut().enumerate() {
            player.rank = index + 1;
        }
        Ok(SheetResult { players })
    }

    fn check_ranges(&self) -> Result<(), SheetError> {
        check_question(self.base, self.time_ms, self.players.len())?;
        for Entrant { id, total, rolls, .. } in &self.players {
            within(format_args!("the total of player {id}"), *total, TOTALS)?;
            for roll in [rolls.drawback, rolls.ash, rolls.gust, rolls.gust_double] {
                within(format_args!("a roll of player {id}"), roll.into(), 0..=99)?;
            }
        }
        Ok(())
    }
}
