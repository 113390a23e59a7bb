//! GIFT's marks and their escapes.

use stihia_shared::quiz::figure::{Decimal, read_figure};

use super::markup::{html_to_text, tidy};

const ESCAPED: &str = "~=#{}:\\";
const FORMATS: [&str; 4] = ["[html]", "[moodle]", "[plain]", "[markdown]"];

/// The questions, each with its first line's number, without comments and categories.
pub fn blocks(text: &str) -> Vec<(usize, String)> {
    let (mut blocks, mut ended, mut in_braces) = (Vec::<(usize, String)>::new(), true, false);
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        if line.starts_with("//") || line.to_uppercase().starts_with("$CATEGORY:") {
            continue;
        }
        let just_closed = blocks.last().is_some_and(|(_, block)| block.ends_with('}'));
        // People leave blank lines among the answers, and none before the next question.
        let continues = if in_braces {
            !ended || line.starts_with(['=', '~', '#', '}'])
        } else {
            let starts_question =
                line.starts_with("::") || (just_closed && Source::new(line).split("{").1.is_some());
            !ended && !starts_question
        };
        match blocks.last_mut() {
            _ if line.is_empty() => {}
            Some((_, block)) if continues => *block += &format!("\n{line}"),
            _ => {
                blocks.push((number, line.into()));
                in_braces = false;
            }
        }
        let braces = Source::new(line).marks().filter(|(_, mark)| "{}".contains(*mark));
        in_braces = braces.last().map_or(in_braces, |(_, mark)| mark == '{');
        ended = line.is_empty();
    }
    blocks
}

/// A stretch of a question, with its escapes still in it.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub raw: &'a str,
    html: bool,
}

/// One answer between the braces.
pub struct Item {
    /// Marked with `=`, or with nothing, rather than with `~`.
    pub equals: bool,
    pub text: String,
    pub feedback: String,
    pub percent: Decimal,
}

impl Item {
    pub fn is_full(&self) -> bool {
        self.percent >= Decimal::ONE_HUNDRED
    }

    pub fn is_partial(&self) -> bool {
        self.percent > Decimal::ZERO && !self.is_full()
    }
}

impl<'a> Source<'a> {
    pub fn new(raw: &'a str) -> Self {
        Self { raw, html: false }
    }

    /// Other text in the same format.
    pub fn with(self, raw: &str) -> Source<'_> {
        Source { raw, html: self.html }
    }

    /// The characters that no backslash has made plain, with their offsets.
    fn marks(self) -> impl Iterator<Item = (usize, char)> {
        let mut escaped = false;
        self.raw.char_indices().filter(move |&(_, c)| {
            let plain = escaped;
            escaped = !plain && c == '\\';
            !plain
        })
    }

    pub fn split(self, mark: &str) -> (Self, Option<Self>) {
        match self.marks().find(|&(at, _)| self.raw[at..].starts_with(mark)) {
            Some((at, _)) => {
                (self.with(&self.raw[..at]), Some(self.with(&self.raw[at + mark.len()..])))
            }
            None => (self, None),
        }
    }

    /// What is before the braces, in them and after them.
    pub fn braces(self) -> Option<(Self, Self, Self)> {
        let (before, rest) = self.split("{");
        let (inside, after) = rest?.split("}");
        Some((before, inside, after?))
    }

    /// The `::title::`, and the rest in the format that it names.
    pub fn titled(self) -> (String, Self) {
        match self.raw.strip_prefix("::").map(|rest| self.with(rest).split("::")) {
            Some((title, Some(rest))) => (title.text(), rest.formatted()),
            _ => (String::new(), self.formatted()),
        }
    }

    fn formatted(self) -> Self {
        let start = self.raw.trim_start();
        let named = FORMATS
            .iter()
            .find(|it| start.get(..it.len()).is_some_and(|head| head.eq_ignore_ascii_case(it)));
        named.map_or(self, |format| Self {
            raw: &start[format.len()..],
            html: *format == FORMATS[0],
        })
    }

    pub fn items(self) -> Vec<Item> {
        let starts =
            self.marks().filter(|&(at, mark)| at > 0 && "=~".contains(mark)).map(|(at, _)| at);
        let bounds = Vec::from_iter([0].into_iter().chain(starts).chain([self.raw.len()]));
        let pieces = bounds.windows(2).map(|pair| self.raw[pair[0]..pair[1]].trim());
        pieces.filter(|piece| !piece.is_empty()).map(|piece| self.item(piece)).collect()
    }

    fn item(self, piece: &str) -> Item {
        let equals = !piece.starts_with('~');
        let body = piece.strip_prefix(['=', '~']).unwrap_or(piece).trim_start();
        let weighted = body.strip_prefix('%').and_then(|rest| rest.split_once('%'));
        let weighted = weighted.and_then(|(weight, rest)| Some((read_figure(weight)?, rest)));
        let unweighted = if equals { Decimal::ONE_HUNDRED } else { Decimal::ZERO };
        let (percent, body) = weighted.unwrap_or((unweighted, body));
        let (text, feedback) = self.with(body).split("#");
        Item {
            equals,
            percent,
            text: text.text(),
            feedback: feedback.map(Source::text).unwrap_or_default(),
        }
    }

    /// As a reader would see it. A line break in the file is only a space.
    pub fn text(self) -> String {
        let Self { raw, html } = self.formatted();
        let (mut text, mut rest) = (String::new(), raw.chars().peekable());
        while let Some(c) = rest.next() {
            let escaped =
                rest.next_if(|&next| c == '\\' && (next == 'n' || ESCAPED.contains(next)));
            text.push(match (c, escaped) {
                (_, Some('n')) => '\n',
                ('\n', _) => ' ',
                _ => escaped.unwrap_or(c),
            });
        }
        if html { html_to_text(&text) } else { tidy(&text) }
    }
}
