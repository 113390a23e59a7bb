//! Word's automatic numbers and letters, which are not in a paragraph's text.

use std::collections::{HashMap, HashSet};

use roxmltree::Node;

use crate::quiz::import::xml::Find;

const LEVELS: usize = 9;
const RUSSIAN: &str = "абвгдежзиклмнопрстуфхцчшщыэюя";
const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";

pub struct Numbering<'a> {
    lists: HashMap<&'a str, Node<'a, 'a>>,
    definitions: HashMap<&'a str, Node<'a, 'a>>,
    styles: HashMap<&'a str, Node<'a, 'a>>,
    /// The last number on each level. Lists of one definition count on from each other.
    counts: HashMap<&'a str, [Option<usize>; LEVELS]>,
    /// A list that restarts a level does so only the first time.
    begun: HashSet<(&'a str, usize)>,
}

fn setting<'a>(node: Node<'a, 'a>, path: &[&'a str]) -> Option<&'a str> {
    node.at(path)?.value("val")
}

fn written(number: usize, format: &str) -> String {
    let letter = |alphabet: &str| String::from_iter(alphabet.chars().nth(number.saturating_sub(1)));
    match format {
        "russianLower" | "russianUpper" => letter(RUSSIAN),
        "lowerLetter" | "upperLetter" => letter(LATIN),
        _ => number.to_string(),
    }
}

impl<'a> Numbering<'a> {
    pub fn new(numbering: Node<'a, 'a>, styles: Node<'a, 'a>) -> Self {
        let by_id = |parent: Node<'a, 'a>, name, id| {
            parent.all(name).filter_map(|it| Some((it.value(id)?, it))).collect()
        };
        Self {
            lists: by_id(numbering, "num", "numId"),
            definitions: by_id(numbering, "abstractNum", "abstractNumId"),
            styles: by_id(styles, "style", "styleId"),
            counts: HashMap::new(),
            begun: HashSet::new(),
        }
    }

    /// What stands before this paragraph, such as `12.` or `б)`.
    pub fn next_label(&mut self, paragraph: Node<'a, 'a>) -> Option<String> {
        let style =
            setting(paragraph, &["pPr", "pStyle"]).and_then(|it| self.styles.get(it).copied());
        let own = |name| {
            setting(paragraph, &["pPr", "numPr", name])
                .or_else(|| setting(style?, &["pPr", "numPr", name]))
        };
        let (id, depth) = (own("numId")?, own("ilvl").unwrap_or("0"));
        let (list, place) =
            (*self.lists.get(id)?, depth.parse().ok().filter(|&it: &usize| it < LEVELS)?);
        let definition = setting(list, &["abstractNumId"])?;
        let on_level = |parent: Node<'a, 'a>, name| {
            parent.all(name).find(|it| it.value("ilvl") == Some(depth))
        };
        let change = on_level(list, "lvlOverride");
        let level = change
            .and_then(|it| it.at(&["lvl"]))
            .or_else(|| on_level(*self.definitions.get(definition)?, "lvl"))?;
        let start =
            |value: Option<&str>| value.and_then(|it| it.parse::<u16>().ok()).map(usize::from);
        let restart = start(change.and_then(|it| setting(it, &["startOverride"])))
            .filter(|_| self.begun.insert((id, place)));

        let counts = self.counts.entry(definition).or_default();
        let number = restart
            .or(counts[place].map(|it| it + 1))
            .or(start(setting(level, &["start"])))
            .unwrap_or(1);
        counts[place..].fill(None);
        counts[place] = Some(number);
        let (format, pattern) = (
            setting(level, &["numFmt"]).unwrap_or_default(),
            setting(level, &["lvlText"]).unwrap_or_default(),
        );
        // Of «2.1.» only the last number tells anything.
        match (format, pattern.split_once(&format!("%{}", place + 1))) {
            ("bullet", _) => Some("-".into()),
            ("none", _) | (_, None) => None,
            (_, Some((before, after))) => {
                let (before, after) = (
                    if before.contains('%') { "" } else { before },
                    if after.is_empty() { "." } else { after },
                );
                Some(format!("{before}{}{after}", written(number, format)))
            }
        }
    }
}
