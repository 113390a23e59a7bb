//! A question in a list, with its answers and a tick by which it is chosen.

use leptos::prelude::*;
use stihia_shared::quiz::content::{Kind, Question, QuestionDraft};
use stihia_shared::quiz::text::workshop as t;
use stihia_shared::text::numbers::seconds;

use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;

/// `below` says more of it.
pub fn question_line(
    item: &QuestionDraft,
    is_ticked: Signal<bool>,
    tick: Box<dyn Fn(bool)>,
    below: AnyView,
) -> AnyView {
    let (lang, played) = (lang(), Question::from(item.clone()));
    let answer = |text: String, right: bool| view! { <span class="answer" class:right=right>{right.then(|| view! { <Icon name="check" /> })}{text}</span> };
    let answers = match item.kind {
        Kind::Text => played.key_texts().into_iter().map(|it| answer(it, true)).collect(),
        kind if kind.is_scored()
            && (item.correct.is_empty() || kind.is_typed() || kind.is_ordered()) =>
        {
            vec![answer(kind.list(&played.key_texts()), true)]
        }
        _ => Vec::from_iter(
            played
                .option_labels()
                .into_iter()
                .enumerate()
                .map(|(at, text)| answer(text, item.correct.contains(&at))),
        ),
    };
    let time = item.kind.is_timed().then(|| seconds(lang, played.time_ms()));
    let clip = item.clips().next().map(|_| t::with_clip(lang).into());
    let about =
        Vec::from_iter([Some(played.kind().name(lang).into()), time, clip].into_iter().flatten())
            .join(" · ");
    let pictures = item
        .pictures()
        .map(|(_, it)| view! { <img src=it.path() alt=it.alt.clone() loading="lazy" /> })
        .collect_view();
    view! {
        <li class="question-line" class:of-round=item.kind == Kind::Round>
            <label>
                <input type="checkbox" aria-label=item.text.clone() prop:checked=is_ticked on:change=move |event| tick(event_target_checked(&event)) />
                <span class="stack-tight">
                    <b>{item.text.clone()}</b>
                    <span class="thumbnails">{pictures}</span>
                    <span class="chips">{answers}</span>
                    <small>{about}</small>
                    {below}
                </span>
            </label>
        </li>
    }
    .erase()
}
