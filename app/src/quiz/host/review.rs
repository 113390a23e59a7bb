//! Correcting a closed question: its typed answers, its key, or the whole of it.

use leptos::prelude::*;
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::text::corrections as t;
use stihia_shared::quiz::wire::{ClosedQuestion, Outcome, QuestionReport};

use super::key_editor::key_editor;
use super::{Judge, TypedAnswers};
use crate::browser::Erase;
use crate::components::{Icon, Submission};
use crate::quiz::client::GameClient;
use crate::quiz::parts::{OpenTool, Tally, Tool};
use crate::{api, lang};

/// Those with appeals first, and then the latest.
pub fn closed_questions(client: GameClient, tools: OpenTool) -> AnyView {
    let (lang, fetched) = (lang(), client.follow(move || client.track(), api::closed_questions));
    let row = move |ClosedQuestion { index, number, text, void, appeals }| {
        view! {
            <button class="menu-item closed-question" on:click=move |_| tools.open(Tool::Correct(Some(index)))>
                <b>{number}</b>
                <span class="stack-tight">
                    {text}
                    {(appeals > 0).then(|| view! { <span class="pill gold">{t::appeals(lang, appeals)}</span> })}
                    {void.then(|| view! { <small>{Outcome::Void.name(lang)}</small> })}
                </span>
            </button>
        }
    };
    let list = move || {
        let mut questions = fetched.get()?.questions;
        questions.reverse();
        questions.sort_by_key(|it| it.appeals == 0);
        let none =
            questions.is_empty().then(|| view! { <p class="muted">{t::no_answers_yet(lang)}</p> });
        Some(
            view! { {none}<div class="menu">{questions.into_iter().map(row).collect_view()}</div> },
        )
    };
    list.erase()
}

pub fn review(client: GameClient, index: usize, tools: OpenTool) -> AnyView {
    let (lang, fetched) =
        (lang(), client.follow(move || client.track(), move |game| api::review(game, index)));
    // It outlasts the form, which the news of its own key may replace before the reply comes.
    let (submission, close) = (Submission::here(), move || tools.tool.set(None));
    // A form that has been begun outlasts the news of someone's appeal, but not another host's key.
    let first = Memo::new(move |first: Option<&Option<QuestionReport>>| {
        let (first, now) = (first.cloned().flatten(), fetched.get()?);
        first.filter(|it| (&it.correct, &it.answers) == (&now.correct, &now.answers)).or(Some(now))
    });
    let is_void = Memo::new(move |_| fetched.read().as_ref().is_some_and(|it| it.void));
    let stats = Memo::new(move |_| fetched.read().as_ref().map(|it| it.stats));
    let void = move |_| {
        let on = !is_void.get_untracked();
        client.act(move |game| api::void(game, index, Some(on)));
        close();
    };
    let typed = move || {
        let typed = Signal::derive(move || fetched.get().map(|it| it.typed).unwrap_or_default());
        let judge = Signal::stored(Some(Judge::accepts(client, index)));
        view! { <TypedAnswers typed has_verdicts=Signal::stored(true) judge /> }
    };
    let form = move |question: QuestionReport| {
        let takes_appeals =
            matches!(question.kind, Kind::Text | Kind::Number) && !question.typed.is_empty();
        view! {
            <p class="reviewed"><b>{question.number}". "</b>{question.text.clone()}</p>
            <div class="stack" hidden=is_void>
                {move || stats.get().map(|stats| view! { <Tally stats /> })}
                {takes_appeals.then(typed)}
                {(question.kind != Kind::Pin).then(|| key_editor(client, question, submission, close))}
            </div>
            <button class="button" on:click=void><Icon name="minus" />{move || if is_void.get() { t::restore(lang) } else { t::void(lang) }}</button>
            <small hidden=is_void>{t::void_hint(lang)}</small>
            <button class="button quiet" on:click=move |_| tools.open(Tool::Correct(None))>{t::other_question(lang)}</button>
        }
    };
    (move || first.get().map(|it| untrack(|| form(it)))).erase()
}
