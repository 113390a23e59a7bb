//! A game's record, and what its check finds.

use serde_json::{Value, json};
use stihia_shared::account::UserId;
use stihia_shared::chance::Seed;
use stihia_shared::game::Game;
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::game::{Action, QuizGame, Setup};
use stihia_shared::quiz::record::{Difference, Record};
use stihia_shared::quiz::rules::{BALANCED, RulesChoice};
use stihia_shared::quiz::{Bonus, Skill};
use stihia_shared::refusal::Refusal;
use stihia_shared::text::Lang;

use crate::descriptions::number_paths;
use crate::random_play::lobby;
use crate::table::*;

fn balanced() -> Action {
    Action::choose_rules(RulesChoice::Balanced)
}

/// Six play three questions. P6 is kicked during the second, and P5 stays silent on the last.
fn finished() -> Table {
    let mut quiz = draft(3);
    quiz.questions[0].bonuses = vec![Bonus::SequentialOrder];
    (quiz.questions[2].kind, quiz.questions[2].answers) = (Kind::Text, vec!["Baikal".into()]);
    let mut table = lobby(&setup(quiz, 3));
    table.host(balanced()).unwrap();
    let mut table = table.begin();
    table.join(77).unwrap();
    for index in 0..3 {
        for id in 1..=[6, 6, 4][index] {
            table.wait(2_000);
            match index {
                2 => table
                    .act(id, Action::Write { index, text: "my secret guess".into(), fits: None }),
                _ => table.answer(id, index, if id == 2 { WRONG } else { RIGHT }),
            }
            .unwrap();
        }
        match index {
            0 => table.skill(5, index, Skill::Thief),
            1 => table.host(Action::Kick { user: UserId(6) }),
            _ => {
                table.host(Action::Accept { index, text: "my secret guess".into(), accepted: true })
            }
        }
        .unwrap();
        table.next(index);
    }
    table
}

fn record() -> Record {
    finished().game().record(UserId(1)).unwrap()
}

/// What a reader is told after one change to the file, or why it cannot be replayed.
fn told(pointer: &str, value: Value) -> Vec<String> {
    let mut file = json!(record());
    assert_ne!(std::mem::replace(file.pointer_mut(pointer).unwrap(), value.clone()), value);
    let record: Record = serde_json::from_value(file).unwrap();
    record.check(None).map_or_else(|it| vec![it.to_string()], |it| record.tell(Lang::En, &it))
}

#[test]
fn an_untouched_record_adds_up_and_agrees_with_the_table() {
    let (table, record) = (finished(), record());
    assert_eq!(record.check(Some(Seed([3; 32]).hash())), Ok(vec![]));
    let results = table.results();
    let totals = results.standings.iter().map(|row| (row.person.id, row.total_points));
    assert!(totals.eq(record.table.iter().map(|row| (row.id, row.total_points))));
    assert_eq!((&record.winners, record.random_winner), (&results.winners, results.random_winner));
    assert_eq!((record.rules, record.random_winner.is_some()), (BALANCED.clone(), true));
}

#[test]
fn a_changed_answer_is_named_first() {
    let changes = [
        ("/questions/1/answers/3/correct", json!(false), "Question 2, the points of P4: "),
        ("/questions/0/answers/1/correct", json!(true), "Question 1, the points of P2: "),
        ("/questions/2/answers/2/at_ms", json!(7_000), "Question 3, the points of P3: "),
        (
            "/questions/2/answers/2/at_ms",
            json!(9_000),
            "Question 3: the answer of P3 is listed before that of P4",
        ),
        (
            "/questions/1/answers/5/points",
            json!(0),
            "Question 2, the points of ID 6 (not in the table): the record has 0",
        ),
    ];
    for (pointer, value, expected) in changes {
        let told = told(pointer, value);
        assert!(told[0].starts_with(expected), "{pointer}: {told:?}");
    }
}

