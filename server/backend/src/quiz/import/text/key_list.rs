//! The key at the end of a test or of a round: `Ответы: 1-б, 2-а`, or an answer on each line.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::lines::{Line, Role, Tagged};
use super::runs::Lead;
use super::words::{leading_number, round_name};
use crate::quiz::import::labels::Labelling;

const SIGNS: [char; 7] = ['-', '–', '—', '.', ')', ':', '='];

pub struct KeyList {
    /// One for each question that was waiting.
    pub keys: Vec<Option<String>>,
    pub unclaimed: String,
    /// The questions are misnumbered, and the key has an answer for each.
    pub is_by_order: bool,
    /// With its heading.
    pub line_count: usize,
}

fn is_labels(text: &str) -> bool {
    Labelling::default().positions(text).is_some()
}

/// The number that `text` begins with, and where its answer begins.
fn entry_at(text: &str, begins_line: bool) -> Option<(usize, &str)> {
    let (number, rest) = leading_number(text)?;
    let letter = rest.trim_start().split([' ', ',', ';', '.']).next().unwrap_or_default();
    match rest.trim_start().strip_prefix(SIGNS) {
        Some(answer) => Some((number, answer.trim_start_matches(SIGNS).trim_start())),
        None if begins_line && rest.starts_with(' ') => Some((number, rest.trim_start())),
        None => (letter.starts_with(char::is_alphabetic)
            && letter.len() < 12
            && Labelling::default().run_together(letter, 0).is_some()
            || letter.starts_with(char::is_alphabetic) && is_labels(letter))
        .then(|| (number, rest.trim_start())),
    }
}

/// The entries on one line. Inside an answer in words, only the next number begins another.
fn entries_on(line: &str) -> Vec<(usize, String)> {
    let mut entries: Vec<(usize, String)> = Vec::new();
    let mut rest = line;
    while !rest.is_empty() {
        let may_begin = |&(number, answer): &(usize, &str)| match entries.last() {
            Some((last, so_far)) => {
                !so_far.trim().is_empty()
                    && !answer.is_empty()
                    && (number == last + 1 || (so_far.len() < 40 && is_labels(so_far)))
            }
            None => true,
        };
        if let Some((number, answer)) = entry_at(rest, entries.is_empty()).filter(may_begin) {
            entries.push((number, String::new()));
            rest = answer;
        }
        let word = rest.split_inclusive([' ', ',', ';']).next().unwrap_or_default();
        let Some((_, answer)) = entries.last_mut() else { break };
        *answer += word;
        rest = &rest[word.len()..];
    }
    entries
}

/// A pasted table has the numbers on one line and their letters on the next. They become one line.
pub fn join_rows(lines: &mut Vec<Line>) {
    let words = |text: &str| Vec::from_iter(text.split_whitespace().map(String::from));
    lines.dedup_by(|below, above| {
        let mut numbers =
            above.text.split_whitespace().rev().map_while(|it| it.parse::<u16>().ok());
        let (Some(last), count) = (numbers.next(), 1 + numbers.count()) else { return false };
        let (numbers, keys) = (words(&above.text), words(&below.text));
        // Each row may begin with its name, such as «№» or «Ответ».
        let [Some(numbers), Some(keys)] = [&numbers, &keys].map(|it| {
            it.len().checked_sub(count).filter(|&name| name <= 2).map(|name| &it[name..])
        }) else {
            return false;
        };
        let is_key = count > 1
            && numbers[0].parse() == Ok(usize::from(last) + 1 - count.min(last.into()))
            && keys.iter().all(|it| it.starts_with(char::is_alphabetic) && is_labels(it));
        if is_key {
            let entries = numbers.iter().zip(keys).map(|(number, key)| format!("{number}-{key}"));
            above.text = Vec::from_iter(entries).join(", ");
        }
        is_key
    });
}

/// A key with no heading: `1 б`, or `1-б, 2-а`.
pub fn begins_bare(line: &Tagged) -> bool {
    line.after_blank
        && line.whole.starts_with('1')
        && matches!(&entries_on(&line.whole)[..], [(1, key), ..] if key.starts_with(char::is_alphabetic) && is_labels(key))
}

