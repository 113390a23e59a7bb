//! A corrected game against the same game with the right key from the start.

use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use serde_json::{Value, json};
use stihia_shared::account::UserId;
use stihia_shared::quiz::content::{QuestionDraft, QuizDraft};
use stihia_shared::quiz::draws::{GivenRolls, lucky_roll};
use stihia_shared::quiz::game::{Action, Setup};
use stihia_shared::quiz::rules::RulesChoice;
use stihia_shared::quiz::scoring::{Entrant, Sheet, SkillPlay, Terms};
use stihia_shared::quiz::{Bonus, Skill};

use crate::random_play::{PLAYERS, lobby};
use crate::table::*;

const RULES: [RulesChoice; 3] = [RulesChoice::Classic, RulesChoice::Balanced, RulesChoice::Plain];
const LAKES: [&str; 3] = ["Байкал", "Ладога", "Онега"];
const BASE: i64 = 1_000;

/// Every kind has three answers, 0 to 2.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    Choice,
    Stakes,
    Text,
    /// The host accepts the right text, and leaves the key as it is.
    Accepted,
    Closest,
}

#[derive(Clone, Debug)]
struct Move {
    answer: Option<usize>,
    skill: Option<Skill>,
    /// Of the most that the player may stake.
    percent: i64,
}

#[derive(Clone, Debug)]
struct Turn {
    form: Form,
    bonuses: Vec<Bonus>,
    written: usize,
    right: usize,
    is_void: bool,
    /// Which of the pauses after its close the host corrects it in.
    corrected_in: Index,
    adjustment: Option<(i64, i64)>,
    moves: Vec<Move>,
}

prop_compose! {
    fn any_turn(skills: f64, voids: f64)(
        form in select(&[Form::Choice, Form::Choice, Form::Stakes, Form::Text, Form::Accepted, Form::Closest]),
        bonuses in subsequence(&Bonus::ALL, 0..3),
        (written, right) in (0..3_usize, 0..3_usize),
        is_void in prop::bool::weighted(voids),
        corrected_in: Index,
        adjustment in option::weighted(0.2, (1..=PLAYERS, select(&[-900, -40, 25, 700]))),
        moves in vec((option::weighted(0.85, 0..3_usize), prop::bool::weighted(skills), select(&Skill::ALL), 0..=100_i64), PLAYERS as usize),
    ) -> Turn {
        let moves = moves.into_iter().map(|(answer, plays, skill, percent)| Move { answer, skill: plays.then_some(skill), percent });
        Turn { form, bonuses, written, right, is_void, corrected_in, adjustment, moves: moves.collect() }
    }
}

impl Turn {
    fn text(&self, answer: usize) -> String {
        if self.form == Form::Closest { (10 * answer).to_string() } else { LAKES[answer].into() }
    }

    fn question(&self, is_right: bool) -> QuestionDraft {
        let key = if is_right { self.right } else { self.written };
        let mut fields = match self.form {
            Form::Choice => json!({"options": LAKES, "correct": [key]}),
            Form::Stakes => {
                json!({"options": LAKES, "correct": [key], "wager": true, "topic": "Lakes"})
            }
            Form::Text => json!({"kind": "text", "answers": [self.text(key)]}),
            Form::Accepted => {
                json!({"kind": "text", "answers": [self.text(self.written), self.text(key)]})
            }
            Form::Closest => json!({"kind": "closest", "answers": [self.text(key)]}),
        };
        if self.form == Form::Accepted && key == self.written {
            fields["answers"] = json!([self.text(key)]);
        }
        fields["text"] = json!("Which?");
        fields["bonuses"] = json!(if self.form == Form::Stakes { &[] } else { &self.bonuses[..] });
        serde_json::from_value(fields).unwrap()
    }

    fn correction(&self, index: usize) -> Action {
        let (correct, text) = (vec![self.right], self.text(self.right));
        match self.form {
            _ if self.is_void => Action::Void { index, on: true },
            Form::Accepted => Action::Accept { index, text, accepted: true },
            _ => Action::Rekey { index, correct, answers: vec![text], fits: None },
        }
    }

