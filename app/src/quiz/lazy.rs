//! The parts of a game that a player's way to the lobby does not need, fetched when they are.

use futures::future::LocalBoxFuture;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;

use super::client::GameClient;
use crate::api::RETRY_MS;
use crate::browser::{Erase, Tasks};
use crate::components::Loading;

pub type Part = fn(GameClient) -> AnyView;

/// Keeps trying through an outage. If a release took the module away, the refresh notices.
pub async fn fetch<F>(client: GameClient, load: fn() -> F) -> Part
where
    F: Future<Output = Result<Part, SplitLoaderError>>,
{
    loop {
        match load().await {
            Ok(part) => return part,
            Err(_) => client.refresh(),
        }
        TimeoutFuture::new(RETRY_MS).await;
    }
}

/// Each lazy function only hands over its part, which then renders here, under the right owner.
/// The future is boxed, so that this is compiled once for all parts.
pub fn show(client: GameClient, loading: LocalBoxFuture<'static, Part>) -> AnyView {
    let loaded = RwSignal::new(None::<Part>);
    Tasks::here().spawn(async move { loaded.set(Some(loading.await)) });
    let part = move || match loaded.get() {
        Some(part) => untrack(|| part(client)),
        None => view! { <Loading /> }.erase(),
    };
    part.erase()
}

/// Declares parts whose code is in `$module`. There are a few large modules, since every two that
/// share code add a third for what they share.
macro_rules! lazy_parts {
    ($($module:ident { $($name:ident, $load:ident: $part:path;)* })*) => {$($(
        #[leptos::wasm_split::wasm_split($module, wasm_split_path = ::leptos::wasm_split, fallible)]
        pub fn $load() -> Result<$crate::quiz::lazy::Part, leptos::wasm_split::SplitLoaderError> {
            Ok(|client| $crate::browser::Erase::erase($part(client)))
        }

        pub fn $name(client: $crate::quiz::client::GameClient) -> leptos::prelude::AnyView {
            $crate::quiz::lazy::show(client, Box::pin($crate::quiz::lazy::fetch(client, $load)))
        }
    )*)*};
}

pub(super) use lazy_parts;
