//! A question's picture, an option's, or a quiz's cover.

use leptos::prelude::*;
use stihia_shared::quiz::content::Picture;

use crate::browser::Erase;

pub fn picture(picture: Option<Picture>) -> Option<AnyView> {
    picture
        .map(|picture| view! { <img class="picture" src=picture.path() alt=picture.alt /> }.erase())
}

pub fn option_picture(picture: Option<Picture>) -> Option<AnyView> {
    picture.map(|it| view! { <img class="option-picture" src=it.path() alt=it.alt /> }.erase())
}
