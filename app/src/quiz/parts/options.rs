//! The options: as buttons to answer with, and as bars to read the result from.

use leptos::prelude::*;
use stihia_shared::Millis;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::QuestionView;

use super::Waiting;
use crate::browser::{Erase, on_key, telegram};
use crate::components::Icon;
use crate::lang;
use crate::quiz::link::Room;

/// Time for an answer to reach the server before the deadline.
const LAST_CALL_MS: Millis = 1_000;
/// Longer options do not fit two abreast on a phone, and neither does a longer word.
const SHORT_OPTION_CHARS: usize = 28;
const SHORT_WORD_CHARS: usize = 14;
/// With more options than this, the letter stands beside the text and leaves it less room.
const FEW_OPTIONS: usize = 4;
const SHORT_WORD_BESIDE_LETTER_CHARS: usize = 12;

/// An option's letter in its shape, so that colour is never the only way to tell it.
#[component]
pub fn OptionMark(option: usize) -> impl IntoView {
    view! {
        <span class="option-mark" data-option=option>
            <svg aria-hidden="true"><use_ href=format!("#shape-{option}") /></svg>
            <b>{t::option_letter(lang(), option)}</b>
        </span>
    }
    .erase()
}

/// The number keys in the order of the keyboard, where 0 is the tenth.
fn option_key(option: usize) -> String {
    ((option + 1) % 10).to_string()
}

#[component]
pub fn OptionPad(room: Room, question: QuestionView) -> impl IntoView {
    let (lang, QuestionView { index, options, multiple, .. }) = (lang(), question);
    let (chosen, sent) = (RwSignal::new(Vec::new()), RwSignal::new(false));
    let deadline = room.watch(|state| state.deadline);
    let expired = Memo::new(move |_| deadline.get().is_none_or(|it| it <= room.now.get()));
    let locked = move || sent.get() || expired.get();
    let send = move || {
        sent.set(true);
        room.answer(index, chosen.get_untracked(), move || {
            sent.try_set(false);
        });
    };
    // A wrong answer scores no worse than none, so ticks that were never sent are worth sending.
    let last_call =
        Memo::new(move |_| deadline.get().is_some_and(|it| it - room.now.get() < LAST_CALL_MS));
    let sent_unasked = StoredValue::new(false);
    Effect::new(move || {
        let ticked = multiple && !chosen.read().is_empty();
        if last_call.get() && ticked && !untrack(locked) && !sent_unasked.get_value() {
            sent_unasked.set_value(true);
            send();
        }
    });
    let press = move |option| {
        telegram::vibrate("light");
        if multiple {
            chosen.update(|chosen| match chosen.iter().position(|&it| it == option) {
                Some(at) => _ = chosen.remove(at),
                None => chosen.push(option),
            });
        } else {
            chosen.set(vec![option]);
            send();
        }
    };
    let count = options.len();
    on_key(move |key| {
        match (0..count).find(|&option| key == option_key(option)) {
            _ if untrack(locked) => return false,
            Some(option) => press(option),
            None if key == "Enter" && multiple && !chosen.read_untracked().is_empty() => send(),
            None => return false,
        }
        true
    });
    let many = count > FEW_OPTIONS;
    let word_chars = if many { SHORT_WORD_BESIDE_LETTER_CHARS } else { SHORT_WORD_CHARS };
    let is_short = |text: &String| {
        text.chars().count() <= SHORT_OPTION_CHARS
            && text.split([' ', '-']).all(|word| word.chars().count() <= word_chars)
    };
    let short = options.iter().all(is_short);
    let button = move |(option, text): (usize, String)| {
        view! {
            <button
                class="option"
                data-option=option
                aria-pressed=move || chosen.read().contains(&option).to_string()
                aria-keyshortcuts=option_key(option)
                disabled=locked
                on:click=move |_| press(option)
            >
                <OptionMark option />
                <span class="option-text">{text}</span>
                <kbd aria-hidden="true">{option_key(option)}</kbd>
                {multiple.then(|| view! { <span class="tick"><Icon name="check" /></span> })}
            </button>
        }
    };
    let foot = move || {
        if sent.get() {
            view! { <Waiting text=t::sending(lang) /> }.erase()
        } else if expired.get() {
            view! { <Waiting text=t::time_is_up(lang) /> }.erase()
        } else if multiple {
            let empty = move || chosen.read().is_empty();
            view! {
                <button class="button primary" disabled=empty on:click=move |_| send()>
                    {move || if empty() { t::choose_several(lang) } else { t::submit(lang) }}
                </button>
            }
            .erase()
        } else {
            ().erase()
        }
    };
    view! {
        <section class="pad">
            <div class="options" class:short=short class:many=many>
                {options.into_iter().enumerate().map(button).collect_view()}
            </div>
            {foot}
        </section>
    }
    .erase()
}

/// `spread` is the correct options and the votes for each, for a viewer who may know them.
#[component]
pub fn OptionBars(
    options: Vec<String>,
    spread: Signal<Option<(Vec<usize>, Vec<usize>)>>,
    #[prop(optional)] chosen: Vec<usize>,
) -> impl IntoView {
    let lang = lang();
    let bar = move |(option, text): (usize, String)| {
        let correct = Memo::new(move |_| Some(spread.read().as_ref()?.0.contains(&option)));
        let votes = move || spread.read().as_ref()?.1.get(option).copied();
        let share = move || {
            let most = spread.read().as_ref()?.1.iter().copied().max()?;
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
                <OptionMark option />
                <span class="option-text">
                    {text}
                    {chosen.contains(&option).then(|| view! { <small>{t::your_answer(lang)}</small> })}
                </span>
                {move || (correct.get() == Some(true)).then(mark)}
                <b class="votes">{votes}</b>
            </li>
        }
    };
    view! { <ul class="bars">{options.into_iter().enumerate().map(bar).collect_view()}</ul> }
        .erase()
}
