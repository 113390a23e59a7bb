//! What a game does when its host chooses nothing, and what the server tells it.

use proptest::prelude::*;
use serde_json::json;
use stihia_shared::account::UserId;
use stihia_shared::chance::Seed;
use stihia_shared::game::Game;
use stihia_shared::quiz::content::QuizDraft;
use stihia_shared::quiz::game::{Action, Command, QuizGame, Setup};
use stihia_shared::quiz::rules::{FORMER_BALANCED, RulesChoice};
use stihia_shared::quiz::wire::{Role, Setting};

use crate::table::*;

fn room(rules: RulesChoice, players: i64) -> Table {
    Table::lobby_of(setup_under(rules, draft(3), 0), players)
}

fn in_force(table: &Table) -> (RulesChoice, bool) {
    let state = table.state(HOST);
    (state.rules, state.settings.sealed)
}

fn sequel(mut table: Table) -> Table {
    table.host(Action::Abort).unwrap();
    let (quiz, seeds) = (table.game().brought_quiz(), [Seed([1; 32]), Seed([2; 32])]);
    let stored = QuizGame::restore(table.game().snapshot().unwrap());
    Table::lobby_of(stored.sequel(UserId(HOST), quiz, seeds, 0).unwrap(), 0)
}

#[test]
fn the_size_of_the_room_settles_the_rules_and_the_sealing() {
    use RulesChoice::{Auto, Balanced, Classic};
    assert_eq!(in_force(&room(Auto, 13)), (Auto, false));
    let cases = [
        (Auto, 12, (Classic, false)),
        (Auto, 13, (Balanced, true)),
        (Classic, 13, (Classic, true)),
        (Balanced, 12, (Balanced, false)),
    ];
    for (asked, players, expected) in cases {
        let mut table = room(asked, players).begin();
        assert_eq!(in_force(&table), expected);
        table.answer(1, 0, RIGHT).unwrap();
        assert_eq!(table.rank(1).outcome.is_none(), expected.1);
    }
}

#[test]
fn only_those_who_checked_in_count() {
    let mut table = room(RulesChoice::Auto, 30);
    table.host(Action::Start).unwrap();
    (1..=12).for_each(|id| table.act(id, Action::Confirm).unwrap());
    table.host(Action::Begin).unwrap();
    assert_eq!(in_force(&table), (RulesChoice::Classic, false));
}

#[test]
fn the_hosts_word_on_sealing_stays_also_in_the_next_game() {
    for (players, on) in [(13, false), (3, true)] {
        let mut table = room(RulesChoice::Auto, players);
        table.host(Action::Set { setting: Setting::Sealed, on }).unwrap();
        let table = table.begin();
        assert_eq!(in_force(&table).1, on);
        assert_eq!(in_force(&sequel(table).begin()).1, on);
    }
}

#[test]
fn the_next_game_is_settled_by_its_own_room() {
    let mut next = sequel(room(RulesChoice::Auto, 13).begin());
    next.act(13, Action::Leave).unwrap();
    assert_eq!(in_force(&next.begin()), (RulesChoice::Classic, false));
}

#[test]
fn a_stored_game_keeps_the_numbers_that_it_was_played_with() {
    let mut stored = json!(Setup { rules: FORMER_BALANCED.clone(), ..setup(draft(1), 0) });
    stored.as_object_mut().unwrap().remove("seals_large_room");
    let table = Table::lobby_of(serde_json::from_value(stored).unwrap(), 13).begin();
    assert_eq!(in_force(&table), (RulesChoice::Balanced, false));
    assert!(table.state(1).numbers() == &FORMER_BALANCED && FORMER_BALANCED.is_standard());
}

#[test]
fn a_manager_who_watched_goes_on_watching() {
    let mut table = Table::playing(3);
    table.act_as(staff(3), Action::Observe).unwrap();
    table.join(4).unwrap();
    let next = sequel(table);
    assert_eq!([3, 4].map(|id| next.state(id).role), [Role::Observer, Role::Player]);
}

