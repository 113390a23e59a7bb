//! A character between fights: coming, walking, dying, reviving and leaving for good.

use super::{Context, Island, Timer};
use crate::account::UserId;
use crate::arena::character::Character;
use crate::arena::error::require;
use crate::arena::{ArenaError, Faction, ListOptions, Output, Place, Reason};
use crate::game::Change;
use crate::refusal::Refusal;

impl Island {
    pub(super) fn enter(
        &mut self,
        by: UserId,
        name: &str,
        faction: Faction,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        let rules = &self.settings.rules;
        match self.characters.get_mut(&by) {
            Some(character) if character.faction == faction => return Ok(Change::None),
            Some(character) => {
                require(cx.now >= character.faction_free_at(rules), ArenaError::FactionLocked)?;
                character.require_free()?;
                (character.faction, character.faction_since) = (faction, cx.now);
                // What it won this week stays with the faction that it won it for.
                character.week_points = 0;
                if character.place.jailer().is_some() {
                    character.place = Place::Temple;
                }
            }
            None => {
                let gold = rules.starting_gold;
                self.characters.insert(by, Character::new(name.into(), faction, rules, cx.now));
                self.move_gold(by, gold, Reason::Welcome, cx);
            }
        }
        cx.show(by);
        Ok(Change::Made)
    }

    pub(super) fn rename(&mut self, by: UserId, name: &str, cx: &mut Context) -> Change {
        let Some(character) = self.characters.get_mut(&by).filter(|it| it.name != name) else {
            return Change::None;
        };
        character.name = name.into();
        cx.show(by);
        Change::Made
    }

    pub(super) fn go(
        &mut self,
        by: UserId,
        to: Place,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        let (may_enter, character) = (self.may_enter(by, to), self.character_mut(by)?);
        if character.place == to {
            return Ok(Change::None);
        }
        character.require_free()?;
        require(
            may_enter,
            if to.is_private() { ArenaError::PrivateSector } else { ArenaError::NoWayIn },
        )?;
        (character.place, character.at_peace) = (to, false);
        cx.show(by);
        Ok(Change::Made)
    }

    pub(super) fn set_list(
        &mut self,
        by: UserId,
        options: ListOptions,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        let differs = std::mem::replace(&mut self.character_mut(by)?.list, options) != options;
        cx.outputs.extend(differs.then_some(Output::Character(by)));
        Ok(Change::made_if(differs))
    }

    /// The killed lie where they fell. A timeout goes straight to prison.
    pub(super) fn die(&mut self, user: UserId, timeout: bool, cx: &mut Context) {
        let (rules, Some(character)) = (&self.settings.rules, self.characters.get_mut(&user))
        else {
            return;
        };
        character.deaths += 1;
        character.revives_at =
            Some(cx.now + if timeout { rules.prison_ms } else { rules.revival_ms });
        if timeout {
            character.place = Place::prison_of(character.faction);
        }
        self.timers.set(Timer::Revival(user), character.revives_at);
    }

    pub(super) fn revive(&mut self, user: UserId, cx: &mut Context) {
        let Some(character) = self.characters.get_mut(&user) else { return };
        if let Some(event) = character.event() {
            return self.respawn(event, user, cx);
        }
        character.revives_at = None;
        if character.place.is_sector() {
            character.place = Place::Temple;
        }
        cx.show(user);
    }

    pub(super) fn turn_day(&mut self, cx: &mut Context) {
        let rules = &self.settings.rules;
        self.characters.values_mut().for_each(|character| character.begin_day(rules));
        self.timers.set(Timer::Day, self.opening.day_turns_at(cx.now));
        cx.outputs.push(Output::Island);
    }

    pub(super) fn forget(&mut self, by: UserId, cx: &mut Context) -> Result<Change, Refusal> {
        let had_assets = self.forget_in_events(by, cx);
        let Ok(character) = self.character(by) else { return Ok(Change::made_if(had_assets)) };
        if let Some(fight) = character.fight {
            self.surrender(by, fight, cx)?;
        }
        let Character { gold, items, faction, week_points, .. } = self.character(by)?.clone();
        // Or coming back as a new character would let one player add to the week without limit.
        self.banners.add_points(faction, -week_points);
        items.iter().for_each(|item| self.lose_item(by, item.id, Reason::AccountDeleted, cx));
        self.move_gold(by, -gold, Reason::AccountDeleted, cx);
        self.characters.remove(&by);
        self.timers.set(Timer::Revival(by), None);
        cx.show(by);
        Ok(Change::Made)
    }
}
