//! The answer of an open question, written for a host who judges by ear, as what players must type.

use stihia_shared::quiz::content::{ANSWER_COUNT, Kind, MAX_TYPED_CHARS};
use stihia_shared::quiz::figure::read_figure;
use stihia_shared::quiz::text::import as t;

use super::entry::Entry;
use super::excerpt;
use super::mentions::Spot;
use crate::quiz::folded;

/// What shows that a «Зачёт» tells the host how to judge, and is no answer.
const INSTRUCTIONS: [&str; 24] = [
    ", но не ",
    "зависимости",
    "прописью",
    "также ",
    "точный ответ",
    "по смыслу",
    "смыслом",
    "в любом",
    "в любой",
    "любой ",
    "любые ",
    "любое ",
    "синоним",
    "по слов",
    "по ключев",
    "упоминани",
    "и т.п",
    "и т. п",
    "и т.д",
    "только ",
    "засчит",
    "с добавлением",
    "ответы",
    "без неверн",
];
/// After a comma these go on with the same answer.
const CLAUSES: [&str; 9] =
    ["а ", "но ", "если ", "что ", "как ", "где ", "когда ", "котор", "чтобы "];
/// «Попала под поезд и синонимичные ответы» names one answer before it goes on.
const AND_THE_LIKE: [&str; 6] =
    [" и синоним", " и прочие", " и другие", " и т.п", " и т. п", " и т.д"];
const SMILEYS: [&str; 3] = [":-)", ":)", ";-)"];
/// More words than this in brackets explain an answer, and are no part of it.
const GLOSS_WORDS: usize = 5;
/// Parts this short, between commas, are separate answers.
const SHORT_WORDS: usize = 3;

fn is_instruction(answer: &str) -> bool {
    let is_range = answer
        .strip_prefix("от ")
        .is_some_and(|it| it.starts_with(char::is_numeric) && it.contains(" до "));
    is_range
        || answer.starts_with("по фамилии")
        || answer.starts_with("по имени")
        || INSTRUCTIONS.iter().any(|it| answer.contains(it))
}

/// On one line, with no full stop. The judge takes what is in round brackets as optional.
fn bare(answer: &str) -> String {
    let answer =
        Vec::from_iter(answer.split_whitespace()).join(" ").replace('[', "(").replace(']', ")");
    let answer =
        SMILEYS.iter().find_map(|it| answer.strip_suffix(it)).unwrap_or(&answer).trim_end();
    let stopped =
        answer.strip_suffix(['.', ';', ',']).filter(|it| !it.is_empty() && !it.ends_with('.'));
    stopped.unwrap_or(answer).into()
}

/// `1. one; 2. two`, the answer of a blitz.
fn numbered_parts(answer: &str) -> Option<Vec<String>> {
    let mut parts: Vec<String> = Vec::new();
    for word in answer.split_whitespace() {
        match word.strip_suffix(['.', ')']) == Some(&(parts.len() + 1).to_string()) {
            true => parts.push(String::new()),
            false => parts.last_mut()?.extend([word, " "]),
        }
    }
    (parts.len() > 1).then(|| parts.iter().map(|it| bare(it)).collect())
}

/// Where a remark begins: after the first sentence, or at a bracket in an answer that is too long.
fn end_of_gist(answer: &str) -> Option<usize> {
    let ends_sentence = |&at: &usize| {
        let (before, after) = (&answer[..at], &answer[at + 2..]);
        let word = before.rsplit([' ', '.']).next().unwrap_or_default();
        // Not «Дж. Толкин», nor «св. Елена».
        let is_word = word.chars().count() > 2;
        let is_open = before.matches(['"', '«', '»', '(', ')']).count() % 2 == 1;
        let is_sentence = after.starts_with(|c: char| c.is_uppercase() || "«\"".contains(c))
            && after.split(' ').nth(SHORT_WORDS).is_some();
        let is_remark = after.starts_with('(') || is_sentence || folded(after).contains("зачет");
        is_word && !is_open && is_remark
    };
    let is_long = answer.chars().count() > MAX_TYPED_CHARS;
    let within = |sign| {
        answer.match_indices(sign).map(|(at, _)| at).take_while(|&at| at < 2 * MAX_TYPED_CHARS)
    };
    let gloss = || {
        within(" (").next().filter(|&at| {
            answer.ends_with(')')
                && !answer.starts_with('(')
                && answer[at..]
                    .split(')')
                    .next()
                    .is_some_and(|it| it.split(' ').count() > GLOSS_WORDS + 1)
        })
    };
    let breaks =
        || [" (", " - ", " — ", ": ", "; ", ", "].into_iter().find_map(|it| within(it).next());
    within(". ").find(ends_sentence).or_else(gloss).or_else(|| breaks().filter(|_| is_long))
}

fn alternatives(accepted: &str, answer: &str) -> Vec<String> {
    let by = |signs: &[char]| {
        Vec::from_iter(accepted.split(signs).map(bare).filter(|it| !it.is_empty()))
    };
    let by_commas = by(&[',', '\n']);
    let stands_alone = |part: &String| {
        part.split(' ').count() <= SHORT_WORDS
            && !CLAUSES.iter().any(|it| part.starts_with(it))
            && part.matches(['"', '«', '»', '(', ')']).count().is_multiple_of(2)
    };
    let has_decimal =
        accepted.split(',').skip(1).any(|it| it.starts_with(|c: char| c.is_ascii_digit()));
    // For «красный и белый», «белый, красный» is one answer.
    let is_double = |text: &str| text.contains(" и ") || text.contains(" and ");
    let has_parts = answer.contains(',') || (is_double(answer) && !is_double(accepted));
    let is_list = !accepted.contains([';', '|']) && !has_parts && !has_decimal;
    let listed = if is_list && by_commas.iter().all(stands_alone) {
        by_commas
    } else {
        by(&[';', '|', '\n'])
    };
    let named = |answer: &String| {
        let head = AND_THE_LIKE
            .iter()
            .find_map(|it| answer.split_once(it))
            .map(|(head, _)| spelt_out(head));
        head.map_or_else(|| spelt_out(answer), |heads| [heads, vec![answer.clone()]].concat())
    };
    listed.iter().flat_map(named).collect()
}

