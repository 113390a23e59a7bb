//! The form of the selected item, or of the cover.

use leptos::prelude::*;
use stihia_shared::quiz::content::{Kind, Programme, QuestionDraft, Slot};
use stihia_shared::quiz::text::{files, night_editor, screens, workshop as t};

use super::clip_field::clip_field;
use super::extras;
use super::fields::{Shape, digits_of, show_digits};
use super::forms::form_of;
use super::heard;
use super::picture_field::picture_field;
use super::state::Editor;
use super::tools::tools;
use crate::browser::Erase;
use crate::lang;

pub fn form(editor: Editor) -> AnyView {
    let lang = lang();
    let content = move || match editor.selected.get() {
        Some(index) => untrack(|| question_form(editor, index)),
        None => view! {
            <h2>{files::cover(lang)}</h2>
            <p class="muted">{t::cover_hint(lang)}</p>
            {picture_field(editor, Slot::Cover)}
        }
        .erase(),
    };
    view! { <section class="card question-form">{content}</section> }.erase()
}

fn question_form(editor: Editor, index: usize) -> AnyView {
    let (lang, kind) = (lang(), Memo::new(move |_| editor.question.read().kind));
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
    let heading = move || match editor.kinds.read().number_of(index) {
        Some(number) => screens::question_number(lang, number, editor.kinds.read().scored_count()),
        None => editor.quiz.read().name_of(index, lang),
    };
    let text = move || {
        let label = match kind.get() {
            Kind::Round => night_editor::round_title(lang),
            kind if kind.is_card() => night_editor::card_text(lang),
            _ => t::question_text(lang),
        };
        editor
            .field("text", label, Shape::Paragraph, |it| it.text.clone(), |it, text| it.text = text)
            .labelled("")
    };
    let particular = move || {
        let kind = kind.get();
        untrack(|| {
            let explanation = || {
                let write = |it: &mut QuestionDraft, text| it.explanation = text;
                let field = editor.field(
                    "explanation",
                    files::explanation(lang),
                    Shape::Paragraph,
                    |it| it.explanation.clone(),
                    write,
                );
                field.labelled(t::explanation_hint(lang))
            };
            view! {
                {(form_of(kind).view)(editor, kind)}
                {kind.is_timed().then(|| time_and_points(editor, kind))}
                {(!kind.is_card()).then(explanation)}
                {kind.is_scored().then(|| extras::stakes(editor))}
                <div>
                    {(!kind.is_card()).then(|| extras::reveal_media(editor, index))}
                    {extras::notes(editor)}
                    {kind.is_scored().then(|| extras::bonuses(editor))}
                </div>
            }
            .erase()
        })
    };
    let is_round = Memo::new(move |_| kind.get() == Kind::Round);
    view! {
        <header>
            <h2>{heading}</h2>
            {move || tools(editor, index, is_round.get())}
        </header>
        <select aria-label=t::question_kind(lang) disabled=editor.uploading on:change=change_kind>{Kind::ALL.into_iter().enumerate().map(choice).collect_view()}</select>
        {text}
        {move || heard::warnings(&heard::of_item(editor, index, &editor.question.read().text))}
        <div class="media-fields">{picture_field(editor, Slot::Question(index))}{clip_field(editor, Slot::Question(index))}</div>
        {particular}
    }
    .erase()
}

fn time_and_points(editor: Editor, kind: Kind) -> AnyView {
    let lang = lang();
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
    let for_all = move |_| {
        let own = editor.question.with_untracked(|it| (it.time_s, it.points));
        let apply = |it: &mut QuestionDraft| (it.time_s, it.points) = own;
        editor.with_undo(t::applied_to_all(lang), || {
            editor.change(|quiz| {
                quiz.questions.iter_mut().filter(|it| it.kind.is_scored()).for_each(apply)
            });
        });
    };
    let differs = move || {
        let own = editor.question.with(|it| (it.time_s, it.points));
        editor
            .quiz
            .read()
            .questions
            .iter()
            .any(|it| it.kind.is_scored() && (it.time_s, it.points) != own)
    };
    view! {
        <div class="pair">{time.labelled("")}{kind.is_scored().then(|| points.labelled(""))}</div>
        <button class="button quiet" hidden=move || !kind.is_scored() || !differs() on:click=for_all>{t::for_all(lang)}</button>
    }
    .erase()
}
