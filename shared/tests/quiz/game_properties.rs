//! What holds for any game, however it is played.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::json;
use stihia_shared::account::{Caller, UserId};
use stihia_shared::game::{Entry, Game, Timeline};
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::game::{Action, Command, QuizGame, Setup};
use stihia_shared::quiz::wire::{RosterGroup, Setting};
use stihia_shared::quiz::{Bonus, Element, Skill};

use crate::table::*;

const PLAYERS: i64 = 6;
const QUESTIONS: usize = 4;
const TYPED: [&str; 4] = ["Байкал", "байкл", "Ладога", "Онега"];

#[derive(Clone, Debug)]
enum Step {
    Wait(i64),
    Act(Caller, Action),
}

/// Its index is an offset from the current question, so that most steps are in time.
fn any_step() -> impl Strategy<Value = Step> {
    let index = || prop_oneof![9 => Just(0), 1 => 1..QUESTIONS];
    let user = || (1..=PLAYERS + 2).prop_map(UserId);
    let by_user = prop_oneof![
        30 => (index(), 0..3_usize).prop_map(|(index, it)| Action::Answer { index, options: vec![it] }),
        12 => (index(), select(&Skill::ALL)).prop_map(|(index, skill)| Action::Skill { index, skill }),
        8 => Just(Action::Confirm),
        3 => select(&Element::ALL).prop_map(|it| Action::Element { element: Some(it) }),
        3 => Just(Action::Join { name: "Тёзка".into() }),
        1 => Just(Action::Leave),
        1 => Just(Action::Observe),
        6 => (index(), select(&TYPED)).prop_map(|(index, it)| Action::Write { index, text: it.into() }),
        1 => prop_oneof![4 => Just(Action::Confirm), 1 => Just(Action::Forget)],
    ];
    let by_host = prop_oneof![
        12 => index().prop_map(|index| Action::Next { index }),
        6 => index().prop_map(|index| Action::Close { index }),
        8 => Just(Action::Start),
        2 => user().prop_map(|user| Action::Kick { user }),
        2 => user().prop_map(|user| Action::Readmit { user }),
        2 => prop::collection::vec(1..9_i64, 0..4).prop_map(|places| Action::Prizes { places }),
        1 => Just(Action::Abort),
        2 => Just(Action::Begin),
        3 => Just(Action::Pause),
        5 => Just(Action::Resume),
        3 => (index(), 1..90_i64).prop_map(|(index, time_s)| Action::Extend { index, time_s }),
        4 => (select(&Setting::ALL), any::<bool>()).prop_map(|(setting, on)| Action::Set { setting, on }),
        4 => user().prop_map(|user| Action::Admit { user }),
        2 => user().prop_map(|user| Action::Rename { user, name: "Тёзка".into() }),
        5 => (select(&TYPED), any::<bool>()).prop_map(|(it, accepted)| Action::Accept { index: 0, text: it.into(), accepted }),
    ];
    prop_oneof![
        10 => (user(), any::<bool>(), by_user).prop_map(|(id, staff, it)| Step::Act(Caller { id, staff }, it)),
        3 => by_host.prop_map(|action| Step::Act(caller(HOST), action)),
        3 => prop_oneof![6 => 0..3_000_i64, 1 => 0..50_000_i64].prop_map(Step::Wait),
    ]
}

prop_compose! {
    fn any_setup()(
        seed: u8,
        bonuses in prop::collection::vec(subsequence(&Bonus::ALL, 0..4), QUESTIONS),
    ) -> Setup {
        let mut quiz = draft(QUESTIONS);
        quiz.questions.iter_mut().zip(bonuses).for_each(|(question, it)| question.bonuses = it);
        (quiz.questions[2].kind, quiz.questions[2].answers) = (Kind::Text, vec![TYPED[0].into()]);
        setup(quiz, seed)
    }
}

fn lobby(setup: &Setup) -> Table {
    let mut table = Table::lobby_of(setup.clone(), PLAYERS);
    for (id, element) in (1..=PLAYERS).zip(Element::ALL.into_iter().cycle()) {
        table.act(id, Action::Element { element: Some(element) }).unwrap();
    }
    table
}

/// Also checks that a refused step leaves no trace.
fn take(table: &mut Table, step: Step) {
    match step {
        Step::Wait(millis) => table.wait(millis),
        Step::Act(by, mut action) => {
            if let Action::Answer { index, .. }
            | Action::Skill { index, .. }
            | Action::Write { index, .. }
            | Action::Accept { index, .. }
            | Action::Extend { index, .. }
            | Action::Close { index }
            | Action::Next { index } = &mut action
            {
                *index = (*index + table.state(HOST).question.map_or(0, |it| it.index)) % QUESTIONS;
            }
            let before = (table.game().clone(), table.events.len());
            if table.act_as(by, action).is_err() {
                assert_eq!((table.game().clone(), table.events.len()), before);
            }
        }
    }
}

fn play(setup: &Setup, begun: bool, steps: Vec<Step>) -> Table {
    let mut table = if begun { lobby(setup).begin() } else { lobby(setup) };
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
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn a_game_rebuilt_from_its_journal_equals_the_live_one(
        setup in any_setup(), begun: bool, steps in any_steps(),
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
        setup in any_setup(), begun: bool, steps in any_steps(),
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
    fn a_finished_game_is_restored_from_its_record(
        setup in any_setup(), begun: bool, steps in any_steps(),
    ) {
        let mut table = play(&setup, begun, steps);
        let _already_ended = table.host(Action::Abort);
        let record = through_json(&table.game().snapshot().unwrap());
        prop_assert_eq!(&QuizGame::restore(record), table.game());
    }

    #[test]
    fn totals_ranks_and_seq_add_up(setup in any_setup(), begun: bool, steps in any_steps()) {
        let table = play(&setup, begun, steps);
        let numbers: Vec<u64> = table.broadcasts().iter().map(|it| it.seq).collect();
        prop_assert_eq!(numbers, (1..=table.state(HOST).seq).collect::<Vec<_>>());

        let rows = table.game().table(UserId(HOST), EVERYONE).unwrap().items;
        prop_assert_eq!(rows.len(), table.state(HOST).player_count);
        prop_assert!(rows.is_sorted_by_key(|row| (-row.total_points, row.person.id)));
        prop_assert!(rows.is_sorted_by(|above, below| above.rank < below.rank));
        for row in rows {
            let score = table.game().my_score(row.person.id).unwrap();
            let effects = score.questions.iter().flat_map(|it| it.breakdown.effects());
            prop_assert_eq!(effects.map(|effect| effect.points).sum::<i64>(), row.total_points);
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
            let mut quiz = (*setup.quiz).clone();
            quiz.questions[0].correct = vec![key];
            quiz.questions[1].text = format!("A later question, in game {key}");
            let mut table = lobby(&Setup { quiz: quiz.try_into().unwrap(), ..setup.clone() }).begin();
            table.join(observer).unwrap();
            for step in steps.clone() {
                match step {
                    Step::Wait(millis) => table.wait(millis % 700),
                    Step::Act(by, _) if [HOST, silent].contains(&by.id.0) => {}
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
                game.live(caller(id.0), EVERYONE).ok(),
                game.results(id, EVERYONE).ok(),
            ]));
            (views, table.events)
        };
        prop_assert_eq!(seen(RIGHT), seen(WRONG));
    }
}
