//! The guard against stray taps in `public/taps.js`, and the look of a control that waits.

use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::Element;

#[wasm_bindgen(js_namespace = stihiaTaps)]
extern "C" {
    /// The screen takes no tap for a moment. It is for when it has changed without being asked to.
    #[wasm_bindgen(js_name = hold)]
    pub fn hold_taps();

    fn pressed() -> Option<Element>;
}

/// The control whose press is being handled looks busy for as long as this lives.
pub struct PendingLook(Option<Element>);

impl PendingLook {
    pub fn on_pressed_control() -> Self {
        Self(pressed().inspect(|control| drop(control.set_attribute("aria-busy", "true"))))
    }
}

impl Drop for PendingLook {
    fn drop(&mut self) {
        self.0.take().inspect(|control| drop(control.remove_attribute("aria-busy")));
    }
}
