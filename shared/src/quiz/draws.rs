//! What chance decides in a game. A live game and the check of its record both draw here.
//!
//! A `question` here is counted among the scored ones, from 0, so other items change no roll.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::SkillLock;
use super::rules::Rules;
use super::scoring::{Rolls, Standing};
use crate::account::UserId;
use crate::chance::{Seed, pick};

/// `starters` are in order of id.
pub fn avatar(seed: &Seed, rules: &Rules, starters: &[UserId]) -> Option<UserId> {
    pick(starters, seed.roll("avatar", &[])).filter(|_| !rules.is_plain())
}

/// A player's rolls on one question: the four of [`Rolls`], and the one for an attack's target.
type Given = [u8; 5];

/// Any number of leaders up to six divides it, so the remainder picks the same target as the roll.
const TARGET_ROLLS: u64 = 60;

/// The rolls, question by question, of players whose id has changed since the game was created.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GivenRolls(BTreeMap<UserId, Vec<Given>>);

impl GivenRolls {
    /// Keeps what the seed gives `player`, under the same key.
    pub fn keep(&mut self, seed: &Seed, player: UserId, questions: usize) {
        let given = |question| {
            let Rolls { drawback, ash, gust, gust_double } = self.rolls(seed, question, player);
            let target = self.target_roll(seed, question, player) % TARGET_ROLLS;
            [drawback, ash, gust, gust_double, target as u8]
        };
        self.0.insert(player, (0..questions).map(given).collect());
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn rolls(&self, seed: &Seed, question: usize, player: UserId) -> Rolls {
        let roll = |purpose| seed.percentile(purpose, &[question as i64, player.0]);
        let [drawback, ash, gust, gust_double] = match self.given(question, player) {
            Some([rolls @ .., _]) => rolls,
            None => ["drawback", "ash", "gust", "gust_double"].map(roll),
        };
        Rolls { drawback, ash, gust, gust_double }
    }

    pub fn target(
        &self,
        seed: &Seed,
        question: usize,
        attacker: UserId,
        targets: &[Standing],
    ) -> Option<UserId> {
        pick(targets, self.target_roll(seed, question, attacker)).map(Standing::id)
    }

    fn target_roll(&self, seed: &Seed, question: usize, attacker: UserId) -> u64 {
        match self.given(question, attacker) {
            Some([.., target]) => target.into(),
            None => seed.roll("target", &[question as i64, attacker.0]),
        }
    }

    fn given(&self, question: usize, player: UserId) -> Option<Given> {
        self.0.get(&player)?.get(question).copied()
    }
}

pub fn lucky_roll(seed: &Seed, question: usize) -> u64 {
    seed.roll("lucky", &[question as i64])
}

/// Whom a player's attack may hit, by the standings as the question opened.
pub fn targets(
    rules: &Rules,
    standings: &[Standing],
    attacker: UserId,
    teammates: &[UserId],
) -> Result<Vec<Standing>, SkillLock> {
    let leaders = &standings[..standings.len().min(rules.leaders)];
    if standings.len() < rules.skills.attack_min_players {
        Err(SkillLock::FewPlayers { needed: rules.skills.attack_min_players })
    } else if leaders.iter().any(|leader| leader.id() == attacker) {
        Err(SkillLock::Leading { top: rules.leaders })
    } else {
        let rivals =
            Vec::from_iter(leaders.iter().copied().filter(|it| !teammates.contains(&it.id())));
        if rivals.is_empty() { Err(SkillLock::OnlyTeammates) } else { Ok(rivals) }
    }
}

/// A prize place whose holder `may_win` nothing stays empty.
pub fn winners(
    standings: &[Standing],
    prize_places: &[usize],
    may_win: impl Fn(UserId) -> bool,
) -> Vec<UserId> {
    let placed = prize_places.iter().filter_map(|place| standings.get(place.checked_sub(1)?));
    placed.map(|standing| standing.id()).filter(|&id| !id.is_bot() && may_win(id)).collect()
}

/// `players` are in order of id, each with how many of the `closed` questions they got right.
pub fn random_winner(
    seed: &Seed,
    rules: &Rules,
    closed: usize,
    players: impl Iterator<Item = (UserId, usize)>,
    winners: &[UserId],
) -> Option<UserId> {
    let needed = rules.random_prize_share * closed as i64;
    let candidates = players.filter(|&(id, correct)| {
        closed > 0 && 100 * correct as i64 >= needed && !winners.contains(&id) && !id.is_bot()
    });
    pick(&Vec::from_iter(candidates.map(|(id, _)| id)), seed.roll("random_prize", &[]))
}
