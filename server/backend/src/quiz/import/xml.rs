//! Finding one's way in XML by local names, since each version of a format has its own namespace.

use roxmltree::{Document, Node, ParsingOptions};
use stihia_shared::refusal::FileProblem;

use super::damaged;

pub fn parse(text: &str) -> Result<Document<'_>, FileProblem> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(text.trim_start(), options).map_err(damaged)
}

pub trait Find<'a>: Copy {
    fn name(self) -> &'a str;
    fn all(self, name: &'a str) -> impl Iterator<Item = Self>;
    fn value(self, attribute: &str) -> Option<&'a str>;
    /// The text directly inside it, trimmed.
    fn words(self) -> &'a str;

    /// The first child of each name in turn.
    fn at(self, path: &[&'a str]) -> Option<Self> {
        path.iter().try_fold(self, |node, name| node.all(name).next())
    }

    /// The children of the last name, under the first of each name before it.
    fn list(self, path: &[&'a str]) -> Vec<Self> {
        let children = path.split_last().and_then(|(last, path)| Some(self.at(path)?.all(last)));
        children.into_iter().flatten().collect()
    }

    fn words_at(self, path: &[&'a str]) -> &'a str {
        self.at(path).map_or("", Self::words)
    }
}

impl<'a> Find<'a> for Node<'a, 'a> {
    fn name(self) -> &'a str {
        self.tag_name().name()
    }

    fn all(self, name: &'a str) -> impl Iterator<Item = Self> {
        self.children().filter(move |it| it.name() == name)
    }

    fn value(self, attribute: &str) -> Option<&'a str> {
        self.attributes().find(|it| it.name() == attribute).map(|it| it.value())
    }

    fn words(self) -> &'a str {
        self.text().unwrap_or_default().trim()
    }
}
