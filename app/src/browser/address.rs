//! The page's address, and going to another without loading the document again.

use leptos::prelude::*;

#[cfg(feature = "hydrate")]
thread_local! {
    static MOVED: ArcTrigger = ArcTrigger::new();
}

/// Reading it subscribes to it, as with [`query`].
pub fn path() -> String {
    #[cfg(feature = "hydrate")]
    return MOVED.with(|moved| (moved.track(), location().pathname()).1).unwrap_or_default();
    #[cfg(not(feature = "hydrate"))]
    with_context(|request: &http::request::Parts| request.uri.path().into()).unwrap_or_default()
}

/// With no question mark.
pub fn query() -> String {
    #[cfg(feature = "hydrate")]
    let query = MOVED.with(|moved| (moved.track(), location().search()).1).ok();
    #[cfg(not(feature = "hydrate"))]
    let query =
        with_context(|it: &http::request::Parts| it.uri.query().map(String::from)).flatten();
    query.unwrap_or_default().trim_start_matches('?').into()
}

/// What follows the path's first part: `quiz/7` in `/my/quiz/7`.
pub fn subpage(path: &str) -> &str {
    path.splitn(3, '/').nth(2).unwrap_or_default()
}

/// With `replace`, the back button skips the page that is left.
#[cfg_attr(not(feature = "hydrate"), expect(unused_variables, reason = "a server goes nowhere"))]
pub fn navigate(address: &str, replace: bool) {
    #[cfg(feature = "hydrate")]
    if let (Ok(history), Ok(here)) = (window().history(), location().href()) {
        let is_here = here.strip_prefix(&location().origin().unwrap_or_default()) == Some(address);
        let state = &wasm_bindgen::JsValue::NULL;
        let _address_is_ours = match replace || is_here {
            true => history.replace_state_with_url(state, "", Some(address)),
            false => history.push_state_with_url(state, "", Some(address)),
        };
        window().scroll_to_with_x_and_y(0.0, 0.0);
        MOVED.with(Notify::notify);
    }
}

/// Takes over the links within the site, and the browser's back and forward buttons.
#[cfg(feature = "hydrate")]
pub fn follow_links() {
    use wasm_bindgen::JsCast;
    use web_sys::{Element, Event, HtmlAnchorElement, MouseEvent};

    let inner_address = |event: &Event| {
        let click = event.dyn_ref::<MouseEvent>()?;
        let is_modified =
            click.meta_key() || click.ctrl_key() || click.shift_key() || click.alt_key();
        let plain_link = "a[href]:not([target], [download], [rel=external])";
        let link = event.target()?.dyn_into::<Element>().ok()?.closest(plain_link).ok()??;
        let href = link.dyn_into::<HtmlAnchorElement>().ok()?.href();
        let address = href.strip_prefix(&location().origin().ok()?)?;
        (address.starts_with('/') && !is_modified && !event.default_prevented())
            .then(|| address.to_owned())
    };
    super::on_window("click", move |event| {
        if let Some(address) = inner_address(&event) {
            event.prevent_default();
            navigate(&address, false);
        }
    });
    super::on_window("popstate", |_| MOVED.with(Notify::notify));
}
