//! The one button that takes the game on, or for an observer, what they are waiting for.

use leptos::prelude::*;
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::text::{corrections, hosting, programme, screens as t};
use stihia_shared::quiz::wire::{QuestionStatus, QuestionView, Role};

use crate::browser::Erase;
use crate::components::Confirmation;
use crate::quiz::client::GameClient;
use crate::quiz::parts::{HostAction, Waiting};
use crate::quiz::player::play_button;
use crate::{api, lang};

/// `appeals` counts the disputed answers that are still open.
pub fn next_step(
    client: GameClient,
    question: Memo<QuestionView>,
    appeals: Memo<Option<usize>>,
) -> AnyView {
    let (lang, QuestionView { index, kind, .. }) = (lang(), question.get_untracked());
    let (status, admitted) =
        (Memo::new(move |_| question.read().status), client.watch(|state| state.admitted));
    let (is_held, may_enter) =
        (Memo::new(move |_| question.read().held), client.watch(|state| state.may_enter));
    let (is_last, is_host, has_programme) =
        client.peek(|it| (index + 1 == it.question_count, it.role == Role::Host, it.has_programme));
    let confirmation = Confirmation::here();
    let step = move || {
        let status = status.get();
        let closes = status == QuestionStatus::Open && !kind.is_card();
        let label = match (status, kind) {
            _ if admitted.get() || may_enter.get() => return untrack(|| play_button(client)),
            _ if !is_host => {
                return view! { <Waiting text=t::watching(lang) /> }.erase();
            }
            (QuestionStatus::Wager, _) => programme::show_question(lang),
            (QuestionStatus::Reading, _) => programme::start_clock(lang),
            (_, Kind::Cloud) if closes => programme::show_cloud(lang),
            (_, Kind::Poll) if closes => programme::close_poll(lang),
            _ if closes && is_held.get() => hosting::show_answer(lang),
            _ if closes => t::close_question(lang),
            _ if is_last => t::finish(lang),
            (_, Kind::Break) => programme::end_break(lang),
            _ if has_programme => programme::next(lang),
            _ => t::next_question(lang),
        };
        let press = move || match status {
            QuestionStatus::Wager | QuestionStatus::Reading => {
                client.act(move |game| api::open(game, index, Some(status)))
            }
            _ if closes => client.act(move |game| api::close(game, index)),
            _ => {
                let go_on = move || client.act(move |game| api::next(game, index));
                // Nothing can be corrected after the end.
                match appeals.get_untracked().filter(|_| is_last) {
                    Some(count) => confirmation.ask(
                        corrections::still_disputed(lang, count),
                        t::finish(lang),
                        go_on,
                    ),
                    None => go_on(),
                }
            }
        };
        view! { <HostAction label on_press=press /> }.erase()
    };
    (step, confirmation.view()).erase()
}
