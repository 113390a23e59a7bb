//! What a side game adds to the pages that all games share.

use leptos::prelude::AnyView;
use stihia_shared::side_game::SideGame;
use stihia_shared::text::Lang;

/// The game's card on the home page.
pub struct Card {
    pub href: &'static str,
    pub icon: &'static str,
    /// The element whose colour it has.
    pub colour: &'static str,
    pub name: &'static str,
    pub teaser: &'static str,
}

pub trait Listing {
    const GAME: SideGame;

    fn card(lang: Lang) -> Card;

    /// The title and the body of its section of the rules page.
    fn rules(lang: Lang) -> (&'static str, Vec<AnyView>);

    /// Its page at `/my/NAME/ID`, if this name is the game's.
    #[cfg(feature = "hydrate")]
    fn workshop_page(_name: &str, _id: &str) -> Option<AnyView> {
        None
    }
}
