//! Playing a quiz later, and racing a recorded night.

use proptest::prelude::*;
use serde_json::json;
use stihia_shared::account::UserId;
use stihia_shared::chance::Seed;
use stihia_shared::game::{Game, Timeline};
use stihia_shared::quiz::content::{Quiz, QuizDraft};
use stihia_shared::quiz::game::Action;
use stihia_shared::quiz::rules::RulesChoice;
use stihia_shared::refusal::Refusal;
use stihia_shared::solo::wire::{AnswerReply, Next};
use stihia_shared::solo::{Command, Given, Setup, Solo, SoloError};
use stihia_shared::text::Lang;

use crate::seeded::seeded;
use crate::table::{EVERYONE, HOST, RIGHT, Table, WRONG, caller, draft, setup_under};

const CLOSES_AT: i64 = 1_000_000;
const SEED: Seed = Seed([3; 32]);

struct Later(Timeline<Solo>);

impl Later {
    fn new(setup: Setup) -> Self {
        let mut timeline = Timeline::new(Solo::new(setup));
        timeline.advance(0);
        Self(timeline)
    }

    fn of(quiz: QuizDraft, practice: bool) -> Self {
        let mut setup =
            Setup::of_quiz(UserId(HOST), Quiz::try_from(quiz).unwrap(), CLOSES_AT, SEED);
        setup.practice = practice;
        Self::new(setup)
    }

    fn against(night: &Table) -> Self {
        Self::new(Setup::of_night(UserId(HOST), night.game().recording().unwrap(), CLOSES_AT, SEED))
    }

    fn wait(&mut self, millis: i64) {
        self.0.advance(self.0.now() + millis);
    }

    fn next(&mut self, id: i64) -> Result<Next, Refusal> {
        self.0.apply(Command::Next { user: UserId(id) })?;
        self.0.game().next_view(UserId(id), self.0.now())
    }

    fn give(&mut self, id: i64, index: usize, given: Given) -> Result<AnswerReply, Refusal> {
        self.0.apply(Command::Answer { user: UserId(id), index, given })?;
        self.0.game().answer_reply(UserId(id))
    }

    fn answer(&mut self, id: i64, index: usize, pick: usize) -> Result<AnswerReply, Refusal> {
        self.give(id, index, Given::Options(vec![pick]))
    }

    fn table(&self) -> Vec<(i64, i64)> {
        self.0.game().table(EVERYONE).items.iter().map(|it| (it.id.0, it.total_points)).collect()
    }
}

#[test]
fn a_repeat_gives_the_same_question_and_only_one_answer_counts() {
    let mut later = Later::of(draft(2), true);
    let first = later.next(1).unwrap();
    later.wait(500);
    assert_eq!((later.next(1).unwrap().question, first.deadline), (first.question, Some(20_000)));
    assert_eq!(later.answer(1, 1, RIGHT), Err(Refusal::WrongPhase));
    let reply = later.answer(1, 0, RIGHT).unwrap();
    assert_eq!((reply.correct, reply.points), (Some(true), Some(1_000)));
    assert_eq!(later.answer(1, 0, WRONG), Err(Refusal::AlreadyAnswered));

    // No clock runs between two questions.
    later.wait(100_000);
    assert_eq!(later.next(1).unwrap().deadline, Some(120_500));
    later.wait(20_000);
    assert_eq!(later.answer(1, 1, RIGHT), Err(Refusal::QuestionClosed));
    assert_eq!(
        json!(later.next(1).unwrap()),
        json!({"finished": true, "total_points": 1_000, "rank": 1, "server_time": 120_500})
    );
}

#[test]
fn an_outage_costs_no_time_and_the_close_places_whoever_is_halfway() {
    let mut later = Later::of(draft(2), true);
    later.next(1).unwrap();
    later.0.move_clock(61_000);
    later.0.apply(Solo::after_outage(1_000).unwrap()).unwrap();
    assert_eq!(later.next(1).unwrap().deadline, Some(80_000));
    assert_eq!(later.answer(1, 0, RIGHT).unwrap().points, Some(1_000));
    assert_eq!(later.table(), []);
    later.wait(CLOSES_AT);
    assert_eq!(later.table(), [(1, 1_000)]);
    assert_eq!(later.next(2), Err(SoloError::Closed.into()));
}

