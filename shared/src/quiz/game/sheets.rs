//! A question's scoring sheet, made from what the game knows.

use super::Setup;
use super::roster::{Answer, PlayedSkill, Player, Roster};
use crate::account::UserId;
use crate::quiz::scoring::{Entrant, Sheet, SkillPlay, Terms};
use crate::quiz::{Points, draws, highest_stake};

#[derive(Clone, Copy)]
pub(super) struct Seat<'a> {
    pub id: UserId,
    /// With their total and their streak before the question.
    pub player: &'a Player,
    pub stake: Option<Points>,
}

/// `turn` counts the scored questions from 0.
pub(super) fn new_sheet<'a>(
    setup: &Setup,
    roster: &Roster,
    (index, turn): (usize, usize),
    seats: impl Iterator<Item = Seat<'a>> + Clone,
    is_void: bool,
) -> Sheet {
    let question = &setup.quiz.questions[index];
    let terms = Terms {
        rules: setup.rules.clone(),
        base: question.points,
        time_ms: question.time_ms(),
        bonuses: question.bonuses.clone(),
        lucky_roll: draws::lucky_roll(&setup.seed, turn),
    };
    // A correction may have taken away points that were staked.
    let stake =
        |it: Seat| Some((it.id, it.stake?.min(highest_stake(it.player.total, question.points))));
    // An opinion and a void question are played for no stakes, so no effect applies to them.
    let is_flat = question.wager || is_void || !question.kind().is_scored();
    let stakes = is_flat.then(|| seats.clone().filter_map(stake).collect());
    let entrants = seats.map(|Seat { id, player, .. }| {
        let person = roster.person(id);
        Entrant {
            id,
            element: person.element,
            avatar: person.avatar,
            total: player.total,
            streak: player.streak,
            rolls: setup.given_rolls.rolls(&setup.seed, turn, id),
        }
    });
    let sheet = Sheet::new(terms, entrants).expect("a roster has distinct ids and one avatar");
    sheet.with_ties(roster.ties.clone()).with_stakes(stakes)
}

/// Enters again, in their order of arrival, the moves that a sheet of the same players once took.
pub(super) fn enter_moves<'a>(
    sheet: &mut Sheet,
    answers: impl Iterator<Item = (UserId, &'a Answer)>,
    skills: impl Iterator<Item = (UserId, PlayedSkill)>,
) {
    let (mut answers, mut skills) = (Vec::from_iter(answers), Vec::from_iter(skills));
    answers.sort_unstable_by_key(|(_, it)| it.arrival);
    skills.sort_unstable_by_key(|(_, it)| it.arrival);
    for (id, answer) in answers {
        let at_ms = answer.at_ms.min(sheet.time_ms());
        sheet.record_answer(id, at_ms, answer.correct).expect("it was taken before");
    }
    for (id, PlayedSkill { skill, target, .. }) in skills {
        sheet.record_skill(id, SkillPlay { skill, target }).expect("it was taken before");
    }
}
