//! The open question.

use std::collections::BTreeMap;

use super::Setup;
use super::roster::{Answer, Played, Roster};
use crate::Millis;
use crate::account::UserId;
use crate::quiz::scoring::{Entrant, Rolls, Sheet, SkillPlay, Terms};
use crate::quiz::wire::Stats;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Round {
    pub index: usize,
    pub opened_at: Millis,
    pub deadline: Millis,
    pub sheet: Sheet,
    pub answers: BTreeMap<UserId, Answer>,
    pub skills: BTreeMap<UserId, SkillPlay>,
    /// How many chose each option.
    pub votes: Vec<usize>,
}

impl Round {
    pub fn open(setup: &Setup, roster: &Roster, index: usize, now: Millis) -> Self {
        let question = &setup.quiz.questions[index];
        let terms = Terms {
            rules: setup.rules.clone(),
            base: question.points,
            time_ms: question.time_ms(),
            bonuses: question.bonuses.clone(),
            lucky_roll: setup.seed.roll("lucky", &[index as i64]),
        };
        let entrants = roster.players.iter().map(|(&id, player)| {
            let roll = |purpose| setup.seed.percentile(purpose, &[index as i64, id.0]);
            let person = roster.person(id);
            Entrant {
                id,
                element: person.element,
                avatar: person.avatar,
                total: player.total,
                streak: player.streak,
                rolls: Rolls {
                    drawback: roll("drawback"),
                    ash: roll("ash"),
                    gust: roll("gust"),
                    gust_double: roll("gust_double"),
                },
            }
        });
        Self {
            index,
            opened_at: now,
            deadline: now + question.time_ms(),
            sheet: Sheet::new(terms, entrants).expect("a roster has distinct ids and one avatar"),
            answers: BTreeMap::new(),
            skills: BTreeMap::new(),
            votes: vec![0; question.options.len()],
        }
    }

    pub fn stats(&self) -> Stats {
        let right = self.answers.values().filter(|answer| answer.correct).count();
        let abstained = self.sheet.player_count() - self.answers.len();
        Stats { right, wrong: self.answers.len() - right, abstained }
    }

    /// A player's part so far. It has no effects until they answer.
    pub fn played(&self, user: UserId) -> Played {
        let row = self.sheet.row_so_far(user);
        Played {
            index: self.index,
            answer: self.answers.get(&user).cloned(),
            skill: self.skills.get(&user).copied(),
            kit_loss: row.as_ref().and_then(|row| row.kit_loss),
            effects: row.map(|row| row.effects).unwrap_or_default(),
        }
    }
}