#[test]
fn a_race_plays_the_night_as_it_was_corrected_and_keeps_its_people_out() {
    let questions = json!([
        {"text": "Rekeyed", "options": ["a", "b", "c"], "correct": [1]},
        {"text": "Voided", "options": ["a", "b", "c"], "correct": [1]},
        {"kind": "text", "text": "Accepted", "answers": ["Baikal"]},
        {"kind": "closest", "text": "Nearest", "answers": ["100"]},
    ]);
    let quiz = serde_json::from_value(json!({"title": "Night", "questions": questions})).unwrap();
    let mut night = Table::lobby_of(setup_under(RulesChoice::Plain, quiz, 0), 2).begin();
    let write = |index, text: &str| Action::Write { index, text: text.into(), fits: Some(false) };
    night.answer(1, 0, 2).unwrap();
    night.answer(2, 0, 0).unwrap();
    (0..2).for_each(|index| night.next(index));
    night.act(1, write(2, "the big lake")).unwrap();
    night.next(2);
    night
        .host(Action::Rekey { index: 0, correct: vec![1, 2], answers: Vec::new(), fits: None })
        .unwrap();
    night.host(Action::Void { index: 1, on: true }).unwrap();
    night.host(Action::Accept { index: 2, text: "the big lake".into(), accepted: true }).unwrap();
    night.act(2, write(3, "110")).unwrap();
    night.next(3);

    let mut later = Later::against(&night);
    assert_eq!(later.next(2), Err(SoloError::WasThere.into()));
    assert_eq!(later.next(HOST), Err(SoloError::KnowsKeys.into()));
    let typed = |text: &str| Given::Text { text: text.into(), fits: Some(false) };
    let mut play = |id, answers: [Given; 3]| {
        let place = |(index, given)| {
            later.next(id).and_then(|_| later.give(id, index, given)).unwrap().place.unwrap()
        };
        Vec::from_iter(answers.into_iter().enumerate().map(place))
    };
    assert_eq!(play(7, [Given::Options(vec![2]), typed("The Big Lake"), typed("90")]), [1, 1, 1]);
    assert_eq!(play(8, [Given::Options(vec![0]), typed("Onega"), typed("111")]), [2, 2, 3]);
    assert_eq!(later.table(), [(7, 3_000), (8, 0)]);
}

/// Each step is a player, a wait, and the option that they pick if a question is open.
fn steps() -> impl Strategy<Value = Vec<(i64, i64, usize)>> {
    prop::collection::vec(
        (1..5_i64, prop_oneof![4 => 0..6_000_i64, 1 => 15_000..25_000_i64], 0..3_usize),
        1..60,
    )
}

/// Returns all that the players were told on the way, except their totals at the end.
fn play_out(later: &mut Later, steps: &[(i64, i64, usize)]) -> Vec<serde_json::Value> {
    let mut told = Vec::new();
    for &(id, wait, pick) in steps {
        let Ok(Next { question: Some(question), .. }) = later.next(id) else { continue };
        later.wait(wait);
        let mut reply =
            json!([json!(question), json!(later.answer(id, question.index, pick).ok())]);
        if let Some(progress) = reply.pointer_mut("/1/progress") {
            progress["finish"] = json!(null);
        }
        told.push(reply);
    }
    told
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn what_a_player_is_told_before_the_close_does_not_depend_on_the_keys(steps in steps()) {
        let mut other = draft(4);
        for question in &mut other.questions {
            (question.correct, question.explanation) = (vec![2], "Because".into());
        }
        let [mut one, mut other] = [draft(4), other].map(|it| Later::of(it, false));
        prop_assert_eq!(play_out(&mut one, &steps), play_out(&mut other, &steps));
        prop_assert!((1..5).all(|id| one.0.game().as_game_for_player(UserId(id), 0).is_err()));
    }

    #[test]
    fn a_replay_and_the_report_agree_with_the_table(steps in steps()) {
        let (mut later, mut copy) = (Later::of(draft(4), false), Later::of(draft(4), false));
        play_out(&mut later, &steps);
        later.wait(CLOSES_AT);
        for entry in later.0.take_progress().entries {
            copy.0.replay(&entry).unwrap();
        }
        let solo = later.0.game();
        prop_assert_eq!(solo, &serde_json::from_value::<Solo>(json!(copy.0.game())).unwrap());
        let game = solo.as_game_for_host(UserId(HOST), &Default::default(), 0).unwrap();
        let rows = game.results(UserId(HOST), EVERYONE).unwrap().standings;
        prop_assert_eq!(Vec::from_iter(rows.iter().map(|it| (it.person.id.0, it.total_points))), later.table());
        let right: usize = game.report(caller(HOST)).unwrap().questions.iter().map(|it| it.stats.right).sum();
        prop_assert_eq!(right, rows.iter().map(|it| it.correct).sum::<usize>());
        prop_assert!(solo.about(UserId(1), Lang::En).closed);
    }

    /// Whoever repeats a player's answers, at the same moments, takes that player's place.
    #[test]
    fn a_race_scores_the_room_and_the_player_alike(answers in prop::collection::vec([(1..4_000_i64, 0..2_usize), (1..4_000_i64, 0..2_usize), (1..4_000_i64, 0..2_usize)], 3)) {
        let mut night = Table::lobby_of(setup_under(RulesChoice::Plain, draft(3), 0), 3).begin();
        for (index, question) in answers.iter().enumerate() {
            for (id, &(wait, pick)) in (1..).zip(question) {
                night.wait(wait);
                night.answer(id, index, pick).unwrap();
            }
            night.next(index);
        }
        let (mut later, mut place) = (Later::against(&night), None);
        for (index, question) in answers.iter().enumerate() {
            later.next(9).unwrap();
            later.wait(question[0].0);
            place = later.answer(9, index, question[0].1).unwrap().place;
        }
        prop_assert_eq!((place, later.table()[0].1), (Some(night.rank(1).rank), night.rank(1).total_points));
    }
}
