//! The only code that changes a character's gold or items, and the temple's trade in them.

use super::{Island, Turn};
use crate::account::UserId;
use crate::arena::ban::require;
use crate::arena::rules::STATUS_PACK;
use crate::arena::{Ban, Event, Gold, Item, ItemId, LedgerLine, Reason, Ware};
use crate::refusal::Refusal;

impl Island {
    fn write_down(&mut self, user: UserId, line: LedgerLine, turn: &mut Turn) {
        let Some(character) = self.characters.get_mut(&user) else { return };
        character.gold += line.gold;
        match (line.item, line.reason) {
            (Some(item), Reason::Purchase(_) | Reason::TakenFromChest) => {
                character.items.push(item)
            }
            (Some(item), _) => character.items.retain(|held| held.id != item.id),
            (None, _) => {}
        }
        self.ledger_length += 1;
        let number = self.ledger_length;
        turn.events.extend([Event::Ledger { number, user, line }, Event::Character(user)]);
    }

    pub(super) fn move_gold(&mut self, user: UserId, gold: Gold, reason: Reason, turn: &mut Turn) {
        if gold != 0 {
            self.write_down(user, LedgerLine { gold, reason, item: None }, turn);
        }
    }

    pub(super) fn held(&self, user: UserId, id: ItemId) -> Result<Item, Refusal> {
        let item = self.character(user)?.gear().iter().find(|item| item.id == id);
        item.copied().ok_or(Refusal::NoSuchItem)
    }

    pub(super) fn gain_item(&mut self, user: UserId, item: Item, reason: Reason, turn: &mut Turn) {
        self.write_down(user, LedgerLine { gold: 0, reason, item: Some(item) }, turn);
    }

    /// An issued item is only a copy of one in a chest, so its loss is not written down.
    pub(super) fn lose_item(&mut self, user: UserId, id: ItemId, reason: Reason, turn: &mut Turn) {
        if let Some(kit) = self.characters.get_mut(&user).and_then(|it| it.kit_mut()) {
            kit.retain(|item| item.id != id);
            turn.events.push(Event::Character(user));
        } else if let Ok(item) = self.held(user, id) {
            self.write_down(user, LedgerLine { gold: 0, reason, item: Some(item) }, turn);
        }
    }

    pub(super) fn wear_items(&mut self, user: UserId, turn: &mut Turn) {
        let Some(character) = self.characters.get_mut(&user) else { return };
        let kit = character.entry.as_mut().and_then(|entry| entry.kit.as_mut());
        kit.unwrap_or(&mut character.items).iter_mut().for_each(|item| item.durability -= 1);
        let worn = character.gear().iter().filter(|item| item.durability == 0);
        for id in Vec::from_iter(worn.map(|item| item.id)) {
            self.lose_item(user, id, Reason::WornOut, turn);
        }
    }

    pub(super) fn buy(&mut self, by: UserId, ware: Ware, turn: &mut Turn) -> Result<(), Refusal> {
        let rules = &self.settings.rules;
        let character = self.characters.get_mut(&by).ok_or(Refusal::NoCharacter)?;
        character.may_buy(ware, rules)?;
        let mut line =
            LedgerLine { gold: -rules.price(ware), reason: Reason::Purchase(ware), item: None };
        match ware {
            Ware::StatusChanges => {
                character.status_changes += STATUS_PACK;
                character.today.status_bought += STATUS_PACK;
            }
            Ware::Portal => character.portals += 1,
            Ware::Item(kind) => {
                self.item_count += 1;
                let durability = rules.item(kind).durability;
                line.item = Some(Item { id: self.item_count, kind, durability });
            }
        }
        self.write_down(by, line, turn);
        Ok(())
    }

    pub(super) fn drop_item(
        &mut self,
        by: UserId,
        id: ItemId,
        turn: &mut Turn,
    ) -> Result<(), Refusal> {
        require(self.character(by)?.entry.is_none(), Ban::ItemsHidden)?;
        self.held(by, id)?;
        require(self.character(by)?.fight.is_none(), Ban::InFight)?;
        self.lose_item(by, id, Reason::Dropped, turn);
        Ok(())
    }
}
