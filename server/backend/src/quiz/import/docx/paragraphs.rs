//! A Word paragraph as it looks: with its automatic number, its pictures and its raised letters.

use std::collections::HashMap;

use roxmltree::Node;

use super::numbering::Numbering;
use crate::quiz::import::lists::options_on;
use crate::quiz::import::markup::{Highlight, Script};
use crate::quiz::import::mentions::mention;
use crate::quiz::import::text::Line;
use crate::quiz::import::xml::Find;

pub struct Paragraphs<'a> {
    /// The paths of pictures by their ids.
    targets: HashMap<&'a str, &'a str>,
    numbering: Numbering<'a>,
    /// Every line so far, the blank ones too.
    written: Vec<String>,
}

/// One line's text, and the highlight of each of its letters by where it stands.
#[derive(Default)]
struct Written {
    text: String,
    letters: Vec<(usize, Highlight)>,
}

impl Written {
    /// That of most letters in a part of the text. One that only its first letter has is slight.
    fn highlight(&self, part: &str) -> Highlight {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        let [from, to] =
            [start, start + part.len()].map(|edge| self.letters.partition_point(|it| it.0 < edge));
        let mut highlights = Vec::from_iter(self.letters[from..to].iter().map(|it| it.1));
        let of_label = highlights.first().map_or(Highlight::None, |&it| it.min(Highlight::Slight));
        highlights.sort_unstable();
        highlights.get(highlights.len() / 2).map_or(of_label, |&it| it.max(of_label))
    }

    /// Options on one line become lines of their own if one of them stands out.
    fn parts(&self) -> Vec<(&str, Highlight)> {
        let parts =
            Vec::from_iter(options_on(&self.text).into_iter().map(|it| (it, self.highlight(it))));
        match parts.iter().any(|it| it.1 != parts[0].1) {
            true => parts,
            false => vec![(&self.text, self.highlight(&self.text))],
        }
    }
}

/// A text box, whose text comes with the paragraph that holds it.
pub fn is_in_shape(paragraph: Node) -> bool {
    paragraph.ancestors().any(|it| it.tag_name().name() == "txbxContent")
}

fn is_on<'a>(run: Node<'a, 'a>, name: &'a str) -> bool {
    let value = run.at(&["rPr", name]).map(|it| it.value("val").unwrap_or("1"));
    value.is_some_and(|it| !["0", "false", "none", "auto", "white"].contains(&it))
}

fn highlight<'a>(run: Node<'a, 'a>) -> Highlight {
    let setting = |name, attribute| run.at(&["rPr", name]).and_then(|it| it.value(attribute));
    let colour = |name, attribute| {
        let [_, red, green, blue] =
            u32::from_str_radix(setting(name, attribute)?, 16).ok()?.to_be_bytes();
        Some(Highlight::of_colour([red, green, blue]))
    };
    let is_strong = ["b", "u", "highlight"].into_iter().any(|it| is_on(run, it))
        || setting("rStyle", "val") == Some("Strong");
    let marked = Highlight::Strong.when(is_strong).max(Highlight::Slight.when(is_on(run, "i")));
    let marked = marked.max(Highlight::Green.when(setting("highlight", "val") == Some("green")));
    colour("color", "val").max(colour("shd", "fill")).unwrap_or_default().max(marked)
}

impl<'a> Paragraphs<'a> {
    pub fn new(relations: Node<'a, 'a>, numbering: Node<'a, 'a>, styles: Node<'a, 'a>) -> Self {
        let targets =
            relations.children().filter_map(|it| it.value("Id").zip(it.value("Target"))).collect();
        Self { targets, numbering: Numbering::new(numbering, styles), written: Vec::new() }
    }

    pub fn as_typed(&self) -> String {
        self.written.join("\n")
    }

    /// Without the blank ones, which only count in the lines' numbers.
    pub fn lines(&mut self, paragraph: Node<'a, 'a>) -> Vec<Line> {
        let mut lines = vec![Written::default()];
        self.write(paragraph, &mut lines);
        let (mut label, mut filled) = (self.numbering.next_label(paragraph), Vec::new());
        for (text, highlight) in lines.iter().flat_map(Written::parts) {
            let is_blank = text.trim().is_empty();
            let text = label
                .take_if(|_| !is_blank)
                .map_or(text.into(), |label| format!("{label} {}", text.trim()));
            self.written.push(text.clone());
            filled.extend((!is_blank).then_some(Line {
                number: self.written.len(),
                text,
                highlight,
                is_paragraph: true,
            }));
        }
        filled
    }

    fn write(&self, parent: Node<'a, 'a>, lines: &mut Vec<Written>) {
        for node in parent.children() {
            let script =
                || parent.at(&["rPr", "vertAlign"]).and_then(|it| Script::named(it.value("val")?));
            let picture = || {
                node.value("embed")
                    .or(node.value("link"))
                    .or(node.value("id"))
                    .and_then(|it| self.targets.get(it))
            };
            let text = match node.name() {
                // What was deleted, the older copy of a drawing, and settings.
                "del" | "moveFrom" | "Fallback" | "pPr" | "rPr" => continue,
                "r" if is_on(node, "strike") || is_on(node, "dstrike") => continue,
                "t" => node
                    .text()
                    .map(|text| script().map_or(text.into(), |it| it.write(text)))
                    .unwrap_or_default(),
                "tab" => "\t".into(),
                "noBreakHyphen" => "-".into(),
                "blip" | "imagedata" => picture().map(|it| mention(it)).unwrap_or_default(),
                "br" | "cr" => {
                    lines.push(Written::default());
                    continue;
                }
                "sup" | "sub" | "deg" | "rad" | "num" | "den" | "d" => self.formula(node),
                name => {
                    lines.extend((name == "p").then(Written::default));
                    self.write(node, lines);
                    continue;
                }
            };
            if let Some(line) = lines.last_mut() {
                let letters = text
                    .char_indices()
                    .filter(|(_, it)| it.is_alphanumeric() && node.name() == "t");
                let (start, highlight) = (line.text.len(), highlight(parent));
                line.letters.extend(letters.map(|(at, _)| (start + at, highlight)));
                line.text += &text;
            }
        }
    }

    /// A part of an equation, as it would be typed on one line.
    fn formula(&self, part: Node<'a, 'a>) -> String {
        let inside = |node| {
            let mut lines = vec![Written::default()];
            self.write(node, &mut lines);
            String::from_iter(lines.into_iter().map(|it| it.text))
        };
        let grouped = |text: String| {
            if text.chars().all(char::is_alphanumeric) { text } else { format!("({text})") }
        };
        let child = |name| part.at(&[name]).map(inside).unwrap_or_default();
        match part.name() {
            "sup" | "deg" => Script::Raised.write(&inside(part)),
            "sub" => Script::Lowered.write(&inside(part)),
            "rad" => format!("{}√{}", Script::Raised.write(&child("deg")), grouped(child("e"))),
            "num" => grouped(inside(part)),
            "den" => format!("/{}", grouped(inside(part))),
            _ => {
                let sign = |name, usual| {
                    part.at(&["dPr", name]).and_then(|it| it.value("val")).unwrap_or(usual)
                };
                format!("{}{}{}", sign("begChr", "("), inside(part), sign("endChr", ")"))
            }
        }
    }
}
