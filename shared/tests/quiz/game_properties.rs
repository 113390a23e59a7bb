//! What holds for any game, however it is played.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;
use stihia_shared::account::UserId;
use stihia_shared::game::{Entry, Game, Timeline};
use stihia_shared::quiz::Skill;
use stihia_shared::quiz::content::QuizDraft;
use stihia_shared::quiz::game::{Action, Command, QuizGame, Setup};
use stihia_shared::quiz::wire::RosterGroup;

use crate::random_play::*;
use crate::table::*;

/// Also checks that a refused step leaves no trace.
fn take(table: &mut Table, step: Step) {
    match step {
        Step::Wait(millis) => table.wait(millis),
        Step::Act(by, mut action) => {
            aim(&mut action, table.game());
            let before = (table.game().clone(), table.outputs.len());
            if table.act_as(by, action).is_err() {
                assert_eq!((table.game().clone(), table.outputs.len()), before);
            }
        }
    }
}

fn play(setup: &Setup, begun: bool, steps: Vec<Step>) -> Table {
    let table = lobby_of_any_format(setup);
    let mut table = if begun { table.begin() } else { table };
    steps.into_iter().for_each(|step| take(&mut table, step));
    table
}

fn through_json<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn any_steps() -> impl Strategy<Value = Vec<Step>> {
    prop::collection::vec(any_step(), 0..150)
}

