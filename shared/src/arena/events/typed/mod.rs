//! Reads what follows `/event`. One table gives each command its reading and its usage.

mod commands;
mod words;

pub use commands::COMMANDS;

use self::words::Words;
use super::{Named, Order, same_name};
use crate::account::UserId;
use crate::arena::EventId;
use crate::text::Lang;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Order(Order),
    /// Sends the event's announcements to the chat in which it is typed.
    BindHere(EventId),
    List {
        mine: bool,
    },
    Check(EventId),
    Applications(EventId),
    Members(EventId, Option<String>),
    Scoreboard(EventId, Option<String>),
    Info(EventId, Option<i64>),
    /// With nobody, of the author.
    Stat(Option<Named>),
    Chest(String),
    Assets,
    Colors,
    Help,
}

pub struct Syntax {
    pub path: &'static str,
    /// In Russian and in English, like `about`.
    arguments: [&'static str; 2],
    about: [&'static str; 2],
    read: fn(&mut Words) -> Option<Request>,
}

impl Syntax {
    pub fn form(&self, lang: Lang) -> String {
        let [ru, en] = self.arguments;
        format!("/event {} {}", self.path, lang.pick(ru, en)).trim_end().into()
    }

    pub fn about(&self, lang: Lang) -> &'static str {
        lang.pick(self.about[0], self.about[1])
    }

    /// How many words of its path have been typed, and what is left after them.
    fn follow<'a>(&self, mut words: Words<'a>) -> (usize, Words<'a>) {
        let is_next =
            |step: &&str| words.optional(|it| it.word().filter(|it| same_name(it, step))).is_some();
        (self.path.split(' ').take_while(is_next).count(), words)
    }
}

/// A mistyped command gives the usage of those that it may have meant, if there are any.
pub fn read(text: &str, pointed_at: Option<UserId>) -> Result<Request, Vec<&'static Syntax>> {
    let words = Words::new(text, pointed_at);
    if words.is_empty() {
        return Ok(Request::Help);
    }
    let followed = Vec::from_iter(COMMANDS.iter().map(|syntax| (syntax, syntax.follow(words))));
    let whole = followed.iter().find(|(it, (steps, _))| *steps == it.path.split(' ').count());
    if let Some(&(syntax, (_, mut rest))) = whole {
        return (syntax.read)(&mut rest).filter(|_| rest.is_empty()).ok_or(vec![syntax]);
    }
    let most = followed.iter().map(|(_, (steps, _))| *steps).max().unwrap_or(0);
    let nearest = followed.iter().filter(|(_, (steps, _))| *steps == most).map(|&(it, _)| it);
    let typo = followed
        .iter()
        .find(|(_, (steps, _))| *steps == most)
        .and_then(|(_, (_, rest))| { *rest }.word());
    let is_close = |syntax: &&Syntax| {
        let step = syntax.path.split(' ').nth(most).unwrap_or_default();
        typo.as_ref()
            .is_some_and(|typo| strsim::damerau_levenshtein(&typo.to_lowercase(), step) <= 2)
    };
    let close = Vec::from_iter(nearest.clone().filter(is_close));
    Err(if close.is_empty() && most > 0 { nearest.collect() } else { close })
}
