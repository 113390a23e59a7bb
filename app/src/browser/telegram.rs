//! The Mini App bridge in `public/bridge.js`. Outside Telegram, and on a client too old for it,
//! each call does nothing.

use wasm_bindgen::prelude::wasm_bindgen;

#[cfg(feature = "hydrate")]
pub const BACK_EVENT: &str = "stihia:back";
#[cfg(feature = "hydrate")]
pub const DOWNLOAD_CANCELLED_EVENT: &str = "stihia:download-cancelled";
pub const SCANNED_EVENT: &str = "stihia:scanned";

#[wasm_bindgen(js_namespace = stihiaBridge)]
extern "C" {
    #[wasm_bindgen(js_name = inTelegram)]
    pub fn is_active() -> bool;

    #[wasm_bindgen(js_name = initData)]
    pub fn init_data() -> Option<String>;

    /// Storage that lasts as long as this launch.
    pub fn recall(key: &str) -> Option<String>;

    pub fn remember(key: &str, value: &str);

    /// Telegram's own storage on the device, which outlasts a launch.
    #[wasm_bindgen(js_name = keepOnDevice)]
    pub fn keep_on_device(key: &str, value: Option<&str>);

    /// Resolves to the text, or to nothing.
    #[wasm_bindgen(js_name = readFromDevice)]
    pub fn read_from_device(key: &str) -> web_sys::js_sys::Promise;

    #[wasm_bindgen(js_name = showBackButton)]
    pub fn show_back_button(visible: bool);

    /// Asks before closing, and keeps a swipe from closing.
    #[wasm_bindgen(js_name = guardAgainstClosing)]
    pub fn guard_against_closing(on: bool);

    /// `success`, `error`, or the weight of a tap: `light` or `medium`.
    pub fn vibrate(kind: &str);

    #[wasm_bindgen(js_name = canScan)]
    pub fn can_scan() -> bool;

    pub fn scan(hint: &str);

    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;

    pub fn share(url: &str, text: &str);

    /// Takes the path and query of a `t.me` link, and works where sharing does.
    #[wasm_bindgen(js_name = openInTelegram)]
    pub fn open_in_telegram(path: &str);

    #[wasm_bindgen(js_name = canAskToWrite)]
    pub fn can_ask_to_write() -> bool;

    #[wasm_bindgen(js_name = askToWrite)]
    pub fn ask_to_write();

    #[wasm_bindgen(js_name = openOutside)]
    pub fn open_outside(url: &str);

    /// Works outside Telegram too.
    pub fn download(path: &str, file_name: &str);
}
