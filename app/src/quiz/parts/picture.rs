//! A question's picture or a quiz's cover.

use leptos::prelude::*;
use stihia_shared::quiz::content::Picture;

use crate::browser::Erase;

pub fn picture(picture: Option<Picture>) -> Option<AnyView> {
    picture
        .map(|picture| view! { <img class="picture" src=picture.path() alt=picture.alt /> }.erase())
}
