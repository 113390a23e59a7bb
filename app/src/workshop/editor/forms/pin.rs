//! The circle on a picture in which a pin is right.

use leptos::prelude::*;
use stihia_shared::quiz::content::{Kind, Picture, Share, Target};
use stihia_shared::quiz::text::night_editor as t;

use crate::browser::Erase;
use crate::lang;
use crate::quiz::pads::{Board, board};
use crate::workshop::editor::state::Editor;

/// About a fingertip on a phone.
const FIRST_RADIUS: f64 = 0.08;

pub fn form(editor: Editor, kind: Kind) -> AnyView {
    let (lang, target) = (lang(), Memo::new(move |_| editor.question.read().target));
    let id = Memo::new(move |_| editor.question.read().picture.as_ref().map(|it| it.id.clone()));
    let put = Callback::new(move |centre| {
        let radius = target.get_untracked().map_or(FIRST_RADIUS.into(), |it| it.radius);
        editor.edit(|it| it.target = Some(Target::around(centre, radius)));
    });
    let picture = move || {
        board(Board {
            picture: id.get().map(|id| Picture { id, alt: String::new() }),
            own: Signal::derive(move || target.get().map(Target::centre)),
            target: target.into(),
            pins: Signal::stored(Vec::new()),
            mover: Some((put, t::target_keys(lang))),
        })
    };
    let resize = move |event: web_sys::Event| {
        let radius =
            Share::from(f64::from(event_target_value(&event).parse::<u8>().unwrap_or(1)) / 100.0);
        editor.edit(|it| it.target = it.target.map(|it| Target { radius, ..it }));
    };
    view! {
        <div class="answers">
            <p class="muted">{kind.instruction(lang)}</p>
            {picture}
            <div class="field" hidden=move || target.get().is_none() || id.get().is_none()>
                <label for="radius">{t::circle_size(lang)}</label>
                <input id="radius" type="range" min="1" max="50" prop:value=move || target.get().map_or(0, |it| it.radius.percent()).to_string() on:input=resize />
            </div>
            <p class="error fault">{move || editor.fault("picture").or_else(|| editor.fault("target")).filter(|_| editor.insisting.get())}</p>
        </div>
    }
    .erase()
}
