//! A file or a text that is sent to the bot in private becomes a quiz.

use stihia_backend::telegram::{Press, Wording};
use stihia_shared::input::MAX_UPLOAD_BYTES;
use stihia_shared::quiz::code::find_code;
use stihia_shared::quiz::content::{Programme, QUESTION_COUNT};
use stihia_shared::quiz::text::telegram as t;
use stihia_shared::quiz::wire::{ImportNote, Imported};
use stihia_shared::refusal::{FileProblem, Refusal};
use stihia_shared::text::Lang;
use stihia_shared::text::bot::not_understood;
use stihia_shared::text::markup::{bold, plain, shortened};
use stihia_shared::text::numbers::QUESTIONS;

use super::{call, offer_code};
use crate::BotError;
use crate::update::{Attachment, HandlerResult, Said, UpdateContext};

/// The rest are on the import page.
const TOLD_NOTES: usize = 6;
const NOTE_CHARS: usize = 250;
/// Telegram cuts a text into messages of 4,096 letters, at the end of a line where it can.
const NEARLY_CUT_CHARS: usize = 3_500;

pub async fn from_file(
    cx: UpdateContext<'_>,
    said: &Said,
    file: &Attachment,
    name: &str,
) -> HandlerResult {
    let too_large = || {
        cx.reply(said, |lang| {
            Wording::from(t::file_too_large(lang, MAX_UPLOAD_BYTES >> 20))
                .button(t::open_import(lang), import_page())
        })
    };
    if file.bytes > MAX_UPLOAD_BYTES as u64 {
        return too_large().await;
    }
    match cx.bot.api.download(&file.file_id).await {
        Ok(Some(bytes)) => cx.explain(said, import(cx, said, name, bytes).await).await,
        Ok(None) => too_large().await,
        Err(error) => {
            tracing::warn!("could not fetch a quiz file: {error}");
            cx.reply(said, t::file_not_fetched).await
        }
    }
}

pub async fn from_text(cx: UpdateContext<'_>, said: &Said) -> HandlerResult {
    // Telegram keeps bold apart from the text, and the right option is often bold.
    let as_markdown = |(number, line): (usize, &str)| match said.stressed_lines.contains(&number)
        && !line.trim().is_empty()
    {
        true => format!("**{}**", line.trim()),
        false => line.into(),
    };
    let text = Vec::from_iter(said.text.split('\n').enumerate().map(as_markdown)).join("\n");
    match import(cx, said, "", text.into()).await {
        Err(BotError::Refused(Refusal::BadFile(FileProblem::UnknownForm))) => {
            match find_code(&said.text) {
                // A forwarded invitation.
                Some(code) => offer_code(cx, said, &code).await,
                None => cx.reply(said, not_understood).await,
            }
        }
        outcome => cx.explain(said, outcome).await,
    }
}

fn import_page() -> Press {
    Press::OpenApp { start: "import".into() }
}

async fn import(cx: UpdateContext<'_>, said: &Said, name: &str, bytes: Vec<u8>) -> HandlerResult {
    let person = said.person()?;
    cx.bot.backend.enrol(person).await?;
    let host = call(cx, person.id);
    let imported = host.import_file(name, Vec::new(), bytes).await?;
    if imported.quiz.questions.is_empty() {
        return cx
            .reply(said, |lang| {
                format!("{}{}", t::nothing_imported(lang), notes(lang, &imported.notes))
            })
            .await;
    }
    let may_be_cut = name.is_empty() && said.text.chars().count() > NEARLY_CUT_CHARS;
    let keep = |statements: Vec<_>| {
        let answer = |id: &str| cx.answer(said, |lang| summary(lang, id, &imported, may_be_cut));
        host.keep_import(imported.quiz.clone(), move |id| [answer(id), statements].concat())
    };
    cx.finish_in(Vec::new(), keep).await
}

fn summary(
    lang: Lang,
    id: &str,
    Imported { quiz, notes: all, more, tables }: &Imported,
    may_be_cut: bool,
) -> Wording {
    let mut html = t::imported(lang, bold(&quiz.title), QUESTIONS.count(lang, quiz.scored_count()))
        + &notes(lang, all);
    let can_be_corrected = !tables.is_empty() && all.iter().any(|it| it.guess);
    let afterwords = [
        (!more.is_empty()).then(|| t::first_taken(lang, QUESTION_COUNT.end())),
        can_be_corrected.then(|| t::correct_in_app(lang).into()),
        may_be_cut.then(|| t::text_may_be_cut(lang).into()),
    ];
    html.extend(afterwords.iter().flatten().map(|it| format!("\n\n{it}")));
    let wording = Wording::from(html)
        .button(t::open_editor(lang), Press::OpenApp { start: format!("edit-{id}") });
    match can_be_corrected || !more.is_empty() || all.len() > TOLD_NOTES {
        true => wording.button(t::open_import(lang), import_page()),
        false => wording,
    }
}

/// What was assumed comes first, and then what was skipped.
fn notes(lang: Lang, notes: &[ImportNote]) -> String {
    let mut sorted = Vec::from_iter(notes);
    sorted.sort_by_key(|it| (!it.guess, !it.skipped));
    let told = sorted
        .iter()
        .take(TOLD_NOTES)
        .map(|it| format!("• {}", plain(&shortened(&it.message, NOTE_CHARS))));
    let skipped = sorted.iter().skip(TOLD_NOTES).filter(|it| it.skipped).count();
    let untold =
        (notes.len() > TOLD_NOTES).then(|| t::more_notes(lang, notes.len() - TOLD_NOTES, skipped));
    let lines = Vec::from_iter(told.chain(untold)).join("\n");
    if lines.is_empty() { lines } else { format!("\n\n{lines}") }
}
