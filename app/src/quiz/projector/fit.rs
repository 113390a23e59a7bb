//! Shrinks a question until it fits the big screen, which nobody scrolls.

use web_sys::HtmlElement;

/// Smaller than the last cannot be read across a room.
const ZOOMS: [&str; 8] = ["1", "0.92", "0.84", "0.76", "0.68", "0.6", "0.52", "0.45"];
/// The parts that are given a height, whatever is in them.
const BOXES: [&str; 5] = [".question", "h1", ".choices", ".bars", ".explanation"];
/// Letters stand a little out of their lines.
const SLACK_PX: i32 = 8;

pub fn fit(screen: &HtmlElement) {
    let boxes = BOXES.iter().filter_map(|selector| screen.query_selector(selector).ok()?);
    let boxes = Vec::from_iter(boxes.chain([screen.clone().into()]));
    for zoom in ZOOMS {
        let _stays_as_it_is = HtmlElement::style(screen).set_property("--fit", zoom);
        if boxes.iter().all(|part| part.scroll_height() <= part.client_height() + SLACK_PX) {
            return;
        }
    }
}
