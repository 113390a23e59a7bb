//! A number to guess, and the guesses that came nearest.

use leptos::prelude::*;
use stihia_shared::quiz::text::programme as t;
use stihia_shared::quiz::wire::Word;

use super::bars::accepted_answers;
use super::controls::Pad;
use super::number;
use super::offer::{Key, Offer};
use crate::browser::Erase;
use crate::lang;
use crate::quiz::client::Given;

pub const PAD: Pad = Pad { spread, ..number::PAD };

fn spread(offer: Offer, key: Signal<Option<Key>>, given: Given) -> AnyView {
    let guess = |Word { text, count }| {
        view! { <li class="pill"><bdi>{text}</bdi>{(count > 1).then(|| view! { <small>{format!("× {count}")}</small> })}</li> }
    };
    let guesses = move || {
        let words = Some(key.get()?.words).filter(|words| !words.is_empty())?;
        Some(view! {
            <div class="guesses"><small>{t::best_guesses(lang())}</small><ol class="chips">{words.into_iter().map(guess).collect_view()}</ol></div>
        })
    };
    (accepted_answers(offer, key, given), guesses).erase()
}