    fn is_right(&self, answer: usize) -> bool {
        let nearest =
            self.moves.iter().filter_map(|it| it.answer).map(|it| it.abs_diff(self.right)).min();
        match self.form {
            Form::Closest => Some(answer.abs_diff(self.right)) == nearest,
            Form::Accepted => [self.right, self.written].contains(&answer),
            _ => answer == self.right,
        }
    }
}

/// What a game allowed on one question. Its totals decided that, so a correction leaves it as it is.
#[derive(Debug, Default, PartialEq)]
struct Held {
    skills: Vec<(UserId, SkillPlay)>,
    stakes: BTreeMap<i64, i64>,
}

struct Played {
    setup: Setup,
    table: Table,
    held: Vec<Held>,
}

/// The host has a pause before each player's move, and one after each close.
const PAUSES: usize = PLAYERS as usize + 1;

fn play(
    rules: RulesChoice,
    seed: u8,
    turns: &[Turn],
    has_right_keys: bool,
    stakes_all: bool,
) -> Played {
    let questions = turns.iter().map(|it| it.question(has_right_keys)).collect();
    let setup =
        setup_under(rules, QuizDraft { title: "Lakes".into(), questions, cover: None }, seed);
    let (mut table, mut held) = (lobby(&setup).begin(), Vec::new());
    let pause = |table: &mut Table, now: usize| {
        for (index, turn) in turns.iter().enumerate().filter(|_| !has_right_keys) {
            let closed = (index + 1) * PAUSES - 1;
            if now == closed + turn.corrected_in.index(turns.len() * PAUSES - closed) {
                table.host(turn.correction(index)).unwrap();
            }
        }
    };
    for (index, turn) in turns.iter().enumerate() {
        let mut now = Held::default();
        if let Some((user, points)) = turn.adjustment {
            table
                .host(Action::Adjust { user: UserId(user), points, reason: "Why".into() })
                .unwrap();
        }
        if turn.form == Form::Stakes {
            for (id, Move { percent, .. }) in (1..).zip(&turn.moves) {
                let most = if stakes_all { table.rank(id).total_points.max(BASE) } else { BASE };
                table.act(id, Action::Wager { index, points: most * percent / 100 }).unwrap();
                now.stakes.insert(id, most * percent / 100);
            }
            table.host(Action::Open { index, from: None }).unwrap();
        }
        for (id, &Move { answer, skill, .. }) in (1..).zip(&turn.moves) {
            pause(&mut table, index * PAUSES + id as usize - 1);
            table.wait(1_000);
            if let Some(skill) = skill.filter(|&skill| table.skill(id, index, skill).is_ok()) {
                let target = table.game().skill_reply(UserId(id)).unwrap().target;
                now.skills.push((UserId(id), SkillPlay { skill, target }));
            }
            let action = answer.map(|answer| match turn.form {
                Form::Choice | Form::Stakes => Action::Answer { index, options: vec![answer] },
                _ => Action::Write { index, text: turn.text(answer), fits: None },
            });
            action.into_iter().for_each(|it| table.act(id, it).unwrap());
        }
        table.close(index);
        pause(&mut table, (index + 1) * PAUSES - 1);
        table.next(index);
        held.push(now);
    }
    Played { setup, table, held }
}

