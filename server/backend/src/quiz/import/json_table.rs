//! JSON in a shape of someone's own, such as a chat assistant's, as a table whose header is its keys.

use serde_json::{Map, Value};
use stihia_shared::refusal::FileProblem;

use super::lists::text_of;
use super::table::{MAX_COLUMNS, Sheet};

const TITLE_KEYS: [&str; 5] = ["title", "name", "round", "название", "category"];
const QUESTION_KEYS: [&str; 4] = ["question", "text", "вопрос", "questiontext"];
const ROUND_HEADER: &str = "round";

type Object = Map<String, Value>;

fn is_question(object: &Object) -> bool {
    object.iter().any(|(key, value)| {
        value.is_string() && QUESTION_KEYS.contains(&&*key.to_lowercase().replace('_', ""))
    })
}

/// However deep they lie, each with the title of the round that holds it. serde_json bounds the depth.
fn gather<'a>(
    value: &'a Value,
    round: Option<&'a Value>,
    is_top: bool,
    found: &mut Vec<(Option<&'a Value>, &'a Object)>,
) {
    match value {
        Value::Object(object) if is_question(object) => found.push((round, object)),
        Value::Object(object) => {
            let title = TITLE_KEYS.iter().find_map(|&it| object.get(it)).filter(|_| !is_top);
            object.values().for_each(|it| gather(it, title.or(round), false, found));
        }
        Value::Array(items) => items.iter().for_each(|it| gather(it, round, false, found)),
        _ => {}
    }
}

/// An option that is an object has a text, and may say that it is the right one.
fn option(value: &Value) -> String {
    let Some(object) = value.as_object() else { return text_of(value) };
    let named =
        ["text", "option", "answer", "value", "текст"].iter().find_map(|&it| object.get(it));
    let text = named.or(object.values().find(|it| it.is_string())).map(text_of).unwrap_or_default();
    if object.values().any(|it| *it == Value::Bool(true)) { format!("(+) {text}") } else { text }
}

fn cell(value: &Value) -> String {
    let list: Vec<String> = match value {
        Value::Array(items) if items.len() == 1 => return option(&items[0]),
        Value::Array(items) => items.iter().map(option).collect(),
        Value::Object(options) => {
            options.iter().map(|(label, it)| format!("{label}) {}", option(it))).collect()
        }
        other => return text_of(other),
    };
    if list.is_empty() { String::new() } else { Value::from(list).to_string() }
}

pub fn sheet(quiz: &Value) -> Result<Sheet, FileProblem> {
    let (mut questions, mut sheet, mut keys) = (Vec::new(), Sheet::default(), Vec::<&str>::new());
    gather(quiz, None, true, &mut questions);
    for (row, (round, question)) in questions.into_iter().enumerate() {
        let own = question.iter().map(|(key, value)| (key.as_str(), value));
        for (key, value) in own.chain(round.map(|it| (ROUND_HEADER, it))) {
            let column = keys.iter().position(|&it| it == key).unwrap_or(keys.len());
            keys.extend((column == keys.len() && column < MAX_COLUMNS).then_some(key));
            sheet.put(row, column, &cell(value))?;
        }
    }
    sheet.rows.insert(0, keys.into_iter().map(String::from).collect());
    sheet.is_list = true;
    if super::table::has_header(&sheet) { Ok(sheet) } else { Err(FileProblem::UnknownForm) }
}
