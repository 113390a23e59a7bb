//! What each line of a text is, as far as the line itself tells.

use stihia_shared::refusal::FileProblem;

use super::suite;
use super::words::{
    Label, Part, exam_number, is_round_title, is_variant_title, label, leading_number,
    question_start,
};
use crate::quiz::import::labels::{Labelling, split_label};
use crate::quiz::import::lists::options_on;
use crate::quiz::import::markup::{Highlight, without_bold, without_italics};
use crate::quiz::import::mentions::mention;
use crate::quiz::import::parsed::{MAX_ROWS, TOO_MANY_ROWS};

/// Ten for each question that a file may have.
const MAX_LINES: usize = 10 * MAX_ROWS;
/// chgksuite begins each part of a question with a sign.
const SUITE_SIGNS: [(&str, Role); 12] = [
    ("?", Role::Start(None)),
    ("!", Role::Field(Part::Answer)),
    ("=", Role::Field(Part::Accepted)),
    ("!=", Role::Field(Part::Rejected)),
    ("/", Role::Field(Part::Comment)),
    ("^", Role::Field(Part::Source)),
    ("@", Role::Field(Part::Author)),
    ("###", Role::Title),
    ("##", Role::Round),
    ("#", Role::About),
    ("#EDITOR", Role::About),
    ("#DATE", Role::About),
];

#[derive(Clone, Default)]
pub struct Line {
    pub number: usize,
    pub text: String,
    pub highlight: Highlight,
    /// It is no remainder of a wrapped line.
    pub is_paragraph: bool,
}

impl Line {
    pub fn all_of(text: &str) -> Result<Vec<Self>, FileProblem> {
        let is_markdown = text.lines().any(|it| without_bold(it).0.len() < it.len());
        let line = |(text, number): (&str, usize)| {
            // A chat assistant folds an answer away.
            let unfolded = text
                .replace("<details>", "")
                .replace("</details>", "")
                .replace("<summary>", "")
                .replace("</summary>", ": ");
            let (plain, highlight) = without_bold(&unfolded);
            let plain = if is_markdown { without_italics(&plain, '*') } else { plain };
            Self { number, text: plain, highlight, is_paragraph: text.starts_with([' ', '\t']) }
        };
        let lines = text.lines().zip(1..).filter(|(text, _)| !text.trim().is_empty());
        Self::within_limit(lines.take(MAX_LINES + 1).map(line).collect())
    }

