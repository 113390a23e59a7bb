//! The options or the accepted answers of the selected question.

use leptos::prelude::*;
use stihia_shared::quiz::content::{ANSWER_COUNT, Kind, OPTION_COUNT};
use stihia_shared::quiz::editing::move_item;
use stihia_shared::quiz::figure::Decimal;
use stihia_shared::quiz::text::{files, workshop as t};

use super::fields::Shape;
use super::state::{Editor, focus_soon};
use crate::browser::Erase;
use crate::components::{Icon, switch};
use crate::lang;
use crate::quiz::parts::OptionMark;

pub fn answers(editor: Editor, kind: Kind) -> AnyView {
    let (lang, count) = (lang(), Memo::new(move |_| editor.question.read().listed().len()));
    let (list, allowed) = match kind {
        Kind::Text | Kind::Number => ("answers", ANSWER_COUNT),
        Kind::TrueFalse => ("options", 2..=2),
        _ => ("options", OPTION_COUNT),
    };
    let (fewest, most) = allowed.into_inner();
    let row = move |index: usize| {
        let number = index + 1;
        let field = editor.field(
            format!("{list}[{index}]"),
            if kind.is_typed() { files::answer(lang, number) } else { t::option(lang, number) },
            Shape::Line,
            move |it| it.listed().get(index).cloned().unwrap_or_default(),
            move |it, text| _ = it.listed_mut().get_mut(index).map(|slot| *slot = text),
        );
        let marked = move || editor.question.read().correct.contains(&index).to_string();
        let raise = move |_| editor.edit(|it| move_item(&mut it.options, index, index - 1));
        let (before, after) = match kind {
            Kind::Text | Kind::Number => (None, None),
            Kind::Order => (
                Some(view! { <b class="turn">{number}</b> }.erase()),
                Some(view! { <button class="icon-button raise" aria-label=t::raise_option(lang, number) disabled=index == 0 on:click=raise><Icon name="arrow" /></button> }.erase()),
            ),
            _ => (
                Some(view! { <OptionMark option=index /> }.erase()),
                Some(view! {
                    <button class="icon-button mark" class:several=kind == Kind::Multiple aria-label=t::mark_correct(lang, number) aria-pressed=marked on:click=move |_| editor.edit(|it| it.mark(index))>
                        <Icon name="check" />
                    </button>
                }
                .erase()),
            ),
        };
        view! {
            <li>
                {before}
                {field.bare()}
                {after}
                <button class="icon-button remove" aria-label=t::remove_option(lang, number) hidden={move || count.get() <= fewest} on:click=move |_| editor.edit(|it| it.remove_listed(index))>
                    <Icon name="cross" />
                </button>
            </li>
        }
    };
    let add = move |_| {
        editor.edit(|it| it.listed_mut().push(String::new()));
        focus_soon(".answers li:last-child textarea");
    };
    let extra = match kind {
        Kind::Text => Some(exactness(editor)),
        Kind::Number => Some(tolerance(editor)),
        _ => None,
    };
    view! {
        <div class="answers">
            <p class="muted">{kind.instruction(lang)}</p>
            <ul><For each=move || 0..count.get() key=|index| *index children=row /></ul>
            <p class="error fault">{move || editor.fault(list).or_else(|| editor.fault("correct"))}</p>
            <button class="button quiet" hidden={move || count.get() >= most} on:click=add>
                <Icon name="plus" />
                {if kind.is_typed() { t::add_answer(lang) } else { t::add_option(lang) }}
            </button>
            {extra}
        </div>
    }
    .erase()
}

fn exactness(editor: Editor) -> AnyView {
    let words = [t::exact(lang()), t::exact_hint(lang())].map(String::from);
    switch(
        words,
        move || editor.question.read().exact,
        move || editor.edit(|it| it.exact = !it.exact),
    )
}

/// Says what will count, so that 1,500 is never one thing to the author and another to the game.
fn tolerance(editor: Editor) -> AnyView {
    let lang = lang();
    let field = editor.field(
        "tolerance",
        t::tolerance(lang),
        Shape::Line,
        |it| it.tolerance.clone(),
        |it, text| it.tolerance = text,
    );
    let shown =
        move |figure: Decimal| figure.normalize().to_string().replace('.', lang.pick(",", "."));
    let range = move |(low, high)| match low == high {
        true => t::counts_only(lang, shown(low)),
        false => t::counts_from(lang, shown(low), shown(high)),
    };
    view! { {field.labelled("0")}<p class="muted">{move || Vec::from_iter(editor.question.read().ranges().map(range)).join(". ")}</p> }.erase()
}
