//! A player's answers so far, and the way to ask the host to look at one.

use leptos::prelude::*;
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::text::{corrections as t, screens};
use stihia_shared::quiz::wire::{MyScore, Outcome, Phase, QuestionScore};

use crate::api::following;
use crate::browser::Erase;
use crate::components::{Icon, Submission};
use crate::quiz::client::GameClient;
use crate::quiz::parts::ScoreList;
use crate::{api, lang};

fn fetch_score(client: GameClient, watch: impl Fn() + 'static) -> ReadSignal<Option<MyScore>> {
    client.follow(watch, |game| following::once(Box::pin(api::my_score(game))))
}

fn appeal(
    client: GameClient,
    QuestionScore { index, kind, outcome, can_appeal, appealed, .. }: QuestionScore,
    on_sent: impl Fn() + Copy + Send + 'static,
) -> AnyView {
    let (lang, submission, is_sent) = (lang(), Submission::here(), RwSignal::new(appealed));
    if outcome != Outcome::Wrong
        || !matches!(kind, Kind::Text | Kind::Number)
        || client.peek(|state| state.phase == Phase::End)
    {
        return ().erase();
    }
    let press = move |_| {
        submission.run(async move {
            api::appeal(client.id(), index).await?;
            is_sent.set(true);
            on_sent();
            Ok(())
        });
    };
    let state = move || {
        match is_sent.get() {
        true => view! { <p class="muted" role="status">{t::appealed(lang)}</p> }.erase(),
        false if !can_appeal => view! { <p class="muted" role="status">{t::turned_down(lang)}</p> }.erase(),
        false => view! { <button class="button" disabled=submission.busy on:click=press><Icon name="scales" />{t::appeal(lang)}</button> }.erase(),
    }
    };
    view! { {state}{submission.error_if_any()} }.erase()
}

/// For the question on the screen.
pub fn appeal_button(client: GameClient) -> AnyView {
    let (index, waits) = (client.peek(|state| state.moment().index), RwSignal::new(false));
    // Only someone who waits for the host has a reason to ask again.
    let news = client.watch(move |state| waits.get().then_some(state.seq));
    let score = fetch_score(client, move || news.with(|_| ()));
    let own =
        Memo::new(move |_| score.get()?.questions.into_iter().find(|it| Some(it.index) == index));
    Effect::new(move || waits.set(own.read().as_ref().is_some_and(|it| it.appealed)));
    (move || own.get().map(|it| appeal(client, it, move || waits.set(true)))).erase()
}

pub fn my_answers(client: GameClient) -> AnyView {
    let (lang, count) = (lang(), client.watch(|state| state.correction_count));
    let score = fetch_score(client, move || count.with(|_| ()));
    let under = Callback::new(move |question| appeal(client, question, || ()));
    let list = move |score: MyScore| match score.questions.is_empty() {
        true => view! { <p class="muted">{t::no_answers_yet(lang)}</p> }.erase(),
        false => {
            view! { <ScoreList score answer_label=screens::your_answer(lang) under /> }.erase()
        }
    };
    (move || score.get().map(list)).erase()
}
