//! An item on the big screen. A question has its options while it is open, then a reveal in beats.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::quiz::content::{ClipKind, Kind};
use stihia_shared::quiz::text::{programme as words, screens as t, show};
use stihia_shared::quiz::wire::{Outcome, QuestionStatus, QuestionView, Reveal};

use super::board::Board;
use super::fit::fitted;
use super::race::race;
use crate::browser::{Erase, Tasks};
use crate::components::long_words;
use crate::lang;
use crate::quiz::client::GameClient;
use crate::quiz::pads::{Offer, Spread, simple_pad};
use crate::quiz::parts::{
    AnsweredCount, Explanation, LuckyCard, OptionMark, QuestionCard, Tally, option_picture,
    prefers_stillness,
};
use crate::quiz::programme::{self, clip_if_any};

/// The steps of a reveal, each with how long it is given.
const BEATS: [(&str, u32); 4] =
    [("votes", 1_900), ("answer", 1_300), ("explanation", 1_300), ("rows", 0)];
/// With more text than this in its options, a question is set smaller to fit the screen.
const ROOMY_CHARS: usize = 140;
const ROOMY_OPTIONS: usize = 4;

pub fn big_item(client: GameClient, question: Memo<QuestionView>, board: Board) -> AnyView {
    let (lang, QuestionView { kind, status, .. }) = (lang(), question.get_untracked());
    let reveal = Memo::new(move |_| question.read().reveal.clone());
    let screen = fitted(move || reveal.with(|_| ()));
    if kind.is_card() || status == QuestionStatus::Wager {
        let race = (kind == Kind::Break).then(|| race(client, false));
        return view! { <main node_ref=screen class="between">{programme::card(client)}{race}</main> }.erase();
    }
    let (offer, is_reading) =
        (Offer::from(question.get_untracked()), status == QuestionStatus::Reading);
    let dense =
        offer.options.len() > ROOMY_OPTIONS || offer.options.concat().chars().count() > ROOMY_CHARS;
    let pictured = move || {
        let question = question.read();
        question.current_picture().is_some()
            || question.current_clip().is_some_and(|it| it.kind == ClipKind::Video)
    };
    // These take the height that a short question would otherwise have.
    let is_tall =
        !offer.pictures.is_empty() || (!is_reading && matches!(kind, Kind::Pin | Kind::Match));
    let is_unveiling = move || {
        question.with(|it| it.reveal_picture.is_some() || it.reveal_clip.is_some()) && pictured()
    };
    let (beat, is_closed) = (beats(reveal, kind), Memo::new(move |_| reveal.read().is_some()));
    // The answer's picture waits for its beat, and the question's own stays until then.
    let on_card = Memo::new(move |_| {
        let question = question.get();
        let reveal_picture = question.reveal_picture.clone().filter(|_| beat.get() > 0);
        QuestionView { reveal_picture, ..question }
    });
    let is_held = Memo::new(move |_| question.read().held);
    let body = move || {
        match is_closed.get() {
        false if is_reading => view! { <p class="task">{words::reading_hint(lang)}</p> }.erase(),
        false if is_held.get() => view! { <div class="stack choices"><p class="task alone">{show::held(lang)}</p></div> }.erase(),
        false => view! { <div class="stack choices">{choices(offer.clone())}</div><AnsweredCount client question /> }.erase(),
        true => untrack(|| revealed(client, question, board, beat)),
    }
    };
    view! {
        <main
            node_ref=screen
            class="big-question"
            class:dense=dense
            class:tall=is_tall
            class:reading=is_reading
            class:opinion=!kind.is_scored()
            class:pictured=move || !is_reading && pictured()
            class:unveiling=is_unveiling
            class:closed=is_closed
            class:voted=matches!(kind, Kind::Choice | Kind::Multiple | Kind::TrueFalse)
            data-beat=move || is_closed.get().then(|| BEATS[beat.get()].0)
        >
            <QuestionCard client question=on_card clip=clip_if_any(client) />
            {body}
        </main>
    }
    .erase()
}

