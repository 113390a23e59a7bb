//! The options of a game.

use proptest::prelude::*;
use serde_json::json;
use stihia_shared::account::{GUEST_IDS, UserId};
use stihia_shared::quiz::game::Action;
use stihia_shared::quiz::wire::{Outcome, Setting};
use stihia_shared::quiz::{Element, Skill};
use stihia_shared::refusal::{Absence, Refusal};

use crate::table::*;

fn with(mut table: Table, setting: Setting) -> Table {
    table.host(Action::Set { setting, on: true }).unwrap();
    table
}

#[test]
fn a_lock_keeps_out_strangers_but_not_those_who_were_in() {
    let mut table = with(Table::lobby(2), Setting::Locked);
    assert_eq!(table.join(3), Err(Refusal::Locked));
    table.act(2, Action::Leave).unwrap();
    table.join(2).unwrap();
    table.host(Action::Set { setting: Setting::Locked, on: false }).unwrap();
    table.join(3).unwrap();
}

#[test]
fn telegram_only_shows_the_guests_out_and_keeps_them_out() {
    let (mut table, guest) = (Table::lobby(1), GUEST_IDS.start);
    table.join(guest).unwrap();
    let mut table = with(table, Setting::TelegramOnly);
    assert_eq!(table.state(HOST).player_count, 1);
    for id in [guest, guest + 1] {
        assert_eq!(table.join(id), Err(Refusal::Absent(Absence::TelegramOnly)));
    }
    table.join(2).unwrap();
}

#[test]
fn only_the_host_sets_options_and_most_only_in_the_lobby() {
    let mut table = Table::playing(1);
    for setting in Setting::ALL {
        assert_eq!(table.act(1, Action::Set { setting, on: true }), Err(Refusal::HostOnly));
        assert_eq!(
            table.host(Action::Set { setting, on: true }).is_ok(),
            setting.changes_in_play()
        );
    }
}

#[test]
fn a_shuffled_game_asks_every_question_once_and_keeps_its_key() {
    let table = Table::lobby_of(setup(draft(12), 3), 1);
    let mut table = with(with(table, Setting::ShuffleQuestions), Setting::ShuffleOptions).begin();
    let (mut asked, mut places) = (Vec::new(), Vec::new());
    for index in 0..12 {
        let question = table.state(1).question.unwrap();
        places.push(question.options.iter().position(|it| it == "b").unwrap());
        asked.push(question.text[1..].parse::<usize>().unwrap());
        table.answer(1, index, places[index]).unwrap();
        table.next(index);
    }
    assert_eq!(table.results().standings[0].correct, 12);
    assert!(!asked.is_sorted() && places.iter().any(|&place| place != RIGHT));
    asked.sort_unstable();
    assert_eq!(asked, Vec::from_iter(0..12));
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn a_sealed_answer_looks_the_same_right_or_wrong_and_scores_as_an_open_one(
        seed: u8, element in proptest::sample::select(&Element::ALL), skill in proptest::sample::select(&Skill::ALL),
    ) {
        let play = |sealed: bool, key: usize| {
            let mut quiz = draft(1);
            quiz.questions[0].correct = vec![key];
            let mut table = Table::lobby_of(setup(quiz, seed), 5);
            table.host(Action::Set { setting: Setting::Sealed, on: sealed }).unwrap();
            table.act(5, Action::Element { element: Some(element) }).unwrap();
            let mut table = table.begin();
            table.answer(5, 0, RIGHT).unwrap();
            table.skill(5, 0, skill).unwrap();
            table.wait(1_000);
            let (game, me) = (table.game(), UserId(5));
            let seen = json!([
                game.answer_reply(me).unwrap(), game.skill_reply(me).unwrap(), table.rank(5),
                game.my_score(me).unwrap(), table.state(5), table.broadcasts(),
            ]);
            table.close(0);
            (seen, table.rank(5))
        };
        let (right, wrong, open) = (play(true, RIGHT), play(true, WRONG), play(false, RIGHT));
        prop_assert_eq!(&right.0, &wrong.0);
        prop_assert_eq!(right.1.outcome, Some(Outcome::Right));
        prop_assert_eq!(right.1, open.1);
    }
}
