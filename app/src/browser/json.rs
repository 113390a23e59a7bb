//! Reads JSON with the browser's own parser, which spares a first visit the download of another.

use serde::de::DeserializeOwned;
use web_sys::js_sys::JSON;

/// A map's keys must be strings: unlike `serde_json`, it reads no numbers from them.
pub fn read_json<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_wasm_bindgen::from_value(JSON::parse(text).ok()?).ok()
}
