//! What every pad has in common: the answer so far, the keys, and the button that sends. It knows no
//! game, so the editor's preview is the real thing.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::text::Lang;
use stihia_shared::toggle;

use super::offer::{Key, Offer};
use crate::browser::{Erase, telegram};
use crate::lang;
use crate::quiz::client::Given;

/// Shows the options, the key once the viewer may know it, and the viewer's own choice.
type SpreadView = fn(Offer, Signal<Option<Key>>, Given) -> AnyView;

/// How one kind of question is answered, and how its key is shown.
#[derive(Clone, Copy)]
pub struct Pad {
    /// What the player taps or types in.
    pub input: fn(Controls, Offer) -> AnyView,
    /// The button that sends, while the answer is not complete. With none, a tap is the answer.
    pub prompt: Option<fn(Lang) -> &'static str>,
    /// It gets the number of options too.
    pub is_complete: fn(&Given, usize) -> bool,
    pub spread: SpreadView,
}

#[derive(Clone, Copy)]
pub struct Controls {
    pad: Pad,
    /// How many options the number keys press.
    option_count: usize,
    pub given: RwSignal<Given>,
    pub locked: Signal<bool>,
    pub send: Callback<()>,
}

/// The number keys in the order of the keyboard, where 0 is the tenth.
pub(super) fn option_key(option: usize) -> String {
    ((option + 1) % 10).to_string()
}

impl Controls {
    pub fn new(
        pad: Pad,
        offer: &Offer,
        given: RwSignal<Given>,
        locked: Signal<bool>,
        send: Callback<()>,
    ) -> Self {
        let option_count = if offer.matches.is_empty() { offer.options.len() } else { 0 };
        Self { pad, option_count, given, locked, send }
    }

    /// A tap is not yet the answer: it is put together and then sent.
    pub fn composes(self) -> bool {
        self.pad.prompt.is_some()
    }

    pub fn is_complete(self) -> bool {
        (self.pad.is_complete)(&self.given.read(), self.option_count)
    }

    /// Says whether the key meant anything.
    pub fn take_key(self, key: &str) -> bool {
        match (0..self.option_count).find(|&option| key == option_key(option)) {
            _ if self.locked.get_untracked() => return false,
            Some(option) => self.press(option),
            None if key == "Enter" && untrack(|| self.is_complete()) => self.send.run(()),
            None => return false,
        }
        true
    }

    pub(super) fn press(self, option: usize) {
        telegram::vibrate("light");
        if self.composes() {
            self.given.update(|given| toggle(&mut given.options, option));
        } else {
            self.given.set(Given { options: vec![option], ..Given::default() });
            self.send.run(());
        }
    }

    /// `status` stands in for the button that sends, while it has something to say.
    pub fn view(
        self,
        offer: Offer,
        status: impl Fn() -> Option<AnyView> + Send + 'static,
    ) -> AnyView {
        let lang = lang();
        let label =
            move || self.pad.prompt.filter(|_| !self.is_complete()).unwrap_or(t::submit)(lang);
        let unready = move || self.locked.get() || !self.is_complete();
        let button = move || {
            view! { <button class="button primary" disabled=unready>{label}</button> }.erase()
        };
        let submit = move |event: SubmitEvent| {
            event.prevent_default();
            self.send.run(());
        };
        view! {
            <form class="pad" on:submit=submit>
                {(self.pad.input)(self, offer)}
                {move || status().or_else(|| self.composes().then(button))}
            </form>
        }
        .erase()
    }
}
