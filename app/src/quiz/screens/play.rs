//! A question on a player's phone: answering, waiting, and the result.

use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::{MyRank, Outcome, QuestionView, Reveal};

use crate::browser::Erase;
use crate::components::{Icon, Loading};
use crate::lang;
use crate::quiz::link::Room;
use crate::quiz::parts::{
    AnsweredCount, Leaders, LuckyCard, OptionBars, OptionMark, OptionPad, QuestionCard, SkillPanel,
    Standing, Tally, Verdict, Waiting,
};

const LEADERS: usize = 5;

pub fn play(room: Room) -> impl IntoView {
    room.watch_question().map(|question| view! { <Play room question /> })
}

#[component]
fn Play(room: Room, question: Memo<QuestionView>) -> impl IntoView {
    let (lang, index) = (lang(), question.read_untracked().index);
    let reveal = Memo::new(move |_| question.read().reveal.clone());
    let chosen =
        room.watch(|state| state.me.as_ref().map(|me| me.options.clone()).unwrap_or_default());
    let rank = Memo::new(move |_| room.rank.get().filter(|rank| rank.index == Some(index)));
    let step = Memo::new(move |_| (reveal.read().is_some(), !chosen.read().is_empty()));

    // One verdict card serves before and after the close, so that its points run on.
    let outcome = Memo::new(move |_| rank.read().as_ref()?.outcome);
    let breakdown = Memo::new(move |_| rank.get().map(|rank| rank.breakdown).unwrap_or_default());
    let recap = move |outcome| match reveal.get() {
        None => Some(option_lines(false, question, chosen.get())),
        Some(_) if outcome == Outcome::Right => None,
        Some(reveal) => Some(option_lines(true, question, reveal.correct)),
    };
    let verdict = move || match outcome.get() {
        Some(outcome) => {
            view! { <Verdict outcome breakdown>{move || recap(outcome)}</Verdict> }.erase()
        }
        None => view! { <Loading /> }.erase(),
    };
    let answering = Memo::new(move |_| step.get() == (false, false));
    let lead = move || {
        if answering.get() {
            return view! { <OptionPad room question=question.get_untracked() /> }.erase();
        }
        let rest = move || match reveal.get() {
            None => view! {
                <p class="muted centred">{t::points_so_far(lang)}</p>
                <AnsweredCount room question />
            }
            .erase(),
            Some(reveal) => reveal.lucky.map(|lucky| view! { <LuckyCard lucky /> }).erase(),
        };
        view! { <div class="stack result">{verdict}{rest}</div> }.erase()
    };
    let room_result = move |Reveal { correct, votes, stats, .. }| {
        let options = question.read_untracked().options.clone();
        let spread = Signal::stored(Some((correct, votes)));
        view! {
            <div class="stack"><MyStanding room rank /><Leaders room count=LEADERS /></div>
            <section class="card">
                <h2>{t::answers_title(lang)}</h2>
                <OptionBars options spread chosen=chosen.get_untracked() />
                <Tally stats />
            </section>
        }
    };
    let last = room.peek(|state| index + 1 == state.question_count);
    let waiting = if last { t::waiting_for_results(lang) } else { t::waiting_for_next(lang) };
    view! {
        <main class="play" class:answering=answering class:closed=move || step.get().0>
            <QuestionCard room question />
            {lead}
            {move || reveal.get().map(room_result)}
        </main>
        <footer class="action-bar">
            {move || step.get().0.then(|| view! { <Waiting text=waiting /> })}
            <SkillPanel room question />
        </footer>
    }
}

/// The correct options if `is_key`, and otherwise the chosen ones.
fn option_lines(is_key: bool, question: Memo<QuestionView>, options: Vec<usize>) -> AnyView {
    let line = |option| {
        let text = question.read_untracked().options.get(option).cloned();
        view! { <li><OptionMark option /><span class="option-text">{text}</span></li> }
    };
    let lines = options.into_iter().map(line).collect_view();
    let label = if is_key { t::correct_answer(lang()) } else { t::your_answer(lang()) };
    view! { <div class="recap" class:key=is_key><small>{is_key.then(|| view! { <Icon name="check" /> })}{label}</small><ul>{lines}</ul></div> }.erase()
}

/// Waits for a rank that counts this question, so that an old place is never shown as the new one.
#[component]
fn MyStanding(room: Room, rank: Memo<Option<MyRank>>) -> impl IntoView {
    let players = room.watch(|state| state.player_count);
    move || {
        let rank = rank.get().filter(|rank| rank.index < Some(rank.closed_count))?;
        Some(view! { <Standing rank players=players.get() over=false /> })
    }
}
