//! Booking a night. The time is filled in already, so a tap on a quiz is all that it takes.

use leptos::prelude::*;
use stihia_shared::club::dates::When;
use stihia_shared::club::text::pages as t;
use stihia_shared::club::wire::Moment;
use stihia_shared::quiz::bundled::Bundled;
use stihia_shared::quiz::text::{bank, workshop};
use stihia_shared::quiz::wire::HeardQuestion;
use stihia_shared::text::markup::shortened;
use stihia_shared::text::numbers::QUESTIONS;

use crate::browser::Erase;
use crate::club::api::swap_quiz;
use crate::club::parts::Shown;
use crate::components::{Submission, sheet, switch};
use crate::paths::game_path;
use crate::workshop::editor_path;
use crate::workshop::frame::{error_line, typed_field};
use crate::workshop::quiz_picker::quiz_picker;
use crate::{api, lang};

const QUOTED_CHARS: usize = 100;

#[derive(Clone)]
pub enum Booking {
    Now,
    /// At a time that the host can change.
    Around(Moment),
    /// For a weekly night that waits for its quiz.
    At(Moment),
    /// In place of this game's quiz.
    Instead(Moment, String),
}

pub fn date_field(shown: Shown, date: RwSignal<String>, submission: Submission) -> AnyView {
    let label = t::date_label(lang(), &shown.club.read_untracked().zone_label);
    typed_field("datetime-local", label, "starts_at", date, submission)
}

pub fn booking_sheet(
    shown: Shown,
    booking: Booking,
    close: impl Fn() + Copy + Send + Sync + 'static,
) -> AnyView {
    let (lang, submission, date, weekly) =
        (lang(), Submission::here(), RwSignal::new(String::new()), RwSignal::new(false));
    let (title, head) = match &booking {
        Booking::Now => (t::play_now(lang), ().erase()),
        Booking::At(moment) | Booking::Instead(moment, _) => {
            (t::pick_quiz(lang), view! { <p class="night-date">{moment.when.clone()}</p> }.erase())
        }
        Booking::Around(moment) => {
            date.set(moment.local.clone());
            let names = [t::weekly(lang).into(), t::weekly_hint(lang).into()];
            let repeat =
                switch(names, move || weekly.get(), move || weekly.update(|it| *it = !*it));
            (t::book(lang), view! { {date_field(shown, date, submission)}{repeat} }.erase())
        }
    };
    let hint =
        view! { <small hidden=matches!(booking, Booking::Now)>{t::tap_a_quiz(lang)}</small> };
    let book = Callback::new(move |quiz_id| {
        let starts_at = match &booking {
            Booking::Now => None,
            Booking::At(moment) => Some(When::At(moment.starts_at)),
            Booking::Around(_) => Some(When::Typed(date.get_untracked())),
            Booking::Instead(_, game) => {
                let swap = swap_quiz(game.clone(), quiz_id);
                return submission.run(async move { shown.after(swap).await.map(|_| close()) });
            }
        };
        let is_now = starts_at.is_none();
        let create = api::create_game(
            quiz_id,
            None,
            Some(shown.id()),
            starts_at,
            Some(weekly.get_untracked()),
        );
        match is_now {
            true => submission.go(false, async move { Ok(game_path(&create.await?.game)) }),
            false => submission.run(async move { shown.after(create).await.map(|_| close()) }),
        }
    });
    let (checking, doubted) = (Submission::here(), RwSignal::new(None));
    let pick = Callback::new(move |quiz_id: String| {
        checking.run(async move {
            // A warning that cannot be had is no reason to refuse the night.
            let mut heard =
                api::heard_questions(quiz_id.clone()).await.unwrap_or_default().questions;
            heard.retain(|it| it.heard.iter().any(|it| it.club == shown.id()));
            if heard.is_empty() {
                book.run(quiz_id)
            } else {
                doubted.set(Some((quiz_id, heard)))
            }
            Ok(())
        });
    });
    let warning = move || {
        doubted
            .get()
            .map(|(quiz_id, heard)| heard_warning(quiz_id, &heard, book, move || doubted.set(None)))
    };
    let picker = view! { <div class="stack" hidden=move || doubted.read().is_some()>{hint}{quiz_picker(submission, pick)}</div> };
    sheet(title, close, view! { {head}{error_line(submission)}{warning}{picker} })
}

fn heard_warning(
    quiz_id: String,
    heard: &[HeardQuestion],
    book: Callback<String>,
    back: impl Fn() + 'static,
) -> AnyView {
    let lang = lang();
    let (editor, is_bundled) = (editor_path(&quiz_id), Bundled::from_quiz_id(&quiz_id).is_some());
    let questions = heard
        .iter()
        .map(|it| view! { <li>{shortened(&it.text, QUOTED_CHARS)}</li> })
        .collect_view();
    view! {
        <section class="card notes" role="alert">
            <h2>{bank::heard_title(lang)}</h2>
            <p>{bank::heard_count(lang, QUESTIONS.count(lang, heard.len()))}</p>
            <ul tabindex="0" aria-label=bank::heard_title(lang)>{questions}</ul>
            <div class="toolbar">
                <button class="button primary" on:click=move |_| back()>{bank::take_another(lang)}</button>
                <a class="button" hidden=is_bundled href=editor>{workshop::edit(lang)}</a>
                <button class="button" on:click=move |_| book.run(quiz_id.clone())>{bank::take_anyway(lang)}</button>
            </div>
        </section>
    }
    .erase()
}