#[test]
fn a_changed_total_is_the_only_difference() {
    let row = &record().table[1];
    let (name, total) = (&row.name, row.total_points);
    let (thousands, rest) = (total / 1_000, total % 1_000);
    let expected =
        format!("The total of {name}: the record has 9, the replay gives {thousands},{rest:03}.");
    assert_eq!(told("/table/1/total_points", json!(9)), [expected]);
}

#[test]
fn a_changed_seed_is_named_even_if_its_hash_is_changed_too() {
    let (shown, other) = (Seed([3; 32]).hash(), Seed([4; 32]));
    assert!(
        told("/seed", json!(other))[0].starts_with("The seed is not the one that was promised")
    );
    let forged = Record { seed_hash: other.hash(), seed: other.clone(), ..record() };
    let found = forged.check(Some(shown)).unwrap();
    assert_eq!(found[0], Difference::ShownHash { recorded: other.hash(), shown });
}

#[test]
fn every_other_result_is_compared_too() {
    let thief = json!([{"player": 5, "skill": "THIEF", "target": 1}]);
    let changes = [
        ("/avatar", json!(null), "The avatar: the record has nobody, the replay gives "),
        ("/questions/0/lucky", json!(77), "Question 1, the winner of Lucky: the record has ID 77"),
        (
            "/questions/0/skills/0/target",
            json!(4),
            "Question 1, the target of P5: the record has P4",
        ),
        ("/questions/0/skills/0/player", json!(1), "Question 1: P1 could not have played Thief."),
        ("/questions/1/skills", thief, "Question 2: P5 could not have played Thief."),
        ("/table/0/rank", json!(2), "The place of "),
        ("/table/0/correct", json!(0), "The correct answers of "),
        ("/winners", json!([2]), "The prize winners: the record has P2, the replay gives "),
        ("/random_winner", json!(2), "The random prize: the record has P2"),
        ("/aborted", json!(true), "The prize winners: "),
        (
            "/questions/2/answers/4/correct",
            json!(true),
            "question 3: player 5 is right with no time",
        ),
        ("/questions/1/answers/0/player", json!(2), "question 2: player 2 is listed twice"),
        ("/departed", json!([]), "unknown player 6"),
        ("/rules/kits/air/lucky", json!(-1), "a number in the rules is -1"),
    ];
    for (pointer, value, expected) in changes {
        let told = told(pointer, value);
        assert!(told[0].starts_with(expected), "{pointer}: {told:?}");
    }
}

#[test]
fn a_record_is_replayed_by_its_own_rules_and_says_if_they_are_unusual() {
    let mut rules = BALANCED.clone();
    rules.speed_floor = 0;
    let mut table = lobby(&Setup { rules, ..setup(draft(1), 0) }).begin();
    table.wait(15_000);
    table.answer(1, 0, RIGHT).unwrap();
    table.next(0);
    let mut record = table.game().record(UserId(1)).unwrap();
    assert_eq!(record.check(None), Ok(vec![]));
    assert!(record.remarks(Lang::En)[0].contains("not the standard ones"));
    record.rules = BALANCED.clone();
    assert_eq!(record.remarks(Lang::En), [""; 0]);
    assert!(matches!(record.check(None).unwrap()[0], Difference::Points { player: UserId(1), .. }));
}

#[test]
fn what_only_the_server_vouches_for_is_put_before_the_reader() {
    let honest = record();
    assert_eq!(honest.remarks(Lang::En).len(), 1);
    let last = honest.table[4].clone();
    let starters = Vec::from_iter(honest.avatar);
    let forged = Record { starters, prize_places: vec![5, 9], winners: vec![last.id], ..honest };
    assert_eq!(forged.prizes(Lang::En), format!("5th — {}, 9th — nobody", last.name));
    assert!(forged.remarks(Lang::En)[0].ends_with("after the avatar was drawn: 5."));
}

