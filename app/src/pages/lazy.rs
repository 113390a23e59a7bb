//! Pages whose code is fetched when they are first opened.

use futures::future::LocalBoxFuture;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;
use stihia_shared::text::site as t;

use crate::api::{self, RETRY_MS};
use crate::browser::{Erase, Tasks};
use crate::components::{Loading, Notice, SitePage};
use crate::lang;

pub type Loaded = Result<fn() -> AnyView, SplitLoaderError>;
type Load = fn() -> LocalBoxFuture<'static, Loaded>;

/// Declares a route whose code and texts are in `$module`. Pages share modules, since every two
/// modules that have code in common add a third for it.
macro_rules! lazy_page {
    ($page:ident, $component:ident, $load:ident in $module:ident) => {
        pub struct $page;

        #[leptos::wasm_split::wasm_split($module, wasm_split_path = ::leptos::wasm_split, fallible)]
        fn $load() -> $crate::pages::lazy::Loaded {
            Ok(|| untrack($component).into_any())
        }

        impl leptos_router::LazyRoute for $page {
            fn data() -> Self {
                Self
            }

            async fn view(_page: Self) -> AnyView {
                $crate::pages::lazy::open(|| Box::pin($load())).await
            }

            async fn preload() {
                let _opening_tries_again = $load().await;
            }
        }
    };
}
pub(super) use lazy_page;

pub async fn open(load: Load) -> AnyView {
    let is_hydrating = Owner::current_shared_context().is_some_and(|it| it.during_hydration());
    match load().await {
        Ok(page) => page(),
        // The server's markup is on the screen, and only the page itself can take it over.
        Err(_) if is_hydrating => (keep_trying(load, || {}).await)(),
        Err(_) => stand_in(load),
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
    let page = move || {
        match loaded.get() {
        Some(page) => page(),
        None if is_offline.get() => view! {
            <SitePage class="narrow">
                <Notice title=t::no_connection(lang()) text=t::opens_when_online(lang()).into()>""</Notice>
            </SitePage>
        }
        .erase(),
        None => view! { <SitePage class="narrow"><Loading /></SitePage> }.erase(),
    }
    };
    page.erase()
}
