//! Finds the lists in a text, and which lines lead up to a list of options or to an answer.

use stihia_shared::quiz::content::OPTION_COUNT;

use super::lines::{Role, Tagged};
use super::words::Part;
use crate::quiz::import::labels::Labelling;
use crate::quiz::import::lists::unmarked;

/// How many lines of an item's own text can stand between it and the next.
const WRAPPED_OPTION_LINES: usize = 3;
const WRAPPED_PART_LINES: usize = 15;
const TITLE_CHARS: usize = 50;

fn letter_position(letter: char) -> Option<usize> {
    Labelling::default().position(&letter.to_string())
}

fn is_first(role: Role) -> bool {
    match role {
        Role::Numbered(number, sign) => number == 1 && sign != ' ',
        Role::Lettered(letter) => letter_position(letter) == Some(0),
        _ => false,
    }
}

/// Whether `next` is the item after `last`. A letter can be missed out by mistake.
fn follows(lines: &[Tagged], last: usize, next: usize) -> bool {
    match (lines[last].role, lines[next].role) {
        (Role::Bullet, Role::Bullet) => true,
        // A line with options of its own is a question.
        (Role::Numbered(number, sign), role) => {
            role == Role::Numbered(number + 1, sign)
                && lines
                    .get(next + 1)
                    .is_none_or(|it| !is_first(it.role) && it.role != Role::Bullet)
        }
        (Role::Lettered(letter), Role::Lettered(next_letter)) => {
            let is_like = lines[next].whole.contains(')') && lines[last].whole.contains(')');
            Labelling::follows(&letter.to_string(), &next_letter.to_string())
                || (is_like && letter_position(next_letter) > Some(0))
        }
        _ => false,
    }
}

/// Options in two columns come as `а) в) б) г)`.
fn put_in_order(lines: &mut [Tagged], first: usize) {
    let own = lines[first].role;
    let position = |line: &Tagged| match (own, line.role) {
        (Role::Lettered(_), Role::Lettered(letter)) => letter_position(letter),
        (Role::Numbered(_, ')'), Role::Numbered(number, ')')) => number.checked_sub(1),
        _ => None,
    };
    let mut seen = Vec::new();
    for at in lines[first..].iter().take(*OPTION_COUNT.end()).map_while(position) {
        if seen.contains(&at) {
            break;
        }
        seen.push(at);
    }
    if (0..seen.len()).all(|it| seen.contains(&it)) {
        lines[first..first + seen.len()].sort_by_key(position);
    }
}

/// A short line over a list of questions that starts from 1 names a round, if there are several.
pub fn find_round_titles(lines: &mut [Tagged]) {
    let leads = leads(lines);
    let is_title = |&at: &usize| {
        let (line, next) = (&lines[at], &lines[at + 1]);
        let is_name = line.role == Role::Plain
            && line.rest.chars().count() <= TITLE_CHARS
            && line.rest.starts_with(char::is_uppercase)
            && line.rest.ends_with(char::is_alphanumeric);
        let stands_apart = at == 0 || line.after_blank || lines[at - 1].role == Role::Answers;
        is_name
            && stands_apart
            && leads[at].is_none()
            && matches!(next.role, Role::Numbered(1, '.' | ')') | Role::Start(Some(1)))
    };
    let titles = Vec::from_iter((0..lines.len().saturating_sub(1)).filter(is_title));
    if titles.len() > 1 && lines.iter().all(|it| it.role != Role::Round) {
        titles.into_iter().for_each(|at| lines[at].role = Role::Round);
    }
}

/// Gives each item of a list its `run`.
pub fn find(lines: &mut [Tagged]) {
    for first in 0..lines.len() {
        let role = lines[first].role;
        if lines[first].run.is_some() || !(is_first(role) || role == Role::Bullet) {
            continue;
        }
        put_in_order(lines, first);
        let wrapped = if matches!(role, Role::Numbered(..)) {
            WRAPPED_PART_LINES
        } else {
            WRAPPED_OPTION_LINES
        };
        let mut last = first;
        loop {
            // «В. Ленин» and a lone dash begin sentences too.
            let is_text = |at: usize| match lines[at].role {
                Role::Plain => {
                    role != Role::Bullet
                        || !(lines[at].after_blank || lines[at].whole.ends_with(['?', ':']))
                }
                Role::Lettered(letter) => {
                    !follows(lines, last, at) && letter_position(letter) != Some(0)
                }
                _ => false,
            };
            let next = (last + 1..lines.len()).take(wrapped + 1).find(|&at| !is_text(at));
            let Some(next) = next.filter(|&next| follows(lines, last, next)) else { break };
            (lines[last].run, lines[next].run, last) = (Some(first), Some(first), next);
        }
        // MyTestX gives a typed answer as one option.
        if lines[first].is_marked && role == Role::Bullet {
            lines[first].run = Some(first);
        }
    }
}

/// The items of the list that begins at `first`.
pub fn items(lines: &[Tagged], first: usize) -> impl Iterator<Item = &Tagged> {
    let within = move |it: &&Tagged| {
        it.run == Some(first)
            || (it.run.is_none() && matches!(it.role, Role::Plain | Role::Lettered(_)))
    };
    lines[first..].iter().take_while(within).filter(|it| it.run.is_some())
}

pub fn has_mark(line: &Tagged) -> bool {
    line.is_marked || unmarked(&line.rest).is_some()
}

/// Numbers also list sources, the parts of a blitz, and questions.
pub fn begins_options(lines: &[Tagged], at: usize) -> bool {
    let is_asked = || {
        let (count, asking) = items(lines, at).fold((0, 0), |(count, asking), it| {
            (count + 1, asking + usize::from(it.rest.contains('?')))
        });
        at > 0 && lines[at - 1].rest.ends_with(['?', ':']) && 2 * asking < count
    };
    lines[at].run == Some(at)
        && (!matches!(lines[at].role, Role::Numbered(..))
            || items(lines, at).any(has_mark)
            || is_asked())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lead {
    ToOptions,
    ToAnswer,
}

/// For each line, what its paragraph leads up to. Such a paragraph is a question, numbered or not.
pub fn leads(lines: &[Tagged]) -> Vec<Option<Lead>> {
    let mut leads = vec![None; lines.len()];
    for at in (0..lines.len().saturating_sub(1)).rev() {
        let next = &lines[at + 1];
        leads[at] = match next.role {
            _ if begins_options(lines, at + 1) => Some(Lead::ToOptions),
            Role::Field(Part::Options) => Some(Lead::ToOptions),
            Role::Field(Part::Answer) => Some(Lead::ToAnswer),
            _ if next.run.is_some() => leads[at + 1],
            Role::Plain | Role::Lettered(_) | Role::Bullet
                if !next.after_blank || lines[at].run.is_some() =>
            {
                leads[at + 1]
            }
            _ => None,
        };
    }
    leads
}