/// `waiting` has each question's round and number. `None` if what `lines` begin with is no key to them.
pub fn read(
    lines: &[Tagged],
    leads: &[Option<Lead>],
    waiting: &[(&str, usize)],
) -> Option<KeyList> {
    let numbers = Vec::from_iter(waiting.iter().map(|it| it.1));
    let first = if lines[0].role == Role::Answers { &lines[0].rest } else { &lines[0].whole };
    let (mut entries, mut unnumbered, mut line_count) =
        (entries_on(first), vec![first.as_str()], 1);
    // The rounds that the key names, each with its first entry.
    let mut rounds = BTreeMap::from([(0, String::new())]);
    for (line, lead) in lines.iter().zip(leads).skip(1) {
        let found = match line.role {
            _ if entries.len() >= numbers.len()
                && (line.after_blank || line.role == Role::Round || lead.is_some()) =>
            {
                break;
            }
            _ if *lead == Some(Lead::ToAnswer) || (lead.is_some() && line.rest.ends_with('?')) => {
                break;
            }
            Role::Answers | Role::Field(_) | Role::Title => break,
            Role::Round => {
                rounds.insert(entries.len(), round_name(&line.rest));
                line.rest
                    .split_once(':')
                    .map(|(_, keys)| entries_on(keys.trim()))
                    .unwrap_or_default()
            }
            Role::Start(Some(number)) => vec![(number, line.rest.clone())],
            Role::Numbered(number, ')') => entries_on(&format!("{number}) {}", line.rest)),
            _ => entries_on(line.whole.trim_start_matches(['-', '*', '•', ' '])),
        };
        match entries.last_mut() {
            _ if line.role == Role::Round || !found.is_empty() => entries.extend(found),
            Some((_, answer)) if is_labels(answer) => break,
            Some((_, answer)) => answer.extend([" ", &line.whole]),
            None => unnumbered.push(&line.whole),
        }
        line_count += 1;
    }
    if entries.is_empty() {
        let keys = Vec::from_iter(
            unnumbered.iter().flat_map(|it| it.split([',', ';', ' '])).filter(|it| !it.is_empty()),
        );
        let keys = if keys.iter().all(|it| is_labels(it)) { keys } else { unnumbered[1..].into() };
        (keys.len() == numbers.len() && keys.len() > 1).then_some(())?;
        entries = numbers.iter().copied().zip(keys.into_iter().map(String::from)).collect();
    }
    let is_for_one = matches!((&numbers[..], &entries[..]), ([number], [(listed, key)]) if number == listed && key.starts_with(char::is_alphabetic) && is_labels(key));
    (is_for_one || (numbers.len() > 1 && entries.len() > 1)).then_some(())?;
    let is_by_order = entries.iter().map(|it| it.0).eq(1..=numbers.len())
        && (1..=numbers.len()).any(|it| numbers[it - 1] != it)
        && numbers.is_sorted();
    if is_by_order {
        entries.iter_mut().zip(&numbers).for_each(|(entry, &number)| entry.0 = number);
    }
    // Each round may number its questions anew. Where the key does not name them, they go in turn.
    let round_of = |entry: usize| rounds.range(..=entry).next_back().map_or("", |it| it.1.as_str());
    let known = BTreeSet::from_iter(waiting.iter().map(|it| it.0));
    let is_named =
        (0..entries.len()).all(|it| !round_of(it).is_empty() && known.contains(round_of(it)));
    let mut by_number = BTreeMap::<(&str, usize), VecDeque<String>>::new();
    for (entry, (number, key)) in entries.into_iter().enumerate() {
        let round = if is_named { round_of(entry) } else { "" };
        by_number
            .entry((round, number))
            .or_default()
            .push_back(key.trim().trim_end_matches([',', ';']).into());
    }
    let take = |&(round, number)| {
        by_number.get_mut(&(if is_named { round } else { "" }, number))?.pop_front()
    };
    let keys = waiting.iter().map(take).collect();
    let unclaimed = by_number
        .iter()
        .flat_map(|((_, number), keys)| keys.iter().map(move |key| format!("{number}-{key}")));
    Some(KeyList { keys, unclaimed: Vec::from_iter(unclaimed).join(", "), is_by_order, line_count })
}
