//! A number to choose on a scale.

use leptos::html::Input;
use leptos::prelude::*;
use stihia_shared::quiz::content::Slider;
use stihia_shared::quiz::text::{programme as t, screens};

use super::bars::accepted_answers;
use super::controls::{Controls, Pad};
use super::offer::{Key, Offer};
use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;
use crate::quiz::client::Given;

pub const PAD: Pad = Pad {
    input,
    prompt: Some(t::move_slider),
    is_complete: |given, _| given.text.is_some(),
    spread,
};

/// From the form that a browser reads, to that of the page's language.
fn shown(figure: &str) -> String {
    figure.replace('.', lang().pick(",", ".")).replace('-', "−")
}

fn ends(Slider { min, max, .. }: &Slider) -> impl IntoView + use<> {
    view! { <p class="ends" aria-hidden="true"><span>{shown(min)}</span><span>{shown(max)}</span></p> }
}

fn input(controls: Controls, offer: Offer) -> AnyView {
    let (lang, slider, range) = (lang(), offer.slider.unwrap_or_default(), NodeRef::<Input>::new());
    // A range takes its first value before it has its ends.
    range.on_load(|range| range.set_value(""));
    let take = move || controls.given.write().text = range.get_untracked().map(|it| it.value());
    let nudge = move |(icon, label, steps): (&'static str, &'static str, f64)| {
        let press = move |_| {
            if let Some(range) = range.get_untracked() {
                let step = web_sys::js_sys::parse_float(&range.step());
                range.set_value_as_number(range.value_as_number() + steps * step);
            }
            take();
        };
        view! { <button type="button" class="button" aria-label=label disabled=controls.locked on:click=press><Icon name=icon /></button> }
    };
    let value = move || controls.given.get().text.map_or("?".into(), |it| shown(&it));
    view! {
        <div class="slider">
            <div class="row" data-repeats>
                {nudge(("minus", t::less(lang), -1.0))}
                <output>{value}</output>
                {nudge(("plus", t::more(lang), 1.0))}
            </div>
            // A click on the thumb itself chooses where it stands.
            <input node_ref=range type="range" aria-label=screens::your_answer(lang) min=slider.min.clone() max=slider.max.clone() step=slider.step.clone() disabled=controls.locked on:input=move |_| take() on:click=move |_| take() />
            {ends(&slider)}
        </div>
    }
    .erase()
}

fn spread(offer: Offer, key: Signal<Option<Key>>, given: Given) -> AnyView {
    let is_known = Memo::new(move |_| key.read().is_some());
    let shown = move || match is_known.get() {
        true => accepted_answers(offer.clone(), key, given.clone()),
        false => {
            view! { <div class="slider scale"><i />{offer.slider.as_ref().map(ends)}</div> }.erase()
        }
    };
    shown.erase()
}
