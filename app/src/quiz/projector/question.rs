//! An item on the big screen. A question has its options while it is open, then the bars and the leaders.

use leptos::prelude::*;
use stihia_shared::quiz::content::{ClipKind, Kind};
use stihia_shared::quiz::text::{programme as words, screens as t};
use stihia_shared::quiz::wire::{QuestionStatus, QuestionView, Reveal};

use super::fit::fitted;
use crate::browser::Erase;
use crate::components::long_words;
use crate::lang;
use crate::quiz::client::GameClient;
use crate::quiz::pads::{Offer, Spread, simple_pad};
use crate::quiz::parts::{
    AnsweredCount, Explanation, Leaders, LuckyCard, OptionMark, QuestionCard, Tally, option_picture,
};
use crate::quiz::programme::{self, clip_if_any};

const LEADERS: usize = 5;
/// With more text than this in its options, a question is set smaller to fit the screen.
const ROOMY_CHARS: usize = 140;
const ROOMY_OPTIONS: usize = 4;

pub fn big_item(client: GameClient, question: Memo<QuestionView>) -> AnyView {
    let (lang, QuestionView { kind, status, .. }) = (lang(), question.get_untracked());
    let reveal = Memo::new(move |_| question.read().reveal.clone());
    let screen = fitted(move || reveal.with(|_| ()));
    if kind.is_card() || status == QuestionStatus::Wager {
        return view! { <main node_ref=screen class="between">{programme::card(client)}</main> }
            .erase();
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
    let body = move || {
        match reveal.get() {
        None if is_reading => view! { <p class="task">{words::reading_hint(lang)}</p> }.erase(),
        None => view! { <div class="stack choices">{choices(offer.clone())}</div><AnsweredCount client question /> }.erase(),
        Some(reveal) => revealed(client, offer.clone(), reveal, question.read_untracked().ends_round),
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
            class:closed=move || reveal.read().is_some()
        >
            <QuestionCard client question clip=clip_if_any(client) />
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

fn revealed(client: GameClient, offer: Offer, reveal: Reveal, ends_round: bool) -> AnyView {
    let (Reveal { stats, lucky, explanation, .. }, is_scored) =
        (reveal.clone(), offer.kind.is_scored());
    let aside = is_scored.then(|| {
        let leaders = if ends_round { programme::standings(client) } else { view! { <Leaders client count=LEADERS /> }.erase() };
        view! { <div class="stack aside">{leaders}{lucky.map(|lucky| view! { <LuckyCard lucky /> })}</div> }
    });
    view! {
        <div class="stack spread">
            <Spread offer key=Signal::stored(Some(reveal.into())) />
            <Explanation text=explanation />
            {is_scored.then(|| view! { <Tally stats /> })}
        </div>
        {aside}
    }
    .erase()
}
