//! The questions on which no effect applies: all under the plain rules, and those with stakes.

use std::collections::BTreeMap;

use super::Row;
use super::sheet::{Line, Sheet};
use crate::account::UserId;
use crate::quiz::{EffectId, Effects, Kit, Points};

impl Sheet {
    /// Someone who is not listed has staked nothing.
    pub fn with_stakes(mut self, stakes: Option<BTreeMap<UserId, Points>>) -> Self {
        self.stakes = stakes;
        self
    }

    pub fn is_flat(&self) -> bool {
        self.stakes.is_some() || self.terms.rules.is_plain()
    }

    /// It leaves the streak as it was.
    pub(super) fn flat_row(&self, Line { entrant, right, .. }: &Line) -> Row {
        let mut effects = Effects::default();
        match self.stakes.as_ref().map(|stakes| stakes.get(&entrant.id).copied().unwrap_or(0)) {
            Some(stake) => {
                effects.add(EffectId::Stake, if right.is_some() { stake } else { -stake })
            }
            None => effects.add(EffectId::RightAnswer, right.map_or(0, |_| self.terms.base)),
        }
        let (id, streak) = (entrant.id, entrant.streak);
        Row {
            id,
            kit: Kit::Plain,
            kit_loss: None,
            effects,
            streak,
            ashed: false,
            drawback_fired: false,
        }
    }
}
