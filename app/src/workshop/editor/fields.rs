//! The editor's inputs, each with its fault right under it.

use leptos::prelude::*;
use stihia_shared::quiz::content::QuestionDraft;

use super::state::{Editor, focus_soon};
use crate::browser::Erase;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Line,
    Paragraph,
    Digits,
}

pub struct Field {
    /// Its name in a fault, such as `options[2]`.
    pub name: String,
    pub label: String,
    pub shape: Shape,
    pub value: Signal<String>,
    pub fault: Signal<Option<String>>,
    pub write: Callback<String>,
}

impl Editor {
    /// A field of the selected question.
    pub fn field(
        self,
        name: impl Into<String>,
        label: impl Into<String>,
        shape: Shape,
        read: impl Fn(&QuestionDraft) -> String + Send + Sync + 'static,
        write: impl Fn(&mut QuestionDraft, String) + Send + Sync + 'static,
    ) -> Field {
        let name: String = name.into();
        let faulty = name.clone();
        Field {
            name,
            label: label.into(),
            shape,
            value: Memo::new(move |_| read(&self.question.read())).into(),
            fault: Signal::derive(move || self.fault(&faulty)),
            write: Callback::new(move |text| self.edit(|question| write(question, text))),
        }
    }
}

impl Field {
    pub fn labelled(self, hint: &'static str) -> AnyView {
        let (name, label) = (self.name.clone(), self.label.clone());
        view! { <div class="field"><label for=name>{label}</label>{self.input(hint.into(), false)}</div> }.erase()
    }

    /// Named by its placeholder.
    pub fn bare(self) -> AnyView {
        let label = self.label.clone();
        view! { <div class="field">{self.input(label, true)}</div> }.erase()
    }

    fn input(self, hint: String, names_itself: bool) -> AnyView {
        let Self { name, label, shape, value, fault, write } = self;
        let (fault_id, label) = (format!("{name}-fault"), names_itself.then_some(label));
        let invalid = move || fault.read().is_some().to_string();
        let typed = move |event: web_sys::Event| write.run(event_target_value(&event));
        let input = match shape {
            Shape::Digits => view! {
                <input id=name inputmode="numeric" aria-invalid=invalid aria-describedby=fault_id.clone() prop:value=value on:input=typed />
            }
            .erase(),
            // A line is a text area too, so that a long one wraps and an imported break is kept.
            _ => view! {
                <div class="grows" data-text=value><textarea
                    id=name
                    rows=if shape == Shape::Line { 1 } else { 2 }
                    placeholder=hint
                    aria-label=label
                    aria-invalid=invalid
                    aria-describedby=fault_id.clone()
                    prop:value=value
                    on:input=typed
                    on:keydown=move |event| if shape == Shape::Line && event.key() == "Enter" {
                        event.prevent_default();
                        focus_soon(".answers li:focus-within + li textarea");
                    }
                /></div>
            }
            .erase(),
        };
        view! { {input}<p id=fault_id class="error fault">{fault}</p> }.erase()
    }
}

/// A whole number as it is typed. An empty field is kept as -1, which every limit refuses.
pub fn digits_of(text: &str) -> i64 {
    String::from_iter(
        text.chars().take_while(|c| !".,:".contains(*c)).filter(char::is_ascii_digit).take(9),
    )
    .parse()
    .unwrap_or(-1)
}

pub fn show_digits(value: i64) -> String {
    if value < 0 { String::new() } else { value.to_string() }
}
