//! What a player sees once they have answered, or the question has closed.

use leptos::prelude::*;
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::text::{programme as words, screens as t, show};
use stihia_shared::quiz::wire::{Outcome, QuestionView, Reveal};

use super::{appeal_button, team_standings};
use crate::browser::Erase;
use crate::components::{Icon, Loading};
use crate::lang;
use crate::quiz::client::{GameClient, Given};
use crate::quiz::pads::{Key, Offer, Spread};
use crate::quiz::parts::{
    AnsweredCount, Explanation, Leaders, LuckyCard, Standing, Tally, Verdict,
};
use crate::quiz::programme;

const LEADERS: usize = 5;

fn watch_given(client: GameClient) -> Memo<Option<Given>> {
    client.watch(|state| state.me.as_ref().filter(|me| me.answered).map(Given::from))
}

pub fn own_result(client: GameClient, question: Memo<QuestionView>) -> AnyView {
    let (lang, QuestionView { index, kind, .. }) = (lang(), question.get_untracked());
    let (offer, given) =
        (StoredValue::new(Offer::from(question.get_untracked())), watch_given(client));
    let reveal = Memo::new(move |_| question.read().reveal.clone());
    // One verdict card serves before and after the close, so that its points run on.
    let rank = Memo::new(move |_| client.rank.get().filter(|rank| rank.index == Some(index)));
    let outcome = Memo::new(move |_| rank.read().as_ref()?.outcome);
    let breakdown = Memo::new(move |_| rank.get().map(|rank| rank.breakdown).unwrap_or_default());
    let is_sealed = client.peek(|state| state.settings.sealed) || kind == Kind::Closest;

    let own = move || given.get().map(|given| offer.read_value().recap(false, given));
    let recaps = move |outcome| {
        // The bars below say which option was whose, but not what was typed or paired.
        let shows_own = reveal.read().is_none()
            || kind.is_typed()
            || (kind == Kind::Match && outcome != Outcome::Right);
        // A right number need not be the key.
        let is_approximate = matches!(kind, Kind::Number | Kind::Closest);
        let key = reveal.get().filter(|_| outcome != Outcome::Right || is_approximate);
        let key = key.map(|it| Given {
            options: it.correct,
            text: it.answers.first().cloned(),
            point: None,
        });
        (shows_own.then(own), key.map(|key| offer.read_value().recap(true, key)))
    };
    let late = move || {
        let is_late = client.late.get() == Some(index) && given.read().is_none();
        is_late.then(|| view! { <p class="caution" role="alert"><b>{t::late(lang)}</b>". "{t::late_hint(lang)}</p> })
    };
    let is_closed = Memo::new(move |_| reveal.read().is_some());
    let appeal = move |outcome| {
        let is_due = outcome == Outcome::Wrong
            && matches!(kind, Kind::Text | Kind::Number)
            && is_closed.get();
        is_due.then(|| view! { <div class="unannounced">{appeal_button(client)}</div> })
    };
    let verdict = move || {
        match outcome.get() {
        Some(outcome) => view! { <Verdict outcome breakdown note=(late, move || recaps(outcome), move || appeal(outcome)).erase() /> }.erase(),
        None if question.read().held && given.read().is_none() => late.erase(),
        None if !kind.is_scored() && reveal.read().is_some() => late.erase(),
        None if (is_sealed || !kind.is_scored()) && given.read().is_some() => view! {
            <section class="card verdict sealed">
                <header><span class="outcome-mark"><Icon name=if kind.is_scored() { "lock" } else { "check" } /></span><h2>{t::sealed(lang)}</h2></header>
                {own}
            </section>
        }
        .erase(),
        None => view! { <Loading /> }.erase(),
    }
    };
    // For these the picture or the room's answers are the result, so they come first.
    let spread = move || {
        let key = reveal.get().map(Key::from);
        let is_due = kind == Kind::Pin || (!kind.is_scored() && key.is_some());
        is_due.then(|| view! { <Spread offer=offer.get_value() key=Signal::stored(key) given=given.get().unwrap_or_default() /> })
    };
    let hint = match kind {
        Kind::Closest => Some(words::closest_hint(lang)),
        _ if !kind.is_scored() => None,
        _ if is_sealed => Some(t::sealed_hint(lang)),
        _ => Some(t::points_so_far(lang)),
    };
    let rest = move || {
        match reveal.get() {
        None => view! { {hint.map(|hint| view! { <p class="muted centred">{hint}</p> })}<AnsweredCount client question /> }.erase(),
        Some(Reveal { explanation, lucky, .. }) => {
            view! { <Explanation text=explanation />{lucky.map(|lucky| view! { <LuckyCard lucky /> })} }.erase()
        }
    }
    };
    view! { <div class="stack result">{verdict}{spread}{rest}</div> }.erase()
}

/// Of a scored question that has closed.
pub fn room_result(client: GameClient, question: Memo<QuestionView>) -> Option<AnyView> {
    let (shown, players) = (question.get_untracked(), client.watch(|state| state.player_count));
    let (reveal, number, kind) = (shown.reveal.clone()?, shown.number?, shown.kind);
    // It waits for a rank that counts this question, so that an old place is never shown as the new one.
    let standing = move || {
        let rank = client.rank.get().filter(|rank| rank.closed_count >= number)?;
        Some(
            view! { <Standing rank players=players.get() over=false in_team=client.peek(|it| it.settings.teams) rules=client.rules() /> },
        )
    };
    let (keeps_suspense, has_teams) =
        client.peek(|state| (state.keeps_suspense(), state.settings.teams));
    let leaders = match shown.ends_round {
        _ if keeps_suspense => {
            view! { <p class="card suspense">{show::kept_for_podium(lang())}</p> }.erase()
        }
        true => programme::standings(client),
        false if has_teams => team_standings(client),
        false => view! { <Leaders client count=LEADERS /> }.erase(),
    };
    let (stats, key) = (reveal.stats, Signal::stored(Some(reveal.into())));
    let given = watch_given(client).get_untracked().unwrap_or_default();
    let view = view! {
        <div class="stack">{(!keeps_suspense).then_some(standing)}{leaders}</div>
        <section class="card">
            <h2>{t::answers_title(lang())}</h2>
            {(kind != Kind::Pin).then(|| view! { <Spread offer=shown.into() key given /> })}
            <Tally stats />
        </section>
    };
    Some(view.erase())
}
