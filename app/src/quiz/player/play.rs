//! An item on a player's phone: a card, the stakes, the reading, answering, waiting, and the result.

use leptos::prelude::*;
use stihia_shared::quiz::text::{programme as words, screens as t};
use stihia_shared::quiz::wire::{QuestionStatus, QuestionView};

use super::result::{own_result, room_result};
use super::{AnswerPad, SkillPanel};
use crate::browser::Erase;
use crate::lang;
use crate::quiz::client::GameClient;
use crate::quiz::parts::{QuestionCard, Waiting, more_below};
use crate::quiz::programme::{self, clip_if_any};

pub fn play(client: GameClient) -> Option<AnyView> {
    let (lang, question) = (lang(), client.watch_question()?);
    let QuestionView { status, kind, .. } = *question.read_untracked();
    let waiting = |text| view! { <footer class="action-bar"><Waiting text /></footer> };
    Some(match status {
        QuestionStatus::Wager => view! { <main class="between">{programme::card(client)}</main> }.erase(),
        QuestionStatus::Reading => view! {
            <main class="play answering reading"><QuestionCard client question clip=clip_if_any(client) />{more_below()}</main>
            {waiting(words::reading_hint(lang))}
        }
        .erase(),
        _ if kind.is_card() => {
            view! { <main class="between">{programme::card(client)}</main>{waiting(words::waiting_for_host(lang))} }.erase()
        }
        _ => asked(client, question),
    })
}

fn asked(client: GameClient, question: Memo<QuestionView>) -> AnyView {
    let (lang, QuestionView { index, kind, wager, .. }) = (lang(), question.get_untracked());
    let closed = Memo::new(move |_| question.read().reveal.is_some());
    // A correction changes it.
    let reveal = Memo::new(move |_| question.read().reveal.clone().filter(|_| kind.is_scored()));
    let answered = client.watch(|state| state.me.as_ref().is_some_and(|me| me.answered));
    let answering = Memo::new(move |_| !closed.get() && !answered.get() && !question.read().held);
    let lead = move || match answering.get() {
        true => view! { <AnswerPad client question=question.get_untracked() /> }.erase(),
        false => untrack(|| own_result(client, question)),
    };
    let (last, is_plain) =
        client.peek(|state| (index + 1 == state.question_count, state.is_plain()));
    let waiting = if last { t::waiting_for_results(lang) } else { t::waiting_for_next(lang) };
    let has_skills = kind.is_scored() && !wager && !is_plain;
    view! {
        <main class="play" class:answering=answering class:closed=closed class:opinion=!kind.is_scored()>
            <QuestionCard client question clip=clip_if_any(client) />
            {lead}
            {move || reveal.get().map(|_| untrack(|| room_result(client, question)))}
            {move || answering.get().then(more_below)}
        </main>
        <footer class="action-bar" hidden=move || !has_skills && !closed.get()>
            {move || closed.get().then(|| view! { <Waiting text=waiting /> })}
            {has_skills.then(|| view! { <SkillPanel client question /> })}
        </footer>
    }
    .erase()
}
