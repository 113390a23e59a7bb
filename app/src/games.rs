//! The one list of the app's games around the quiz.

use leptos::prelude::AnyView;
use stihia_shared::side_game::SideGame;

use crate::listing::{Card, Listing};
use crate::{arena, club, hook, is_on, lang, pixel};

/// What the home page opens with, for someone who has it.
pub fn first_on_home() -> AnyView {
    club::my_clubs()
}

/// Each function asks the games for one thing only, so that no page downloads another's code.
macro_rules! register {
    ($($game:ty),+) => {
        /// The card of each game that is on.
        pub fn cards() -> Vec<Card> {
            let all = [$(is_on(<$game>::GAME).then(|| <$game>::card(lang()))),+];
            all.into_iter().flatten().collect()
        }

        /// The title and the section of the rules page.
        pub fn rules(game: SideGame) -> Option<(&'static str, Vec<AnyView>)> {
            None$(.or_else(|| (game == <$game>::GAME).then(|| <$game>::rules(lang()))))+
        }

        #[cfg(feature = "hydrate")]
        pub fn workshop_page(name: &str, id: &str) -> Option<AnyView> {
            let always_on = club::page(name, id).or_else(|| crate::solo::page(name, id));
            always_on$(.or_else(|| <$game>::workshop_page(name, id)))+
        }
    };
}

// In the order of the home page.
register!(arena::Arena, arena::Events, hook::Hook, pixel::Pixel);
