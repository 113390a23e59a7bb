//! A table's first rows, beside which the host can point out what each column holds.

use leptos::prelude::*;
use stihia_shared::quiz::text::workshop as t;
use stihia_shared::quiz::wire::{Field, Imported, ImportedTable, KeyStyle, Layout, column_letter};

use crate::browser::Erase;
use crate::components::Submission;
use crate::lang;

/// The others are known only by their headers.
const OFFERED: [Field; 14] = [
    Field::Question,
    Field::Correct,
    Field::Wrong,
    Field::Option,
    Field::Options,
    Field::Mark,
    Field::Accepted,
    Field::Explanation,
    Field::Round,
    Field::Time,
    Field::Points,
    Field::Picture,
    Field::Notes,
    Field::Unused,
];
const IN_MANY_COLUMNS: [Field; 5] =
    [Field::Mark, Field::Option, Field::Wrong, Field::Match, Field::Unused];

/// A table's place, and how it is to be read.
type Correct = Callback<(usize, Layout)>;

/// They are open if anything was assumed, skipped or pointed out before.
pub fn tables(
    read: &Imported,
    pointed: Vec<Layout>,
    submission: Submission,
    correct: Correct,
) -> AnyView {
    let is_open = !pointed.is_empty()
        || read.notes.iter().any(|it| it.guess)
        || read.quiz.questions.is_empty();
    let one = |(place, shown): (usize, &ImportedTable)| {
        let title = match read.tables.len() {
            1 => t::columns(lang()).into(),
            _ => t::columns_of(lang(), shown.sheets.join(", ")),
        };
        let key = pointed.get(place).and_then(|it| it.key);
        view! { <details class="card table-columns" open=is_open><summary>{title}</summary>{table(place, shown, key, submission, correct)}</details> }
    };
    read.tables.iter().enumerate().map(one).collect_view().erase()
}

fn select(
    label: String,
    names: Vec<&'static str>,
    chosen: usize,
    choose: Box<dyn Fn(usize)>,
) -> AnyView {
    let option = |(value, name): (usize, &'static str)| view! { <option value=value selected=value == chosen>{name}</option> };
    let change = move |event: web_sys::Event| {
        event_target_value(&event).parse().into_iter().for_each(&choose)
    };
    view! { <select aria-label=label on:change=change>{names.into_iter().enumerate().map(option).collect_view()}</select> }.erase()
}

/// Unless the host has chosen `key`, it is found anew, since another column may hold the keys now.
fn table(
    place: usize,
    shown: &ImportedTable,
    key: Option<KeyStyle>,
    submission: Submission,
    correct: Correct,
) -> AnyView {
    let (lang, has_header) = (lang(), shown.layout.header == Some(true));
    let layout = StoredValue::new(Layout { key, ..shown.layout.clone() });
    let change = move |change: &dyn Fn(&mut Layout)| {
        layout.update_value(change);
        correct.run((place, layout.get_value()));
    };
    let column = |(column, &field): (usize, &Field)| {
        let fields =
            Vec::from_iter((!OFFERED.contains(&field)).then_some(field).into_iter().chain(OFFERED));
        let (names, chosen) = (
            fields.iter().map(|it| it.name(lang)).collect(),
            fields.iter().position(|&it| it == field).unwrap_or(0),
        );
        let choose =
            move |at: usize| change(&|layout| point(&mut layout.columns, column, fields[at]));
        let cell = |(count, row): (usize, &Vec<String>)| view! { <span class:title=has_header && count == 0>{row[column].clone()}</span> };
        view! {
            <li class:unused=field == Field::Unused class:of-key=field == Field::Correct>
                <b>{column_letter(column)}</b>
                {select(t::column(lang, column_letter(column)), names, chosen, Box::new(choose))}
                <div>{shown.rows.iter().enumerate().map(cell).collect_view()}</div>
            </li>
        }
    };
    let numbers = shown.layout.key.map(|style| {
        let chosen = KeyStyle::ALL.iter().position(|&it| it == style).unwrap_or(0);
        let choose = move |at: usize| change(&|layout| layout.key = Some(KeyStyle::ALL[at]));
        let names = KeyStyle::ALL.map(|it| it.name(lang)).into();
        view! { <label class="field"><span>{t::number_means(lang)}</span>{select(t::number_means(lang).into(), names, chosen, Box::new(choose))}</label> }
    });
    let lacks_question = !shown.layout.columns.contains(&Field::Question);
    view! {
        <fieldset class="stack" disabled=submission.busy>
            <ul>{shown.layout.columns.iter().enumerate().map(column).collect_view()}</ul>
            <p class="error" hidden=!lacks_question>{t::no_question_column(lang)}</p>
            <label class="ticked">
                <input type="checkbox" checked=has_header on:change=move |_| change(&|layout| layout.header = Some(!has_header)) />
                {t::first_row_is_header(lang)}
            </label>
            {numbers}
            {submission.error_if_any()}
        </fieldset>
    }
    .erase()
}

/// What only one column can hold swaps places with what this column held.
fn point(columns: &mut [Field], column: usize, field: Field) {
    let before = std::mem::replace(&mut columns[column], field);
    let others = columns.iter_mut().enumerate().filter(|(at, it)| *at != column && **it == field);
    others.filter(|_| !IN_MANY_COLUMNS.contains(&field)).for_each(|(_, it)| *it = before);
}
