//! What surrounds a page's content, and what stands in for it.

use leptos::prelude::*;
use stihia_shared::quiz::text::guide;
use stihia_shared::text::site as t;

use super::Icon;
use crate::browser::address;
use crate::lang;

#[component]
pub fn SitePage(class: &'static str, children: Children) -> impl IntoView {
    site_page(class, children()).into_any()
}

/// The same for the main module, which children would give the code to hydrate them.
pub fn site_page(class: &'static str, content: AnyView) -> impl IntoView {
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
            <main class=class>{content}</main>
        </div>
    }
}

#[component]
pub fn LangLink(class: &'static str) -> impl IntoView {
    let other = lang().other();
    let href = move || {
        let query = address::query();
        let kept = query.split('&').filter(|pair| !pair.is_empty() && !pair.starts_with("lang="));
        kept.fold(format!("{}?lang={}", address::path(), other.tag()), |href, it| href + "&" + it)
    };
    view! {
        <a class=class href=href rel="external" lang=other.tag()>
            <Icon name="globe" />
            {other.own_name()}
        </a>
    }
}

#[component]
pub fn Loading() -> impl IntoView {
    view! { <p class="loading" role="status"><Icon name="elements" />{t::loading(lang())}</p> }
}

/// A dead end, explained. The children are the ways on from it.
#[component]
pub fn Notice(title: &'static str, text: String, children: Children) -> impl IntoView {
    notice(title, text, children()).into_any()
}

/// A page with only that on it.
#[cfg(feature = "hydrate")]
pub fn dead_end(title: &'static str, text: String, ways_on: AnyView) -> AnyView {
    use crate::browser::Erase;

    site_page("narrow", notice(title, text, ways_on).erase()).erase()
}

fn notice(title: &'static str, text: String, ways_on: AnyView) -> impl IntoView {
    view! {
        <section class="card notice">
            <span class="orb"><Icon name="fog" /></span>
            <h1>{title}</h1>
            <p class="muted">{text}</p>
            {ways_on}
        </section>
    }
}