/// «закат/заход солнца» is two answers. «км/ч» and "AC/DC" are one.
fn spelt_out(answer: &str) -> Vec<String> {
    let is_word = |word: &str| {
        word.chars().count() > 2 && word.chars().all(|it| it.is_alphabetic() && !it.is_ascii())
    };
    let longer = |answers: Vec<String>, word: &str| {
        let choices =
            if word.split('/').all(is_word) { word.split('/').collect() } else { vec![word] };
        let all =
            answers.iter().flat_map(|start| choices.iter().map(move |it| format!("{start} {it}")));
        all.take(*ANSWER_COUNT.end() + 1).collect()
    };
    match answer.contains('/') && answer.chars().count() <= MAX_TYPED_CHARS {
        true => answer
            .split(' ')
            .fold(vec![String::new()], longer)
            .iter()
            .map(|it| it.trim().into())
            .collect(),
        false => vec![answer.into()],
    }
}

impl Entry {
    pub fn set_open_answer(&mut self, answer: &str) {
        let written = self.without_mentions(Spot::Reveal, answer);
        // JSON lists the answers that count.
        if let Ok([first, others @ ..]) = serde_json::from_str::<Vec<String>>(&written).as_deref() {
            self.question.answers = vec![bare(first)];
            return self.accept(&format!("{};", others.join("; ")));
        }
        let mut answer = bare(&written);
        if let Some(parts) = numbered_parts(&written) {
            answer = parts.join(", ");
            self.change(t::answer_in_parts(self.lang));
        }
        if let Some(end) = end_of_gist(&answer) {
            answer.truncate(end);
            self.question.explanation.insert_str(0, &format!("{}\n", written.replace('\n', " ")));
            self.question.explanation.truncate(self.question.explanation.trim_end().len());
            self.change(t::answer_cut(self.lang, excerpt(&answer)));
        }
        // «Быть или не быть» and «Ирония судьбы, или…» are one answer each, and «Амстердам / Amsterdam» is two.
        let parts =
            Vec::from_iter(answer.split(" или ").flat_map(|it| it.split(" / ")).map(String::from));
        let is_named = |part: &String| {
            part.starts_with(|c: char| c.is_uppercase() || c == '«')
                && !part.contains(['(', ')'])
                && !part.ends_with(',')
                && part.matches(['«', '»']).count().is_multiple_of(2)
        };
        let are_several =
            (2..*ANSWER_COUNT.end()).contains(&parts.len()) && parts.iter().all(is_named);
        self.changes.extend(are_several.then(|| t::answers_split(self.lang, excerpt(&answer))));
        self.question.answers = if are_several { parts } else { vec![answer] };
        // Players number the parts of a blitz as its question does.
        let numbered = Some(bare(&written))
            .filter(|it| numbered_parts(it).is_some() && it.chars().count() <= MAX_TYPED_CHARS);
        self.question.answers.extend(numbered);
    }

    /// Adds the answers of a «Зачёт». What a program cannot apply goes to the host.
    pub fn accept(&mut self, accepted: &str) {
        let first = self.question.answers.first().cloned().unwrap_or_default();
        // One part of a blitz is not its answer.
        let mut is_for_host = accepted.starts_with(['1', '2', '3'])
            && accepted.get(1..3).is_some_and(|it| [". ", ") "].contains(&it));
        for answer in if is_for_host { Vec::new() } else { alternatives(accepted, &first) } {
            let (loose, answers) = (folded(&answer), &mut self.question.answers);
            if is_instruction(&loose)
                || answer.chars().count() > MAX_TYPED_CHARS
                || answers.len() >= *ANSWER_COUNT.end()
            {
                is_for_host |= loose != "точный ответ";
            } else if answers.iter().all(|it| folded(it) != loose) {
                answers.push(answer);
            }
        }
        if is_for_host {
            self.tell_host(&format!("{}: {accepted}", t::accepted(self.lang)));
        }
        // «Точный ответ» in any wording accepts nothing more.
        if is_for_host && !folded(accepted).starts_with("точны") {
            self.change(t::accepted_in_notes(self.lang, excerpt(&bare(accepted))));
        }
        let (answers, surname) =
            (&mut self.question.answers, first.rsplit(' ').next().unwrap_or_default());
        if folded(accepted).contains("по фамилии")
            && surname != first
            && surname.starts_with(char::is_uppercase)
            && answers.len() < *ANSWER_COUNT.end()
        {
            answers.push(surname.into());
        }
    }

    /// A number, if all the answers are.
    pub fn set_typed_kind(&mut self) {
        let answers = self.question.answers.clone();
        if !answers.is_empty() && answers.iter().all(|it| read_figure(it).is_some()) {
            self.set_kind(Kind::Number);
            self.question.answers = answers.iter().map(|it| self.figure(it)).collect();
        } else {
            self.set_kind(Kind::Text);
        }
    }
}
