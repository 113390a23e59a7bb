//! A Word paragraph as it looks: with its automatic number, its pictures and its raised letters.

use std::collections::HashMap;

use roxmltree::Node;

use super::numbering::Numbering;
use crate::quiz::import::markup::Script;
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

/// One line's text, and how many of its letters are highlighted.
#[derive(Default)]
struct Written {
    text: String,
    letters: usize,
    highlighted: usize,
}

/// A text box, whose text comes with the paragraph that holds it.
pub fn is_in_shape(paragraph: Node) -> bool {
    paragraph.ancestors().any(|it| it.tag_name().name() == "txbxContent")
}

fn is_highlighted<'a>(run: Node<'a, 'a>) -> bool {
    let is_on = |name| {
        let value = run.at(&["rPr", name]).map(|it| it.value("val").unwrap_or("1"));
        value.is_some_and(|it| !["0", "false", "none", "auto", "white"].contains(&it))
    };
    // Text from the web comes in all shades of grey.
    let colour =
        run.at(&["rPr", "color"]).and_then(|it| u32::from_str_radix(it.value("val")?, 16).ok());
    let is_coloured = colour.map(u32::to_be_bytes).is_some_and(|[_, red, green, blue]| {
        red.max(green).max(blue) - red.min(green).min(blue) > 80
    });
    is_coloured
        || ["b", "u", "highlight"].into_iter().any(is_on)
        || run.at(&["rPr", "rStyle"]).is_some_and(|it| it.value("val") == Some("Strong"))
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
        let label = self.numbering.next_label(paragraph);
        if let Some((first, label)) =
            lines.iter_mut().find(|it| !it.text.trim().is_empty()).zip(label)
        {
            first.text = format!("{label} {}", first.text.trim());
        }
        let line = |Written { text, letters, highlighted }| {
            self.written.push(text.clone());
            let is_highlighted = 2 * highlighted > letters;
            (!text.trim().is_empty()).then_some(Line {
                number: self.written.len(),
                text,
                is_highlighted,
                is_paragraph: true,
            })
        };
        lines.into_iter().filter_map(line).collect()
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
                // A formula's power and index.
                name @ ("sup" | "sub") => {
                    let inner = String::from_iter(
                        node.descendants().filter(|it| it.name() == "t").map(Find::words),
                    );
                    if name == "sup" { Script::Raised } else { Script::Lowered }.write(&inner)
                }
                name => {
                    lines.extend((name == "p").then(Written::default));
                    lines
                        .last_mut()
                        .into_iter()
                        .filter(|_| name == "den")
                        .for_each(|it| it.text += "/");
                    self.write(node, lines);
                    continue;
                }
            };
            let letters = if node.name() == "t" {
                text.chars().filter(|it| it.is_alphanumeric()).count()
            } else {
                0
            };
            if let Some(line) = lines.last_mut() {
                line.text += &text;
                line.letters += letters;
                line.highlighted += if is_highlighted(parent) { letters } else { 0 };
            }
        }
    }
}
