//! What surrounds a page's content, and what stands in for it.

use leptos::prelude::*;
use leptos_router::hooks::{use_location, use_navigate};
use leptos_router::location::Location;
use stihia_shared::quiz::text::guide;
use stihia_shared::text::site as t;

use super::Icon;
use crate::browser::{on_window, telegram};
use crate::lang;
use crate::paths::CHECK_PATH;

#[component]
pub fn SitePage(class: &'static str, children: Children) -> impl IntoView {
    let lang = lang();
    view! {
        <div class="site">
            <header class="site-header">
                <a class="brand" href="/"><Icon name="elements" />{t::brand(lang)}</a>
                <nav>
                    <a href="/rules">{guide::title(lang)}</a>
                    <LangLink class="" />
                </nav>
            </header>
            <main class=class>{children()}</main>
        </div>
    }
    .into_any()
}

#[component]
pub fn LangLink(class: &'static str) -> impl IntoView {
    let other = lang().other();
    let Location { pathname, search, .. } = use_location();
    let href = move || {
        let search = search.read();
        let kept = search.split('&').filter(|pair| !pair.is_empty() && !pair.starts_with("lang="));
        kept.fold(format!("{}?lang={}", pathname.get(), other.tag()), |href, it| href + "&" + it)
    };
    view! {
        <a class=class href=href rel="external" lang=other.tag()>
            <Icon name="globe" />
            {other.own_name()}
        </a>
    }
}

fn is_game(path: &str) -> bool {
    path.starts_with("/g/") || path.starts_with("/arena")
}

/// Telegram's own back button, on every page but the first.
#[component]
pub fn BackButton() -> impl IntoView {
    let (path, navigate) = (use_location().pathname, use_navigate());
    let (came_from, here) = (StoredValue::new(String::new()), StoredValue::new(String::new()));
    Effect::new(move || {
        came_from.set_value(here.get_value());
        here.set_value(path.get());
        telegram::show_back_button(*path.read() != "/");
        // A game sets the guard, and a look at the rules keeps it.
        if !(is_game(&path.read()) || *path.read() == "/rules") {
            telegram::guard_against_closing(false);
        }
    });
    on_window(telegram::BACK_EVENT, move |_| {
        // The rules and the check lead back to the game that they were opened from.
        let previous = came_from.get_value();
        let aside = ["/rules", CHECK_PATH].iter().any(|it| path.read_untracked().starts_with(it));
        let to_game = aside && is_game(&previous);
        let inner =
            ["/my/quiz/", "/my/import"].iter().any(|it| path.read_untracked().starts_with(it));
        let on_island = path.read_untracked().starts_with("/arena/");
        let above = if inner {
            "/my/quizzes"
        } else if on_island {
            "/arena"
        } else {
            "/"
        };
        navigate(if to_game { &previous } else { above }, Default::default());
    });
}

#[component]
pub fn Loading() -> impl IntoView {
    view! { <p class="loading" role="status"><Icon name="elements" />{t::loading(lang())}</p> }
}

/// A dead end, explained. The children are the ways on from it.
#[component]
pub fn Notice(title: &'static str, text: String, children: Children) -> impl IntoView {
    view! {
        <section class="card notice">
            <span class="orb"><Icon name="fog" /></span>
            <h1>{title}</h1>
            <p class="muted">{text}</p>
            {children()}
        </section>
    }
    .into_any()
}
