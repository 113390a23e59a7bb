//! What the room looks at between answers: a round's title, a slide, a break, or the topic of the stakes.

use leptos::prelude::*;
use stihia_shared::Millis;
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::text::programme as t;
use stihia_shared::quiz::wire::{QuestionStatus, QuestionView};

use super::clip::clip;
use super::stakes::stake_pad;
use super::standings::standings;
use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;
use crate::quiz::client::GameClient;
use crate::quiz::parts::{AnsweredCount, picture};

/// Rounds take the elements in turn.
const EMBLEMS: [&str; 4] = ["fire", "water", "earth", "air"];
/// More is set as a paragraph, not as a title.
const TITLE_CHARS: usize = 70;

pub fn card(client: GameClient) -> Option<AnyView> {
    let question = client.watch_question()?;
    let (shown, count) = (question.get_untracked(), client.peek(|state| state.scored_count));
    let (left, is_player) = (client.watch_time_left(), client.peek(|state| state.me.is_some()));
    let below = match (shown.status, shown.kind) {
        (QuestionStatus::Wager, _) => {
            let pad = is_player.then(|| stake_pad(client, shown.index, shown.points));
            view! { {pad}<AnsweredCount client question /> }.erase()
        }
        (_, Kind::Break) => standings(client),
        _ => ().erase(),
    };
    Some((card_face(shown, count, left.into(), clip(client)), below).erase())
}

/// Needs no game, so the editor can show it too.
pub fn card_face(
    item: QuestionView,
    scored_count: usize,
    left: Signal<Option<Millis>>,
    clip: AnyView,
) -> AnyView {
    let (lang, round, is_wager) =
        (lang(), item.round.unwrap_or(0), item.status == QuestionStatus::Wager);
    let (look, emblem, eyebrow) = match item.kind {
        _ if is_wager => (
            "stakes",
            Some(("avatar", "gambit")),
            format!("{} · {}", item.heading(lang, scored_count), t::stakes(lang)),
        ),
        Kind::Round => (
            "round",
            Some(EMBLEMS[round % EMBLEMS.len()]).map(|it| (it, it)),
            t::round_number(lang, round + 1),
        ),
        Kind::Break => ("break", None, String::new()),
        _ => ("slide", None, item.round_title.clone()),
    };
    let title = match item.topic.trim() {
        _ if !is_wager => item.text,
        "" => t::no_topic(lang).into(),
        topic => topic.into(),
    };
    let seconds =
        Memo::new(move |_| left.get().map(|left| (left + 999) / 1_000).filter(|&it| it > 0));
    let countdown = move || {
        match seconds.get() {
        Some(seconds) => view! { <b class="countdown" role="timer">{format!("{}:{:02}", seconds / 60, seconds % 60)}</b> }.erase(),
        None => (look == "break").then(|| view! { <b class="countdown over">{t::break_over(lang)}</b> }).erase(),
    }
    };
    let halo = emblem
        .filter(|_| item.picture.is_none())
        .map(|(_, name)| view! { <div class="halo"><span class="orb"><Icon name /></span></div> });
    let is_long = title.chars().count() > TITLE_CHARS;
    view! {
        <section class="title-card" data-look=look data-kit=emblem.map(|(kit, _)| kit)>
            {halo}
            <p class="eyebrow" hidden=eyebrow.is_empty()>{eyebrow.clone()}</p>
            <h1 class:long=is_long>{title}</h1>
            {(is_wager || look == "break").then_some(countdown)}
            {is_wager.then(|| view! { <p class="muted">{t::stake_rule(lang)}</p> })}
            {picture(item.picture)}
            {clip}
        </section>
    }
    .erase()
}
