//! Booking a night. The time is filled in already, so a tap on a quiz is all that it takes.

use leptos::prelude::*;
use stihia_shared::club::dates::When;
use stihia_shared::club::text::pages as t;
use stihia_shared::club::wire::Moment;

use crate::browser::Erase;
use crate::club::api::swap_quiz;
use crate::club::parts::Shown;
use crate::components::{Submission, sheet, switch};
use crate::paths::game_path;
use crate::workshop::frame::{error_line, typed_field};
use crate::workshop::quiz_picker::quiz_picker;
use crate::{api, lang};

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
        Booking::At(moment) | Booking::Instead(moment, _) => (t::pick_quiz(lang), view! { <p class="night-date">{moment.when.clone()}</p><small>{t::tap_a_quiz(lang)}</small> }.erase()),
        Booking::Around(moment) => {
            date.set(moment.local.clone());
            let names = [t::weekly(lang).into(), t::weekly_hint(lang).into()];
            let repeat = switch(names, move || weekly.get(), move || weekly.update(|it| *it = !*it));
            (t::book(lang), view! { {date_field(shown, date, submission)}{repeat}<small>{t::tap_a_quiz(lang)}</small> }.erase())
        }
    };
    let pick = Callback::new(move |quiz_id| {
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
    sheet(title, close, view! { {head}{error_line(submission)}{quiz_picker(submission, pick)} })
}
