//! Asks before something that cannot be taken back.

use leptos::prelude::*;
use stihia_shared::text::site;

use super::sheet;
use crate::browser::Erase;
use crate::lang;

#[derive(Clone)]
struct Asked {
    question: String,
    action: &'static str,
    act: std::sync::Arc<dyn Fn() + Send + Sync>,
}

/// Make it, and put its [`Self::view`], outside any list or part that is drawn anew.
#[derive(Clone, Copy)]
pub struct Confirmation(RwSignal<Option<Asked>>);

impl Confirmation {
    pub fn here() -> Self {
        Self(RwSignal::new(None))
    }

    /// `action` titles the sheet, and names the button that runs `act`.
    pub fn ask(
        self,
        question: String,
        action: &'static str,
        act: impl Fn() + Send + Sync + 'static,
    ) {
        self.0.set(Some(Asked { question, action, act: std::sync::Arc::new(act) }));
    }

    pub fn view(self) -> AnyView {
        let close = move || self.0.set(None);
        let show = move |Asked { question, action, act }| {
            let agree = move |_| {
                close();
                act();
            };
            let body = view! {
                <p>{question}</p>
                <button class="button danger" on:click=agree>{action}</button>
                <button class="button quiet" on:click=move |_| close()>{site::never_mind(lang())}</button>
            };
            sheet(action, close, body)
        };
        (move || self.0.get().map(show)).erase()
    }
}
