//! A question on a player's phone: answering, waiting, and the result.

use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::{MyRank, Outcome, QuestionView, Reveal};

use super::{AnswerPad, SkillPanel};
use crate::browser::Erase;
use crate::components::{Icon, Loading};
use crate::lang;
use crate::quiz::client::GameClient;
use crate::quiz::pads::{Spread, pad_of};
use crate::quiz::parts::{
    AnsweredCount, Explanation, Leaders, LuckyCard, QuestionCard, Recap, Standing, Tally, Verdict,
    Waiting, more_below,
};

const LEADERS: usize = 5;

pub fn play(client: GameClient) -> impl IntoView {
    client.watch_question().map(|question| view! { <Play client question /> })
}

#[component]
fn Play(client: GameClient, question: Memo<QuestionView>) -> impl IntoView {
    let (lang, index) = (lang(), question.read_untracked().index);
    let reveal = Memo::new(move |_| question.read().reveal.clone());
    let given = client.watch(|state| {
        state.me.as_ref().map(|me| (me.options.clone(), me.text.clone())).unwrap_or_default()
    });
    let answered = client.watch(|state| state.me.as_ref().is_some_and(|me| me.answered));
    let rank = Memo::new(move |_| client.rank.get().filter(|rank| rank.index == Some(index)));
    let step = Memo::new(move |_| (reveal.read().is_some(), answered.get()));

    // One verdict card serves before and after the close, so that its points run on.
    let outcome = Memo::new(move |_| rank.read().as_ref()?.outcome);
    let breakdown = Memo::new(move |_| rank.get().map(|rank| rank.breakdown).unwrap_or_default());
    let QuestionView { kind, options, .. } = question.get_untracked();
    let (options, sealed) = (StoredValue::new(options), client.peek(|state| state.settings.sealed));
    let recap = move |is_key, (picks, text)| view! { <Recap is_key options=options.get_value() picks text /> };
    let recaps = move |outcome| {
        // The bars below say which option was whose, but not what was typed.
        let own = answered.get() && (reveal.read().is_none() || kind.is_typed());
        let key = reveal.get().filter(|_| outcome != Outcome::Right || pad_of(kind).is_approximate);
        (
            own.then(|| recap(false, given.get())),
            key.map(|it| recap(true, (it.correct, it.answers.first().cloned()))),
        )
    };
    let late = move || {
        let is_late = client.late.get() == Some(index) && !answered.get();
        is_late.then(|| view! { <p class="caution" role="alert"><b>{t::late(lang)}</b>". "{t::late_hint(lang)}</p> })
    };
    let verdict = move || {
        match outcome.get() {
        Some(outcome) => view! { <Verdict outcome breakdown note=(late, move || recaps(outcome)).erase() /> }.erase(),
        None if sealed && answered.get() => view! {
            <section class="card verdict sealed">
                <header><span class="outcome-mark"><Icon name="lock" /></span><h2>{t::sealed(lang)}</h2></header>
                {recap(false, given.get())}
            </section>
        }
        .erase(),
        None => view! { <Loading /> }.erase(),
    }
    };
    let answering = Memo::new(move |_| step.get() == (false, false));
    let lead = move || {
        if answering.get() {
            return view! { <AnswerPad client question=question.get_untracked() /> }.erase();
        }
        let rest = move || {
            match reveal.get() {
            None => view! {
                <p class="muted centred">{if sealed { t::sealed_hint(lang) } else { t::points_so_far(lang) }}</p>
                <AnsweredCount client question />
            }
            .erase(),
            Some(Reveal { explanation, lucky, .. }) => {
                view! { <Explanation text=explanation />{lucky.map(|lucky| view! { <LuckyCard lucky /> })} }.erase()
            }
        }
        };
        view! { <div class="stack result">{verdict}{rest}</div> }.erase()
    };
    let room_result = move |reveal: Reveal| {
        let (stats, key) = (reveal.stats, Signal::stored(Some(reveal.into())));
        view! {
            <div class="stack"><MyStanding client rank /><Leaders client count=LEADERS /></div>
            <section class="card">
                <h2>{t::answers_title(lang)}</h2>
                <Spread kind options=options.get_value() key chosen=given.get_untracked().0 />
                <Tally stats />
            </section>
        }
    };
    let last = client.peek(|state| index + 1 == state.question_count);
    let waiting = if last { t::waiting_for_results(lang) } else { t::waiting_for_next(lang) };
    view! {
        <main class="play" class:answering=answering class:closed=move || step.get().0>
            <QuestionCard client question />
            {lead}
            {move || reveal.get().map(room_result)}
            {move || answering.get().then(more_below)}
        </main>
        <footer class="action-bar">
            {move || step.get().0.then(|| view! { <Waiting text=waiting /> })}
            <SkillPanel client question />
        </footer>
    }
}

/// Waits for a rank that counts this question, so that an old place is never shown as the new one.
#[component]
fn MyStanding(client: GameClient, rank: Memo<Option<MyRank>>) -> impl IntoView {
    let players = client.watch(|state| state.player_count);
    move || {
        let rank = rank.get().filter(|rank| rank.index < Some(rank.closed_count))?;
        Some(view! { <Standing rank players=players.get() over=false /> })
    }
}
