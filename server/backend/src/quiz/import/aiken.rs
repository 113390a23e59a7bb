//! Aiken: a question, lettered options, and a line that names the correct letter.

use stihia_shared::quiz::text::files as t;
use stihia_shared::refusal::FileProblem;

use super::harvest::{Harvest, excerpt};
use super::key::{labels, letter_index};

const KEY_WORDS: [&str; 5] =
    ["answer", "ответ", "correct answer", "верный ответ", "правильный ответ"];

#[derive(Default)]
struct Block<'a> {
    line: usize,
    text: Vec<&'a str>,
    options: Vec<(String, String)>,
}

fn key_of(line: &str) -> Option<&str> {
    let (word, key) = line.split_once(':')?;
    KEY_WORDS.contains(&word.trim().to_lowercase().as_str()).then_some(key.trim())
}

fn option_of(line: &str) -> Option<(String, String)> {
    let (letter, text) = line.split_once([')', '.'])?;
    let letter = letter.trim_start_matches('(');
    let lettered = letter.chars().count() == 1 && letter.chars().all(char::is_alphabetic);
    lettered.then(|| (letter.to_uppercase(), text.trim().into()))
}

pub fn is_aiken(text: &str) -> bool {
    text.lines().any(|line| key_of(line).is_some())
        && text.lines().any(|it| option_of(it.trim()).is_some())
}

pub fn read(text: &str, harvest: &mut Harvest) -> Result<(), FileProblem> {
    let lines = text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty());
    let opens_options =
        |line: &str| option_of(line).is_some_and(|(it, _)| letter_index(&it) == Some(0));
    let (mut lines, mut block) = (lines.peekable(), Block::default());
    while let Some((line, number)) = lines.next() {
        let options_follow = lines.peek().is_some_and(|(next, _)| opens_options(next));
        if options_follow && !block.options.is_empty() && key_of(line).is_none() {
            take(std::mem::take(&mut block), None, harvest)?;
        }
        if block.text.is_empty() {
            block.line = number;
        }
        match (key_of(line), option_of(line), block.options.last_mut()) {
            (Some(key), ..) => take(std::mem::take(&mut block), Some(key), harvest)?,
            (_, Some(option), Some(_)) => block.options.push(option),
            // A question can begin like an option: «А. С. Пушкин родился…».
            (_, Some(option), None) if !block.text.is_empty() && !options_follow => {
                block.options.push(option)
            }
            (.., Some((_, wrapped))) => *wrapped += &format!(" {line}"),
            (.., None) => block.text.push(line),
        }
    }
    if block.text.is_empty() { Ok(()) } else { take(block, None, harvest) }
}

/// Cyrillic capitals as the Latin ones that they look like.
fn as_latin(letter: &str) -> String {
    letter.replace('А', "A").replace('В', "B").replace('С', "C").replace('Е', "E")
}

fn take(block: Block, key: Option<&str>, harvest: &mut Harvest) -> Result<(), FileProblem> {
    let (lang, (letters, options)): (_, (Vec<_>, Vec<_>)) =
        (harvest.lang, block.options.into_iter().unzip());
    harvest.take(block.line, &t::at_line(lang, block.line), |entry| {
        (entry.question.text, entry.question.options) = (block.text.join("\n"), options);
        let key = key.ok_or(t::no_answer_line(lang))?;
        let find = |label: &str| {
            let label = label.to_uppercase();
            let same = letters.iter().position(|letter| *letter == label);
            same.or_else(|| letters.iter().position(|letter| as_latin(letter) == as_latin(&label)))
        };
        let correct = labels(key).into_iter().map(find).collect::<Option<_>>();
        entry.question.correct = correct.ok_or_else(|| t::unknown_key(lang, excerpt(key)))?;
        Ok(())
    })
}
