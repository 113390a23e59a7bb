//! The quizzes that a host can play, each one tap: their own, and then the bundled ones.

use leptos::prelude::*;
use stihia_shared::club::text::pages::ready_made;
use stihia_shared::quiz::bundled::Bundled;
use stihia_shared::text::numbers::QUESTIONS;

use super::frame::fetched;
use crate::browser::Erase;
use crate::components::{Icon, Loading, Submission};
use crate::{api, lang};

pub fn quiz_picker(submission: Submission, pick: Callback<String>) -> AnyView {
    let (lang, library) = (lang(), fetched(submission, || api::list_quizzes(None)));
    let row = move |(id, title, about): (String, String, String)| {
        view! {
            <li>
                <button type="button" disabled=submission.busy on:click=move |_| pick.run(id.clone())>
                    <span class="who stacked"><b><bdi>{title}</bdi></b><small>{about}</small></span>
                    <span class="call"><Icon name="arrow" /></span>
                </button>
            </li>
        }
    };
    let list = move || {
        let Some(library) = library.get() else { return view! { <Loading /> }.erase() };
        let own = library.quizzes.into_iter().filter(|it| it.ready && !it.deleted);
        let own = own.map(|it| (it.id, it.title, QUESTIONS.count(lang, it.question_count)));
        let about = |it: Bundled| {
            format!("{} · {}", QUESTIONS.count(lang, it.question_count()), ready_made(lang))
        };
        let bundled = Bundled::ALL.map(|it| (it.quiz_id(lang), it.title(lang).into(), about(it)));
        view! { <ul class="table quiz-picker">{own.chain(bundled).map(row).collect_view()}</ul> }
            .erase()
    };
    list.erase()
}
