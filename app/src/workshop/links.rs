//! Where private links lead: to a copy of a quiz, to a game's console, and to an account.

use leptos::prelude::*;
use stihia_shared::quiz::text::{hosting, workshop as t};
use stihia_shared::quiz::wire::SharedQuiz;
use stihia_shared::text::numbers::QUESTIONS;

use super::frame::{error_line, load, title_or_stand_in};
use super::{LIBRARY_PATH, editor_path};
use crate::browser::Erase;
use crate::components::{NameForm, Notice, SitePage, Submission};
use crate::paths::game_path;
use crate::quiz::parts::picture;
use crate::{api, lang, session};

pub fn shared_quiz(key: String) -> AnyView {
    let fetch = move || {
        let key = key.clone();
        async move { Ok((api::peek_quiz(key.clone()).await?, key)) }
    };
    load(fetch, |(quiz, key): (SharedQuiz, String)| {
        let (lang, submission) = (lang(), Submission::here());
        let take = move |_| {
            let copy = api::copy_quiz(key.clone());
            submission.go(true, async move { Ok(editor_path(&copy.await?.id)) });
        };
        view! {
            <SitePage class="narrow workshop">
                <section class="card notice">
                    <p class="eyebrow">{t::shared_with_you(lang)}</p>
                    {picture(quiz.cover)}
                    <h1>{title_or_stand_in(&quiz.title)}</h1>
                    <p class="muted">{QUESTIONS.count(lang, quiz.question_count)}</p>
                    {error_line(submission)}
                    <button class="button primary" disabled=submission.busy on:click=take>{t::take_copy(lang)}</button>
                </section>
            </SitePage>
        }
        .erase()
    })
}

/// It waits for a press, since a player gives up their seat by it.
pub fn cohost(key: String) -> AnyView {
    let (lang, submission) = (lang(), Submission::here());
    let enter = move |name: String| {
        let key = key.clone();
        submission.go(true, async move {
            session::sign_in(name).await?;
            Ok(game_path(&api::join_as_cohost(key).await?.game))
        });
    };
    let action = hosting::become_cohost(lang);
    let form = match session::is_telegram() {
        true => view! { {error_line(submission)}<button class="button primary" on:click=move |_| enter(String::new())>{action}</button> }.erase(),
        false => view! { <NameForm name=session::typed_name() action primary=true submission on_name=enter /> }.erase(),
    };
    view! {
        <SitePage class="narrow workshop">
            <Notice title=hosting::cohost_invited(lang) text=hosting::cohost_warning(lang).into()>{form}</Notice>
        </SitePage>
    }
    .erase()
}

/// It waits for a press, so that a link's preview cannot spend it, nor a stranger's link swap accounts.
pub fn account() -> AnyView {
    let (lang, submission) = (lang(), Submission::here());
    let enter = move |_| {
        let key = window().location().hash().unwrap_or_default().replace('#', "");
        submission.go(true, async move {
            session::adopt(api::sign_in_by_link(key).await?);
            Ok(LIBRARY_PATH.into())
        });
    };
    let replaced = session::current().map(|it| {
        view! { <p class="caution">{t::arrive_replaces(lang, it.user.name)}</p> }.erase()
    });
    view! {
        <SitePage class="narrow workshop">
            <Notice title=t::arrive(lang) text=t::arrive_hint(lang).into()>
                {replaced}
                {error_line(submission)}
                <button class="button primary" disabled=submission.busy on:click=enter>{t::arrive_action(lang)}</button>
            </Notice>
        </SitePage>
    }
    .erase()
}
