//! A SIGame pack, in the versions from 3 to 5.

use roxmltree::Node;
use stihia_shared::quiz::content::{
    BASE_POINTS, DEFAULT_POINTS, Kind, MAX_TITLE_CHARS, Picture, TIME_S, Target,
};
use stihia_shared::quiz::text::{files, import as t};
use stihia_shared::refusal::FileProblem;
use stihia_shared::text::Lang;
use stihia_shared::text::markup::shortened;

use super::entry::{Entry, Skip};
use super::excerpt;
use super::mentions::Spot;
use super::parsed::Parsed;
use super::xml::{self, Find};

/// The kinds of question on which a player stakes points.
const STAKES: [&str; 3] = ["stake", "stakeAll", "auction"];
/// The root stands this near to the start.
const HEAD_CHARS: usize = 300;

pub fn is_pack(xml: &str) -> bool {
    String::from_iter(xml.chars().take(HEAD_CHARS)).contains("<package")
}

pub fn read(xml: &str, parsed: &mut Parsed) -> Result<(), FileProblem> {
    let (document, lang, mut count) = (xml::parse(xml)?, parsed.lang, 0);
    let pack = document.root_element();
    parsed.quiz.title = name_of(pack).into();
    parsed.quiz.cover =
        pack.value("logo").map(|it| Picture { id: path("image", it), alt: String::new() });
    for round in pack.list(&["rounds", "round"]) {
        let themes = round.list(&["themes", "theme"]);
        // A question often makes sense only under its theme, so players are shown that too.
        match themes[..] {
            [only] if comments(only).is_empty() && !name_of(only).is_empty() => {
                parsed.begin_round(&format!("{}: {}", round_name(round, lang), name_of(only)))
            }
            _ => parsed.begin_round(name_of(round)),
        }
        for &theme in &themes {
            if themes.len() > 1 || !comments(theme).is_empty() {
                let slide = [t::theme(lang, name_of(theme)), comments(theme).into()];
                parsed.begin_theme(slide.join(". ").trim_end_matches([' ', '.']));
            }
            // A price of −1 leaves a cell of the board empty.
            for question in theme
                .list(&["questions", "question"])
                .into_iter()
                .filter(|it| it.value("price") != Some("-1"))
            {
                count += 1;
                let place = format!(
                    "{}, {}",
                    excerpt(name_of(theme)),
                    question.value("price").unwrap_or_default()
                );
                parsed.take(count, &place, |entry| {
                    let kind = question
                        .value("type")
                        .or(question.at(&["type"]).map(name_of))
                        .unwrap_or_default();
                    entry.question.wager =
                        STAKES.contains(&kind) || round.value("type") == Some("final");
                    if entry.question.wager {
                        entry.question.topic = shortened(name_of(theme), MAX_TITLE_CHARS - 1);
                    }
                    fill(question, name_of(theme), entry)
                })?;
            }
        }
    }
    if count == 0 { Err(FileProblem::UnknownForm) } else { Ok(()) }
}

fn name_of<'a>(node: Node<'a, 'a>) -> &'a str {
    node.value("name").unwrap_or_default().trim()
}

fn round_name<'a>(round: Node<'a, 'a>, lang: Lang) -> String {
    let name = name_of(round);
    if name.parse::<u32>().is_ok() || name.is_empty() {
        t::round(lang, name).trim().into()
    } else {
        name.into()
    }
}

fn comments<'a>(node: Node<'a, 'a>) -> &'a str {
    node.words_at(&["info", "comments"])
}

/// Older versions put an at sign before a file of the pack's own.
fn path(kind: &str, name: &str) -> String {
    let folder = match kind {
        _ if name.contains("://") => return name.into(),
        "image" => "Images",
        "video" => "Video",
        _ => "Audio",
    };
    format!("{folder}/{}", name.trim_start_matches('@'))
}

