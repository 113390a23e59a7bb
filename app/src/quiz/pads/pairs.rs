//! Options to pair with their matches. A tap on a match gives it to the marked row.

use leptos::html::Div;
use leptos::prelude::*;
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::text::programme as t;

use super::bars::bars;
use super::controls::{Controls, Pad};
use super::offer::{Key, Offer};
use crate::browser::{Erase, telegram};
use crate::components::long_words;
use crate::lang;
use crate::quiz::client::Given;
use crate::quiz::parts::{OptionMark, option_picture};

/// Stands in an answer for an option that has no match yet.
const UNPAIRED: usize = usize::MAX;
/// With more, the matches stand under the marked row, since both lists would not fit a phone.
const FEW_PAIRS: usize = 5;

pub const PAD: Pad = Pad {
    input,
    prompt: Some(|lang| Kind::Match.task(lang).unwrap_or_default()),
    is_complete: |given, _| !given.options.is_empty() && !given.options.contains(&UNPAIRED),
    spread,
};

fn input(controls: Controls, offer: Offer) -> AnyView {
    let (lang, count, marked) = (lang(), offer.options.len(), RwSignal::new(0));
    let matches = StoredValue::new(offer.matches.clone());
    let pair = move |place: usize| {
        telegram::vibrate("light");
        let (row, mut given) = (marked.get_untracked(), controls.given.write());
        given.options.resize(count, UNPAIRED);
        given.options.iter_mut().filter(|it| **it == place).for_each(|it| *it = UNPAIRED);
        given.options[row] = place;
        let next = (row..count).chain(0..row).find(|&it| given.options[it] == UNPAIRED);
        marked.set(next.unwrap_or(row));
    };
    let row = |(option, text): (usize, &String)| {
        let chosen =
            move || matches.read_value().get(*controls.given.read().options.get(option)?).cloned();
        let shown = move || match chosen() {
            Some(text) => view! { <span>{long_words(&text)}</span> }.erase(),
            None => view! { <span class="spoken">{t::unpaired(lang)}</span> }.erase(),
        };
        view! {
            <button type="button" class="pair-row" style=("--row", option.to_string()) data-option=option aria-pressed=move || (marked.get() == option).to_string() disabled=controls.locked on:click=move |_| marked.set(option)>
                <span class="option">{option_picture(offer.picture_of(option))}<span class="option-text">{long_words(text)}</span></span>
                <span class="match-slot" class:filled=move || chosen().is_some()>{shown}</span>
            </button>
        }
    };
    let chip = |(place, text): (usize, &String)| {
        let is_used = move || controls.given.read().options.contains(&place);
        view! { <button type="button" class="button" class:used=is_used disabled=controls.locked on:click=move |_| pair(place)><span>{long_words(text)}</span></button> }
    };
    let options = offer.options.clone();
    let asked = move || t::match_for(lang, &options[marked.get()]);
    let (is_long, list) = (count > FEW_PAIRS, NodeRef::<Div>::new());
    let follow = move || {
        let row = list.try_get_untracked()??.query_selector("[aria-pressed=true]").ok()??;
        row.scroll_into_view();
        Some(())
    };
    if is_long {
        Effect::watch(
            move || marked.get(),
            move |_, _, _| request_animation_frame(move || _ = follow()),
            false,
        );
    }
    view! {
        <div class="pairs" class:long=is_long node_ref=list>
            {offer.options.iter().enumerate().map(row).collect_view()}
            <div class="chips matches" style=("--row", move || marked.get().to_string())>{offer.matches.iter().enumerate().map(chip).collect_view()}</div>
        </div>
        <p class="spoken" aria-live="polite">{asked}</p>
    }
    .erase()
}

fn spread(offer: Offer, key: Signal<Option<Key>>, _: Given) -> AnyView {
    let correct = Memo::new(move |_| key.get().map(|key| key.correct));
    let shown = move || {
        let Some(correct) = correct.get() else { return both_lists(&offer) };
        let options = offer.pairs(&correct);
        // As a poll's, its bars mark nothing as correct.
        let paired = Offer { kind: Kind::Poll, options, ..offer.clone() };
        view! { <p class="muted legend">{t::paired_right(lang())}</p>{bars(paired, key, Given::default())} }.erase()
    };
    shown.erase()
}

fn both_lists(offer: &Offer) -> AnyView {
    let option = |(option, text): (usize, &String)| {
        view! { <li class="option" data-option=option><OptionMark option />{option_picture(offer.picture_of(option))}<span class="option-text">{long_words(text)}</span></li> }
    };
    let other = |text: &String| view! { <li class="match-slot filled"><span>{long_words(text)}</span></li> };
    view! {
        <div class="both-lists">
            <ul>{offer.options.iter().enumerate().map(option).collect_view()}</ul>
            <ul>{offer.matches.iter().map(other).collect_view()}</ul>
        </div>
    }
    .erase()
}
