//! JSON: ours, Razzia's and the Open Trivia Database's. Any other is read as a table.

use html_escape::decode_html_entities;
use serde::Deserialize;
use serde_json::Value;
use stihia_shared::quiz::content::{DEFAULT_TIME_S, Picture, QuestionDraft, TIME_S};
use stihia_shared::quiz::text::{files, import as t};
use stihia_shared::refusal::FileProblem;
use stihia_shared::text::Lang;

use super::entry::{Entry, Skip};
use super::excerpt;
use super::key::truth_of;
use super::lists::text_of;
use super::parsed::Parsed;
use super::{json_table, table};

#[derive(Deserialize)]
struct Trivia {
    question: String,
    correct_answer: Value,
    incorrect_answers: Vec<Value>,
}

#[derive(Deserialize)]
struct Razzia {
    question: String,
    answers: Vec<Value>,
    #[serde(default)]
    solutions: Vec<usize>,
    solution: Option<usize>,
}

/// GIFT can begin with a bracket too, but never with a quoted key or an object after it.
pub fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!((marks.next(), marks.next()), (Some('{'), Some('"')) | (Some('['), Some('{')))
}

pub fn read(text: &str, parsed: &mut Parsed) -> Result<(), FileProblem> {
    let file: Value = serde_json::from_str(text)
        .map_err(|it| FileProblem::BadJson { line: it.line(), column: it.column() })?;
    // As `quiz/get` replies it.
    let quiz = file.get("quiz").unwrap_or(&file);
    let listed = [&quiz["questions"], &quiz["results"], quiz].into_iter().find_map(Value::as_array);
    let title = ["title", "subject", "name", "название"].iter().find_map(|&it| quiz[it].as_str());
    parsed.quiz.title = title.unwrap_or_default().into();
    parsed.quiz.cover = Picture::deserialize(&quiz["cover"]).ok();

    let Some(listed) = listed.filter(|it| it.is_empty() || it.iter().any(is_known)) else {
        return table::read(vec![json_table::sheet(quiz)?], parsed);
    };
    parsed.has_title = title.is_some() && listed.iter().all(is_exported);
    for (item, number) in listed.iter().zip(1..) {
        parsed.take(number, &files::at_question(parsed.lang, number), |entry| {
            entry.question.text =
                item["text"].as_str().or(item["question"].as_str()).unwrap_or_default().into();
            if item.get("correct_answer").is_some() {
                fill_trivia(parse(item, entry.lang)?, entry);
            } else if item.get("question").is_some() {
                fill_razzia(item, entry)?;
            } else {
                entry.question = parse::<QuestionDraft>(item, entry.lang)?;
                entry.may_be_unfinished = is_exported(item);
                if !entry.may_be_unfinished {
                    drop_blank_answers(entry);
                }
            }
            Ok(())
        })?;
    }
    Ok(())
}

fn is_known(item: &Value) -> bool {
    let has = |key| item.get(key).is_some();
    let is_list = |key| item.get(key).is_none_or(Value::is_array);
    let names_key_otherwise = item
        .as_object()
        .into_iter()
        .flatten()
        .any(|(key, _)| key == "answer" || (key.starts_with("correct") && key != "correct"));
    let has_plain_options = ["options", "answers"].iter().all(|&key| !item[key][0].is_object());
    let is_ours = has("text")
        && is_list("correct")
        && is_list("options")
        && has_plain_options
        && !names_key_otherwise;
    is_ours || has("incorrect_answers") || has("solution") || has("solutions")
}

/// An export spells out every field that has a default, which someone writing by hand does not.
fn is_exported(item: &Value) -> bool {
    ["text", "options", "correct", "time_s", "points", "bonuses"]
        .iter()
        .all(|key| item.get(key).is_some())
}

fn drop_blank_answers(entry: &mut Entry) {
    let count = entry.question.listed().len();
    if entry.question.check_size().is_ok() {
        entry.question.drop_unused();
    }
    if entry.question.listed().len() < count {
        entry.change(t::blank_answers_dropped(entry.lang));
    }
}

fn parse<'a, T: Deserialize<'a>>(item: &'a Value, lang: Lang) -> Result<T, Skip> {
    serde_path_to_error::deserialize(item).map_err(|error| {
        match files::field_name(lang, &error.path().to_string()) {
            Some(field) => t::unreadable_field(lang, field.to_lowercase()),
            None => t::not_a_question(lang).into(),
        }
    })
}

fn fill_trivia(trivia: Trivia, entry: &mut Entry) {
    let decoded = |value: &Value| decode_html_entities(&text_of(value)).trim().to_owned();
    let (correct, wrong) = (
        decoded(&trivia.correct_answer),
        Vec::from_iter(trivia.incorrect_answers.iter().map(decoded)),
    );
    entry.question.text = decode_html_entities(&trivia.question).trim().into();
    match truth_of(&correct).filter(|_| wrong.len() == 1) {
        Some(truth) if ["true", "false"].contains(&correct.to_lowercase().as_str()) => {
            entry.set_true_or_false(truth)
        }
        _ => entry.set_mixed_options(correct, wrong),
    }
}

fn fill_razzia(item: &Value, entry: &mut Entry) -> Result<(), Skip> {
    let Razzia { question, answers, solutions, solution } = parse(item, entry.lang)?;
    entry.question.text = question.trim().into();
    entry.question.options = answers.iter().map(text_of).collect();
    entry.question.correct =
        if solutions.is_empty() { solution.into_iter().collect() } else { solutions };
    let time = text_of(&item["time"]);
    entry.question.time_s =
        entry.fit(files::time(entry.lang), &time, time.parse().ok(), (TIME_S, DEFAULT_TIME_S));
    let media = [&item["image"], &item["video"], &item["audio"], &item["media"]["url"]];
    for link in media.into_iter().filter_map(Value::as_str).filter(|link| !link.is_empty()) {
        entry.change(t::media_link(entry.lang, excerpt(link)));
    }
    Ok(())
}
