//! An island with an event, whose number is 1.

use std::ops::{Deref, DerefMut};

use stihia_shared::account::Caller;
pub use stihia_shared::arena::events::typed::{Request, read};
pub use stihia_shared::arena::events::wire::*;
pub use stihia_shared::arena::events::*;
pub use stihia_shared::team::Tag;

pub use crate::isle::*;

pub const CUP: EventId = EventId(1);
/// The one that the start makes.
pub const REGION: Place = Place::Private(SectorId(1));
pub const ADMIN: Caller = Caller { id: UserId(900), staff: true };

pub fn refused(error: EventError) -> Tried {
    Err(error.into())
}

pub fn missing(what: Missing) -> Tried {
    Err(what.into())
}

pub fn caller(id: UserId) -> Caller {
    Caller { id, staff: id == ADMIN.id }
}

pub fn tag(text: &str) -> Tag {
    Tag::read(text).unwrap()
}

pub fn team_wins(text: &str) -> Option<Winner> {
    Some(Winner::Team(tag(text)))
}

pub fn faulty_field(tried: Tried) -> String {
    let Err(Refusal::Invalid(fault)) = tried else { panic!("{tried:?}") };
    fault.field
}

pub struct Cup {
    isle: Isle,
    pub creator: UserId,
}

impl Deref for Cup {
    type Target = Isle;

    fn deref(&self) -> &Isle {
        &self.isle
    }
}

impl DerefMut for Cup {
    fn deref_mut(&mut self) -> &mut Isle {
        &mut self.isle
    }
}

impl Cup {
    pub fn on(mut isle: Isle) -> Self {
        let creator = isle.enter(Air);
        isle.set(creator, "gold", 5_000);
        let mut cup = Self { isle, creator };
        cup.order("create Cup");
        cup
    }

    /// One right answer kills.
    pub fn new() -> Self {
        Self::on(Isle::deadly())
    }

    pub fn say(&mut self, by: UserId, typed: &str) -> Tried {
        let Ok(Request::Order(mut order)) = read(typed, None) else { panic!("no order: {typed}") };
        self.island().pin_player(&mut order);
        self.command(Command::Organise(caller(by), order.into()))
    }

    pub fn try_order(&mut self, typed: &str) -> Tried {
        self.say(self.creator, typed)
    }

    pub fn order(&mut self, typed: &str) {
        self.try_order(typed).unwrap_or_else(|refusal| panic!("{typed}: {refusal:?}"));
    }

    /// All are of one faction, which must not matter.
    pub fn recruit(&mut self, tag: &str) -> UserId {
        let user = self.enter(Fire);
        self.say(user, &format!("part 1 {tag}")).unwrap();
        self.order(&format!("accept 1 {user}"));
        user
    }

    /// Plans a tournament of RED and BLUE.
    pub fn teams<const N: usize>(&mut self) -> [[UserId; N]; 2] {
        self.order("tournament 1 Final tdm");
        self.order("team add 1 RED 1 Red Foxes");
        self.order("team add 1 BLUE 2 Whales");
        ["RED", "BLUE"].map(|tag| [(); N].map(|()| self.recruit(tag)))
    }

    pub fn loners<const N: usize>(&mut self) -> [UserId; N] {
        self.order("tournament 1 Melee dm");
        [(); N].map(|()| self.recruit(""))
    }

    /// The creator buys each item and puts it into the chest.
    pub fn stock(&mut self, chest: &str, row: usize, kinds: &[ItemKind]) {
        for &kind in kinds {
            let creator = self.creator;
            let item = self.equip(creator, kind);
            self.order(&format!("team chest put {chest} {item} {row}"));
        }
    }

    pub fn chest(&self, name: &str) -> Vec<Vec<(ItemKind, i64)>> {
        let rows = self.island().own_chest(self.creator, name).unwrap().rows;
        rows.iter().map(|row| wear(row)).collect()
    }

    pub fn page_of(&self, viewer: UserId) -> EventView {
        self.island().event_view(CUP, caller(viewer), self.now()).unwrap()
    }

    pub fn page(&self) -> EventView {
        self.page_of(self.creator)
    }

    pub fn checklist(&self) -> Checklist {
        self.page().checklist.unwrap()
    }

    pub fn board(&self) -> Standings {
        self.page().board.unwrap()
    }

    pub fn line(&self, user: UserId) -> PlayerScore {
        self.board().player(user).unwrap().clone()
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.board().feed.iter().rev().map(|line| line.notice).collect()
    }
}

pub fn wear(items: &[Item]) -> Vec<(ItemKind, i64)> {
    items.iter().map(|item| (item.kind, item.durability)).collect()
}
