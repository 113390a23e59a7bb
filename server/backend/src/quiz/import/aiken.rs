//! Aiken: a question, labelled options, and a line that names the correct one.

use stihia_shared::quiz::text::files as t;
use stihia_shared::refusal::FileProblem;

use super::labels::{Labelling, split_label};
use super::parsed::{Entry, Parsed, Skip, excerpt};

const KEY_WORDS: [&str; 7] =
    ["answers", "answer", "ответы", "ответ", "correct answer", "верный ответ", "правильный ответ"];
const EXPLANATION_WORDS: [&str; 4] = ["explanation", "пояснение", "объяснение", "комментарий"];

#[derive(Default)]
struct Block<'a> {
    line: usize,
    text: Vec<&'a str>,
    /// From the first option on, as they were written.
    option_lines: Vec<&'a str>,
    key: Option<&'a str>,
    explanation: &'a str,
}

/// What follows one of these words and a colon or a dash.
fn after<'a>(words: &[&str], line: &'a str) -> Option<&'a str> {
    let (word, rest) = line.split_once([':', '-', '–', '—'])?;
    words.contains(&word.trim().to_lowercase().as_str()).then_some(rest.trim())
}

fn is_first_option(line: &str) -> bool {
    split_label(line).is_some_and(|(label, _)| Labelling::default().position(label) == Some(0))
}

/// How many questions of this form the text seems to have.
pub fn signs(text: &str) -> usize {
    let lines = || text.lines().map(str::trim);
    lines()
        .filter(|it| after(&KEY_WORDS, it).is_some())
        .count()
        .min(lines().filter(|it| is_first_option(it)).count())
}

pub fn read(text: &str, parsed: &mut Parsed) -> Result<(), FileProblem> {
    blocks(text).into_iter().try_for_each(|block| {
        parsed.take(block.line, &t::at_line(parsed.lang, block.line), |entry| fill(block, entry))
    })
}

fn blocks(text: &str) -> Vec<Block<'_>> {
    let lines = text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty());
    let (mut lines, mut blocks, mut previous) = (lines.peekable(), Vec::<Block>::new(), 0);
    while let Some((line, number)) = lines.next() {
        let (after_blank, options_follow) =
            (number > previous + 1, lines.peek().is_some_and(|it| is_first_option(it.0)));
        previous = number;
        // «1.» also numbers the first question.
        let begins_options = is_first_option(line)
            && (!line.starts_with('1') || lines.peek().is_some_and(|it| it.0.starts_with('2')));
        match (blocks.last_mut(), after(&KEY_WORDS, line), after(&EXPLANATION_WORDS, line)) {
            (Some(block), _, Some(explanation)) if block.explanation.is_empty() => {
                block.explanation = explanation
            }
            (Some(block @ Block { key: None, .. }), Some(key), _) => block.key = Some(key),
            // If options begin again, the earlier ones were statements in the question.
            (Some(block @ Block { key: None, .. }), ..) if begins_options => {
                block.text.append(&mut block.option_lines);
                block.option_lines.push(line);
            }
            (Some(block @ Block { key: None, .. }), ..)
                if block.option_lines.is_empty() && !after_blank =>
            {
                block.text.push(line)
            }
            (Some(block @ Block { key: None, .. }), ..)
                if !block.option_lines.is_empty()
                    && if split_label(line).is_some() {
                        !(after_blank && options_follow)
                    } else {
                        !after_blank && !options_follow
                    } =>
            {
                block.option_lines.push(line);
            }
            _ => blocks.push(Block { line: number, text: vec![line], ..Block::default() }),
        }
    }
    blocks
}

fn fill(block: Block, entry: &mut Entry) -> Result<(), Skip> {
    let lang = entry.lang;
    (entry.question.text, entry.question.explanation) =
        (block.text.join("\n"), block.explanation.into());
    let pieces = Vec::from_iter(block.option_lines.iter().flat_map(|line| options_on(line)));
    let labelling =
        Labelling::of(&Vec::from_iter(pieces.iter().filter_map(|it| Some(split_label(it)?.0))));
    let mut positions = Vec::new();
    for piece in pieces {
        match (split_label(piece), entry.question.options.last_mut()) {
            (None, Some(above)) => {
                *above += &format!(" {piece}");
                entry.change(t::line_joined(lang, excerpt(piece)));
            }
            (labelled, _) => {
                positions.push(labelled.and_then(|(label, _)| labelling.position(label)));
                entry.question.options.push(labelled.map_or(piece, |(_, text)| text).into());
            }
        }
    }
    if positions.is_empty() {
        return Err(t::no_options(lang).into());
    }
    let key = block.key.ok_or(t::no_answer_line(lang))?;
    let option_at = |position| positions.iter().position(|&it| it == Some(position));
    let spelt_out = split_label(key).and_then(|(label, text)| {
        option_at(labelling.position(label)?).filter(|&it| entry.question.options[it] == text)
    });
    let listed = || labelling.positions(key)?.into_iter().map(option_at).collect();
    entry.question.correct = spelt_out
        .map(|it| vec![it])
        .or_else(listed)
        .ok_or_else(|| t::unknown_key(lang, excerpt(key)))?;
    Ok(())
}

/// `A) one B) two` is two options.
fn options_on(line: &str) -> Vec<&str> {
    let position = |piece: &str| Labelling::default().position(split_label(piece)?.0);
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (at, _) in line.match_indices(' ') {
        let (current, rest) = (&line[start..at], &line[at + 1..]);
        let word = rest.split(' ').next().unwrap_or_default();
        let follows = || position(current).is_some_and(|it| position(word) == Some(it + 1));
        if word.ends_with(')')
            && !word.starts_with('(')
            && current.contains(' ')
            && !current.contains(" (")
            && follows()
        {
            pieces.push(current.trim());
            start = at + 1;
        }
    }
    pieces.push(&line[start..]);
    pieces
}
