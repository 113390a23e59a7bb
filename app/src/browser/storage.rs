//! Web storage, which a browser is free to refuse: the app then only forgets more.

use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{read_json, telegram};

/// In Telegram both last for one launch: a frame may have no storage, and what it has may be
/// shared by two accounts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Store {
    Tab,
    Device,
}

impl Store {
    pub fn open(self) -> Option<web_sys::Storage> {
        match self {
            Self::Tab => window().session_storage().ok()?,
            Self::Device => window().local_storage().ok()?,
        }
    }

    pub fn read<T: DeserializeOwned>(self, key: &str) -> Option<T> {
        let text = if telegram::is_active() {
            telegram::recall(key)
        } else {
            self.open()?.get_item(key).ok()?
        };
        read_json(&text?)
    }

    #[cfg(feature = "hydrate")]
    pub fn clear(self, key: &str) {
        if telegram::is_active() {
            telegram::remember(key, "");
        } else if let Some(storage) = self.open() {
            let _refused = storage.remove_item(key);
        }
    }

    pub fn write(self, key: &str, value: &impl Serialize) {
        let Ok(text) = serde_json::to_string(value) else { return };
        if telegram::is_active() {
            telegram::remember(key, &text);
        } else if let Some(storage) = self.open() {
            let _refused = storage.set_item(key, &text);
        }
    }
}
