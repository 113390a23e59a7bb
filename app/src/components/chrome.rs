//! What surrounds a page's content, and what stands in for it.

use leptos::prelude::*;
use stihia_shared::quiz::text::guide;
use stihia_shared::text::site as t;

use super::Icon;
use crate::lang;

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
    let path = leptos_router::hooks::use_location().pathname;
    let href = move || format!("{}?lang={}", path.get(), other.tag());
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
