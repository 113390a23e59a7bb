//! Moodle XML. Its questions mean what GIFT's do.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use roxmltree::Node;
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::figure::read_figure;
use stihia_shared::quiz::text::{files, import as t};
use stihia_shared::refusal::FileProblem;

use super::attachments::Attachments;
use super::entry::{Entry, Skip};
use super::excerpt;
use super::gift::{fill_number, fill_options, fill_pairs};
use super::gift_syntax::Item;
use super::key::truth_of;
use super::markup::{html_to_text, tidy};
use super::parsed::Parsed;
use super::xml::{self, Find};

/// How a text names a file that stands beside it.
const OWN_FILE: &str = "@@PLUGINFILE@@";

/// A question's texts, with their files already set aside.
struct Texts {
    question: String,
    explanation: String,
    items: Vec<Item>,
}

pub fn read(xml: &str, parsed: &mut Parsed) -> Result<(), FileProblem> {
    let document = xml::parse(xml)?;
    let questions = Vec::from_iter(
        document.root_element().all("question").filter(|it| it.value("type") != Some("category")),
    );
    for (&question, number) in questions.iter().zip(1..) {
        let texts = Texts::of(question, &mut parsed.attachments);
        parsed.take(number, &files::at_question(parsed.lang, number), |entry| {
            fill(question, texts, entry)
        })?;
    }
    if questions.is_empty() { Err(FileProblem::UnknownForm) } else { Ok(()) }
}

fn text_of<'a>(node: Option<Node<'a, 'a>>, attachments: &mut Attachments) -> String {
    let Some(node) = node else { return String::new() };
    let mut text = node.words_at(&["text"]).to_owned();
    for file in node.all("file") {
        let bytes = BASE64_STANDARD.decode(file.words().replace(char::is_whitespace, ""));
        if let Some((name, bytes)) = file.value("name").zip(bytes.ok()) {
            // Two questions can each have their own picture of one name.
            let stored = attachments.add(name, bytes);
            text = text.replacen(OWN_FILE, stored.split('/').next().unwrap_or_default(), 1);
        }
    }
    match node.value("format") {
        Some("plain_text" | "markdown") => tidy(&text),
        _ => html_to_text(&text),
    }
}

impl Texts {
    fn of<'a>(question: Node<'a, 'a>, attachments: &mut Attachments) -> Self {
        let mut text = |node| text_of(node, attachments);
        let kind = question.value("type").unwrap_or_default();
        let (asked, explanation) =
            (text(question.at(&["questiontext"])), text(question.at(&["generalfeedback"])));
        let item = |node: Node<'a, 'a>| {
            let own = text(Some(node));
            let own = match (node.at(&["answer"]), node.at(&["tolerance"])) {
                (Some(pair), _) => format!("{own} -> {}", text(Some(pair))).trim().into(),
                (_, Some(margin)) if !margin.words().is_empty() => {
                    format!("{own}:{}", margin.words())
                }
                _ => own,
            };
            let percent = node.value("fraction").and_then(read_figure).unwrap_or_default();
            Item {
                equals: kind == "shortanswer",
                text: own,
                feedback: text(node.at(&["feedback"])),
                percent,
            }
        };
        Self {
            question: asked,
            explanation,
            items: question.all("answer").chain(question.all("subquestion")).map(item).collect(),
        }
    }
}

fn fill<'a>(question: Node<'a, 'a>, texts: Texts, entry: &mut Entry) -> Result<(), Skip> {
    (entry.question.text, entry.question.explanation) = (texts.question, texts.explanation);
    match question.value("type").unwrap_or_default() {
        "multichoice" | "multichoiceset" | "shortanswer" => fill_options(&texts.items, entry)?,
        "numerical" => fill_number(&texts.items, entry)?,
        "matching" | "match" => fill_pairs(&texts.items, entry),
        "truefalse" => {
            let truth =
                texts.items.iter().find(|it| it.is_full()).and_then(|it| truth_of(&it.text));
            entry.set_true_or_false(truth.ok_or(t::no_key(entry.lang))?);
        }
        "ordering" => {
            entry.set_kind(Kind::Order);
            entry.question.options = texts.items.into_iter().map(|it| it.text).collect();
        }
        "description" => entry.set_kind(Kind::Slide),
        "essay" => return Err(t::unjudged_kind(entry.lang, "essay")),
        other => return Err(t::unknown_kind(entry.lang, excerpt(other))),
    }
    Ok(())
}
