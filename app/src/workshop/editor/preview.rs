//! The selected question on a player's phone. It can be answered, and is judged as in a game.

use leptos::prelude::*;
use stihia_shared::chance::Seed;
use stihia_shared::quiz::content::{Question, QuestionDraft};
use stihia_shared::quiz::rules::CLASSIC;
use stihia_shared::quiz::text::workshop as t;
use stihia_shared::quiz::wire::Outcome;

use super::state::Editor;
use crate::browser::Erase;
use crate::components::Submission;
use crate::quiz::client::Given;
use crate::quiz::pads::{Controls, pad_of};
use crate::quiz::parts::{Explanation, OutcomeMark, Recap, picture, question_face};
use crate::workshop::frame::{error_line, title_or_stand_in};
use crate::{api, lang};

pub fn preview(editor: Editor) -> AnyView {
    let (count, again) = (Memo::new(move |_| editor.count()), Trigger::new());
    let screen = move || {
        again.track();
        match editor.selected.get() {
            Some(index) => question(editor.question.get(), index, count.get(), again),
            None => editor.quiz.with(|quiz| {
                view! { <header class="heading">{picture(quiz.cover.clone())}<h1>{title_or_stand_in(&quiz.title)}</h1></header> }.erase()
            }),
        }
    };
    view! {
        <section class="preview">
            <h2 class="eyebrow">{t::preview(lang())}</h2>
            <div class="phone">{screen}</div>
        </section>
    }
    .erase()
}

fn question(draft: QuestionDraft, index: usize, count: usize, again: Trigger) -> AnyView {
    let mut question = Question::from(draft);
    question.arrange(&Seed([0; 32]), index, false);
    let (lang, shown, given, outcome) =
        (lang(), question.view(index), RwSignal::new(Given::default()), RwSignal::new(None));
    let (options, time_s, question) =
        (shown.options.clone(), shown.time_s, StoredValue::new(question));
    let submission = Submission::here();
    let send = Callback::new(move |()| {
        let (Given { options, text }, question) = (given.get_untracked(), question.get_value());
        submission.run(async move {
            let right = match text {
                Some(text) => api::judge_answer(question.into(), text).await?.correct,
                None => question.body.judge_options(&options) == Ok(true),
            };
            outcome.set(Some(if right { Outcome::Right } else { Outcome::Wrong }));
            Ok(())
        });
    });
    let controls = Controls {
        pad: pad_of(shown.kind),
        option_count: options.len(),
        given,
        locked: false.into(),
        send,
    };
    let foot = move || {
        let Some(outcome) = outcome.get() else { return controls.view(options.clone(), || None) };
        let question = question.get_value();
        view! {
            <div class="card verdict" data-outcome=if outcome == Outcome::Right { "check" } else { "cross" }>
                <header><OutcomeMark outcome /><h2>{outcome.name(lang)}</h2></header>
                <Recap is_key=true options=options.clone() picks=question.body.key().into() text=question.body.typed_key().first().cloned() />
            </div>
            <Explanation text=question.explanation />
            <button class="button" on:click=move |_| again.notify()>{t::try_again(lang)}</button>
        }
        .erase()
    };
    let clock = view! { <b class="timer">{time_s.max(0)}</b> }.erase();
    view! { <div class="play answering">{question_face(shown, count, &CLASSIC, clock)}{foot}{error_line(submission)}</div> }
        .erase()
}