#[test]
fn namesakes_are_numbered_only_while_they_are_namesakes() {
    let mut table = Table::lobby(3);
    let mut rename = |id, name: &str| {
        table.host(Action::Rename { user: UserId(id), name: name.into() }).unwrap();
        table.me(id).person.namesake
    };
    let steps =
        [(1, "костя"), (1, "Костя"), (2, "Кос\u{200B}тя"), (1, "Аня"), (3, "костя"), (1, "Костя")];
    assert_eq!(
        steps.map(|(id, name)| rename(id, name)),
        [None, None, Some(2), None, None, Some(3)]
    );
}

#[test]
fn ties_go_to_the_smaller_telegram_id_and_the_record_holds_only_the_order() {
    let mut table = Table::lobby_of(setup(draft(1), 0), 4);
    table.host(Action::Start).unwrap();
    for (id, telegram_id) in [(1, None), (2, Some(987_654_321)), (3, Some(123_456_789)), (4, None)]
    {
        table.send(Command { telegram_id, ..Command::new(caller(id), Action::Confirm) }).unwrap();
    }
    table.wait(5_000);
    table.next(0);
    let avatar = table.state(HOST).element_avatar_id.unwrap();
    let rows =
        Vec::from_iter(table.results().standings.into_iter().filter(|it| it.person.id != avatar));
    let expected = [3, 2, 1, 4].map(UserId).into_iter().filter(|&id| id != avatar);
    assert!(rows.iter().map(|row| row.person.id).eq(expected) && rows.iter().all(|row| row.tied));

    let record = table.game().record(UserId(1)).unwrap();
    assert_eq!(record.check(None), Ok(Vec::new()));
    assert!(!json!((record, table.game().snapshot())).to_string().contains("123456789"));
}

#[test]
fn a_journalled_verdict_is_not_judged_again() {
    let quiz = json!({"title": "Q", "questions": [{"kind": "text", "text": "?", "answers": ["Исландия"]}]});
    let mut table = Table::lobby_of(setup(serde_json::from_value(quiz).unwrap(), 0), 2).begin();
    for (id, text, fits) in [(1, "Ирландия", false), (2, "bckfylbz", true)] {
        table.act(id, Action::Write { index: 0, text: text.into(), fits: Some(fits) }).unwrap();
    }
    for accepted in [true, false] {
        table.host(Action::Accept { index: 0, text: "Норвегия".into(), accepted }).unwrap();
    }
    let right = |id| table.game().answer_reply(UserId(id)).unwrap().correct;
    assert_eq!([right(1), right(2)], [Some(false), Some(true)]);
}

#[test]
fn an_outage_is_cut_out_of_the_question() {
    let mut table = Table::playing(2);
    table.wait(2_000);
    let (since, deadline) = (table.now(), table.state(1).deadline.unwrap());
    table.skip(60_000);
    table.send(QuizGame::after_outage(since).unwrap()).unwrap();
    assert_eq!(table.state(1).deadline, Some(deadline + 60_000));
    table.answer(1, 0, RIGHT).unwrap();
    table.close(0);
    assert_eq!(table.game().my_score(UserId(1)).unwrap().questions[0].at_ms, Some(2_000));
}

#[test]
fn a_player_is_summoned_only_while_something_is_asked_of_them() {
    let need = |table: &Table, id| {
        table.game().summons(UserId(id), table.now()).unwrap().need.map(|it| it.number)
    };
    let mut table = Table::lobby(2);
    assert_eq!(need(&table, 1), None);
    table.host(Action::Start).unwrap();
    table.act(2, Action::Confirm).unwrap();
    assert_eq!([1, 2, HOST].map(|id| need(&table, id)), [Some(0), None, None]);
    table.act(1, Action::Confirm).unwrap();
    table.wait(5_000);
    table.answer(2, 0, RIGHT).unwrap();
    assert_eq!([1, 2].map(|id| need(&table, id)), [Some(3), None]);
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn a_shuffled_quiz_is_played_again_as_it_was_brought(seed: u8, questions: bool, options: bool) {
        let brought: QuizDraft = draft(6);
        let mut table = Table::lobby_of(setup(brought.clone(), seed), 1);
        for (setting, on) in [(Setting::ShuffleQuestions, questions), (Setting::ShuffleOptions, options)] {
            table.host(Action::Set { setting, on }).unwrap();
        }
        prop_assert_eq!(&QuizDraft::from(table.game().brought_quiz()), &brought);
        prop_assert_eq!(&QuizDraft::from(table.begin().game().brought_quiz()), &brought);
    }
}
