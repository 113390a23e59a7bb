//! A character between fights: coming, walking, dying, reviving and leaving for good.

use super::{Island, Timer, Turn, changed_if};
use crate::account::UserId;
use crate::arena::ban::require;
use crate::arena::character::Character;
use crate::arena::{Ban, Event, Faction, ListOptions, Place, Reason};
use crate::game::Change;
use crate::refusal::Refusal;

impl Island {
    pub(super) fn enter(
        &mut self,
        by: UserId,
        name: &str,
        faction: Faction,
        turn: &mut Turn,
    ) -> Result<Change, Refusal> {
        let rules = &self.settings.rules;
        match self.characters.get_mut(&by) {
            Some(character) if character.faction == faction => return Ok(Change::None),
            Some(character) => {
                require(turn.now >= character.faction_free_at(rules), Ban::FactionLocked)?;
                character.require_free()?;
                (character.faction, character.faction_since) = (faction, turn.now);
                // What it won this week stays with the faction that it won it for.
                character.week_points = 0;
                if character.place.jailer().is_some() {
                    character.place = Place::Temple;
                }
            }
            None => {
                let gold = rules.starting_gold;
                self.characters.insert(by, Character::new(name.into(), faction, rules, turn.now));
                self.move_gold(by, gold, Reason::Welcome, turn);
            }
        }
        turn.show(by);
        Ok(Change::Made)
    }

    pub(super) fn rename(&mut self, by: UserId, name: &str, turn: &mut Turn) -> Change {
        let Some(character) = self.characters.get_mut(&by).filter(|it| it.name != name) else {
            return Change::None;
        };
        character.name = name.into();
        turn.show(by);
        Change::Made
    }

    pub(super) fn go(&mut self, by: UserId, to: Place, turn: &mut Turn) -> Result<Change, Refusal> {
        let (may_enter, character) = (self.may_enter(by, to), self.character_mut(by)?);
        if character.place == to {
            return Ok(Change::None);
        }
        character.require_free()?;
        require(may_enter, if to.is_private() { Ban::PrivateSector } else { Ban::NoWayIn })?;
        (character.place, character.at_peace) = (to, false);
        turn.show(by);
        Ok(Change::Made)
    }

    pub(super) fn set_list(
        &mut self,
        by: UserId,
        options: ListOptions,
        turn: &mut Turn,
    ) -> Result<Change, Refusal> {
        let differs = std::mem::replace(&mut self.character_mut(by)?.list, options) != options;
        turn.events.extend(differs.then_some(Event::Character(by)));
        Ok(changed_if(differs))
    }

    /// The killed lie where they fell. A timeout goes straight to prison.
    pub(super) fn die(&mut self, user: UserId, timeout: bool, turn: &mut Turn) {
        let (rules, Some(character)) = (&self.settings.rules, self.characters.get_mut(&user))
        else {
            return;
        };
        character.deaths += 1;
        character.revives_at =
            Some(turn.now + if timeout { rules.prison_ms } else { rules.revival_ms });
        if timeout {
            character.place = Place::prison_of(character.faction);
        }
        self.timers.set(Timer::Revival(user), character.revives_at);
    }

    pub(super) fn revive(&mut self, user: UserId, turn: &mut Turn) {
        let Some(character) = self.characters.get_mut(&user) else { return };
        if let Some(event) = character.event() {
            return self.respawn(event, user, turn);
        }
        character.revives_at = None;
        if character.place.is_sector() {
            character.place = Place::Temple;
        }
        turn.show(user);
    }

    pub(super) fn turn_day(&mut self, turn: &mut Turn) {
        let rules = &self.settings.rules;
        self.characters.values_mut().for_each(|character| character.begin_day(rules));
        self.timers.set(Timer::Day, self.opening.day_turns_at(turn.now));
        turn.events.push(Event::Island);
    }

    pub(super) fn forget(&mut self, by: UserId, turn: &mut Turn) -> Result<Change, Refusal> {
        let had_estate = self.forget_in_events(by, turn);
        let Ok(character) = self.character(by) else { return Ok(changed_if(had_estate)) };
        if let Some(fight) = character.fight {
            self.surrender(by, fight, turn)?;
        }
        let Character { gold, items, faction, week_points, .. } = self.character(by)?.clone();
        // Or coming back as a new character would let one player add to the week without limit.
        self.banners[faction as usize].week_points -= week_points;
        items.iter().for_each(|item| self.lose_item(by, item.id, Reason::AccountDeleted, turn));
        self.move_gold(by, -gold, Reason::AccountDeleted, turn);
        self.characters.remove(&by);
        self.timers.set(Timer::Revival(by), None);
        turn.show(by);
        Ok(Change::Made)
    }
}
