//! Several options in one cell or on one line, and the marks that people put on the right ones.

use serde_json::Value;

use super::labels::{Labelling, split_label};

const MARKS_BEFORE: [&str; 7] = ["(+)", "[x]", "✅", "✔️", "✔", "✓", "*"];
const MARKS_AFTER: [&str; 18] = [
    " - правильный ответ",
    " — правильный ответ",
    " - верно",
    " — верно",
    "(+)",
    " +",
    "✅",
    "✔️",
    "✔",
    "✓",
    "(верно)",
    "(верный)",
    "(верный ответ)",
    "(правильно)",
    "(правильный)",
    "(правильный ответ)",
    "(correct)",
    "*",
];
/// The likelier to be meant as one, the earlier.
const SEPARATORS: [&str; 7] = ["\n", "|", ";", "\t", ", ", ",", " / "];

/// The option without its mark, if it has one. `+5`, `C++` and `*a*` have none.
pub fn unmarked(option: &str) -> Option<&str> {
    let option = option.trim();
    let after_plus =
        option.strip_prefix('+').filter(|it| !it.starts_with(|c: char| c.is_numeric()));
    let before = || MARKS_BEFORE.iter().find_map(|mark| option.strip_prefix(mark));
    let after = |mark: &&str| {
        let (rest, end) = option.split_at_checked(option.len().checked_sub(mark.len())?)?;
        (end.to_lowercase() == *mark).then_some(rest)
    };
    let rest = after_plus.or_else(before).or_else(|| MARKS_AFTER.iter().find_map(after))?.trim();
    (!rest.is_empty() && !rest.starts_with('*') && !rest.ends_with('*')).then_some(rest)
}

/// Takes the marks off, and returns where they were. Marks on every option say nothing.
pub fn take_marks(options: &mut [String]) -> Option<Vec<usize>> {
    let marked = Vec::from_iter((0..options.len()).filter(|&it| unmarked(&options[it]).is_some()));
    (1..options.iter().filter(|it| !it.is_empty()).count()).contains(&marked.len()).then_some(())?;
    for &at in &marked {
        options[at] = unmarked(&options[at])?.into();
    }
    options.iter_mut().for_each(|it| *it = it.trim_matches(['❌', ' ']).into());
    Some(marked)
}

/// Takes off `а)`, `б)` and so on, if all the options have them in order.
pub fn take_labels(options: &mut [String]) -> Option<Labelling> {
    let count = options.iter().rposition(|it| !it.is_empty())? + 1;
    let split =
        options[..count].iter().map(|it| split_label(it).filter(|(_, text)| !text.is_empty()));
    let (labels, texts): (Vec<_>, Vec<_>) = split.collect::<Option<_>>()?;
    let labelling = Labelling::of(&labels);
    let in_order = labels.iter().enumerate().all(|(at, it)| labelling.position(it) == Some(at));
    // «А. Блок» and «Б. Пастернак» are names.
    let may_be_initials = count < 3 && options[..count].iter().all(|it| !it.contains(')'));
    let texts = Vec::from_iter(texts.into_iter().map(String::from));
    (in_order && count > 1 && !may_be_initials).then(|| {
        options[..count].clone_from_slice(&texts);
        labelling
    })
}

/// The items, and whether only commas parted them, which an item can also hold.
pub fn split(cell: &str) -> (Vec<String>, bool) {
    let cell = cell.trim();
    let inner =
        cell.strip_prefix(['[', '{']).and_then(|it| it.strip_suffix([']', '}'])).unwrap_or(cell);
    if let Ok(values) = serde_json::from_str::<Vec<Value>>(cell) {
        return (values.iter().map(text_of).collect(), false);
    }
    if let Some(items) = quoted(inner).filter(|it| it.len() > 1 || inner != cell) {
        return (items, false);
    }
    let labelled = Vec::from_iter(inner.lines().flat_map(options_on));
    let separator = SEPARATORS.into_iter().find(|it| inner.contains(it));
    let (items, by_commas) = match separator {
        Some(sign) if labelled.len() < 2 => {
            (split_outside_quotes(inner, sign), sign.starts_with(','))
        }
        _ => (labelled, false),
    };
    let items = items.into_iter().map(|it| it.trim().trim_end_matches([';', ',']));
    (items.filter(|it| !it.is_empty()).map(String::from).collect(), by_commas)
}

/// «Казнить, нельзя помиловать» is one item.
fn split_outside_quotes<'a>(list: &'a str, sign: &str) -> Vec<&'a str> {
    let opened =
        |text: &str| text.matches('«').count() as isize - text.matches('»').count() as isize;
    let (mut items, mut start, mut end, mut depth) = (Vec::new(), 0, 0, 0);
    let is_balanced = opened(list) == 0;
    for piece in list.split(sign) {
        end += piece.len();
        depth += if is_balanced { opened(piece) } else { 0 };
        if depth <= 0 {
            items.push(&list[start..end]);
            start = end + sign.len();
        }
        end += sign.len();
    }
    items
}

/// `'one', "two"`, as Python prints a list.
fn quoted(list: &str) -> Option<Vec<String>> {
    let (mut items, mut rest) = (Vec::new(), list.trim().chars());
    while let Some(quote) = rest.find(|it| !it.is_whitespace() && !",;".contains(*it)) {
        let mut item = "'\"".contains(quote).then(String::new)?;
        loop {
            match rest.next()? {
                '\\' => item.push(rest.next()?),
                letter if letter == quote => break,
                letter => item.push(letter),
            }
        }
        items.push(item.trim().into());
    }
    Some(items)
}

/// Options in two columns go `а) в)` on one line and `б) г)` on the next.
fn is_in_next_column(last: &str, next: &str) -> bool {
    let [from, to] = [last, next].map(|it| Labelling::default().position(it));
    last.len() == next.len()
        && last.parse::<u8>().is_ok() == next.parse::<u8>().is_ok()
        && from.zip(to).is_some_and(|(from, to)| (from + 2..=from + 3).contains(&to))
}

/// `A) one B) two` is two options, and what stands before the first is a piece too.
pub fn options_on(line: &str) -> Vec<&str> {
    let mut starts: Vec<(usize, &str)> = Vec::new();
    let mut at = 0;
    for word in line.split_inclusive(char::is_whitespace) {
        let bare = word.trim_start_matches(['+', '*']);
        let label = bare.split_once(')').map(|(label, _)| label).filter(|it| !it.starts_with('('));
        if let Some(label) = label.filter(|it| Labelling::default().position(it).is_some()) {
            let is_first = Labelling::default().position(label) == Some(0) && label != "1";
            match starts.last() {
                Some((_, last))
                    if Labelling::follows(last, label)
                        || (starts[0].0 == 0 && is_in_next_column(last, label)) =>
                {
                    starts.push((at, label))
                }
                _ if at == 0 || (is_first && starts.len() < 2) => starts = vec![(at, label)],
                _ => {}
            }
        }
        at += word.len();
    }
    // «(см. пункт 2)» closes a bracket.
    if starts.len() < 2 || line.matches(')').count() < line.matches('(').count() + starts.len() {
        return vec![line];
    }
    let edges =
        Vec::from_iter([0].into_iter().chain(starts.iter().map(|it| it.0)).chain([line.len()]));
    edges.windows(2).map(|it| line[it[0]..it[1]].trim()).filter(|it| !it.is_empty()).collect()
}

/// An option may be written as a bare number.
pub fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().into(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}
