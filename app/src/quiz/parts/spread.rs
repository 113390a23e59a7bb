//! A question's answer and how the room did, for each kind.

use leptos::prelude::*;
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::Reveal;

use super::OptionMark;
use crate::browser::Erase;
use crate::components::{Icon, long_words};
use crate::lang;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Key {
    pub correct: Vec<usize>,
    pub votes: Vec<usize>,
    pub answers: Vec<String>,
}

impl From<Reveal> for Key {
    fn from(Reveal { correct, votes, answers, .. }: Reveal) -> Self {
        Self { correct, votes, answers }
    }
}

/// `key` is there for a viewer who may know it.
#[component]
pub fn Spread(
    kind: Kind,
    options: Vec<String>,
    key: Signal<Option<Key>>,
    #[prop(optional)] chosen: Vec<usize>,
) -> impl IntoView {
    if kind.is_typed() {
        return (move || typed_key(key.get().map(|key| key.answers))).erase();
    }
    let (lang, count, ordered) = (lang(), options.len(), kind == Kind::Order);
    let order = Memo::new(move |_| key.get().filter(|_| ordered).map(|key| key.correct));
    let bar = move |(place, option): (usize, usize)| {
        let correct = Memo::new(move |_| {
            key.read().as_ref().filter(|_| !ordered).map(|it| it.correct.contains(&option))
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
                <span class="option-text">
                    {options.get(option).map(|it| long_words(it))}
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
    let legend =
        move || if order.read().is_some() { t::placed_right(lang) } else { t::put_in_order(lang) };
    view! { {ordered.then(|| view! { <p class="muted legend">{legend}</p> })}<ul class="bars">{bars}</ul> }.erase()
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

/// One answer in brief: the correct one if `is_key`, and otherwise the player's.
#[component]
pub fn Recap(
    is_key: bool,
    options: Vec<String>,
    picks: Vec<usize>,
    text: Option<String>,
) -> impl IntoView {
    let line = |option| view! { <li><OptionMark option /><span class="option-text">{options.get(option).map(|it| long_words(it))}</span></li> };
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
