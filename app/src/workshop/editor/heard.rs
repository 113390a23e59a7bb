//! The warnings on questions that one of the host's clubs has heard.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::quiz::text::bank as t;
use stihia_shared::quiz::wire::Heard;

use super::autosave::Status;
use super::state::Editor;
use crate::browser::{Erase, Tasks};
use crate::components::Icon;
use crate::workshop::frame::date;
use crate::{api, lang};

/// Saves follow each other while the host types.
const AFTER_SAVING_MS: u32 = 700;

/// Asks at the start and after each save. A warning is a courtesy, so a failure goes unmentioned.
pub fn follow(editor: Editor) {
    Effect::new(move |ran: Option<()>| {
        if editor.autosave.status.get() == Status::Saved {
            Tasks::here().spawn(async move {
                TimeoutFuture::new(ran.map_or(0, |()| AFTER_SAVING_MS)).await;
                if let Ok(heard) = api::heard_questions(editor.id.get_value()).await {
                    editor.heard.set(heard.questions);
                }
            });
        }
    });
}

/// Until the next save, an item that has moved or changed has none.
pub fn of_item(editor: Editor, index: usize, text: &str) -> Vec<Heard> {
    editor
        .heard
        .read()
        .iter()
        .find(|it| it.index == index && it.text == text)
        .map(|it| it.heard.clone())
        .unwrap_or_default()
}

pub fn warnings(heard: &[Heard]) -> AnyView {
    let warning = |Heard { club_name, at, reworded, .. }: &Heard| {
        let text = if *reworded {
            t::heard_reworded(lang(), club_name, date(*at))
        } else {
            t::heard(lang(), club_name, date(*at))
        };
        view! { <small class="heard"><Icon name="again" />{text}</small> }
    };
    heard.iter().map(warning).collect_view().erase()
}
