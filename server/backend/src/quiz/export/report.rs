//! A game's report as a workbook, or its table alone as CSV.

use std::collections::{BTreeMap, BTreeSet};

use rust_xlsxwriter::{Workbook, XlsxError};
use stihia_shared::account::Caller;
use stihia_shared::paging::Window;
use stihia_shared::quiz::game::QuizGame;
use stihia_shared::quiz::text::programme::round_number;
use stihia_shared::quiz::text::{corrections, files as t, screens, teams, workshop};
use stihia_shared::quiz::wire::{
    Correction, MyScore, Outcome, Person, QuestionReport, QuestionScore, Report, ReportFormat,
    Results, TeamReport,
};
use stihia_shared::refusal::Refusal;
use stihia_shared::text::Lang;
use stihia_shared::text::numbers::{ordinal, signed};

use super::sheet::{Cell, add_sheet, number, text};
use super::{ExportError, File, file_name};

/// A workbook is built in memory. This is 10,000 players on 10 questions.
const MAX_ANSWER_ROWS: usize = 100_000;
const MAX_LISTED_MEMBERS: usize = 400;

fn seconds(millis: Option<i64>) -> Cell {
    millis.map_or(text(""), |millis| Cell::Number(millis as f64 / 1_000.0))
}

/// Someone in the table, or below it if they were out before the end.
#[derive(Clone, Copy)]
struct Listed<'a> {
    person: &'a Person,
    rank: Option<usize>,
    correct: usize,
    kicked: bool,
}

struct Writer<'a> {
    game: &'a QuizGame,
    by: Caller,
    report: Report,
    results: Results,
    lang: Lang,
}

pub fn report_name(title: &str, format: ReportFormat, lang: Lang) -> String {
    file_name(&format!("{} - {title}", t::report(lang)), format.extension())
}

pub fn report_file(
    game: &QuizGame,
    by: Caller,
    telegram_ids: BTreeMap<String, i64>,
    format: ReportFormat,
    lang: Lang,
) -> Result<File, Refusal> {
    let everyone = Window { offset: 0, limit: usize::MAX };
    let report = Report { telegram_ids, ..game.report(by)? };
    let writer = Writer { game, by, report, results: game.results(by.id, everyone)?, lang };
    let bytes = match format {
        ReportFormat::Xlsx => writer.workbook().map_err(ExportError::from)?,
        ReportFormat::Csv => writer.csv()?,
    };
    Ok(File { name: report_name(&writer.report.title, format, lang), bytes: bytes.into() })
}

