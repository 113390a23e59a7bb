//! A second reading of the rules, from views alone, for the property tests to hold the island to.

use crate::isle::*;

impl Isle {
    fn character(&self, user: UserId) -> Option<CharacterView> {
        self.island().character_view(user, self.now()).ok()
    }

    /// While it runs, with when it began.
    fn running(&self, fight: FightId) -> Option<(FightView, Millis)> {
        let view = self.island().fight(fight).map(|_| self.view(fight))?;
        let began_at = serde_json::json!(self.stored(fight))["began_at"].as_i64().unwrap();
        (view.stage != FightStage::Over).then_some((view, began_at))
    }

    /// `None` for an action that it has no opinion of.
    pub fn allows(&self, by: UserId, action: &Action) -> Option<bool> {
        let Some(me) = self.character(by) else {
            return matches!(action, Action::Attack { .. } | Action::Buy(_)).then_some(false);
        };
        let is_free = |it: &CharacterView| it.revives_at.is_none() && it.fight.is_none();
        let is_ready = |it: &CharacterView| is_free(it) && self.online.contains(&it.person.id);
        let hostile = is_ready(&me) && me.bloodlust > 0 && self.look(by, None).opens_at.is_none();
        let stands = |it: &FighterView| it.fate == Fate::Standing;
        Some(match *action {
            Action::Attack { victim, portal } => self.character(victim).is_some_and(|victim| {
                let reaches = if portal { me.portals > 0 } else { me.place == victim.place };
                let is_prey = is_ready(&victim) && Place::SECTORS.contains(&victim.place);
                hostile && reaches && is_prey && victim.person.faction != me.person.faction
            }),
            Action::Intervene { fight, against } => {
                self.running(fight).is_some_and(|(view, began_at)| {
                    let enemies = view.sides.iter().find(|side| side.members.contains(&against));
                    let has_kin = |side: &SideView| {
                        side.fighters
                            .iter()
                            .any(|it| stands(it) && it.person.faction == me.person.faction)
                    };
                    let admits = view.open
                        && self.now() >= began_at + 30 * SECOND
                        && view.fighter(by).is_none();
                    let is_fair =
                        view.fighter(against).is_some_and(stands) && !enemies.is_some_and(has_kin);
                    hostile && admits && is_fair && view.sector == me.place
                })
            }
            Action::SetStatus { fight, open } => {
                self.running(fight).is_some_and(|(view, began_at)| {
                    let [attacker, victim] = [0, 1].map(|side| view.sides[side].members[0]);
                    let is_entitled = by == victim || (by == attacker && !open);
                    let in_time = self.now() < began_at + 30 * SECOND;
                    is_entitled && in_time && view.kind == FightKind::Plain && me.status_changes > 0
                })
            }
            Action::Answer { fight, .. } => self.running(fight).is_some_and(|(view, _)| {
                let is_awaited = |it: &FighterView| stands(it) && !it.waiting && !it.answered;
                view.stage == FightStage::Asking && view.fighter(by).is_some_and(is_awaited)
            }),
            Action::Go(place) => place == me.place || (is_free(&me) && place.jailer().is_none()),
            Action::Buy(ware) => {
                let has_room = match ware {
                    Ware::StatusChanges => {
                        me.status_changes <= 20 && self.packs_bought_today(by) < 4
                    }
                    Ware::Portal => true,
                    Ware::Item(_) => me.items.len() < 9,
                };
                has_room
                    && me.place == Place::Temple
                    && me.gold >= self.island().settings().rules.price(ware)
            }
            Action::Drop(id) => me.fight.is_none() && me.items.iter().any(|item| item.id == id),
            Action::Use { fight, item }
                if me.fight != Some(fight) || me.items.iter().all(|it| it.id != item) =>
            {
                false
            }
            Action::Aim { fight, .. } if me.fight != Some(fight) => false,
            _ => return None,
        })
    }

    fn packs_bought_today(&self, user: UserId) -> usize {
        let day_began = self.me(user).day_turns_at - DAY;
        let today = self.journal.iter().rev().take_while(|entry| entry.at >= day_began);
        let by_user = today.filter_map(|entry| match &entry.command {
            Some(Command::Act(by, action)) if *by == user => Some(action),
            _ => None,
        });
        by_user
            .take_while(|it| **it != Action::Forget)
            .filter(|it| **it == Action::Buy(Ware::StatusChanges))
            .count()
    }
}
