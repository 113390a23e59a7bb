//! Pages whose code is fetched when they are first opened.

use futures::future::LocalBoxFuture;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;
use stihia_shared::text::site as t;

use super::{Page, home, join, not_found, private, rules, staff};
use crate::api::{self, RETRY_MS};
use crate::browser::{Erase, Tasks};
use crate::components::{Loading, dead_end, site_page};
use crate::lang;

type Loaded = Result<fn() -> AnyView, SplitLoaderError>;
type Load = fn() -> LocalBoxFuture<'static, Loaded>;

/// Puts a page's code and texts in `$module`. Pages share modules, since every two modules that
/// have code in common add a third for it.
macro_rules! lazily {
    ($page:path, $load:ident in $module:ident) => {{
        #[leptos::wasm_split::wasm_split($module, wasm_split_path = ::leptos::wasm_split, fallible)]
        fn $load() -> Loaded {
            Ok($page)
        }
        || Box::pin($load())
    }};
}

impl Page {
    pub async fn load(self, hydrates: bool) -> Box<dyn FnOnce() -> AnyView> {
        let load: Load = match self {
            Self::Game => return Box::new(private::game),
            Self::Home => lazily!(home::home, load_home in home),
            Self::NotFound => lazily!(not_found::not_found, load_not_found in home),
            Self::Rules => lazily!(rules::guide, load_rules in rules),
            Self::Staff => lazily!(staff::staff, load_staff in workshop),
            Self::Join => lazily!(join::join, load_join in joining),
            Self::Screen => lazily!(private::screen, load_screen in hosting),
            Self::Workshop => lazily!(private::workshop, load_workshop in workshop),
            Self::Arena => lazily!(private::arena, load_arena in arena),
        };
        match load().await {
            Ok(page) => Box::new(page),
            // The server's markup can be read meanwhile.
            Err(_) if hydrates => Box::new(keep_trying(load, || {}).await),
            Err(_) => Box::new(move || stand_in(load)),
        }
    }
}

async fn keep_trying(load: Load, on_offline: impl Fn()) -> fn() -> AnyView {
    loop {
        // If a release has taken the module away, any reply makes the tab reload.
        if api::profile().await.is_err_and(|it| it.is_passing()) {
            on_offline();
        }
        TimeoutFuture::new(RETRY_MS).await;
        if let Ok(page) = load().await {
            return page;
        }
    }
}

fn stand_in(load: Load) -> AnyView {
    let (loaded, is_offline) = (RwSignal::new(None), RwSignal::new(false));
    Tasks::here().spawn(async move {
        loaded.set(Some(keep_trying(load, move || is_offline.set(true)).await));
    });
    let page = move || match loaded.get() {
        Some(page) => untrack(page),
        None if is_offline.get() => {
            dead_end(t::no_connection(lang()), t::opens_when_online(lang()).into(), ().erase())
        }
        None => site_page("narrow", view! { <Loading /> }.erase()).erase(),
    };
    page.erase()
}
