//! Web storage, which a browser is free to refuse: the app then only forgets more.

use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Store {
    Tab,
    Device,
}

impl Store {
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Self::Tab => window().session_storage().ok()?,
            Self::Device => window().local_storage().ok()?,
        }
    }

    pub fn read<T: DeserializeOwned>(self, key: &str) -> Option<T> {
        serde_json::from_str(&self.open()?.get_item(key).ok()??).ok()
    }

    pub fn write(self, key: &str, value: &impl Serialize) {
        if let (Some(storage), Ok(text)) = (self.open(), serde_json::to_string(value)) {
            let _ = storage.set_item(key, &text);
        }
    }
}
