//! Everything that can be done with a quiz in the library, but for hosting it.

use leptos::prelude::*;
use stihia_shared::arena::text::character;
use stihia_shared::quiz::text::{hosting, printing, screens, workshop as t};
use stihia_shared::quiz::wire::{QuizCard, QuizFormat};
use stihia_shared::side_game::SideGame;
use stihia_shared::solo::text as solo;

use super::drafts::has_unsent_changes;
use super::editor_path;
use super::frame::{download, error_line, title_or_stand_in};
use super::quiz_list::QuizList;
use crate::api::Failure;
use crate::browser::{Erase, telegram};
use crate::components::{Icon, Submission, sheet};
use crate::paths::game_path;
use crate::quiz::parts::CopyLink;
use crate::{api, is_on, lang};

pub fn quiz_menu(list: QuizList, card: QuizCard) -> AnyView {
    let (lang, submission, link) = (lang(), Submission::here(), RwSignal::new(None::<String>));
    let (title, stored_id) = (title_or_stand_in(&card.title), StoredValue::new(card.id));
    let id = move || stored_id.get_value();
    let done = move || async move {
        list.refresh().await?;
        list.menu.set(None);
        Ok::<(), Failure>(())
    };
    let item = move |icon: &'static str, label: String, press: Box<dyn Fn()>| {
        view! { <button class="menu-item" disabled=submission.busy on:click=move |_| press()><Icon name=icon />{label}</button> }
    };
    // A file, a copy and a link are all made from what the server has.
    let current = move |press: Box<dyn Fn()>| -> Box<dyn Fn()> {
        Box::new(move || match has_unsent_changes(&id()) {
            true => submission.error.set(Some(t::unsent_first(lang).into())),
            false => press(),
        })
    };
    let export = move |format: QuizFormat| {
        let label = match format {
            QuizFormat::Zip => t::download_whole(lang).into(),
            _ => t::download(lang, format.extension().to_uppercase()),
        };
        item(
            "download",
            label,
            current(Box::new(move || download(submission, api::export_quiz(id(), format)))),
        )
    };
    let duplicate = move || {
        submission.run(async move {
            api::duplicate_quiz(id()).await?;
            done().await
        });
    };
    let rehearse = move || {
        submission.go(false, async move {
            Ok(game_path(&api::start_demo(Some(true), Some(id()), None).await?.game))
        })
    };
    let is_ready = card.ready;
    let share = move || {
        submission.run(async move {
            link.set(Some(api::share_quiz(id()).await?.url));
            list.refresh().await
        });
    };
    let unshare = move |_| {
        submission.run(async move {
            api::unshare_quiz(id()).await?;
            done().await
        });
    };
    let delete = move || {
        submission.run(async move {
            let is_shared = |it: &QuizCard| it.id == id() && it.shared;
            let told = match list.library.read_untracked().quizzes.iter().any(is_shared) {
                true => t::shared_quiz_deleted(lang),
                false => t::quiz_deleted(lang),
            };
            api::delete_quiz(id()).await?;
            list.just_deleted.set(Some((told, id())));
            done().await
        });
    };
    let text = title.clone();
    let body = move || {
        match link.get() {
        Some(url) => {
            let (sent, text) = (url.clone(), text.clone());
            view! {
                <p class="muted">{t::share_hint(lang)}</p>
                <CopyLink url name=t::share_link(lang) />
                <button class="button" hidden=!telegram::can_share() on:click=move |_| telegram::share(&sent, &text)>
                    <Icon name="send" />
                    {screens::share(lang)}
                </button>
                <button class="button quiet" on:click=unshare>{t::unshare(lang)}</button>
            }
            .erase()
        }
        None => view! {
            <div class="menu">
                <a class="menu-item" href=editor_path(&id())><Icon name="pencil" />{t::edit(lang)}</a>
                {is_ready.then(|| item("bot", hosting::rehearse(lang).into(), current(Box::new(rehearse))))}
                <a class="menu-item" href=format!("/my/offer/{}", id()) hidden=!is_ready><Icon name="timer" />{solo::title(lang)}</a>
                    {item("copy", t::duplicate(lang).into(), current(Box::new(duplicate)))}
                {item("send", t::share(lang).into(), current(Box::new(share)))}
                <a class="menu-item" href="/arena/questions" hidden=!is_on(SideGame::Arena)><Icon name="swords" />{character::offer(lang)}</a>
                <a class="menu-item" href=format!("/my/print/{}", id())><Icon name="host" />{printing::menu(lang)}</a>
                {[QuizFormat::Xlsx, QuizFormat::Json, QuizFormat::Zip].map(export)}
                {item("trash", t::delete(lang).into(), Box::new(delete))}
            </div>
        }
        .erase(),
    }
    };
    sheet(
        t::actions(lang),
        move || list.menu.set(None),
        view! { <b>{title}</b>{body}{error_line(submission)} },
    )
}
