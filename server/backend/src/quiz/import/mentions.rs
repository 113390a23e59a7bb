//! Pictures and recordings that a text names in passing, such as `(pic: 12.jpg)`.

use std::mem::take;

use stihia_shared::quiz::content::{CLIP_MS, Clip, OPTION_COUNT, Picture};
use stihia_shared::quiz::text::import as t;

use super::attachments::{is_media, is_recording};
use super::entry::Entry;

/// Those of the ЧГК base, of chgksuite, of Anki and of quiz bots. The last ends with its line.
const FORMS: [(&str, char); 5] =
    [("(pic:", ')'), ("(aud:", ')'), ("(img ", ')'), ("[sound:", ']'), ("###", '\n')];
const MAX_NAME_CHARS: usize = 300;
/// What is left of a handout once its picture has been taken out.
const EMPTY_HANDOUTS: [&str; 3] = ["раздаточныйматериал", "раздатка", "раздаткараздатка"];

/// Where in a question a picture or a clip goes.
#[derive(Clone, Copy)]
pub enum Spot {
    Question,
    Reveal,
    Option(usize),
}

/// How an adapter leaves a picture in its text.
pub fn mention(name: &str) -> String {
    format!("(pic: {name})")
}

/// The name that `text` begins by mentioning, and the length of the mention.
fn leading(text: &str) -> Option<(&str, usize)> {
    let &(opening, closing) = FORMS.iter().find(|(opening, _)| text.starts_with(opening))?;
    let rest = &text[opening.len()..];
    let ends = rest.char_indices().chain([(rest.len(), '\n')]).take(MAX_NAME_CHARS);
    // A name can have brackets of its own.
    let mut ends = ends.filter(|&(_, it)| it == closing).map(|(at, _)| at);
    let is_name = |name: &str| is_media(name) || (closing == ')' && name.contains("://"));
    let end = ends.find(|&end| is_name(rest[..end].trim()))?;
    // chgksuite gives sizes before the name.
    let name = rest[..end].trim();
    let name = if opening == "(img " { name.rsplit(' ').next()? } else { name };
    Some((name, text.len().min(opening.len() + end + usize::from(closing != '\n'))))
}

pub fn is_mentioned(line: &str) -> bool {
    leading(line).is_some()
}

/// The text without its mentions, and the names in them.
pub fn split(text: &str) -> (String, Vec<String>) {
    let (mut kept, mut names, mut from) = (String::new(), Vec::new(), 0);
    for (at, _) in text.match_indices(['(', '[', '#']) {
        if let Some((name, length)) = leading(&text[at..]).filter(|_| at >= from) {
            kept += &text[from..at];
            names.push(name.to_owned());
            from = at + length;
        }
    }
    if names.is_empty() {
        return (text.into(), names);
    }
    kept += &text[from..];
    let says_something = |line: &&str| {
        let letters = line.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        !letters.is_empty() && !EMPTY_HANDOUTS.contains(&&*letters)
    };
    (Vec::from_iter(kept.lines().map(str::trim).filter(says_something)).join("\n"), names)
}

impl Entry {
    /// By its name in the file. A clip is cut to its length once that is known.
    pub fn attach(&mut self, spot: Spot, name: &str) {
        self.attach_as(spot, name, is_recording(name));
    }

    pub fn attach_as(&mut self, spot: Spot, name: &str, is_clip: bool) {
        fn fill<T>(place: &mut Option<T>, value: T) -> bool {
            place.is_none() && place.replace(value).is_none()
        }
        let (item, clip) = (&mut self.question, Clip::new(name.into(), 0, *CLIP_MS.end()));
        let picture = Picture { id: name.into(), alt: String::new() };
        let has_room = match (spot, is_clip) {
            (Spot::Question, true) => fill(&mut item.clip, clip),
            (Spot::Reveal, true) => fill(&mut item.reveal_clip, clip),
            (Spot::Option(_), true) => false,
            (Spot::Question, false) => fill(&mut item.picture, picture),
            (Spot::Reveal, false) => fill(&mut item.reveal_picture, picture),
            (Spot::Option(option), false) => {
                item.option_pictures.resize(item.option_pictures.len().max(option + 1), None);
                fill(&mut item.option_pictures[option], picture)
            }
        };
        if !has_room {
            self.change(t::extra_media(self.lang));
        }
    }

    /// Attaches what `text` mentions, and returns the rest of it.
    pub fn without_mentions(&mut self, spot: Spot, text: &str) -> String {
        let (rest, names) = split(text);
        names.iter().for_each(|name| self.attach(spot, name));
        rest
    }

    pub fn take_mentions(&mut self) {
        let (text, explanation) =
            (take(&mut self.question.text), take(&mut self.question.explanation));
        self.question.text = self.without_mentions(Spot::Question, &text);
        self.question.explanation = self.without_mentions(Spot::Reveal, &explanation);
        self.question.notes = split(&self.question.notes).0;
        for (option, text) in
            self.question.options.clone().iter().enumerate().take(*OPTION_COUNT.end())
        {
            self.question.options[option] = self.without_mentions(Spot::Option(option), text);
        }
        if self.question.text.is_empty()
            && self.question.picture.is_some()
            && self.question.kind.is_scored()
        {
            self.question.text = t::see_picture(self.lang).into();
        }
    }
}
