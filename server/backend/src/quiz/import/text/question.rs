//! One block of a text, as a question.

use stihia_shared::quiz::content::{Kind, OPTION_COUNT};
use stihia_shared::quiz::text::import as t;
use stihia_shared::text::Lang;

use super::blocks::Block;
use super::in_line;
use super::lines::{Role, Tagged};
use super::words::Part;
use crate::quiz::import::entry::{Entry, Skip};
use crate::quiz::import::excerpt;
use crate::quiz::import::key::{Prefer, Slots, truth_of};
use crate::quiz::import::labels::Labelling;
use crate::quiz::import::markup::Highlight;
use crate::quiz::import::{lists, mentions};

/// A team has a minute for a question of «Что? Где? Когда?».
const PACK_TIME_S: i64 = 60;
/// A line at least this long may have been wrapped, and one over the second limit was not.
const WRAPPED_CHARS: std::ops::RangeInclusive<usize> = 30..=80;
const FOR_THE_HOST: [&str; 4] =
    ["[Ведущему", "[Чтецу", "[Примечание для ведущего", "[Комментарий ведущему"];

/// What the text as a whole is like.
#[derive(Clone, Copy)]
pub struct Habits {
    pub is_pack: bool,
    /// Most of its questions have options.
    pub is_test: bool,
    /// «Правда» is then no newspaper.
    pub has_falsehoods: bool,
    /// Most of its answers begin with yes or no.
    pub is_of_truths: bool,
    /// More of its keys can only be an option's text than can only be a position.
    pub keys_are_texts: bool,
    /// That of its keys.
    pub alphabet: Option<Lang>,
    pub answers_in_line: bool,
}

#[derive(Default)]
pub struct Assumed {
    /// The right option was known only by being bold or coloured.
    pub by_highlight: bool,
}

/// The `labelled` line gives what follows its label. Wrapped lines become one again.
fn joined(lines: &[Tagged], indexes: &[usize], labelled: Option<usize>) -> String {
    let (mut text, mut above) = (String::new(), "");
    for (at, line) in indexes.iter().map(|&at| (at, &lines[at])) {
        let own =
            if labelled == Some(at) || line.role == Role::Plain { &line.rest } else { &line.whole };
        let length = above.chars().count();
        let was_wrapped = WRAPPED_CHARS.contains(&length)
            || (length > *WRAPPED_CHARS.end() && own.starts_with(char::is_lowercase));
        let goes_on = was_wrapped
            && !line.is_paragraph
            && !line.after_blank
            && line.run.is_none()
            && !mentions::is_mentioned(own);
        text.extend([
            if text.is_empty() {
                ""
            } else if goes_on {
                " "
            } else {
                "\n"
            },
            own,
        ]);
        above = &line.whole;
    }
    text
}

#[derive(Default)]
struct Options {
    /// How many of the block's lines are the question's text.
    text_lines: usize,
    /// By their labels, so a letter that was missed out leaves a blank.
    texts: Vec<String>,
    labelling: Labelling,
    marked: Vec<usize>,
    highlights: Vec<(usize, Highlight)>,
    /// Lines that were joined to the option above them.
    wrapped: Vec<String>,
    /// Pictures that stand under the options.
    pictures: String,
}

impl Options {
    fn of(block: &Block, lines: &[Tagged]) -> Option<Self> {
        let asked = Vec::from_iter(block.asked.iter().map(|&at| &lines[at]));
        let Some(run) = block.run else { return Self::unlabelled(block, lines, &asked) };
        let text_lines = block.asked.iter().position(|&at| at == run)?;
        let letter = |line: &Tagged| {
            if let Role::Lettered(it) = line.role { Some(it.to_string()) } else { None }
        };
        let letters = Vec::from_iter(
            asked[text_lines..].iter().filter(|it| it.run.is_some()).filter_map(|it| letter(it)),
        );
        let labelling = Labelling::of(&Vec::from_iter(letters.iter().map(String::as_str)));
        let mut options = Self { text_lines, labelling, ..Self::default() };
        for line in &asked[text_lines..] {
            match options.texts.last_mut().filter(|_| line.run.is_none()) {
                Some(above) if mentions::split(&line.rest).0.is_empty() && !above.is_empty() => {
                    options.pictures += &line.rest
                }
                Some(above) => {
                    *above = format!("{above} {}", line.whole).trim().into();
                    options.wrapped.push(excerpt(&line.whole));
                }
                None => {
                    let place = letter(line).and_then(|it| labelling.position(&it)).unwrap_or(0);
                    options.texts.resize(options.texts.len().max(place), String::new());
                    options.add(line, &line.rest);
                }
            }
        }
        Some(options)
    }