/// Each player's points on each question, and their total and streak, by the calculator's sheets alone.
fn referee(Played { setup, table, held }: &Played, turns: &[Turn]) -> Vec<(Vec<i64>, i64, u32)> {
    let mut rows = vec![(Vec::new(), 0, 0); PLAYERS as usize];
    for (number, (turn, held)) in turns.iter().zip(held).enumerate() {
        turn.adjustment.into_iter().for_each(|(id, points)| rows[id as usize - 1].1 += points);
        let verdicts =
            Vec::from_iter(turn.moves.iter().map(|it| it.answer.map(|it| turn.is_right(it))));
        let scored: Vec<(i64, u32)> = if turn.is_void || turn.form == Form::Stakes {
            let staked = (1..).zip(&rows).zip(&verdicts).map(|((id, row), &verdict)| {
                let stake = if turn.is_void { 0 } else { held.stakes[&id].min(row.1.max(BASE)) };
                (if verdict == Some(true) { stake } else { -stake }, row.2)
            });
            staked.collect()
        } else {
            let terms = Terms {
                rules: setup.rules.clone(),
                base: BASE,
                time_ms: setup.quiz.questions[number].time_ms(),
                bonuses: turn.bonuses.clone(),
                lucky_roll: lucky_roll(&setup.seed, number),
            };
            let entrants = (1..).zip(&rows).map(|(id, &(_, total, streak))| {
                let (person, id) = (table.me(id).person, UserId(id));
                let rolls = GivenRolls::default().rolls(&setup.seed, number, id);
                Entrant { id, element: person.element, avatar: person.avatar, total, streak, rolls }
            });
            let mut sheet = Sheet::new(terms, entrants).unwrap();
            for (id, verdict) in (1..).zip(verdicts) {
                verdict
                    .into_iter()
                    .for_each(|it| sheet.record_answer(UserId(id), id * 1_000, it).unwrap());
            }
            held.skills.iter().for_each(|&(id, play)| sheet.record_skill(id, play).unwrap());
            sheet.score().rows.iter().map(|row| (row.effects.sum(), row.streak)).collect()
        };
        for (row, (points, streak)) in rows.iter_mut().zip(scored) {
            row.0.push(points);
            (row.1, row.2) = (row.1 + points, streak);
        }
    }
    rows
}

fn scores(table: &Table) -> Vec<(Vec<i64>, i64, u32)> {
    let score = |id| {
        let (score, rank) = (table.game().my_score(UserId(id)).unwrap(), table.rank(id));
        let points =
            score.questions.iter().map(|it| it.breakdown.effects().map(|it| it.points).sum());
        (points.collect(), rank.total_points, rank.streak)
    };
    (1..=PLAYERS).map(score).collect()
}

/// All that the end of a game shows. An accepted text does not become a part of the key.
fn shown(table: &Table) -> Value {
    let lines = |id| {
        let questions = table.game().my_score(UserId(id)).unwrap().questions;
        Vec::from_iter(questions.into_iter().map(|it| (it.outcome, it.breakdown)))
    };
    let reports = table.game().report(caller(HOST)).unwrap().questions;
    json!([
        table.results(),
        table.game().titles(UserId(HOST)).unwrap(),
        Vec::from_iter((1..=PLAYERS).map(|id| (table.rank(id), lines(id)))),
        Vec::from_iter(reports.iter().map(|it| (it.stats, &it.correct, &it.votes))),
    ])
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn with_no_skills_a_corrected_game_shows_all_that_the_right_key_would_have(
        rules in select(&RULES), seed: u8, turns in vec(any_turn(0.0, 0.0), 1..7),
    ) {
        let [corrected, right] = [false, true].map(|keys| play(rules, seed, &turns, keys, false));
        prop_assert_eq!(shown(&corrected.table), shown(&right.table));
    }

    /// The game with the right key may draw other targets. The referee, which agrees with that
    /// game, can be given the corrected game's.
    #[test]
    fn a_corrected_game_is_the_right_keys_game_with_its_skills_and_targets_held(
        rules in select(&RULES), seed: u8, turns in vec(any_turn(0.35, 0.0), 1..7),
    ) {
        let [corrected, right] = [false, true].map(|keys| play(rules, seed, &turns, keys, true));
        prop_assert_eq!(scores(&right.table), referee(&right, &turns));
        prop_assert_eq!(scores(&corrected.table), referee(&corrected, &turns));
        if corrected.held == right.held {
            prop_assert_eq!(shown(&corrected.table), shown(&right.table));
        }
    }

    #[test]
    fn void_questions_count_for_nobody_and_the_record_adds_up(
        rules in select(&RULES), seed: u8, turns in vec(any_turn(0.35, 0.3), 1..7),
    ) {
        let played = play(rules, seed, &turns, false, true);
        prop_assert_eq!(scores(&played.table), referee(&played, &turns));
        prop_assert_eq!(played.table.game().record(UserId(1)).unwrap().check(None), Ok(vec![]));
    }
}
