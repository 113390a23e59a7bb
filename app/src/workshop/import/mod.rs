//! Bringing questions in: a file, a drop or pasted cells, and then a look at what was read.

mod findings;

use leptos::prelude::*;
use stihia_shared::quiz::content::{MAX_TITLE_CHARS, QuizDraft};
use stihia_shared::quiz::text::{files, workshop as t};
use stihia_shared::quiz::wire::Imported;
use stihia_shared::text::site;
use web_sys::File;
use web_sys::js_sys::Array;

use self::findings::findings;
use super::frame::{back_link, error_line, load};
use super::hosting::Hosting;
use super::pickers::{file_input, on_drop};
use super::{LIBRARY_PATH, editor_path};
use crate::browser::{Erase, Tasks, telegram};
use crate::components::{Icon, SitePage, Submission};
use crate::quiz::parts::Waiting;
use crate::{api, lang};

pub fn page() -> AnyView {
    load(
        || async { Ok(()) },
        |()| {
            let lang = lang();
            view! {
            <SitePage class="workshop import">
                <header class="page-title">{back_link(LIBRARY_PATH, site::my_quizzes(lang))}<h1>{site::import_action(lang)}</h1></header>
                {importer(as_new_quiz)}
            </SitePage>
        }
        .erase()
        },
    )
}

/// `actions` offers what can be done with a quiz that has been read.
pub fn importer(actions: impl Fn(QuizDraft) -> AnyView + Send + 'static) -> AnyView {
    let (lang, submission, imported) =
        (lang(), Submission::here(), RwSignal::new(None::<Imported>));
    let read = move |file: File| {
        imported.set(None);
        submission
            .run(async move { api::files::import(file).await.map(|it| imported.set(Some(it))) });
    };
    let (hovering, pasted) = (on_drop(read), RwSignal::new(String::new()));
    let read_pasted = move || {
        let text = Array::of1(&pasted.get_untracked().into());
        File::new_with_str_sequence(&text, "").into_iter().for_each(read);
    };
    let on_input = move |event: web_sys::Event| {
        let text = event_target_value(&event);
        // Typing never brings this much at once.
        let whole_table = pasted.read_untracked().trim().is_empty() && text.trim().contains('\n');
        pasted.set(text);
        if whole_table {
            read_pasted();
        }
    };
    let template = move |_| {
        telegram::download(
            &format!("/files/template/{}", lang.tag()),
            &format!("{}.xlsx", files::template_name(lang)),
        )
    };
    let result = move |Imported { quiz, notes }| {
        view! {
            <button class="button quiet" on:click=move |_| imported.set(None)><Icon name="again" />{t::another_file(lang)}</button>
            {(!quiz.questions.is_empty()).then(|| actions(quiz.clone()))}
            {findings(&quiz, &notes)}
        }
    };
    view! {
        <div class="stack sources" hidden=move || imported.read().is_some()>
            <label class="drop-zone" class:hovering=hovering>
                {file_input("", read)}
                <span class="orb"><Icon name="upload" /></span>
                <span><b>{t::choose_file(lang)}</b><span class="with-mouse">" "{t::or_drop(lang)}</span></span>
                <small>{t::forms(lang)}</small>
            </label>
            {move || submission.busy.get().then(|| view! { <Waiting text=t::reading(lang) /> })}
            {error_line(submission)}
            <label class="field">
                <span>{t::paste(lang)}</span>
                <textarea class="cells" rows="4" wrap="off" placeholder=t::paste_example(lang) on:input=on_input />
            </label>
            <div class="toolbar">
                <button class="button primary" hidden=move || pasted.read().trim().is_empty() on:click=move |_| read_pasted()>{t::read_pasted(lang)}</button>
                <button class="button" on:click=template><Icon name="download" />{t::template(lang)}</button>
            </div>
        </div>
        {move || imported.get().map(&result)}
    }
    .erase()
}

fn as_new_quiz(quiz: QuizDraft) -> AnyView {
    let (lang, tasks, saving, opening) =
        (lang(), Tasks::here(), Submission::here(), Submission::here());
    let (title, hosting) = (quiz.title.clone(), Hosting::new(opening));
    let is_ready = quiz.questions.iter().all(|it| it.check().is_ok());
    let (quiz, saved_as) = (StoredValue::new(quiz), StoredValue::new(None));
    // A second press must not leave a second copy.
    let save = move |then: Box<dyn Fn(String)>| {
        saving.run(async move {
            let mut quiz = quiz.get_value();
            if quiz.title.trim().is_empty() {
                quiz.title = files::untitled(lang).into();
            }
            let id = match saved_as.get_value() {
                None => api::create_quiz(quiz, Some(true)).await?.id,
                id => api::save_quiz(quiz, id, None, Some(true)).await?.id,
            };
            saved_as.set_value(Some(id.clone()));
            then(id);
            Ok(())
        });
    };
    let busy = move || saving.busy.get() || opening.busy.get();
    view! {
        <section class="card">
            <label class="field">
                <span>{t::title(lang)}</span>
                <input value=title maxlength=MAX_TITLE_CHARS on:input=move |event| quiz.write_value().title = event_target_value(&event) />
            </label>
            <div class="toolbar">
                <button class="button primary" hidden=!is_ready disabled=busy on:click=move |_| save(Box::new(move |id| hosting.start(id)))>
                    {site::host_action(lang)}
                    <Icon name="arrow" />
                </button>
                <button class="button" class:primary=!is_ready disabled=busy on:click=move |_| save(Box::new(move |id| tasks.navigate(&editor_path(&id), true)))>
                    <Icon name="pencil" />
                    {t::to_editor(lang)}
                </button>
            </div>
            <small hidden=is_ready>{t::finish_first(lang)}</small>
            {error_line(saving)}
            {error_line(opening)}
            {hosting.view()}
        </section>
    }
    .erase()
}
