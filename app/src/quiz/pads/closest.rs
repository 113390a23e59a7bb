//! A number to guess, and the guesses that came nearest.

use leptos::prelude::*;
use stihia_shared::quiz::text::programme as t;
use stihia_shared::quiz::wire::{Outcome, Word};

use super::bars::accepted_answers;
use super::controls::Pad;
use super::number;
use super::offer::{Key, Offer};
use crate::browser::Erase;
use crate::lang;
use crate::quiz::client::Given;
use crate::quiz::parts::OutcomeMark;

pub const PAD: Pad = Pad { spread, ..number::PAD };

fn spread(offer: Offer, key: Signal<Option<Key>>, given: Given) -> AnyView {
    // The nearest come first, so the winners are those at the head of the list.
    let guess = |winners: &mut usize, Word { text, count }| {
        let has_won = std::mem::replace(winners, winners.saturating_sub(count)) > 0;
        let mark = has_won.then(|| view! { <OutcomeMark outcome=Outcome::Right /> });
        Some(view! {
            <li class="pill" data-outcome=if has_won { "check" } else { "minus" }>{mark}<bdi>{text}</bdi>{(count > 1).then(|| view! { <small>{format!("× {count}")}</small> })}</li>
        })
    };
    let guesses = move || {
        let Key { words, right, .. } = key.get().filter(|key| !key.words.is_empty())?;
        Some(view! {
            <div class="guesses"><small>{t::best_guesses(lang())}</small><ol class="chips">{words.into_iter().scan(right, guess).collect_view()}</ol></div>
        })
    };
    (accepted_answers(offer, key, given), guesses).erase()
}