impl Writer<'_> {
    fn workbook(&self) -> Result<Vec<u8>, XlsxError> {
        let (lang, mut workbook) = (self.lang, Workbook::new());
        add_sheet(&mut workbook, screens::table(lang), self.table())?;
        add_sheet(&mut workbook, t::questions_sheet(lang), self.questions())?;
        let answers = self.answers().take(MAX_ANSWER_ROWS + 2).enumerate().map(|(row, cells)| {
            if row > MAX_ANSWER_ROWS {
                vec![text(t::answers_cut(lang, MAX_ANSWER_ROWS))]
            } else {
                cells
            }
        });
        add_sheet(&mut workbook, t::answers(lang), answers)?;
        if !self.report.teams.is_empty() {
            add_sheet(&mut workbook, teams::teams(lang), self.teams())?;
        }
        if !self.report.corrections.is_empty() {
            let line = |it: &Correction| vec![text(it.tell(lang))];
            let header = [vec![text(corrections::corrections(lang))]].into_iter();
            add_sheet(
                &mut workbook,
                corrections::corrections(lang),
                header.chain(self.report.corrections.iter().map(line)),
            )?;
        }
        workbook.save_to_buffer()
    }

    fn teams(&self) -> impl Iterator<Item = Vec<Cell>> {
        let (lang, names) =
            (self.lang, [t::rank, teams::team, t::points, t::prize, screens::players]);
        let row = move |TeamReport { row, members }: &TeamReport| {
            let prize = row.prize_place.then(|| screens::place(lang, ordinal(lang, row.rank)));
            let about = [
                number(row.rank),
                text(&row.name),
                number(row.total_points),
                text(prize.unwrap_or_default()),
            ];
            // A cell holds 32,767 characters.
            let members =
                Vec::from_iter(members.iter().take(MAX_LISTED_MEMBERS).map(Person::label))
                    .join(", ");
            about.into_iter().chain([text(members)]).collect()
        };
        [names.map(|name| text(name(lang))).into()]
            .into_iter()
            .chain(self.report.teams.iter().map(row))
    }

    /// As each language's Excel opens it with a double click: a byte order mark, and its separator.
    fn csv(&self) -> Result<Vec<u8>, ExportError> {
        let mut bytes = Vec::from("\u{FEFF}");
        let mut file =
            csv::WriterBuilder::new().delimiter(self.lang.pick(b';', b',')).from_writer(&mut bytes);
        for row in self.table() {
            file.write_record(row.into_iter().map(|cell| match cell {
                Cell::Text(text) => inert(&text),
                Cell::Number(value) => value.to_string(),
            }))?;
        }
        drop(file);
        Ok(bytes)
    }

    fn scores(&self) -> impl Iterator<Item = (Listed<'_>, MyScore)> {
        let placed = self.results.standings.iter().map(|row| Listed {
            person: &row.person,
            rank: Some(row.rank),
            correct: row.correct,
            kicked: false,
        });
        let departed = self.report.departed.iter().map(|row| Listed {
            person: &row.person,
            rank: None,
            correct: row.correct,
            kicked: row.kicked,
        });
        let score = |it: &Listed| self.game.player_score(self.by, it.person.id).ok();
        placed.chain(departed).filter_map(move |it| Some((it, score(&it)?)))
    }

    /// Rounds, adjustments, teams and Telegram ids come last, and only if there are any, so that the other columns stay in place.
    fn table(&self) -> impl Iterator<Item = Vec<Cell>> {
        let (lang, ids) = (self.lang, &self.report.telegram_ids);
        let scored = || self.report.questions.iter().filter(|it| it.number.is_some());
        let (closed, rounds) = (scored().count(), Vec::from_iter(scored().map(|it| it.round)));
        let played = BTreeSet::from_iter(rounds.iter().flatten().copied());
        let seats = self
            .report
            .teams
            .iter()
            .flat_map(|team| team.members.iter().map(|it| (it.id, &team.row)));
        let seats = BTreeMap::from_iter(seats);
        let is_adjusted = self.report.corrections.iter().any(|it| it.points != 0);
        let names = [t::rank, t::player, t::element, t::points, t::right_answers, t::prize];
        let numbers = (1..=closed).map(move |number| text(t::at_question(lang, number)));
        let header = names.map(|name| text(name(lang))).into_iter().chain(numbers);
        let header = header.chain(played.iter().map(|it| text(round_number(lang, it + 1))));
        let header = header.chain(is_adjusted.then(|| text(corrections::adjustment(lang))));
        let header = header.chain((!seats.is_empty()).then(|| text(teams::team(lang))));
        let header = header.chain((!ids.is_empty()).then(|| text("Telegram ID"))).collect();
        [header].into_iter().chain(self.scores().map(move |(row, score)| {
            let id = row.person.id;
            let prize = match row.rank {
                Some(rank) if self.results.winners.contains(&id) => {
                    let team = seats.get(&id).filter(|team| team.prize_place);
                    screens::place(lang, ordinal(lang, team.map_or(rank, |team| team.rank)))
                }
                _ if self.results.random_winner == Some(id) => screens::random_prize(lang).into(),
                _ => String::new(),
            };
            let mut points = Vec::from_iter((0..closed).map(|_| text("")));
            score
                .questions
                .iter()
                .for_each(|it| points[it.number - 1] = number(it.breakdown.points));
            points.extend(played.iter().map(|&round| {
                let own = score.questions.iter().filter(|it| rounds[it.number - 1] == Some(round));
                number(own.map(|it| it.breakdown.points).sum::<i64>())
            }));
            points.extend(is_adjusted.then(|| number(score.adjustment)));
            points.extend(
                (!seats.is_empty()).then(|| text(seats.get(&id).map_or("", |team| &team.name))),
            );
            let about = [
                row.rank.map_or_else(|| text(workshop::departure(lang, row.kicked)), number),
                text(row.person.label()),
                text(row.person.kit().name(lang)),
                number(score.total_points),
                number(row.correct),
                text(prize),
            ];
            let telegram_id =
                || text(ids.get(&id.to_string()).map(i64::to_string).unwrap_or_default());
            about.into_iter().chain(points).chain((!ids.is_empty()).then(telegram_id)).collect()
        }))
    }

    fn questions(&self) -> impl Iterator<Item = Vec<Cell>> {
        let lang = self.lang;
        let names = [
            t::question,
            t::kind,
            screens::correct_answer,
            screens::right_count,
            screens::wrong_count,
            screens::abstained_count,
            t::right_share,
            t::median_time,
            t::spread,
        ];
        let header = [text("#")].into_iter().chain(names.map(|name| text(name(lang)))).collect();
        let row = move |it: &QuestionReport| {
            let typed = it.typed.iter().map(|it| (&it.text, &it.count));
            let votes = it.options.iter().zip(&it.votes).chain(typed);
            let spread = Vec::from_iter(votes.map(|(answer, count)| format!("{answer}: {count}")));
            // An opinion is neither right nor wrong.
            let judged = |count| it.number.map_or(text(""), |_| number(count));
            vec![
                it.number.map_or(text(""), number),
                text(&it.text),
                text(it.kind.name(lang)),
                text(if it.void { Outcome::Void.name(lang) } else { &it.key }),
                judged(it.stats.right),
                judged(it.stats.wrong),
                judged(it.stats.abstained),
                judged(it.stats.right_percent()),
                seconds(it.median_ms),
                text(spread.join("; ")),
            ]
        };
        [header].into_iter().chain(self.report.questions.iter().map(row))
    }

    fn answers(&self) -> impl Iterator<Item = Vec<Cell>> {
        let lang = self.lang;
        let names = [
            t::player,
            t::question,
            t::given_answer,
            t::outcome,
            t::seconds,
            t::points,
            screens::skill_played,
            t::effects,
        ];
        let row = move |player: &Person, it: QuestionScore| {
            let effects = it
                .breakdown
                .effects()
                .map(|it| format!("{} {}", it.id.name(lang), signed(lang, it.points)));
            vec![
                text(player.label()),
                number(it.number),
                text(it.kind.list(&it.chosen_options)),
                text(it.outcome.tally_name(lang)),
                seconds(it.at_ms),
                number(it.breakdown.points),
                text(it.skill.map_or("", |skill| skill.name(lang))),
                text(Vec::from_iter(effects).join("; ")),
            ]
        };
        let rows = self.scores().flat_map(move |(player, score)| {
            score.questions.into_iter().map(move |it| row(player.person, it))
        });
        [names.map(|name| text(name(lang))).into()].into_iter().chain(rows)
    }
}

/// A spreadsheet would run a cell that begins like a formula. That goes for what follows either
/// separator too, which the other language's Excel takes for a cell of its own.
fn inert(text: &str) -> String {
    let guard = |part: &str| {
        let formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if formula { "'" } else { "" })
    };
    text.split_inclusive([',', ';']).map(guard).collect()
}
