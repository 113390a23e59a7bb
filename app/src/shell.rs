//! The document around every page.

use http::header::CONTENT_SECURITY_POLICY;
use leptos::nonce::use_nonce;
use leptos::prelude::*;
use leptos_axum::ResponseOptions;
use stihia_shared::chat::TELEGRAM_WEB_ORIGINS;
use stihia_shared::text::site as t;

use crate::browser::address;
use crate::lang;
use crate::pages::Page;
use crate::site::Site;

pub fn shell(site: Site) -> impl IntoView {
    provide_context(site.clone());
    let Site { assets, build, no_guests, games_off, telegram, mini_app, arena_rules } = site;
    let (lang, games_off) = (lang(), Some(games_off.to_string()).filter(|list| !list.is_empty()));
    set_security_policy();
    let page = Page::at(&untrack(address::path));
    let asset = move |name: &str| format!("{assets}/{name}");
    view! {
        <!DOCTYPE html>
        <html lang=lang.tag() data-build=build data-no-guests=no_guests data-games-off=games_off data-telegram=telegram data-mini-app=mini_app data-arena-rules=arena_rules>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
                <meta name="color-scheme" content="dark light" />
                <meta name="description" content=t::description(lang) />
                <title>{t::brand(lang)}</title>
                <link rel="icon" type="image/svg+xml" href=asset("favicon.svg") />
                <link rel="stylesheet" href=asset("style.css") />
                <script src=asset("bridge.js")></script>
                <script defer fetchpriority="high" src=asset("taps.js")></script>
                {(page == Page::Join).then(|| view! { <script defer fetchpriority="high" src=asset("join.js")></script> })}
                <link rel="modulepreload" href=asset("app.js") />
                <link rel="preload" href=asset("app_bg.wasm") r#as="fetch" crossorigin="" />
                <script type="module" src=asset("boot.js")></script>
            </head>
            <body>
                {page.markup()}
                <p id="cannot-start" class="banner" role="alert" hidden>{t::cannot_start(lang)}</p>
                <noscript><p class="card">{t::needs_scripts(lang)}</p></noscript>
                <div class="sprite" inner_html=include_str!("../../public/icons.svg")></div>
            </body>
        </html>
    }
}

/// The visitor's browser may be Safari 15, which runs WebAssembly only where `eval` is allowed.
#[derive(Clone, Copy)]
pub struct OldWebKit(pub bool);

/// Nothing loads from another host, and only Telegram Web may frame the site.
fn set_security_policy() {
    // Leptos ends the page with an inline script, which carries the nonce.
    let (Some(response), Some(nonce)) = (use_context::<ResponseOptions>(), use_nonce()) else {
        return;
    };
    let is_old = use_context().is_some_and(|OldWebKit(is_old)| is_old);
    let (eval, telegram) =
        (if is_old { "unsafe-eval" } else { "wasm-unsafe-eval" }, TELEGRAM_WEB_ORIGINS.join(" "));
    let policy = format!(
        "default-src 'self'; script-src 'self' '{eval}' 'nonce-{nonce}'; \
         media-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'self'; \
         frame-ancestors 'self' {telegram}"
    );
    if let Ok(policy) = policy.try_into() {
        response.insert_header(CONTENT_SECURITY_POLICY, policy);
    }
}