proptest! {
    #![proptest_config(crate::seeded(600))]

    #[test]
    fn a_game_rebuilt_from_its_journal_equals_the_live_one(
        setup in any_game(), begun: bool, steps in any_steps(),
    ) {
        let table = play(&setup, begun, steps);
        let mut rebuilt = Timeline::new(QuizGame::new(through_json(&setup)));
        for entry in through_json::<Vec<Entry<Command>>>(&table.journal) {
            rebuilt.replay(&entry).unwrap();
        }
        prop_assert_eq!(rebuilt.game(), table.game());
    }

    #[test]
    fn erasing_names_from_a_journal_changes_nothing_else_in_its_replay(
        setup in any_game(), begun: bool, steps in any_steps(),
    ) {
        let table = play(&setup, begun, steps);
        let mut rebuilt = Timeline::new(QuizGame::new(setup));
        for mut entry in table.journal.clone() {
            entry.command.iter_mut().for_each(|it| (1..=PLAYERS + 2).for_each(|id| it.erase(UserId(id))));
            rebuilt.replay(&entry).unwrap();
        }
        let nameless = |game: &QuizGame| {
            let (state, rows) = (game.state(caller(HOST), 0).unwrap(), game.table(UserId(HOST), EVERYONE).unwrap());
            let totals = Vec::from_iter(rows.items.iter().map(|it| (it.person.id, it.total_points)));
            (state.seq, state.phase, game.next_deadline(), totals)
        };
        prop_assert_eq!(nameless(rebuilt.game()), nameless(table.game()));
    }

    #[test]
    fn a_finished_game_is_restored_from_its_archive(
        setup in any_game(), begun: bool, steps in any_steps(),
    ) {
        let mut table = play(&setup, begun, steps);
        let _already_ended = table.host(Action::Abort);
        let archive = through_json(&table.game().snapshot().unwrap());
        prop_assert_eq!(&QuizGame::restore(archive), table.game());
    }

    #[test]
    fn the_record_of_any_game_adds_up(
        setup in any_game(), begun: bool, steps in any_steps(), played_out: bool,
    ) {
        let mut table = play(&setup, begun, steps);
        for index in (0..setup.quiz.questions.len()).filter(|_| played_out) {
            for action in [Action::Open { index, from: None }, Action::Open { index, from: None }, Action::Next { index }] {
                let _out_of_turn = table.host(action);
            }
        }
        let _already_ended = table.host(Action::Abort);
        let record = through_json(&table.game().record(UserId(HOST)).unwrap());
        prop_assert_eq!(record.check(Some(setup.seed.hash())), Ok(vec![]));
    }

    #[test]
    fn totals_ranks_and_seq_add_up(setup in any_game(), begun: bool, steps in any_steps()) {
        let table = play(&setup, begun, steps);
        let numbers: Vec<u64> = table.broadcasts().iter().map(|it| it.seq).collect();
        prop_assert_eq!(numbers, (1..=table.state(HOST).seq).collect::<Vec<_>>());

        let rows = table.game().table(UserId(HOST), EVERYONE).unwrap().items;
        prop_assert_eq!(rows.len(), table.state(HOST).player_count);
        // The plain rules order equal totals by time.
        let is_plain = table.state(HOST).is_plain();
        prop_assert!(rows.is_sorted_by_key(|row| (-row.total_points, (!is_plain).then_some(row.person.id))));
        prop_assert!(rows.is_sorted_by(|above, below| above.rank < below.rank));
        for row in rows {
            let score = table.game().my_score(row.person.id).unwrap();
            let effects = score.questions.iter().flat_map(|it| it.breakdown.effects());
            prop_assert_eq!(effects.map(|effect| effect.points).sum::<i64>() + score.adjustment, row.total_points);
        }
    }

    #[test]
    fn a_skill_scores_the_same_before_or_after_the_answers(
        setup in any_setup(),
        moves in prop::collection::vec((proptest::option::of(0..3_usize), select(&Skill::ALL)), PLAYERS as usize * 2),
    ) {
        let scores = |skills_first: bool| {
            let mut table = lobby(&setup).begin();
            for (index, moves) in moves.chunks(PLAYERS as usize).enumerate() {
                for skills_now in [skills_first, !skills_first] {
                    for (id, &(option, skill)) in (1..).zip(moves) {
                        if skills_now {
                            let _locked_or_spent = table.skill(id, index, skill);
                        } else if let Some(option) = option {
                            table.wait(1_500);
                            table.answer(id, index, option).unwrap();
                        }
                    }
                }
                table.next(index);
            }
            (1..=PLAYERS).map(|id| table.game().my_score(UserId(id)).unwrap()).collect::<Vec<_>>()
        };
        prop_assert_eq!(scores(true), scores(false));
    }

    #[test]
    fn the_key_changes_nothing_that_a_silent_player_or_an_observer_can_see(
        setup in any_setup(), steps in prop::collection::vec(any_step(), 0..25),
    ) {
        let (silent, observer) = (1, 99);
        let seen = |key: usize| {
            let mut quiz = QuizDraft::from(setup.quiz.clone());
            quiz.questions[0].correct = vec![key];
            quiz.questions[1].text = format!("A later question, in game {key}");
            let mut table = lobby(&Setup { quiz: quiz.try_into().unwrap(), ..setup.clone() }).begin();
            table.join(observer).unwrap();
            for step in steps.clone() {
                match step {
                    Step::Wait(millis) => table.wait(millis % 700),
                    Step::Act(by, _) if [HOST, silent].contains(&by.id.0) => {}
                    Step::Act(_, Action::Assist { .. }) => {}
                    step => take(&mut table, step),
                }
            }
            let game = table.game();
            let views = [silent, observer].map(UserId).map(|id| json!([
                table.state(id.0),
                game.my_rank(id).ok(),
                game.my_score(id).ok(),
                game.table(id, EVERYONE).ok(),
                game.roster(id, RosterGroup::Players, EVERYONE).ok(),
                game.activations(id, EVERYONE).ok(),
                game.corrections(id).ok(),
                game.element_scores(id).ok(),
                game.review(id, 0).ok(),
                game.live(caller(id.0), EVERYONE).ok(),
                game.results(id, EVERYONE).ok(),
            ]));
            (views, table.outputs)
        };
        prop_assert_eq!(seen(RIGHT), seen(WRONG));
    }
}
