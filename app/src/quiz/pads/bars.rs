//! A question's key, and how the room did.

use leptos::prelude::*;
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::text::screens as t;

use super::offer::{Key, Offer};
use crate::browser::Erase;
use crate::components::{Icon, long_words};
use crate::lang;
use crate::quiz::client::Given;
use crate::quiz::parts::{OptionMark, option_picture};

/// A bar for each option. Those of an order take their right places with the key.
pub fn bars(
    offer: Offer,
    key: Signal<Option<Key>>,
    Given { options: chosen, .. }: Given,
) -> AnyView {
    let (lang, count, ordered) = (lang(), offer.options.len(), offer.kind.is_ordered());
    let is_marked = offer.kind.is_scored() && !ordered;
    let order = Memo::new(move |_| key.get().filter(|_| ordered).map(|key| key.correct));
    let bar = move |(place, option): (usize, usize)| {
        let correct = Memo::new(move |_| {
            key.read().as_ref().filter(|_| is_marked).map(|it| it.correct.contains(&option))
        });
        let votes = move || key.read().as_ref()?.votes.get(option).copied();
        let share = move || {
            let most = key.read().as_ref()?.votes.iter().copied().max()?;
            (100 * votes()?).checked_div(most)
        };
        let mark = move || {
            view! { <span class="key" role="img" aria-label=t::correct_answer(lang)><Icon name="check" /></span> }
        };
        view! {
            <li
                class="bar"
                data-option=option
                class:correct=move || correct.get() == Some(true)
                class:incorrect=move || correct.get() == Some(false)
            >
                <span class="fill" style:width=move || format!("{}%", share().unwrap_or(0)) />
                {order.read().is_some().then(|| view! { <b class="turn">{place + 1}</b> })}
                <OptionMark option />
                {option_picture(offer.picture_of(option))}
                <span class="option-text">
                    {offer.options.get(option).map(|it| long_words(it))}
                    {(!ordered && chosen.contains(&option)).then(|| view! { <small>{t::your_answer(lang)}</small> })}
                </span>
                {move || (correct.get() == Some(true)).then(mark)}
                <b class="votes">{votes}</b>
            </li>
        }
    };
    let bars = move || {
        order
            .get()
            .unwrap_or_else(|| (0..count).collect())
            .into_iter()
            .enumerate()
            .map(&bar)
            .collect_view()
    };
    let legend = move || {
        if order.read().is_some() {
            t::placed_right(lang)
        } else {
            Kind::Order.task(lang).unwrap_or_default()
        }
    };
    view! { {ordered.then(|| view! { <p class="muted legend">{legend}</p> })}<ul class="bars">{bars}</ul> }.erase()
}

pub fn accepted_answers(_: Offer, key: Signal<Option<Key>>, _: Given) -> AnyView {
    (move || typed_key(key.get().map(|key| key.answers))).erase()
}

fn typed_key(answers: Option<Vec<String>>) -> AnyView {
    let lang = lang();
    let Some((first, others)) = answers.as_ref().and_then(|answers| answers.split_first()) else {
        return view! { <p class="typed-key muted"><Icon name="pencil" />{t::players_type(lang)}</p> }.erase();
    };
    view! {
        <div class="typed-key known">
            <small><Icon name="check" />{t::correct_answer(lang)}</small>
            <b>{first.clone()}</b>
            {(!others.is_empty()).then(|| view! { <p class="muted">{t::also_accepted(lang, others.join(", "))}</p> })}
        </div>
    }
    .erase()
}
