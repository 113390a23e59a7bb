//! The site's pages, by address. A game's is in the main module, and the rest load lazily.

mod home;
#[cfg(feature = "hydrate")]
mod join;
#[cfg(feature = "ssr")]
mod join_markup;
#[cfg(feature = "hydrate")]
mod lazy;
mod not_found;
#[cfg(feature = "hydrate")]
mod private;
mod rules;
mod staff;

#[cfg(feature = "ssr")]
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Home,
    Rules,
    Staff,
    NotFound,
    Join,
    Game,
    Screen,
    Workshop,
    Arena,
}

impl Page {
    pub fn at(path: &str) -> Self {
        match Vec::from_iter(path.trim_end_matches('/').split('/').skip(1))[..] {
            [] => Self::Home,
            ["rules"] => Self::Rules,
            ["staff"] => Self::Staff,
            ["j", _] => Self::Join,
            ["g", _] => Self::Game,
            ["screen", _, _] => Self::Screen,
            ["my", ..] => Self::Workshop,
            ["arena", ..] => Self::Arena,
            _ => Self::NotFound,
        }
    }

    /// The server renders it, and the browser hydrates that. The others need a token.
    #[cfg(feature = "hydrate")]
    pub fn is_public(self) -> bool {
        matches!(self, Self::Home | Self::Rules | Self::Staff | Self::NotFound)
    }

    /// It is built once for all the addresses under it, so that its socket lasts.
    #[cfg(feature = "hydrate")]
    pub fn outlives_subpages(self) -> bool {
        self == Self::Arena
    }

    /// What the server sends. It is one element.
    #[cfg(feature = "ssr")]
    pub fn markup(self) -> AnyView {
        match self {
            Self::Home => home::home(),
            Self::Rules => rules::guide(),
            Self::Staff => staff::staff(),
            Self::NotFound => not_found::not_found(),
            Self::Join => join_markup::join_markup(),
            _ => view! { <main><crate::components::Loading /></main> }.into_any(),
        }
    }
}
