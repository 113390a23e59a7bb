//! A quiz on paper, for a night with no screens or as a fallback.

mod answer_sheets;
mod script;

use leptos::prelude::*;
use stihia_shared::chance::Seed;
use stihia_shared::quiz::content::{Programme, Question};
use stihia_shared::quiz::text::{printing as t, teams};
use stihia_shared::quiz::wire::StoredQuiz;
use stihia_shared::text::site;

use super::frame::{back_link, load, title_or_stand_in};
use super::{LIBRARY_PATH, drafts};
use crate::browser::Erase;
use crate::components::{Icon, SitePage};
use crate::{api, lang};

const MAX_TEAMS: usize = 50;

/// A finished item, with its number if it is scored.
type Item = (Option<usize>, Question);

pub fn page(id: String) -> AnyView {
    let fetch = move || {
        let id = id.clone();
        async move {
            drafts::send_left_behind(Some(&id)).await;
            api::get_quiz(id).await
        }
    };
    load(fetch, show)
}

fn show(StoredQuiz { mut quiz, .. }: StoredQuiz) -> AnyView {
    let (lang, title, count) = (lang(), title_or_stand_in(&quiz.title), quiz.questions.len());
    quiz.questions.retain(|it| it.check().is_ok());
    // What is to be put in order is stored in order. One seed mixes it alike at every printing.
    let item = |index: usize| {
        let mut question = Question::from(quiz.questions[index].clone());
        question.arrange(&Seed([0; 32]), index, false);
        (quiz.number_of(index), question)
    };
    let (items, unfinished) =
        (Vec::from_iter((0..quiz.questions.len()).map(item)), count - quiz.questions.len());
    let (is_script, copies, heading) = (RwSignal::new(true), RwSignal::new(1), title.clone());
    let tab = move |(shows_script, name): (bool, &'static str)| {
        view! { <button aria-pressed=move || (is_script.get() == shows_script).to_string() on:click=move |_| is_script.set(shows_script)>{name}</button> }
    };
    let paper = move || match is_script.get() {
        true => script::script(&title, &items),
        false => answer_sheets::sheets(&title, &items, copies.get()),
    };
    let set_copies = move |event| {
        copies.set(event_target_value(&event).parse().unwrap_or(1).clamp(1, MAX_TEAMS))
    };
    view! {
        <SitePage class="workshop printed">
            <header class="page-title">
                {back_link(LIBRARY_PATH, site::my_quizzes(lang))}
                <div class="stack-tight"><h1>{t::title(lang)}</h1><p class="muted">{heading}</p></div>
                <div class="toolbar"><button class="button primary" on:click=|_| drop(window().print())><Icon name="download" />{teams::print(lang)}</button></div>
            </header>
            <div class="stack controls">
                <div class="tabs">{[(true, t::script(lang)), (false, t::sheets(lang))].map(tab)}</div>
                <p class="muted">{move || if is_script.get() { t::script_hint(lang) } else { t::sheets_hint(lang) }}</p>
                <label class="field" hidden=is_script><span>{t::teams(lang)}</span><input type="number" min="1" max=MAX_TEAMS value="1" on:input=set_copies /></label>
                <p class="error" hidden=unfinished == 0>{t::unfinished(lang, unfinished)}</p>
            </div>
            <div class="paper">{paper}</div>
        </SitePage>
    }
    .erase()
}
