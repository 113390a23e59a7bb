//! Questions whose answers have no label, and stand at the end of the line.

use super::blocks::{Block, Piece};
use super::lines::{Role, Tagged};

/// How many lines of a riddle can follow its first.
const VERSE_LINES: usize = 8;

/// The text before the brackets that end it, and what they hold, which may have brackets too.
fn in_brackets(text: &str) -> Option<(&str, &str)> {
    let (open, mut depth) = (text.trim_end_matches('.').strip_suffix(')')?, 1);
    let (at, _) = open.rmatch_indices(['(', ')']).find(|&(_, sign)| {
        depth += if sign == ")" { 1 } else { -1 };
        depth == 0
    })?;
    Some((&open[..at], &open[at + 1..]))
}

/// The same, if the brackets are no part of a sentence.
pub fn after_sentence(line: &str) -> Option<(&str, &str)> {
    in_brackets(line)
        .filter(|(it, _)| it.is_empty() || it.trim_end().ends_with(['?', '.', '!', '…']))
}

/// `Question? (Answer)`, `Question? Answer` or `Question — answer`.
pub fn split(text: &str) -> Option<(&str, &str)> {
    let after_question = || text.rfind('?').map(|at| text.split_at(at + 1));
    let after_dash = || [" — ", " – ", " - ", " = "].iter().find_map(|it| text.rsplit_once(it));
    let (question, answer) = in_brackets(text).or_else(after_question).or_else(after_dash)?;
    let answer = answer.trim_start_matches([' ', '-', '–', '—', '=']);
    let answer = ["Ответ:", "ответ:", "Answer:"]
        .iter()
        .find_map(|it| answer.strip_prefix(it))
        .unwrap_or(answer);
    answer.contains(char::is_alphanumeric).then(|| (question.trim(), answer.trim()))
}

/// The last line of a riddle in verse that begins at `first`.
fn end_of_verse(lines: &[Tagged], first: usize) -> Option<usize> {
    let is_answer = |line: &Tagged| line.whole.starts_with('(');
    let goes_on =
        |line: &&Tagged| (line.role == Role::Plain || is_answer(line)) && !line.after_blank;
    let mut rest = lines[first + 1..].iter().take(VERSE_LINES).take_while(goes_on);
    let last = first + 1 + rest.position(|it| after_sentence(&it.whole).is_some())?;
    // A title can stand right above a question.
    let stands_apart = lines[first].role != Role::Plain
        || (lines[first].after_blank && lines.get(last + 1).is_none_or(|it| it.after_blank));
    let has_other_answer = lines[first..last].iter().any(|it| split(&it.rest).is_some());
    let is_one = is_answer(&lines[last]) || (stands_apart && !has_other_answer);
    (is_one && in_brackets(&lines[first].whole).is_none()).then_some(last)
}

/// `None` unless most lines belong to such questions.
pub fn cut(lines: &[Tagged]) -> Option<Vec<Piece>> {
    let (mut pieces, mut answered, mut at) = (Vec::new(), 0, 0);
    while let Some(line) = lines.get(at) {
        let verse = end_of_verse(lines, at).filter(|_| line.role != Role::Round);
        let (has_answer, end) =
            (verse.is_some() || split(&line.rest).is_some(), verse.unwrap_or(at) + 1);
        pieces.push(match line.role {
            Role::Round => Piece::Round(line.rest.clone()),
            Role::Plain if !has_answer => Piece::Stray(at..end),
            Role::Lettered(_) => Piece::Question(Block::of_lines(at..end, None)),
            _ => Piece::Question(Block::of_lines(at..end, Some(at))),
        });
        answered += if has_answer { end - at } else { 0 };
        at = end;
    }
    (2 * answered > lines.len()).then_some(pieces)
}
