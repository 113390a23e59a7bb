//! What most questions do without: stakes, media for the answer, the host's notes and bonuses.

use leptos::prelude::*;
use stihia_shared::quiz::Bonus;
use stihia_shared::quiz::content::Slot;
use stihia_shared::quiz::rules::CLASSIC;
use stihia_shared::quiz::text::{files, hosting, night_editor as t, programme};
use stihia_shared::toggle;

use super::clip_field::clip_field;
use super::fields::Shape;
use super::picture_field::picture_field;
use super::state::Editor;
use crate::browser::Erase;
use crate::components::{Icon, Symbol, switch};
use crate::lang;

pub fn stakes(editor: Editor) -> AnyView {
    let (lang, is_on) = (lang(), Memo::new(move |_| editor.question.read().wager));
    let words = [t::wager(lang), t::wager_hint(lang)].map(String::from);
    let topic = move || {
        let field = editor.field(
            "topic",
            programme::topic(lang),
            Shape::Line,
            |it| it.topic.clone(),
            |it, text| it.topic = text,
        );
        field.labelled(t::topic_hint(lang))
    };
    let switch = switch(words, move || is_on.get(), move || editor.edit(|it| it.wager = !it.wager));
    view! { <div class="switches stakes-switch">{switch}</div>{move || is_on.get().then(topic)} }
        .erase()
}

/// It starts open if it holds something.
fn fold(title: &'static str, is_filled: Memo<bool>, content: AnyView) -> AnyView {
    view! {
        <details class="fold extra" open=is_filled.get_untracked()>
            <summary>{title}<small hidden=move || !is_filled.get()>{t::is_set(lang())}</small></summary>
            <div class="stack">{content}</div>
        </details>
    }
    .erase()
}

pub fn reveal_media(editor: Editor, index: usize) -> AnyView {
    let (lang, slot) = (lang(), Slot::Reveal(index));
    let is_filled = Memo::new(move |_| {
        editor.question.with(|it| it.reveal_picture.is_some() || it.reveal_clip.is_some())
    });
    let content = view! { <p class="muted">{t::reveal_hint(lang)}</p><div class="media-fields">{picture_field(editor, slot)}{clip_field(editor, slot)}</div> };
    fold(t::reveal(lang), is_filled, content.erase())
}

pub fn notes(editor: Editor) -> AnyView {
    let (lang, is_filled) = (lang(), Memo::new(move |_| !editor.question.read().notes.is_empty()));
    let field = editor.field(
        "notes",
        t::notes_hint(lang),
        Shape::Paragraph,
        |it| it.notes.clone(),
        |it, text| it.notes = text,
    );
    fold(programme::notes(lang), is_filled, field.bare())
}

/// These take no explaining. The others are behind "More".
const COMMON_BONUSES: [Bonus; 3] = [Bonus::TopThree, Bonus::LuckyPlus, Bonus::AllElementsBoost];

pub fn bonuses(editor: Editor) -> AnyView {
    let (lang, shows_all) = (lang(), RwSignal::new(false));
    let is_shown = move |bonus| {
        shows_all.get()
            || COMMON_BONUSES.contains(&bonus)
            || editor.question.read().bonuses.contains(&bonus)
    };
    let switch = move |bonus: Bonus| {
        let on = move || editor.question.read().bonuses.contains(&bonus).to_string();
        view! {
            <button class="switch" role="switch" hidden=move || !is_shown(bonus) aria-checked=on on:click=move |_| editor.edit(|it| toggle(&mut it.bonuses, bonus))>
                <Icon name=bonus.symbol() />
                <span><b>{bonus.name(lang)}</b><small>{bonus.rule(lang, &CLASSIC)}</small></span>
            </button>
        }
    };
    let chosen = move || {
        Vec::from_iter(editor.question.read().bonuses.iter().map(|it| it.name(lang))).join(", ")
    };
    view! {
        <details class="fold bonus-list" hidden=move || editor.question.read().wager>
            <summary>{files::bonuses(lang)}<small>{chosen}</small></summary>
            <div class="switches">{Bonus::ALL.map(switch)}</div>
            <button class="button quiet" hidden=shows_all on:click=move |_| shows_all.set(true)>{hosting::more_bonuses(lang)}</button>
        </details>
    }
    .erase()
}
