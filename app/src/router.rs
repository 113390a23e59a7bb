//! Shows the page that the address names.
//!
//! It is our own because Leptos's router hydrates every page, and that code was a sixth of what a
//! player downloaded. Here only the lazy modules of public pages have any.

use std::pin::pin;

use futures::StreamExt;
use futures::channel::mpsc;
use futures::future::{Either, select};
use leptos::prelude::*;
use leptos::tachys::view::any_view::AnyViewState;

use crate::browser::{Notifier, Tasks, address};
use crate::components::{Recall, keep_back_button};
use crate::pages::Page;

/// What outlives every page.
pub fn frame() -> impl IntoView {
    address::follow_links();
    keep_back_button();
    let (moved, moves) = Notifier::new();
    Effect::watch(address::path, move |_, _, _| moved.notify(), false);
    Tasks::here().spawn(keep_showing(Owner::new(), moves));
    Recall()
}

/// A page that is on the screen.
struct Shown {
    /// The page stays for as long as its address gives the same.
    key: (Page, String),
    owner: Owner,
    view: AnyViewState,
}

async fn keep_showing(frame: Owner, mut moves: mpsc::Receiver<()>) {
    let (mut shown, mut is_first) = (None::<Shown>, true);
    loop {
        let path = untrack(address::path);
        let page = Page::at(&path);
        let key = (page, if page.outlives_subpages() { String::new() } else { path });
        if shown.as_ref().is_none_or(|it| it.key != key) {
            // The old page stays until the new one's code has come.
            let hydrates = std::mem::take(&mut is_first) && page.is_public();
            let Either::Left((view, _)) = select(pin!(page.load(hydrates)), moves.next()).await
            else {
                continue;
            };
            match shown.take() {
                Some(old) => old.remove(),
                None if !hydrates => remove_server_markup(),
                None => {}
            }
            let owner = frame.child();
            let view = owner.with(|| show(view(), hydrates));
            shown = Some(Shown { key, owner, view });
        }
        moves.next().await;
    }
}

impl Shown {
    fn remove(mut self) {
        self.view.unmount();
        drop(self.view);
        self.owner.cleanup();
    }
}

fn show(view: AnyView, hydrates: bool) -> AnyViewState {
    let body = leptos::tachys::dom::body();
    if hydrates {
        return view.hydrate_from::<true>(&body);
    }
    let mut view = view.build();
    view.mount(&body, body.first_child().as_ref());
    view
}

/// The server puts its page first in the body, as one element.
fn remove_server_markup() {
    leptos::tachys::dom::body().first_element_child().inspect(|page| page.remove());
}
