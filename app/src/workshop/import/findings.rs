//! What an import read, and what it could not.

use leptos::prelude::*;
use stihia_shared::quiz::content::{Programme, Question, QuestionDraft, QuizDraft};
use stihia_shared::quiz::text::workshop as t;
use stihia_shared::quiz::wire::ImportNote;
use stihia_shared::text::numbers::{QUESTIONS, seconds};

use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;

pub fn findings(quiz: &QuizDraft, notes: &[ImportNote]) -> AnyView {
    let lang = lang();
    let list = |skipped: bool| {
        let line = |note: &ImportNote| view! { <li>{note.message.clone()}<small>{note.excerpt.clone()}</small></li> };
        let lines = notes.iter().filter(|note| note.skipped == skipped).map(line).collect_view();
        let title =
            if skipped { t::skipped(lang, lines.len()) } else { t::remarks(lang, lines.len()) };
        (!lines.is_empty()).then(|| {
            view! {
                <section class="card notes" class:skipped=skipped>
                    <h2>{title.clone()}</h2>
                    <ul tabindex="0" aria-label=title>{lines}</ul>
                </section>
            }
        })
    };
    view! {
        {[true, false].map(list)}
        <section class="card found">
            <h2>{t::found(lang, QUESTIONS.count(lang, quiz.scored_count()))}</h2>
            <ol>{quiz.questions.iter().enumerate().map(|(index, it)| question(quiz.number_of(index), it)).collect_view()}</ol>
        </section>
    }
    .erase()
}

fn question(number: Option<usize>, question: &QuestionDraft) -> AnyView {
    let lang = lang();
    let played = Question::from(question.clone());
    let answer = |text: String, right: bool| view! { <span class="answer" class:right=right>{right.then(|| view! { <Icon name="check" /> })}{text}</span> };
    let answers = if question.kind.is_scored()
        && (question.correct.is_empty() || question.kind.is_typed() || question.kind.is_ordered())
    {
        vec![answer(question.kind.list(&played.key_texts()), true)]
    } else {
        let options = question.options.iter().cloned().enumerate();
        options.map(|(option, text)| answer(text, question.correct.contains(&option))).collect()
    };
    let time = question.kind.is_timed().then(|| format!(" · {}", seconds(lang, played.time_ms())));
    let about = format!("{}{}", played.kind().name(lang), time.unwrap_or_default());
    view! {
        <li>
            <b class="rank">{number}</b>
            <div class="stack-tight"><b>{question.text.clone()}</b><span class="chips">{answers}</span><small>{about}</small></div>
        </li>
    }
    .erase()
}