fn choices(offer: Offer) -> AnyView {
    let (lang, kind) = (lang(), offer.kind);
    let task = match kind {
        _ if offer.slider.is_some() => Some(words::slide_on_phones(lang)),
        Kind::Text | Kind::Number => Some(t::type_on_phones(lang)),
        _ => kind.task(lang),
    };
    let is_alone = kind.is_typed() && offer.slider.is_none();
    let task = task.map(|task| view! { <p class="task" class:alone=is_alone>{task}</p> });
    if !is_alone && simple_pad(&offer).is_none() {
        return view! { {task}<Spread offer key=Signal::stored(None) /> }.erase();
    }
    let tile = |(option, text): (usize, &String)| {
        view! { <li class="option" data-option=option>{option_picture(offer.picture_of(option))}<OptionMark option /><span class="option-text">{long_words(text)}</span></li> }
    };
    view! { {task}<ul class="options" class:gallery=!offer.pictures.is_empty()>{offer.options.iter().enumerate().map(tile).collect_view()}</ul> }.erase()
}

/// The place in `BEATS`. A screen that opens on a closed question, or prefers no motion, has the last at once.
fn beats(reveal: Memo<Option<Reveal>>, kind: Kind) -> ReadSignal<usize> {
    let is_staged = kind.is_scored() && reveal.read_untracked().is_none() && !prefers_stillness();
    let (beat, set_beat) = signal(if is_staged { 0 } else { BEATS.len() - 1 });
    let is_closed = Memo::new(move |_| reveal.read().is_some());
    Effect::new(move || {
        if !(is_staged && is_closed.get()) {
            return;
        }
        let is_explained = reveal.get_untracked().is_some_and(|it| !it.explanation.is_empty());
        Tasks::here().spawn(async move {
            for (place, (name, lasts_ms)) in BEATS.into_iter().enumerate() {
                if is_explained || name != "explanation" {
                    set_beat.set(place);
                    TimeoutFuture::new(lasts_ms).await;
                }
            }
        });
    });
    beat
}

fn revealed(
    client: GameClient,
    question: Memo<QuestionView>,
    board: Board,
    beat: ReadSignal<usize>,
) -> AnyView {
    let (lang, shown) = (lang(), question.get_untracked());
    let (is_scored, ends_round, keeps_suspense) =
        (shown.kind.is_scored(), shown.ends_round, client.peek(|it| it.keeps_suspense()));
    // A correction changes it while it is on the screen.
    let reveal = Memo::new(move |_| question.read().reveal.clone().unwrap_or_default());
    let aside = is_scored.then(|| {
        let leaders = match ends_round {
            _ if keeps_suspense => view! { <p class="card suspense"><b aria-hidden="true">"?"</b>{show::kept_for_podium(lang)}</p> }.erase(),
            true => {
                board.follow(client);
                programme::standings(client)
            }
            false => board.view(client, Memo::new(move |_| beat.get() + 1 == BEATS.len())),
        };
        view! { <div class="stack aside">{leaders}{move || reveal.get().lucky.map(|lucky| view! { <LuckyCard lucky /> })}</div> }
    });
    let tally = move || match reveal.get() {
        Reveal { void: true, .. } => {
            view! { <p class="task void">{Outcome::Void.name(lang)}</p> }.erase()
        }
        Reveal { stats, .. } => view! { <Tally stats /> }.erase(),
    };
    let explanation = Memo::new(move |_| reveal.get().explanation);
    view! {
        <div class="stack spread">
            <Spread offer=shown.into() key=Signal::derive(move || Some(reveal.get().into())) />
            {move || view! { <Explanation text=explanation.get() /> }}
            {is_scored.then_some(tally)}
        </div>
        {aside}
        {(is_scored && !keeps_suspense && !ends_round && !client.peek(|it| it.is_plain())).then(|| race(client, true))}
    }
    .erase()
}
