//! What was read, as a quiz of its own: to host at once, or to open in the editor.

use leptos::prelude::*;
use stihia_shared::quiz::content::MAX_TITLE_CHARS;
use stihia_shared::quiz::text::{files, workshop as t};
use stihia_shared::text::site;

use super::choice::Choice;
use crate::browser::{Erase, Tasks};
use crate::components::{Icon, Submission};
use crate::workshop::editor_path;
use crate::workshop::frame::error_line;
use crate::workshop::hosting::Hosting;
use crate::{api, lang};

pub fn as_new_quiz(choice: Choice) -> AnyView {
    let (lang, tasks, saving, opening) =
        (lang(), Tasks::here(), Submission::here(), Submission::here());
    let (hosting, saved_as) = (Hosting::new(opening), StoredValue::new(None));
    let is_ready = choice.read.read_value().items().all(|it| it.check().is_ok());
    // A second press must not leave a second copy.
    let save = move |then: Box<dyn Fn(String)>| {
        saving.run(async move {
            let mut quiz = choice.quiz();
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
    let busy = move || saving.busy.get() || opening.busy.get() || !choice.fits();
    view! {
        <section class="card">
            <label class="field">
                <span>{t::title(lang)}</span>
                <input value=choice.title.get_untracked() maxlength=MAX_TITLE_CHARS on:input=move |event| choice.title.set(event_target_value(&event)) />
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
