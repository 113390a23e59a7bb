//! A question on the big screen: its options while it is open, then the bars and the leaders.

use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::{QuestionView, Reveal};

use super::fit::fitted;
use crate::browser::Erase;
use crate::components::long_words;
use crate::lang;
use crate::quiz::client::GameClient;
use crate::quiz::pads::{Key, Spread};
use crate::quiz::parts::{
    AnsweredCount, Explanation, Leaders, LuckyCard, OptionMark, QuestionCard, Tally,
};

const LEADERS: usize = 5;
/// With more text than this in its options, a question is set smaller to fit the screen.
const ROOMY_CHARS: usize = 140;
const ROOMY_OPTIONS: usize = 4;

#[component]
pub fn BigQuestion(client: GameClient, question: Memo<QuestionView>) -> impl IntoView {
    let reveal = Memo::new(move |_| question.read().reveal.clone());
    let QuestionView { kind, options, picture, .. } = question.get_untracked();
    let lang = lang();
    let task = if kind.is_typed() { Some(t::type_on_phones(lang)) } else { kind.task(lang) };
    let dense = options.len() > ROOMY_OPTIONS || options.concat().chars().count() > ROOMY_CHARS;
    let tile = |(option, text): (usize, String)| {
        view! { <li class="option" data-option=option><OptionMark option /><span class="option-text">{long_words(&text)}</span></li> }
    };
    let body = move || {
        match reveal.get() {
        None => view! {
            <div class="stack choices">
            {task.map(|task| view! { <p class="task" class:alone=kind.is_typed()>{task}</p> })}
            <ul class="options">{options.iter().cloned().enumerate().map(tile).collect_view()}</ul>
            </div>
            <AnsweredCount client question />
        }
        .erase(),
        Some(Reveal { correct, votes, stats, lucky, answers, explanation }) => view! {
            <div class="stack spread">
                <Spread kind options=options.clone() key=Signal::stored(Some(Key { correct, votes, answers })) />
                <Explanation text=explanation />
                <Tally stats />
            </div>
            <div class="stack aside">
                <Leaders client count=LEADERS />
                {lucky.map(|lucky| view! { <LuckyCard lucky /> })}
            </div>
        }
        .erase(),
    }
    };
    let screen = fitted(move || reveal.with(|_| ()));
    view! {
        <main node_ref=screen class="big-question" class:dense=dense class:pictured=picture.is_some() class:closed=move || reveal.read().is_some()>
            <QuestionCard client question />
            {body}
        </main>
    }
}
