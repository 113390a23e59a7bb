//! The only code that changes a character's gold or items, and the temple's trade in them.

use super::{Context, Island};
use crate::account::UserId;
use crate::arena::error::require;
use crate::arena::rules::STATUS_PACK;
use crate::arena::{ArenaError, Gold, Item, ItemId, LedgerLine, Missing, Output, Reason, Ware};
use crate::refusal::Refusal;

impl Island {
    fn write_down(&mut self, user: UserId, line: LedgerLine, cx: &mut Context) {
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
        cx.outputs.extend([Output::Ledger { number, user, line }, Output::Character(user)]);
    }

    pub(super) fn move_gold(&mut self, user: UserId, gold: Gold, reason: Reason, cx: &mut Context) {
        if gold != 0 {
            self.write_down(user, LedgerLine { gold, reason, item: None }, cx);
        }
    }

    pub(super) fn held(&self, user: UserId, id: ItemId) -> Result<Item, Refusal> {
        let item = self.character(user)?.gear().iter().find(|item| item.id == id);
        item.copied().ok_or_else(|| Missing::Item.into())
    }

    pub(super) fn gain_item(&mut self, user: UserId, item: Item, reason: Reason, cx: &mut Context) {
        self.write_down(user, LedgerLine { gold: 0, reason, item: Some(item) }, cx);
    }

    /// An issued item is only a copy of one in a chest, so its loss is not written down.
    pub(super) fn lose_item(&mut self, user: UserId, id: ItemId, reason: Reason, cx: &mut Context) {
        if let Some(kit) = self.characters.get_mut(&user).and_then(|it| it.kit_mut()) {
            kit.retain(|item| item.id != id);
            cx.outputs.push(Output::Character(user));
        } else if let Ok(item) = self.held(user, id) {
            self.write_down(user, LedgerLine { gold: 0, reason, item: Some(item) }, cx);
        }
    }

    pub(super) fn wear_items(&mut self, user: UserId, cx: &mut Context) {
        let Some(character) = self.characters.get_mut(&user) else { return };
        let kit = character.entry.as_mut().and_then(|entry| entry.kit.as_mut());
        kit.unwrap_or(&mut character.items).iter_mut().for_each(|item| item.durability -= 1);
        let worn = character.gear().iter().filter(|item| item.durability == 0);
        for id in Vec::from_iter(worn.map(|item| item.id)) {
            self.lose_item(user, id, Reason::WornOut, cx);
        }
    }

    pub(super) fn buy(&mut self, by: UserId, ware: Ware, cx: &mut Context) -> Result<(), Refusal> {
        let rules = &self.settings.rules;
        let character = self.characters.get_mut(&by).ok_or(Missing::Character)?;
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
        self.write_down(by, line, cx);
        Ok(())
    }

    pub(super) fn drop_item(
        &mut self,
        by: UserId,
        id: ItemId,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        require(self.character(by)?.entry.is_none(), ArenaError::ItemsHidden)?;
        self.held(by, id)?;
        require(self.character(by)?.fight.is_none(), ArenaError::InFight)?;
        self.lose_item(by, id, Reason::Dropped, cx);
        Ok(())
    }
}
