//! An event as its page has it.

use stihia_shared::arena::events::wire::{AssetsView, EventView};

/// An event as its page has it, less its board, which changes far more often.
#[derive(Clone, PartialEq)]
pub struct Setup {
    pub view: EventView,
    /// Only for its creator.
    pub assets: Option<AssetsView>,
}

impl Setup {
    /// It is `Copy`, so that any number of forms can take it.
    pub fn id(&self) -> impl Fn() -> String + Copy + Send + Sync + use<> {
        let event = self.view.card.event;
        move || event.into()
    }

    /// For its creator, between tournaments.
    pub fn editable(&self) -> Option<&AssetsView> {
        self.assets.as_ref().filter(|_| !self.view.card.running)
    }
}