    fn add(&mut self, line: &Tagged, text: &str) {
        self.marked.extend(line.is_marked.then_some(self.texts.len()));
        self.highlights.push((self.texts.len(), line.highlight));
        self.texts.push(text.into());
    }

    /// After «Варианты:», or on the lines under the one that asks.
    fn unlabelled(block: &Block, lines: &[Tagged], asked: &[&Tagged]) -> Option<Self> {
        let mut options = Self { text_lines: asked.len(), ..Self::default() };
        if let Some(listed) = block.field(Part::Options).next() {
            let texts = listed.iter().map(|&at| lines[at].rest.as_str());
            options.texts = lists::split(&Vec::from_iter(texts).join("\n")).0;
        } else {
            options.text_lines = asked.iter().rposition(|it| it.rest.ends_with(['?', ':']))? + 1;
            asked[options.text_lines..].iter().for_each(|line| options.add(line, &line.whole));
        }
        OPTION_COUNT.contains(&options.texts.len()).then_some(options)
    }

    /// A list is often punctuated as one sentence.
    fn tidy(&mut self) {
        let Some((last, others)) = self.texts.split_last_mut() else { return };
        if !others.is_empty() && others.iter().all(|it| it.ends_with([';', ','])) {
            others.iter_mut().for_each(|it| _ = it.pop());
            *last = last.trim_end_matches([';', ',', '.']).into();
        }
    }

    fn highlighted(&self) -> Option<Vec<usize>> {
        let strongest =
            Highlight::strongest(&Vec::from_iter(self.highlights.iter().map(|it| it.1)))?;
        Some(strongest.into_iter().map(|at| self.highlights[at].0).collect())
    }

    /// `None` if nothing says which is right. A star before every line is only a bullet.
    fn marked(&mut self, is_by_plus: bool) -> Option<(Vec<usize>, Assumed)> {
        let before = Some(self.marked.clone())
            .filter(|it| !it.is_empty() && (is_by_plus || it.len() < self.texts.len()));
        let marked = before
            .or_else(|| lists::take_marks(&mut self.texts))
            .map(|it| (it, Assumed::default()));
        marked.or_else(|| Some((self.highlighted()?, Assumed { by_highlight: true })))
    }
}

/// What the block gives as its answer, as it is written.
pub fn key_of(block: &Block, lines: &[Tagged], is_in_line: bool) -> String {
    let asked = is_in_line.then(|| joined(lines, &block.asked, block.labelled));
    let in_line = asked.as_deref().and_then(in_line::split).map(|(_, answer)| answer.into());
    let in_field = || {
        Vec::from_iter(block.field(Part::Answer).map(|it| joined(lines, it, it.first().copied())))
            .join("\n")
    };
    in_line.or(block.listed_key.clone()).unwrap_or_else(in_field)
}

/// See [`Slots::leaning`].
pub fn leaning(block: &Block, lines: &[Tagged], key: &str) -> isize {
    Options::of(block, lines)
        .map_or(0, |it| Slots { texts: &it.texts, labelling: it.labelling }.leaning(key))
}

/// «Нет» of «Нет, это миф».
pub fn first_clause(key: &str) -> &str {
    key.split([',', '.', '!', ':', ';', '(', '—', '–']).next().unwrap_or_default()
}

pub fn fill(
    block: &Block,
    lines: &[Tagged],
    habits: Habits,
    entry: &mut Entry,
) -> Result<Assumed, Skip> {
    let lang = entry.lang;
    let field = |part| {
        Vec::from_iter(block.field(part).map(|it| joined(lines, it, it.first().copied())))
            .join("\n")
    };
    set_text(&joined(lines, &block.asked, block.labelled), entry);
    entry.explain(&field(Part::Comment));
    let key = key_of(block, lines, habits.answers_in_line);
    if let Some((text, _)) = in_line::split(&entry.question.text).filter(|_| habits.answers_in_line)
    {
        entry.question.text = text.into();
    }
    let assumed = match fill_choice(block, lines, &key, habits, entry)? {
        Some(assumed) => assumed,
        None if key.is_empty() => return Err(t::no_answer_line(lang).into()),
        None => {
            let whole = key.trim_end_matches('.');
            let word = if habits.is_of_truths { first_clause(whole) } else { whole };
            match truth_of(word).filter(|_| {
                !habits.is_pack && (habits.has_falsehoods || word.to_lowercase() != "правда")
                    || habits.is_test
            }) {
                Some(truth) => {
                    entry.set_true_or_false(truth);
                    if whole[word.len()..].contains(char::is_alphanumeric) {
                        entry.explain(&key);
                    }
                }
                None => {
                    entry.set_open_answer(&key);
                    entry.accept(&field(Part::Accepted));
                    entry.set_typed_kind();
                }
            }
            Assumed::default()
        }
    };
    if habits.is_pack && !habits.is_test {
        entry.question.time_s = PACK_TIME_S;
    }
    let told = [
        (Part::Rejected, t::rejected(lang)),
        (Part::Source, t::source(lang)),
        (Part::Author, t::author(lang)),
    ];
    let accepted = (!entry.question.kind.is_typed()).then(|| (Part::Accepted, t::accepted(lang)));
    for (name, text) in accepted.into_iter().chain(told).map(|(part, name)| (name, field(part))) {
        entry.tell_host(&if text.is_empty() { text } else { format!("{name}: {text}") });
    }
    Ok(assumed)
}

