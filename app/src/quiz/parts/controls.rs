//! What a player answers with, for each kind of question. It knows no game, so the editor's
//! preview is the real thing.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use stihia_shared::quiz::content::{Kind, MAX_TYPED_CHARS};
use stihia_shared::quiz::text::screens as t;
use stihia_shared::toggle;

use super::OptionMark;
use crate::browser::{Erase, telegram};
use crate::components::{Icon, long_words};
use crate::lang;
use crate::quiz::link::Given;

/// Longer options do not fit two abreast on a phone, and neither does a longer word.
const SHORT_OPTION_CHARS: usize = 28;
const SHORT_WORD_CHARS: usize = 14;
/// With more options than this, the letter stands beside the text and leaves it less room.
const FEW_OPTIONS: usize = 4;
const SHORT_WORD_BESIDE_LETTER_CHARS: usize = 12;

#[derive(Clone, Copy)]
pub struct Controls {
    pub kind: Kind,
    pub option_count: usize,
    pub given: RwSignal<Given>,
    pub locked: Signal<bool>,
    pub send: Callback<()>,
}

/// The number keys in the order of the keyboard, where 0 is the tenth.
fn option_key(option: usize) -> String {
    ((option + 1) % 10).to_string()
}

impl Controls {
    /// A tap is not yet the answer: it is put together and then sent.
    pub fn composes(self) -> bool {
        !matches!(self.kind, Kind::Choice | Kind::TrueFalse)
    }

    pub fn is_complete(self) -> bool {
        let Given { options, text } = &*self.given.read();
        let text = text.as_deref().unwrap_or_default().trim();
        match self.kind {
            Kind::Text => !text.is_empty(),
            // The server also reads «семь» and «71%», and refuses what is no number at no cost.
            Kind::Number => text.contains(char::is_alphanumeric),
            Kind::Order => options.len() == self.option_count,
            _ => !options.is_empty(),
        }
    }

    /// Says whether the key meant anything.
    pub fn take_key(self, key: &str) -> bool {
        match (0..self.option_count).find(|&option| key == option_key(option)) {
            _ if self.locked.get_untracked() => return false,
            Some(option) => self.press(option),
            None if key == "Enter" && untrack(|| self.is_complete()) => self.send.run(()),
            None => return false,
        }
        true
    }

    fn press(self, option: usize) {
        telegram::vibrate("light");
        if self.composes() {
            self.given.update(|given| toggle(&mut given.options, option));
        } else {
            self.given.set(Given { options: vec![option], text: None });
            self.send.run(());
        }
    }

    /// `status` stands in for the button that sends, while it has something to say.
    pub fn view(
        self,
        options: Vec<String>,
        status: impl Fn() -> Option<AnyView> + Send + 'static,
    ) -> AnyView {
        let lang = lang();
        let label = move || match self.kind {
            _ if self.is_complete() => t::submit(lang),
            Kind::Text => t::submit(lang),
            Kind::Number => t::type_number(lang),
            Kind::Order => t::tap_in_order(lang),
            _ => t::choose_several(lang),
        };
        let unready = move || self.locked.get() || !self.is_complete();
        let button = move || {
            view! { <button class="button primary" disabled=unready>{label}</button> }.erase()
        };
        let submit = move |event: SubmitEvent| {
            event.prevent_default();
            self.send.run(());
        };
        view! {
            <form class="pad" on:submit=submit>
                {if self.kind.is_typed() { self.field() } else { self.buttons(options) }}
                {move || status().or_else(|| self.composes().then(button))}
            </form>
        }
        .erase()
    }

    fn field(self) -> AnyView {
        let (lang, numeric) = (lang(), self.kind == Kind::Number);
        let text = move || self.given.get().text.unwrap_or_default();
        let write = move |text: String| self.given.write().text = Some(text);
        // A phone's keypad for numbers may have no minus.
        let negate = move |_| {
            write(text().strip_prefix('-').map_or_else(|| format!("-{}", text()), String::from))
        };
        let sign = view! { <button type="button" class="button" data-repeats aria-label=t::change_sign(lang) disabled=self.locked on:click=negate>"±"</button> };
        view! {
            <div class="row typed">
                <input
                    aria-label=t::your_answer(lang)
                    placeholder=if numeric { "0" } else { t::type_answer(lang) }
                    inputmode=if numeric { "decimal" } else { "text" }
                    enterkeyhint="send"
                    autocomplete="off"
                    spellcheck="false"
                    maxlength=MAX_TYPED_CHARS
                    readonly=self.locked
                    prop:value=text
                    on:input=move |event| write(event_target_value(&event))
                />
                {numeric.then_some(sign)}
            </div>
        }
        .erase()
    }

    fn buttons(self, options: Vec<String>) -> AnyView {
        let many = options.len() > FEW_OPTIONS;
        let word_chars = if many { SHORT_WORD_BESIDE_LETTER_CHARS } else { SHORT_WORD_CHARS };
        let is_short = |text: &String| {
            text.chars().count() <= SHORT_OPTION_CHARS
                && text.split([' ', '-']).all(|word| word.chars().count() <= word_chars)
        };
        let short = options.iter().all(is_short);
        let button = move |(option, text): (usize, String)| {
            let place = move || self.given.read().options.iter().position(|&it| it == option);
            let tick = match self.kind {
                Kind::Order => Some(
                    view! { <span class="tick turn">{move || place().map(|it| it + 1)}</span> }
                        .erase(),
                ),
                Kind::Multiple => {
                    Some(view! { <span class="tick"><Icon name="check" /></span> }.erase())
                }
                _ => None,
            };
            view! {
                <button
                    type="button"
                    class="option"
                    data-option=option
                    aria-pressed=move || place().is_some().to_string()
                    aria-keyshortcuts=option_key(option)
                    disabled=self.locked
                    on:click=move |_| self.press(option)
                >
                    <OptionMark option />
                    <span class="option-text">{long_words(&text)}</span>
                    <kbd aria-hidden="true">{option_key(option)}</kbd>
                    {tick}
                </button>
            }
        };
        view! { <div class="options" data-repeats=self.composes() class:short=short class:many=many>{options.into_iter().enumerate().map(button).collect_view()}</div> }
            .erase()
    }
}
