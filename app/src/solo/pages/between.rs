//! Between two questions, where no clock runs: what the player may know of the last one.

use leptos::prelude::*;
use stihia_shared::quiz::wire::{Breakdown, QuestionView};
use stihia_shared::solo::text as t;
use stihia_shared::solo::wire::{About, Last, Progress};
use stihia_shared::text::numbers::ordinal;

use super::client::SoloClient;
use crate::browser::Erase;
use crate::components::{Icon, RuleOpener};
use crate::lang;
use crate::quiz::client::Given;
use crate::quiz::pads::{Offer, Spread};
use crate::quiz::parts::{Explanation, Verdict, question_frame, question_picture};
use crate::workshop::frame::error_line;

pub fn between(client: SoloClient) -> AnyView {
    RuleOpener::provide();
    let (lang, About { question_count, rival_count, practice, progress, .. }) =
        (lang(), client.about.get_untracked());
    let Some(Progress { last, place, finish, done, .. }) = progress else { return ().erase() };
    let go_on = move || match finish {
        Some(_) => client.submission.run(client.show_front()),
        None => client.submission.run(client.open_next()),
    };
    let standing = place.zip(rival_count).map(|(place, rivals)| {
        let share = format!("{}%", (rivals + 1 - place) * 100 / rivals.max(1));
        view! {
            <section class="card race">
                <b>{t::place_in_room(lang, ordinal(lang, place), rivals + 1)}</b>
                <div class="race-track" aria-hidden="true"><i style:left=share /></div>
            </section>
        }
    });
    view! {
        <div class="game solo">
            <main class="play">
                {last.map(|it| last_question(it, question_count))}
                {standing}
                <small class="centred" hidden=practice || done == 0>{t::keys_later(lang)}</small>
                <a class="button quiet" href="/my/later" hidden=finish.is_some()>{t::come_back_later(lang)}</a>
                {error_line(client.submission)}
            </main>
            <footer class="action-bar">
                <button class="button primary host-action" on:click=move |_| go_on()>
                    {if finish.is_some() { t::see_result(lang) } else { t::next_question(lang) }}
                    <Icon name="arrow" />
                </button>
            </footer>
        </div>
    }
    .erase()
}

fn last_question(Last { question, outcome, points }: Last, count: usize) -> AnyView {
    let lang = lang();
    let verdict = match outcome {
        Some(outcome) => {
            let breakdown = Memo::new(move |_| Breakdown { points: points.unwrap_or(0), ..Breakdown::default() });
            view! { <Verdict outcome breakdown note=key(&question) /> }.erase()
        }
        None => view! { <section class="card verdict sealed"><header><span class="orb"><Icon name="lock" /></span><h2>{t::answer_taken(lang)}</h2></header></section> }.erase(),
    };
    let shown = question_picture(question.current_picture().cloned()).erase();
    (
        question_frame(
            (question.heading(lang, count), ().erase()),
            ().erase(),
            question.text,
            shown,
        ),
        verdict,
    )
        .erase()
}

fn key(question: &QuestionView) -> AnyView {
    let Some(reveal) = question.reveal.clone() else { return ().erase() };
    let (offer, text) = (Offer::from(question.clone()), reveal.explanation.clone());
    let shown = match reveal.target {
        Some(_) => view! { <Spread offer key=Signal::stored(Some(reveal.into())) /> }.erase(),
        None => offer.recap(
            true,
            Given { options: reveal.correct, text: reveal.answers.into_iter().next(), point: None },
        ),
    };
    view! { {shown}<Explanation text /> }.erase()
}
