//! What a page knows of its site: the language, and the owner's settings.

use leptos::prelude::*;
use stihia_shared::side_game::{GamesOff, SideGame};
use stihia_shared::text::Lang;

/// What the server tells every page. A browser finds it in the document's `data-` attributes.
#[cfg(feature = "ssr")]
#[derive(Clone)]
pub struct Site {
    /// The folder that serves the scripts and styles.
    pub assets: &'static str,
    pub build: &'static str,
    pub no_guests: bool,
    pub games_off: GamesOff,
    /// Telegram users can sign in.
    pub telegram: bool,
    pub mini_app: Option<String>,
    /// As JSON, if the owner has tuned them.
    pub arena_rules: Option<String>,
}

/// A `data-` attribute that the server put on the document.
pub fn site_setting(name: &str) -> Option<String> {
    document().document_element()?.get_attribute(&format!("data-{name}"))
}

/// What `public/join.js` has left there for the first page.
#[cfg(feature = "hydrate")]
pub fn take_setting(name: &str) -> Option<String> {
    let value = site_setting(name)?;
    document().document_element()?.remove_attribute(&format!("data-{name}")).ok()?;
    Some(value)
}

/// The page's language. The server chooses it, and switching it loads the page anew.
pub fn lang() -> Lang {
    if cfg!(feature = "hydrate") {
        let tag = document().document_element().and_then(|html| html.get_attribute("lang"));
        tag.as_deref().and_then(Lang::from_tag).unwrap_or_default()
    } else {
        use_context().unwrap_or_default()
    }
}

pub fn is_on(game: SideGame) -> bool {
    #[cfg(feature = "ssr")]
    let off = use_context::<Site>().map(|site| site.games_off);
    #[cfg(not(feature = "ssr"))]
    let off = site_setting("games-off").and_then(|it| GamesOff::read(&it).ok());
    off.is_none_or(|off| off.allow(game))
}