/// At the square bracket that closes one which has been opened before.
fn split_at_closing(text: &str) -> Option<(&str, &str)> {
    let mut depth = 1;
    let (at, _) = text.match_indices(['[', ']']).find(|&(_, sign)| {
        depth += if sign == "[" { 1 } else { -1 };
        depth == 0
    })?;
    Some((&text[..at], text[at + 1..].trim_start_matches('.')))
}

/// What is meant for the host alone must not reach the players.
fn set_text(written: &str, entry: &mut Entry) {
    let mut text = written.replace("<раздатка>", "").replace("</раздатка>", "");
    entry.question.notes.clear();
    // On a screen, a handout needs no brackets.
    if let Some((before, (handout, after))) = text
        .split_once("[Раздаточный материал")
        .and_then(|(before, rest)| Some((before, split_at_closing(rest)?)))
    {
        text = format!("{before}Раздаточный материал{handout}\n{after}");
    }
    for opening in FOR_THE_HOST {
        if let Some((before, (aside, after))) = text
            .split_once(opening)
            .and_then(|(before, rest)| Some((before, split_at_closing(rest)?)))
        {
            entry.tell_host(&format!("{}{aside}", &opening[1..]));
            text = format!("{before}{}", after.trim_start_matches(' '));
        }
    }
    entry.question.text =
        Vec::from_iter(text.lines().map(str::trim).filter(|it| !it.is_empty())).join("\n");
}

/// `None` if the question is an open one, even if it lists something.
fn fill_choice(
    block: &Block,
    lines: &[Tagged],
    key: &str,
    habits: Habits,
    entry: &mut Entry,
) -> Result<Option<Assumed>, Skip> {
    let Some(mut options) = Options::of(block, lines) else { return Ok(None) };
    let first = block.run.map(|run| &lines[run]);
    let as_typed = options.texts.clone();
    let marked = options.marked(first.is_some_and(|it| it.whole.starts_with('+')));
    options.tidy();
    let slots =
        Slots { texts: &options.texts, labelling: options.labelling.for_key(key, habits.alphabet) };
    let (key, is_numbered) = (
        key.trim_end_matches(['.', ' ']),
        first.is_some_and(|it| matches!(it.role, Role::Numbered(..))),
    );
    let is_lettered = options.labelling.has_letters();
    let is_meant =
        slots.fits(key) && (is_lettered || !habits.is_pack || slots.by_text(key).is_some());
    // A key that misses is a mistake in a test, and an answer of its own in a pack.
    let must_fit = (habits.is_test && (is_lettered || block.has_options(lines)))
        || (is_lettered && options.labelling.positions(key).is_some());
    let (correct, assumed) = match marked {
        Some((marked, assumed)) if key.is_empty() => (Ok(slots.among_filled(marked)), assumed),
        marked if !key.is_empty() && (is_meant || must_fit) => {
            let is_counted = is_numbered && !habits.keys_are_texts;
            let named =
                slots.read(key, if is_counted { Prefer::Position } else { Prefer::Text }, entry);
            let marked = marked.filter(|it| !it.1.by_highlight).map(|it| slots.among_filled(it.0));
            // The star of «5*» was then no mark.
            if let (Some(marked), Ok(named)) = (marked, &named)
                && !marked.iter().all(|it| named.contains(it))
            {
                options.texts = as_typed;
                entry.change(t::key_over_mark(entry.lang, excerpt(key)));
            }
            (named, Assumed::default())
        }
        _ => return Ok(None),
    };
    let text = joined(lines, &block.asked[..options.text_lines], block.labelled);
    set_text(&format!("{text}\n{}", options.pictures), entry);
    options.wrapped.iter().for_each(|line| entry.change(t::line_joined(entry.lang, line)));
    options.texts.retain(|it| !it.is_empty());
    if options.texts.len() == 1 {
        entry.question.answers = options.texts;
        entry.set_typed_kind();
    } else {
        (entry.question.kind, entry.question.options, entry.question.correct) =
            (Kind::Choice, options.texts, correct?);
        if !key.is_empty() {
            entry.notice_order();
        }
    }
    Ok(Some(assumed))
}
