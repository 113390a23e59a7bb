//! The selected item on a player's phone. It can be answered, and is judged as in a game.

use leptos::prelude::*;
use stihia_shared::chance::Seed;
use stihia_shared::quiz::content::{Kind, Programme, Question};
use stihia_shared::quiz::rules::CLASSIC;
use stihia_shared::quiz::text::{night_editor, programme, screens, workshop as t};
use stihia_shared::quiz::wire::{Outcome, QuestionStatus, QuestionView};
use stihia_shared::text::numbers::seconds;

use super::state::Editor;
use crate::browser::Erase;
use crate::components::{Icon, Submission};
use crate::quiz::client::Given;
use crate::quiz::pads::{Controls, Key, Offer, Spread, with_pad};
use crate::quiz::parts::{Explanation, OutcomeMark, picture, question_face};
use crate::quiz::programme::card_face;
use crate::workshop::frame::{error_line, title_or_stand_in};
use crate::{api, lang};

/// While the stakes are being set up, the preview starts at their topic.
const TOPIC_IN_FOCUS: &str = "#topic:focus, .stakes-switch :focus";

pub fn preview(editor: Editor) -> AnyView {
    let again = Trigger::new();
    let screen = move || {
        again.track();
        match editor.selected.get() {
            Some(index) => item(editor, index, again),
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

fn item(editor: Editor, index: usize, again: Trigger) -> AnyView {
    let (mut question, kinds) = (Question::from(editor.question.get()), editor.kinds.get());
    question.arrange(&Seed([0; 32]), index, false);
    let (lang, count, number) = (lang(), kinds.scored_count(), kinds.number_of(index));
    let round = kinds.round_of(index).map(|(round, _)| round);
    let view_at = |status| QuestionView { number, round, ..question.view_at(index, status) };
    let (shown, topic) = (view_at(QuestionStatus::Open), view_at(QuestionStatus::Wager));
    let clip = question
        .clip
        .as_ref()
        .map(|it| night_editor::preview_clip(lang, seconds(lang, it.duration_ms())));
    let clip =
        clip.map(|words| view! { <p class="clip-meter"><Icon name="play" />{words}</p> }).erase();
    if shown.kind.is_card() {
        let left = Signal::stored(Some(shown.time_s.max(0) * 1_000));
        return view! { <div class="between">{card_face(shown, count, left, clip)}</div> }.erase();
    }
    let is_staking = RwSignal::new(
        shown.wager && document().query_selector(TOPIC_IN_FOCUS).is_ok_and(|it| it.is_some()),
    );
    let is_answered = RwSignal::new(false);
    let clock = view! { <b class="timer">{shown.time_s.max(0)}</b> }.erase();
    let (first, second) = (shown.current_picture().cloned(), question.reveal_picture.clone());
    let media =
        (move || picture(second.clone().filter(|_| is_answered.get()).or(first.clone())), clip)
            .erase();
    view! {
        <div class="between" hidden=move || !is_staking.get()>
            {topic.wager.then(|| card_face(topic, count, Signal::stored(None), ().erase()))}
            <button class="button" on:click=move |_| is_staking.set(false)>{programme::show_question(lang)}</button>
        </div>
        <div class="play answering" hidden=is_staking>
            {question_face(shown.clone(), (count, None), &CLASSIC, clock, media)}
            {trial(question, shown.into(), is_answered, again)}
        </div>
    }
    .erase()
}

/// The pad, and once it has been answered, the verdict.
fn trial(question: Question, offer: Offer, is_answered: RwSignal<bool>, again: Trigger) -> AnyView {
    let (lang, kind, submission) = (lang(), offer.kind, Submission::here());
    let (question, given, outcome) =
        (StoredValue::new(question), RwSignal::new(Given::default()), RwSignal::new(None));
    let send = Callback::new(move |()| {
        let (Given { options, text, point }, question) =
            (given.get_untracked(), question.get_value());
        submission.run(async move {
            let right = match (text, point) {
                _ if !kind.is_scored() || kind == Kind::Closest => None,
                (Some(text), _) => Some(api::judge_answer(question.into(), text).await?.correct),
                (_, Some(point)) => Some(question.body.judge_point(point) == Ok(true)),
                _ => Some(question.body.judge_options(&options) == Ok(true)),
            };
            outcome.set(right.map(|right| if right { Outcome::Right } else { Outcome::Wrong }));
            is_answered.set(true);
            Ok(())
        });
    });
    let foot = move || {
        let offer = offer.clone();
        if !is_answered.get() {
            let pad = move |pad, offer| {
                Controls::new(pad, &offer, given, false.into(), send).view(offer, || None)
            };
            return untrack(|| with_pad(offer, Box::new(pad)));
        }
        let (Question { body, explanation, .. }, outcome) =
            (question.get_value(), outcome.get_untracked());
        let key = Given {
            options: body.key().into(),
            text: body.typed_key().first().cloned(),
            point: None,
        };
        let title = match outcome {
            Some(outcome) => outcome.name(lang),
            None if kind == Kind::Closest => night_editor::nearest_wins(lang),
            None => screens::sealed(lang),
        };
        let circle = Signal::stored(Some(Key { target: body.target(), ..Key::default() }));
        view! {
            <div class="card verdict" data-outcome=outcome.map(|it| if it == Outcome::Right { "check" } else { "cross" })>
                <header>{outcome.map(|outcome| view! { <OutcomeMark outcome /> })}<h2>{title}</h2></header>
                {kind.is_scored().then(|| offer.recap(true, key))}
            </div>
            {(kind == Kind::Pin).then(|| view! { <Spread offer key=circle given=given.get_untracked() /> })}
            <Explanation text=explanation />
            <button class="button" on:click=move |_| again.notify()>{t::try_again(lang)}</button>
        }
        .erase()
    };
    (foot, error_line(submission)).erase()
}
