//! The question itself, the same for every role.

use leptos::prelude::*;
use stihia_shared::quiz::rules::Rules;
use stihia_shared::quiz::text::{programme, screens as t, show};
use stihia_shared::quiz::wire::{Outcome, QuestionStatus, QuestionView, Stats};
use stihia_shared::quiz::{Bonus, Points};
use stihia_shared::text::numbers::{POINTS, number, seconds};

use super::{OutcomeMark, Timer, question_picture};
use crate::browser::Erase;
use crate::components::{Icon, Symbol, Topic, use_rules};
use crate::lang;
use crate::quiz::client::GameClient;

/// A longer question is set in smaller type.
const LONG_TEXT_CHARS: usize = 110;
const FOLDED_TEXT_CHARS: usize = 160;

/// `clip` is the player of its sound or video.
#[component]
pub fn QuestionCard(
    client: GameClient,
    question: Memo<QuestionView>,
    clip: AnyView,
) -> impl IntoView {
    let (lang, left) = (lang(), client.watch_time_left());
    let open =
        Memo::new(move |_| question.with(|it| it.status == QuestionStatus::Open && !it.held));
    let total_ms = Signal::derive(move || question.read().time_s * 1_000);
    let next_in = move || {
        let held = question.read().held.then(|| show::held(lang).into());
        held.or(left
            .get()
            .map(|left| t::next_in(lang, seconds(lang, (left + 999) / 1_000 * 1_000))))
    };
    let clock = move || match open.get() {
        true => view! { <Timer client total_ms /> }.erase(),
        false => view! { <small class="next-in">{next_in}</small> }.erase(),
    };
    let shown = Memo::new(move |_| question.read().current_picture().cloned());
    let media = (move || question_picture(shown.get()), clip).erase();
    let count = client.peek(|it| it.scored_count);
    // A correction can change it.
    let stake = Some(client.watch(|it| it.me.as_ref().map(|me| me.stake.unwrap_or_default())));
    question_face(question.get_untracked(), (count, stake), client.rules(), clock.erase(), media)
}

/// Needs no game, so the editor can show it too. `count` is that of the scored questions.
pub fn question_face(
    question: QuestionView,
    (count, stake): (usize, Option<Memo<Option<Points>>>),
    rules: &'static Rules,
    clock: AnyView,
    media: AnyView,
) -> AnyView {
    let (lang, opener) = (lang(), use_rules());
    let QuestionView { number: place, wager, points, .. } = question;
    let worth = move || match stake.and_then(|it| it.get()) {
        _ if place.is_none() => programme::no_points(lang).into(),
        _ if !wager => POINTS.count(lang, points),
        Some(stake) => programme::own_stake(lang, number(lang, stake)),
        None => programme::for_stakes(lang).into(),
    };
    let title = question.heading(lang, count);
    let QuestionView { text, bonuses, round_title, .. } = question;
    let note = move || {
        if round_title.is_empty() { worth() } else { format!("{} · {round_title}", worth()) }
    };
    let bonus = move |bonus: Bonus| {
        view! {
            <li>
                <button class="rule-card" aria-haspopup="dialog" on:click=move |_| opener.open(Topic::Bonus(bonus))>
                    <Icon name=bonus.symbol() />
                    <span><b>{bonus.name(lang)}</b>" "<span class="rule">{bonus.rule(lang, rules)}</span></span>
                </button>
            </li>
        }
    };
    let bonuses =
        view! { <ul class="bonuses">{bonuses.into_iter().map(bonus).collect_view()}</ul> };
    question_frame((title, note.erase()), clock, text, (media, bonuses).erase())
}

/// The card of any game's question.
pub fn question_frame(
    (title, note): (String, AnyView),
    clock: AnyView,
    text: String,
    below: AnyView,
) -> AnyView {
    let long = text.chars().count() > LONG_TEXT_CHARS;
    // Once it is answered a long question folds, so that the verdict is on the screen.
    let (lang, unfolded) = (lang(), RwSignal::new(false));
    let label = move || if unfolded.get() { t::fold(lang) } else { t::unfold(lang) };
    let fold = (text.chars().count() > FOLDED_TEXT_CHARS).then(|| {
        view! { <button class="whole-question" on:click=move |_| unfolded.update(|it| *it = !*it)>{label}</button> }
    });
    view! {
        <section class="question" class:unfolded=unfolded>
            <header>
                <p><b>{title}</b><small>{note}</small></p>
                {clock}
            </header>
            <h1 class:long=long>{text}</h1>
            {fold}
            {below}
        </section>
    }
    .erase()
}

#[component]
pub fn AnsweredCount(client: GameClient, question: Memo<QuestionView>) -> impl IntoView {
    let (lang, players) = (lang(), client.watch(|state| state.player_count));
    // A closed question counts those who answered and left too.
    let counts = Memo::new(move |_| {
        let answered = question.read().answered_count;
        (answered, players.get().max(answered))
    });
    let text = move || match counts.get() {
        (staked, players) if question.read().status == QuestionStatus::Wager => {
            programme::staked_count(lang, staked, players)
        }
        (answered, players) if answered == players => t::all_answered(lang).into(),
        (answered, players) => t::answered_count(lang, answered, players),
    };
    view! {
        <div class="answered">
            <span>{text}</span>
            <progress aria-hidden="true" max=move || counts.get().1.max(1) value=move || counts.get().0 />
        </div>
    }
    .erase()
}

#[component]
pub fn Tally(stats: Stats) -> impl IntoView {
    let lang = lang();
    let cell = |(outcome, count, label): (Outcome, usize, &'static str)| {
        view! { <li><span><OutcomeMark outcome /><b>{count}</b></span><small>{label}</small></li> }
    };
    let cells = [
        (Outcome::Right, stats.right, t::right_count(lang)),
        (Outcome::Wrong, stats.wrong, t::wrong_count(lang)),
        (Outcome::Abstained, stats.abstained, t::abstained_count(lang)),
    ];
    view! { <ul class="tally">{cells.map(cell)}</ul> }.erase()
}