#[test]
fn no_number_in_a_file_makes_the_check_panic() {
    let mut file = json!(record());
    let paths = number_paths(&file, "");
    let mut refused = 0;
    for (path, number) in paths.iter().flat_map(|it| [0, -1, i64::MAX, i64::MIN].map(|n| (it, n))) {
        let original = std::mem::replace(file.pointer_mut(path).unwrap(), number.into());
        if let Ok(record) = serde_json::from_value::<Record>(file.clone()) {
            let told = record.check(None).map(|found| record.tell(Lang::Ru, &found));
            refused += usize::from(told.is_err());
        }
        *file.pointer_mut(path).unwrap() = original;
    }
    assert!(refused > paths.len(), "{refused} of {}", paths.len());
}

#[test]
fn a_record_holds_no_name_or_text_that_the_table_does_not() {
    let mut table = finished();
    let text = |table: &Table| json!(table.game().record(UserId(77)).unwrap()).to_string();
    for private in ["P6", "P77", "Host", "1000000", "secret guess", "Baikal", "Q0", "123456"] {
        assert!(!text(&table).contains(private), "{private}");
    }
    assert!(text(&table).contains("P1"));
    let edition = table.game().record_edition(UserId(77));
    table.act(1, Action::Forget).unwrap();
    assert!(!text(&table).contains("P1"));
    assert_ne!(table.game().record_edition(UserId(77)), edition);
}

#[test]
fn the_seed_is_hashed_from_the_lobby_on_and_revealed_to_members_at_the_end() {
    let (mut table, seed) = (Table::playing(2), Seed([0; 32]));
    let told = |table: &Table| (table.state(1).seed_hash, table.state(1).seed);
    assert_eq!(told(&Table::lobby(2)), (seed.hash().to_string(), None));
    assert_eq!(told(&table), told(&Table::lobby(2)));
    assert_eq!(table.game().record(UserId(HOST)), Err(Refusal::WrongPhase));
    table.host(Action::Abort).unwrap();
    assert_eq!(told(&table), (seed.hash().to_string(), Some(seed.reveal())));
    assert_eq!(table.game().record(UserId(3)), Err(Refusal::Stranger));
}

#[test]
fn a_revealed_seed_opens_neither_the_projector_nor_the_next_game() {
    let links = |link_seed| {
        let mut table = Table::lobby_of(Setup { link_seed, ..setup(draft(1), 0) }, 1);
        table.host(Action::Abort).unwrap();
        let seeds = [9, 10].map(|byte| Seed([byte; 32]));
        let next = table.game().sequel(UserId(HOST), setup(draft(1), 0).quiz, seeds, 0).unwrap();
        (table.game().screen_key(), next.id)
    };
    let [first, second] = [Seed([1; 32]), Seed([2; 32])].map(links);
    assert!(first.0 != second.0 && first.1 != second.1);
}

#[test]
fn only_the_host_chooses_the_rules_and_only_in_the_lobby() {
    let mut table = Table::lobby(2);
    assert_eq!(table.act(1, balanced()), Err(Refusal::HostOnly));
    table.host(balanced()).unwrap();
    let entries = table.journal.len();
    table.host(balanced()).unwrap();
    assert_eq!((table.state(1).rules, table.journal.len()), (RulesChoice::Balanced, entries));
    table.host(Action::Start).unwrap();
    assert_eq!(table.host(balanced()), Err(Refusal::WrongPhase));

    table.host(Action::Abort).unwrap();
    let (stored, seeds) = (table.game().snapshot().unwrap(), [9, 10].map(|it| Seed([it; 32])));
    let next = QuizGame::restore(stored).sequel(UserId(HOST), setup(draft(1), 0).quiz, seeds, 0);
    assert_eq!(next.unwrap().rules, BALANCED);
}

/// The file was downloaded from a server. It may never be edited.
#[test]
fn a_record_of_format_1_adds_up_and_a_newer_one_is_refused() {
    let text = include_str!("record-1.json");
    assert_eq!(serde_json::from_str::<Record>(text).unwrap().check(None), Ok(vec![]));
    let newer = serde_json::from_str::<Record>(r#"{"format": 3, "seed": []}"#);
    assert!(newer.unwrap_err().to_string().starts_with("format 3 needs a newer Stihia"));
}
