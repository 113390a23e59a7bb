//! What chance decides in a game. A live game and the check of its record both draw here.

use super::SkillLock;
use super::rules::Rules;
use super::scoring::{Rolls, Standing};
use crate::account::UserId;
use crate::chance::{Seed, pick};

/// `starters` are in order of id.
pub fn avatar(seed: &Seed, starters: &[UserId]) -> Option<UserId> {
    pick(starters, seed.roll("avatar", &[]))
}

pub fn rolls(seed: &Seed, question: usize, player: UserId) -> Rolls {
    let roll = |purpose| seed.percentile(purpose, &[question as i64, player.0]);
    Rolls {
        drawback: roll("drawback"),
        ash: roll("ash"),
        gust: roll("gust"),
        gust_double: roll("gust_double"),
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

pub fn target(
    seed: &Seed,
    question: usize,
    attacker: UserId,
    targets: &[Standing],
) -> Option<UserId> {
    pick(targets, seed.roll("target", &[question as i64, attacker.0])).map(Standing::id)
}

pub fn winners(standings: &[Standing], prize_places: &[usize]) -> Vec<UserId> {
    let placed = prize_places.iter().filter_map(|place| standings.get(place.checked_sub(1)?));
    placed.map(|standing| standing.id()).filter(|id| !id.is_bot()).collect()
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
        100 * correct as i64 >= needed && !winners.contains(&id) && !id.is_bot()
    });
    pick(&Vec::from_iter(candidates.map(|(id, _)| id)), seed.roll("random_prize", &[]))
}
