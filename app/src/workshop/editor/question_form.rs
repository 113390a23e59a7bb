//! The form of the selected question, or of the cover.

use leptos::prelude::*;
use stihia_shared::quiz::Bonus;
use stihia_shared::quiz::content::{Kind, QuestionDraft};
use stihia_shared::quiz::rules::CLASSIC;
use stihia_shared::quiz::text::{files, screens, workshop as t};
use stihia_shared::toggle;

use super::fields::{Shape, digits_of, show_digits};
use super::forms::form_of;
use super::picture_field::picture_field;
use super::state::Editor;
use crate::browser::Erase;
use crate::components::{Icon, Symbol};
use crate::lang;

pub fn form(editor: Editor) -> AnyView {
    let lang = lang();
    let content = move || match editor.selected.get() {
        Some(index) => untrack(|| question_form(editor, index)),
        None => view! {
            <h2>{files::cover(lang)}</h2>
            <p class="muted">{t::cover_hint(lang)}</p>
            {picture_field(editor, None)}
        }
        .erase(),
    };
    view! { <section class="card question-form">{content}</section> }.erase()
}

fn question_form(editor: Editor, index: usize) -> AnyView {
    let (lang, kind) = (lang(), Memo::new(move |_| editor.question.read().kind));
    let text = editor.field(
        "text",
        t::question_text(lang),
        Shape::Paragraph,
        |it| it.text.clone(),
        |it, text| it.text = text,
    );
    let time = editor.field(
        "time_s",
        t::time(lang),
        Shape::Digits,
        |it| show_digits(it.time_s),
        |it, text| it.time_s = digits_of(&text),
    );
    let points = editor.field(
        "points",
        files::points(lang),
        Shape::Digits,
        |it| show_digits(it.points),
        |it, text| it.points = digits_of(&text),
    );
    let explanation = editor.field(
        "explanation",
        files::explanation(lang),
        Shape::Paragraph,
        |it| it.explanation.clone(),
        |it, text| it.explanation = text,
    );
    // The question before a run of changes of kind, and after the last: a look through the kinds loses nothing.
    let run = StoredValue::new(None::<(QuestionDraft, QuestionDraft)>);
    let change_kind = move |event: web_sys::Event| {
        if let Some(&kind) =
            event_target_value(&event).parse().ok().and_then(|it: usize| Kind::ALL.get(it))
        {
            let now = editor.question.get_untracked();
            let origin =
                run.get_value().filter(|(_, last)| *last == now).map_or(now, |(origin, _)| origin);
            let mut changed = origin.clone();
            changed.change_kind(kind, lang);
            run.set_value(Some((origin, changed.clone())));
            editor.with_undo(t::kind_changed(lang), || editor.edit(|it| *it = changed));
        }
    };
    let choice = |(value, it): (usize, Kind)| view! { <option value=value prop:selected=move || kind.get() == it>{it.name(lang)}</option> };
    let for_all = move |_| {
        let (time_s, points) = editor.question.with_untracked(|it| (it.time_s, it.points));
        editor.with_undo(t::applied_to_all(lang), || {
            editor.change(|quiz| {
                quiz.questions.iter_mut().for_each(|it| (it.time_s, it.points) = (time_s, points))
            });
        });
    };
    let differs = move || {
        let own = editor.question.with(|it| (it.time_s, it.points));
        editor.quiz.read().questions.iter().any(|it| (it.time_s, it.points) != own)
    };
    view! {
        <header>
            <h2>{move || screens::question_number(lang, index + 1, editor.count())}</h2>
            {tools(editor, index)}
        </header>
        <select aria-label=t::question_kind(lang) on:change=change_kind>{Kind::ALL.into_iter().enumerate().map(choice).collect_view()}</select>
        {text.labelled("")}
        {picture_field(editor, Some(index))}
        {move || (form_of(kind.get()).view)(editor, kind.get())}
        <div class="pair">{time.labelled("")}{points.labelled("")}</div>
        <button class="button quiet" hidden=move || !differs() on:click=for_all>{t::for_all(lang)}</button>
        {explanation.labelled(t::explanation_hint(lang))}
        {bonuses(editor)}
    }
    .erase()
}

fn tools(editor: Editor, index: usize) -> AnyView {
    let lang = lang();
    let tool = move |(icon, class): (&'static str, &'static str),
                     label: &'static str,
                     usable: Signal<bool>,
                     press: Box<dyn Fn()>| {
        view! {
            <button class=class aria-label=label title=label disabled=move || editor.uploading.get() || !usable.get() on:click=move |_| press()>
                <Icon name=icon />
            </button>
        }
    };
    let duplicate = move || editor.insert(index + 1, vec![editor.question.get_untracked()]);
    let delete = move || {
        editor.with_undo(t::question_deleted(lang), || {
            editor.change(|quiz| drop(quiz.questions.remove(index)))
        })
    };
    view! {
        <div class="tools">
            {tool(("to-end", "icon-button earlier"), t::earlier(lang), (index > 0).into(), Box::new(move || editor.move_question(index, index - 1)))}
            {tool(("to-end", "icon-button later"), t::later(lang), Signal::derive(move || index + 1 < editor.count()), Box::new(move || editor.move_question(index, index + 1)))}
            {tool(("copy", "icon-button"), t::duplicate_question(lang), Signal::derive(move || editor.has_room_for(1)), Box::new(duplicate))}
            {tool(("trash", "icon-button"), t::delete_question(lang), true.into(), Box::new(delete))}
        </div>
    }
    .erase()
}

fn bonuses(editor: Editor) -> AnyView {
    let lang = lang();
    let switch = move |bonus: Bonus| {
        let on = move || editor.question.read().bonuses.contains(&bonus).to_string();
        view! {
            <button class="switch" role="switch" aria-checked=on on:click=move |_| editor.edit(|it| toggle(&mut it.bonuses, bonus))>
                <Icon name=bonus.symbol() />
                <span><b>{bonus.name(lang)}</b><small>{bonus.rule(lang, &CLASSIC)}</small></span>
            </button>
        }
    };
    let chosen = move || {
        Vec::from_iter(editor.question.read().bonuses.iter().map(|it| it.name(lang))).join(", ")
    };
    view! {
        <details class="fold bonus-list">
            <summary>{files::bonuses(lang)}<small>{chosen}</small></summary>
            <div class="switches">{Bonus::ALL.map(switch)}</div>
        </details>
    }
    .erase()
}
