//! An answer in brief, and its explanation.

use leptos::prelude::*;
use stihia_shared::quiz::content::Picture;
use stihia_shared::quiz::text::screens as t;

use super::{OptionMark, option_picture};
use crate::browser::Erase;
use crate::components::{Icon, long_words};
use crate::lang;

/// One answer in brief: the correct one if `is_key`, and otherwise the player's.
#[component]
pub fn Recap(
    is_key: bool,
    options: Vec<String>,
    picks: Vec<usize>,
    text: Option<String>,
    #[prop(optional)] pictures: Vec<Option<Picture>>,
) -> impl IntoView {
    let line = |option: usize| view! { <li><OptionMark option />{option_picture(pictures.get(option).cloned().flatten())}<span class="option-text">{options.get(option).map(|it| long_words(it))}</span></li> };
    let label = if is_key { t::correct_answer(lang()) } else { t::your_answer(lang()) };
    view! {
        <div class="recap" class:key=is_key>
            <small>{is_key.then(|| view! { <Icon name="check" /> })}{label}</small>
            <ul>{picks.into_iter().map(line).collect_view()}{text.map(|text| view! { <li>{text}</li> })}</ul>
        </div>
    }
    .erase()
}

#[component]
pub fn Explanation(text: String) -> impl IntoView {
    let card = |text| view! { <aside class="explanation" aria-label=t::explanation(lang())><Icon name="bulb" /><p>{text}</p></aside> };
    Some(text).filter(|text| !text.is_empty()).map(card).erase()
}
