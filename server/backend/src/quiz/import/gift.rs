//! Moodle's GIFT.

use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::figure::{Decimal, read_figure};
use stihia_shared::quiz::text::import as t;
use stihia_shared::refusal::FileProblem;

use super::entry::{Entry, Skip};
use super::excerpt;
use super::gift_syntax::{Item, Source, blocks};
use super::key::truth_of;
use super::parsed::Parsed;

const GAP: &str = "_____";

/// How many questions of this form the text seems to have. JSON has braces too, but quotes in them.
pub fn signs(text: &str) -> usize {
    let has_answers = |block: &str| {
        Source::new(block).braces().is_some_and(|(_, it, _)| !it.raw.trim_start().starts_with('"'))
    };
    blocks(text).iter().filter(|(_, block)| has_answers(block)).count()
        + usize::from(text.contains("$CATEGORY:"))
}

pub fn read(text: &str, parsed: &mut Parsed) -> Result<(), FileProblem> {
    blocks(text).into_iter().try_for_each(|(line, block)| {
        parsed.take(line, &t::at_line(parsed.lang, line), |entry| fill(Source::new(&block), entry))
    })
}

fn fill(block: Source, entry: &mut Entry) -> Result<(), Skip> {
    let (title, block) = block.titled();
    let Some((before, answers, after)) = block.braces() else {
        entry.question.text = block.text();
        return Err(t::no_answer_block(entry.lang).into());
    };
    if after.braces().is_some() {
        entry.question.text = before.text();
        return Err(t::several_blocks(entry.lang).into());
    }
    let after = if after.raw.trim_start().starts_with("//") { after.with("") } else { after };
    let sentence_is_over = before.text().ends_with(['?', '.', '!', ':']) && after.text() == ".";
    entry.question.text = match (before.text(), after.text()) {
        (text, rest) if text.is_empty() && rest.is_empty() => title,
        (text, rest) if rest.is_empty() || sentence_is_over => text,
        _ => block.with(&format!("{}{GAP}{}", before.raw, after.raw)).text(),
    };
    let (answers, explanation) = answers.split("####");
    entry.question.explanation = explanation.map(Source::text).unwrap_or_default();

    let (head, feedback) = answers.split("#");
    let truth = match head.raw.trim().to_uppercase().as_str() {
        "T" | "Т" => Some(true),
        "F" => Some(false),
        word => truth_of(word),
    };
    match (truth, head.raw.trim()) {
        (Some(truth), _) => {
            entry.set_true_or_false(truth);
            // Files disagree on which of the two is for a right answer, so neither is an explanation.
            keep_feedback(entry, feedback.map(|it| (false, it.text().replace('#', ""))));
            Ok(())
        }
        (_, "") => match feedback {
            Some(numbers) => fill_number(&numbers.items(), entry),
            None => Err(t::unjudged_kind(entry.lang, "essay")),
        },
        _ => fill_options(&answers.items(), entry),
    }
}

pub fn fill_options(items: &[Item], entry: &mut Entry) -> Result<(), Skip> {
    let typed = items.iter().all(|item| item.equals);
    if typed && items.iter().any(|item| item.text.contains("->")) {
        fill_pairs(items, entry);
        return Ok(());
    }
    // With no option worth it all, the ones that share the credit are to be marked together.
    let shared = !typed && !items.iter().any(Item::is_full);
    let is_right = |item: &Item| if shared { item.is_partial() } else { item.is_full() };
    note_credit(items, is_right, entry);
    if typed && items.iter().any(|item| item.text.contains('*')) {
        entry.change(t::wildcard(entry.lang));
    }
    let question = &mut entry.question;
    if typed {
        question.kind = Kind::Text;
        question.answers =
            items.iter().filter(|it| is_right(it)).map(|it| it.text.clone()).collect();
        return Ok(());
    }
    question.kind = if shared { Kind::Multiple } else { Kind::Choice };
    question.options = items.iter().map(|item| item.text.clone()).collect();
    question.correct = (0..items.len()).filter(|&index| is_right(&items[index])).collect();
    if !shared && question.correct.len() > 1 {
        entry.change(t::all_must_be_marked(entry.lang));
    }
    Ok(())
}

/// A match with no option is a decoy, for which a game has no place.
pub fn fill_pairs(items: &[Item], entry: &mut Entry) {
    let (decoys, pairs): (Vec<_>, Vec<_>) =
        items.iter().map(|item| item.text.clone()).partition(|text| text.starts_with("->"));
    if !decoys.is_empty() {
        entry.change(t::decoys_dropped(entry.lang));
    }
    entry.set_kind(Kind::Match);
    entry.question.options = pairs;
    entry.split_pairs();
}

pub fn fill_number(items: &[Item], entry: &mut Entry) -> Result<(), Skip> {
    note_credit(items, Item::is_full, entry);
    entry.question.kind = Kind::Number;
    for item in items.iter().filter(|item| item.is_full()) {
        let (value, margin) = around(&item.text, entry)
            .ok_or_else(|| t::unknown_key(entry.lang, excerpt(&item.text)))?;
        let tolerance =
            if margin.is_zero() { String::new() } else { margin.normalize().to_string() };
        if entry.question.answers.is_empty() || entry.question.tolerance == tolerance {
            entry.question.answers.push(value.normalize().to_string());
            entry.question.tolerance = tolerance;
        } else {
            entry.change(t::one_tolerance(entry.lang));
        }
    }
    Ok(())
}

/// The middle and the margin of `3`, `3:2` or `1..5`.
fn around(text: &str, entry: &mut Entry) -> Option<(Decimal, Decimal)> {
    let mut read_figure = |text: &str| read_figure(&entry.figure(text));
    if let Some((low, high)) = text.split_once("..") {
        let (low, high) = (read_figure(low)?, read_figure(high)?);
        return Some(((low + high) / Decimal::TWO, (high - low).abs() / Decimal::TWO));
    }
    let (value, margin) = text.split_once(':').unwrap_or((text, "0"));
    read_figure(value).zip(read_figure(margin))
}

fn note_credit(items: &[Item], is_right: impl Fn(&Item) -> bool, entry: &mut Entry) {
    if items.iter().any(|item| item.is_partial() && !is_right(item)) {
        entry.change(t::partial_credit(entry.lang));
    }
    keep_feedback(entry, items.iter().map(|item| (is_right(item), item.feedback.clone())));
}

/// The feedback on a right answer serves as the explanation, if there is none.
fn keep_feedback(entry: &mut Entry, feedback: impl IntoIterator<Item = (bool, String)>) {
    for (right, text) in feedback.into_iter().filter(|(_, text)| !text.is_empty()) {
        if right && entry.question.explanation.is_empty() {
            entry.question.explanation = text;
        } else {
            entry.change(t::feedback_dropped(entry.lang));
        }
    }
}