/// Attaches the media among these items, and returns their text.
fn show<'a>(items: &[Node<'a, 'a>], spot: Spot, entry: &mut Entry) -> String {
    let mut texts = Vec::new();
    for item in items.iter().filter(|it| !it.words().is_empty()) {
        match item.value("type").unwrap_or("text") {
            "text" | "say" => texts.push(item.words()),
            kind @ ("image" | "audio" | "voice" | "video") => {
                entry.attach_as(spot, &path(kind, item.words()), kind != "image")
            }
            _ => entry.change(t::page_dropped(entry.lang, excerpt(item.words()))),
        }
    }
    texts.join("\n")
}

fn fill<'a>(question: Node<'a, 'a>, theme: &str, entry: &mut Entry) -> Result<(), Skip> {
    let (lang, parameters) = (entry.lang, question.list(&["params", "param"]));
    let parameter = |name| parameters.iter().copied().find(|&it| name_of(it) == name);
    let items = |name| parameter(name).map(|it| it.list(&["item"])).unwrap_or_default();
    // Before version 5, a marker parts the question from its answer.
    let atoms = question.list(&["scenario", "atom"]);
    let mut halves = atoms.splitn(2, |it| it.value("type") == Some("marker"));
    let [asked, revealed] = ["question", "answer"]
        .map(|name| [&items(name), halves.next().unwrap_or_default()].concat());
    let text = show(&asked, Spot::Question, entry);
    entry.question.text =
        if text.is_empty() && !asked.is_empty() { t::theme(lang, theme) } else { text };
    let revealed = show(&revealed, Spot::Reveal, entry);
    [&revealed, comments(question)].into_iter().for_each(|it| entry.explain(it));

    let texts = |path: &[&'a str]| {
        Vec::from_iter(question.list(path).into_iter().map(Find::words).filter(|it| !it.is_empty()))
    };
    let told = [
        (t::rejected(lang), texts(&["wrong", "answer"])),
        (t::source(lang), texts(&["info", "sources", "source"])),
        (t::author(lang), texts(&["info", "authors", "author"])),
    ];
    for (name, texts) in told.into_iter().filter(|(_, it)| !it.is_empty()) {
        entry.tell_host(&format!("{name}: {}", texts.join("; ")));
    }
    let right = texts(&["right", "answer"]);
    let (first, others) = right.split_first().ok_or(t::no_key(lang))?;
    let margin = parameter("answerDeviation").map_or("", Find::words);
    match parameter("answerType").map_or("", Find::words) {
        "select" => {
            for (at, option) in
                parameter("answerOptions").into_iter().flat_map(|it| it.all("param")).enumerate()
            {
                let text = show(&option.list(&["item"]), Spot::Option(at), entry);
                entry.question.options.push(text);
                entry.question.correct.extend(right.contains(&name_of(option)).then_some(at));
            }
        }
        "point" => {
            let share = |text: &str| text.trim().parse::<f64>().ok().map(Into::into);
            let target =
                |(x, y)| Some(Target { x: share(x)?, y: share(y)?, radius: share(margin)? });
            entry.set_kind(Kind::Pin);
            entry.question.target = first.split_once(',').and_then(target);
        }
        _ => {
            entry.set_open_answer(first);
            if !others.is_empty() {
                entry.accept(&format!("{};", others.join("; ")));
            }
            entry.set_typed_kind();
            entry.question.tolerance = if margin == "0" { "" } else { margin }.into();
        }
    }
    let time = parameter("answerDuration").map_or("", Find::words);
    entry.question.time_s =
        entry.fit(files::time(lang), time, time.parse().ok(), (TIME_S, entry.question.time_s));
    // A final has no price.
    let price = question.value("price").filter(|&it| it != "0").unwrap_or_default();
    entry.question.points =
        entry.fit(files::points(lang), price, price.parse().ok(), (BASE_POINTS, DEFAULT_POINTS));
    Ok(())
}
