//! What kills, large fights and quizzes pay, and the limits against farming.

use super::{Context, Island, REMEMBERED_QUIZZES};
use crate::account::UserId;
use crate::arena::{Fate, FightId, Outcome, Output, Placing, Reason, Reward, Side};
use crate::game::Change;
use crate::quiz::game::PODIUM;

impl Island {
    pub(super) fn earns(&self, user: UserId) -> bool {
        !(user.is_guest() && self.settings.guests_earn_nothing)
    }

    fn is_worth_beating(&self, user: UserId) -> bool {
        !(user.is_guest() && self.settings.guests_pay_nothing)
    }

    /// Bloodlust follows every kill, paid or not.
    pub(super) fn credit_kill(
        &mut self,
        id: FightId,
        killer: UserId,
        victim: UserId,
        cx: &mut Context,
    ) {
        let level = |user| Some(self.fights.get(&id)?.fighter(user)?.level);
        let (rules, is_lower) = (&self.settings.rules, level(victim) < level(killer));
        let pays = self.is_worth_beating(victim);
        let Some(character) = self.characters.get_mut(&killer) else { return };
        let before = character.bloodlust;
        let change = if is_lower { -rules.bloodlust_cost } else { rules.bloodlust_gain };
        character.bloodlust = (character.bloodlust + change).clamp(0, rules.bloodlust_max);
        if let Some(fighter) = self.fights.get_mut(&id).and_then(|fight| fight.fighter_mut(killer))
        {
            fighter.bloodlust += character.bloodlust - before;
        }
        character.kills += 1;
        cx.outputs.push(Output::Character(killer));

        let reward = Reward {
            experience: rules.kill_experience,
            points: rules.kill_points,
            gold: rules.kill_gold,
        };
        if pays && character.today.victims.insert(victim) {
            self.pay(killer, id, reward, cx);
        }
    }

    pub(super) fn pay_epic_bonus(&mut self, id: FightId, winner: Option<Side>, cx: &mut Context) {
        let Some(fight) = self.fights.get(&id) else { return };
        let counted = fight.fighters.iter().filter(|it| self.is_worth_beating(it.id));
        let size = |side| counted.clone().filter(|it| it.side == side).count();
        let Some(row) = fight.epic_row_within([Side::Attackers, Side::Defenders].map(size)) else {
            return;
        };
        let bonuses = Vec::from_iter(fight.fighters.iter().map(|fighter| {
            let won = fighter.side.outcome(winner) == Outcome::Won;
            let bonus = if won { row.winner } else { row.loser };
            let gave_up = matches!(fighter.fate, Fate::Surrendered | Fate::TimedOut);
            (fighter.id, if gave_up { bonus / 2 } else { bonus })
        }));
        for (user, bonus) in bonuses {
            self.pay(user, id, Reward { experience: bonus, points: bonus, gold: 0 }, cx);
        }
    }

    /// A fight counts toward the day's limit when it first pays.
    fn pay(&mut self, user: UserId, id: FightId, reward: Reward, cx: &mut Context) {
        let (earns, limit) = (self.earns(user), self.rules().paid_fights_a_day);
        let Some(character) = self.characters.get_mut(&user) else { return };
        let paid = &mut character.today.paid_fights;
        let has_room = paid.contains(&id) || (paid.len() as i64) < limit;
        if !earns || !has_room || reward == Reward::default() {
            return;
        }
        paid.insert(id);
        character.experience += reward.experience;
        character.points += reward.points;
        character.week_points += reward.points;
        self.banners.add_points(character.faction, reward.points);
        if let Some(fighter) = self.fights.get_mut(&id).and_then(|fight| fight.fighter_mut(user)) {
            fighter.earned += reward;
            let level = character.level(&self.settings.rules);
            fighter.new_level = (level > fighter.level).then_some(level);
        }
        self.move_gold(user, reward.gold, Reason::Kill, cx);
        cx.outputs.push(Output::Character(user));
    }

    pub(super) fn pay_for_quiz(
        &mut self,
        game: &str,
        players: usize,
        placings: &[Placing],
        cx: &mut Context,
    ) -> Change {
        let rules = self.rules().clone();
        if (players as i64) < rules.quiz_min_players
            || self.paid_quizzes.iter().any(|it| it == game)
        {
            return Change::None;
        }
        self.paid_quizzes.push_front(game.into());
        self.paid_quizzes.truncate(REMEMBERED_QUIZZES);
        for &Placing { user, rank } in placings {
            let earns = self.earns(user);
            let Some(character) = self.characters.get_mut(&user).filter(|_| earns) else {
                continue;
            };
            if character.today.paid_quizzes < rules.paid_quizzes_a_day {
                character.today.paid_quizzes += 1;
                let prize = if rank <= PODIUM { rules.quiz_podium_gold } else { 0 };
                self.move_gold(user, rules.quiz_gold + prize, Reason::Quiz, cx);
            }
        }
        Change::Made
    }
}