    pub fn within_limit(lines: Vec<Self>) -> Result<Vec<Self>, FileProblem> {
        if lines.len() > MAX_LINES { Err(TOO_MANY_ROWS) } else { Ok(lines) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Plain,
    Title,
    Round,
    About,
    /// `Вопрос 3:`, with its number if it has one.
    Start(Option<usize>),
    Field(Part),
    /// See [`Label::Answers`].
    Answers,
    /// A question or an option, with the sign after its number. A number alone has a space.
    Numbered(usize, char),
    Lettered(char),
    Bullet,
}

pub struct Tagged {
    pub number: usize,
    pub role: Role,
    pub whole: String,
    /// What follows its label, its number or its sign.
    pub rest: String,
    /// A plus or the like stands before it.
    pub is_marked: bool,
    pub highlight: Highlight,
    pub is_paragraph: bool,
    pub after_blank: bool,
    /// The first line of the list that it is an item of.
    pub run: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    Usual,
    Suite,
    MyTest,
    /// `В:` and `О:`, or `Q:` and `A:`.
    Initials,
}

fn dialect(lines: &[Line]) -> Dialect {
    let count = |signs: &[&str]| {
        lines.iter().filter(|it| signs.iter().any(|sign| it.text.starts_with(sign))).count()
    };
    let (hashes, pluses) = (count(&["#"]) - count(&["##"]), count(&["+"]));
    match () {
        () if count(&["? "]) > 0 && count(&["! "]) > 0 => Dialect::Suite,
        () if hashes > 0 && pluses > 0 && 4 * hashes > pluses => Dialect::MyTest,
        () if count(&["В:", "Q:"]) > 0 && count(&["О:", "A:"]) > 0 && count(&["Б:", "B:"]) == 0 => {
            Dialect::Initials
        }
        () => Dialect::Usual,
    }
}

pub fn tag(mut lines: Vec<Line>) -> Vec<Tagged> {
    let (dialect, mut tagged, mut previous) = (dialect(&lines), Vec::<Tagged>::new(), 0);
    if dialect == Dialect::Suite {
        suite::render(lines.iter_mut().map(|it| &mut it.text).collect());
    }
    let is_exam =
        lines.iter().filter_map(|it| exam_number(it.text.trim())).filter(|it| it.0 <= 2).count()
            > 1;
    for line in &lines {
        let text = line.text.replace(['\u{A0}', '\t'], " ");
        let pieces =
            if dialect == Dialect::Usual { pieces_of(text.trim()) } else { vec![text.trim()] };
        let is_alone = pieces.len() == 1;
        for (count, piece) in pieces.into_iter().enumerate().filter(|(_, it)| !is_rule(it)) {
            let numbered = exam_number(piece)
                .filter(|_| is_exam)
                .map(|(number, rest)| (Role::Start(Some(number)), rest.into(), false));
            let (role, rest, is_marked) = numbered.unwrap_or_else(|| read(piece, dialect));
            match tagged.last_mut() {
                // The ЧГК base puts a value on the line below its label.
                Some(last @ Tagged { role: Role::Round | Role::Title, .. })
                    if last.rest.is_empty() =>
                {
                    last.rest = piece.into()
                }
                _ => tagged.push(Tagged {
                    number: line.number,
                    role,
                    whole: piece.into(),
                    rest,
                    is_marked,
                    highlight: line.highlight.when(is_alone),
                    is_paragraph: line.is_paragraph || count > 0,
                    after_blank: count == 0 && line.number > previous + 1,
                    run: None,
                }),
            }
        }
        previous = line.number;
    }
    tagged
}

fn is_rule(line: &str) -> bool {
    line.is_empty()
        || (line.len() > 2 && line.trim_matches(['-', '=', '*', '_', '—', ' ']).is_empty())
}

/// A line can hold a whole question: `Lake? а) Ladoga б) Baikal. Ответ: б`.
fn pieces_of(line: &str) -> Vec<&str> {
    let (mut edges, mut from, first_option) = (vec![0], 0, line.find(") "));
    for (colon, _) in line.match_indices(':') {
        let start = std::mem::replace(&mut from, colon);
        let spaces = line[start..colon].rmatch_indices(' ').take(2).map(|(at, _)| start + at + 1);
        let begins_part = |&at: &usize| {
            matches!(label(&line[at..colon]), Some(Label::Part(_)))
                && line[at..].starts_with(char::is_uppercase)
                && (line[..at].trim_end().ends_with(['.', '?', '!'])
                    || first_option.is_some_and(|it| it < at))
        };
        let last = edges[edges.len() - 1];
        edges.extend(spaces.filter(|&at| at > last).filter(begins_part).last());
    }
    edges.push(line.len());
    let pieces = edges.windows(2).map(|it| line[it[0]..it[1]].trim());
    let is_value = |piece: &str| {
        piece
            .split_once(':')
            .and_then(|(words, _)| label(words))
            .is_some_and(|it| it != Label::Part(Part::Options))
    };
    pieces.flat_map(|it| if is_value(it) { vec![it] } else { options_on(it) }).collect()
}

/// Its role, the rest of it, and whether it is marked as right.
fn read(line: &str, dialect: Dialect) -> (Role, String, bool) {
    let (sign, after_sign) =
        line.split_once(' ').map_or((line, ""), |(sign, rest)| (sign, rest.trim()));
    let after_first = line.get(1..).unwrap_or_default().trim();
    let (role, rest) = match (dialect, sign) {
        (Dialect::Suite, "№" | "№№") => (Role::About, ""),
        (Dialect::Suite, _) => {
            let known = SUITE_SIGNS.iter().find(|(known, _)| *known == sign);
            let item = || listed(line).filter(|it| matches!(it.0, Role::Numbered(_, '.')));
            known.map(|&(_, role)| (role, after_sign)).or_else(item).unwrap_or((Role::Plain, line))
        }
        (Dialect::MyTest, "@") => return (Role::Plain, mention(after_sign), false),
        (Dialect::MyTest, _) if line.starts_with('#') => (Role::Start(None), after_first),
        (Dialect::MyTest, _) if line.starts_with(['+', '-']) => {
            return (Role::Bullet, after_first.into(), line.starts_with('+'));
        }
        (Dialect::MyTest, _) => (Role::Plain, line),
        (Dialect::Initials, "В:" | "Q:") => (Role::Start(None), after_sign),
        (Dialect::Initials, "О:" | "A:") => (Role::Field(Part::Answer), after_sign),
        // Markdown's headings.
        (_, "#" | "##" | "###" | "####") => match usual(after_sign) {
            (Role::Plain, ..) if after_sign.ends_with('?') => (Role::Start(None), after_sign),
            (Role::Plain, ..) if sign == "#" => (Role::Title, after_sign),
            (Role::Plain, ..) => (Role::Round, after_sign),
            (role, rest, _) => (role, rest),
        },
        _ => {
            let (role, rest, is_marked) = usual(line);
            return (role, rest.into(), is_marked);
        }
    };
    (role, rest.into(), false)
}

fn usual(line: &str) -> (Role, &str, bool) {
    if is_round_title(line) || is_variant_title(line) {
        return (Role::Round, line, false);
    }
    // In a chat, a post puts an emoji before «Вопрос 1».
    let after_emoji = line.trim_start_matches(|it: char| it >= '\u{2600}' && !it.is_alphanumeric());
    let numbered = || question_start(after_emoji.trim_start()).filter(|it| it.0.is_some());
    if let Some((number, rest)) = question_start(line).or_else(numbered) {
        return (Role::Start(number), rest, false);
    }
    if let Some((role, rest)) = labelled(line) {
        return (role, rest, false);
    }
    let bare = line.trim_start_matches([
        '+', '*', '=', '✅', '✓', '✔', '\u{FE0F}', '-', '–', '—', '•', '·', ' ',
    ]);
    let sign = line[..line.len() - bare.len()].trim_end();
    let is_marked = !sign.trim_matches(['-', '–', '—', '•', '·', ' ']).is_empty();
    let is_bullet = !sign.is_empty()
        && !bare.is_empty()
        && (line[sign.len()..].starts_with(' ') || bare.starts_with(char::is_alphabetic));
    match listed(bare) {
        Some((Role::Numbered(_, ' '), _)) | None if is_bullet => {
            // The minus of «- -5» is the option's own.
            (
                Role::Bullet,
                line.split_once(' ')
                    .filter(|(it, _)| it.chars().count() == 1)
                    .map_or(bare, |(_, it)| it.trim()),
                is_marked,
            )
        }
        Some((Role::Numbered(_, ' '), _)) if !sign.is_empty() => (Role::Plain, line, false),
        Some((role, rest)) => (role, rest, is_marked),
        None => (Role::Plain, line, false),
    }
}

/// `Ответ: …`. Answers are also given after a dash or a full stop, and a key's heading has no sign.
fn labelled(line: &str) -> Option<(Role, &str)> {
    let after = |signs: &[char]| {
        line.split_once(signs).and_then(|(words, rest)| Some((label(words)?, rest.trim())))
    };
    let loosely = || after(&['-', '–', '—', '.']).or(label(line).map(|it| (it, "")));
    let is_safe = |(label, rest): &(Label, &str)| match label {
        Label::Part(Part::Answer) => {
            line.to_lowercase().contains("ответ") && !rest.is_empty() || line.starts_with("Answer")
        }
        Label::Answers => !line.to_lowercase().starts_with("key"),
        Label::Part(Part::Options) => rest.is_empty(),
        _ => false,
    };
    let (label, rest) = after(&[':']).or_else(|| loosely().filter(is_safe))?;
    // The stars of `*Факт:*` close after the colon.
    let rest = rest
        .strip_prefix("* ")
        .filter(|_| line.split(':').next().is_some_and(|it| it.contains('*')))
        .unwrap_or(rest);
    let role = match label {
        Label::Part(part) => Role::Field(part),
        Label::Answers => Role::Answers,
        Label::Round => Role::Round,
        Label::Title => Role::Title,
        Label::About => Role::About,
    };
    Some((role, rest))
}

/// `12. …`, `б) …` or `B: …`.
fn listed(line: &str) -> Option<(Role, &str)> {
    if let Some((number, rest)) = leading_number(line.trim_start_matches(['№', ' ']))
        .filter(|it| it.0 < 1_000 || it.1.starts_with(')'))
    {
        let Some(sign) = rest.chars().next() else {
            return Some((Role::Numbered(number, ' '), ""));
        };
        let is_decimal = sign == '.' && rest[1..].starts_with(|c: char| c.is_ascii_digit());
        return (".)".contains(sign) && !is_decimal)
            .then(|| (Role::Numbered(number, sign), rest[1..].trim_start_matches(')').trim()));
    }
    let by_colon =
        || line.split_once(": ").filter(|(it, _)| Labelling::default().position(it).is_some());
    let (label, rest) = split_label(line).or_else(by_colon)?;
    Some((
        label.chars().next().map(|it| {
            if it.is_ascii_digit() {
                Role::Numbered(label.parse().unwrap_or(0), ')')
            } else {
                Role::Lettered(it)
            }
        })?,
        rest,
    ))
}
