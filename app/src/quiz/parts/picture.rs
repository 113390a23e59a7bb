//! A question's picture, an option's, or a quiz's cover.

use leptos::prelude::*;
use stihia_shared::quiz::content::Picture;
use stihia_shared::quiz::text::files as t;

use crate::browser::Erase;
use crate::components::sheet;
use crate::lang;

pub fn picture(picture: Option<Picture>) -> Option<AnyView> {
    picture
        .map(|picture| view! { <img class="picture" src=picture.path() alt=picture.alt /> }.erase())
}

/// A long question leaves its picture little room, so a tap shows it large.
pub fn question_picture(picture: Option<Picture>) -> Option<AnyView> {
    let (picture, is_large) = (picture?, RwSignal::new(false));
    let small = view! { <img class="picture" src=picture.path() alt=picture.alt.clone() on:click=move |_| is_large.set(true) /> };
    let large = move || {
        let image = view! { <div class="large-picture" tabindex="0"><img src=picture.path() alt=picture.alt.clone() /></div> };
        sheet(t::picture(lang()), move || is_large.set(false), image)
    };
    Some((small, move || is_large.get().then(&large)).erase())
}

pub fn option_picture(picture: Option<Picture>) -> Option<AnyView> {
    picture.map(|it| view! { <img class="option-picture" src=it.path() alt=it.alt /> }.erase())
}
