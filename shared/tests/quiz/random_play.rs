//! Random quizzes, and random things to do in them.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use stihia_shared::account::{Caller, UserId};
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::game::{Action, QuizGame, Setup};
use stihia_shared::quiz::rules::{RulesChoice, RulesName};
use stihia_shared::quiz::teams::TeamId;
use stihia_shared::quiz::wire::Setting;
use stihia_shared::quiz::{Bonus, Element, Skill};

use crate::items::*;
use crate::table::*;

pub const PLAYERS: i64 = 6;
const QUESTIONS: usize = 4;
const TYPED: [&str; 4] = ["Байкал", "байкл", "Ладога", "Онега"];

#[derive(Clone, Debug)]
pub enum Step {
    Wait(i64),
    Act(Caller, Action),
}

/// Its index is an offset from the current question, so that most steps are in time.
pub fn any_step() -> impl Strategy<Value = Step> {
    let index = || prop_oneof![9 => Just(0), 1 => 1..QUESTIONS];
    let user = || (1..=PLAYERS + 2).prop_map(UserId);
    let team = || (1..=4_i64).prop_map(TeamId);
    let team_name = || select(&["Owls", "owls", "Larks", "Moles"]).prop_map(String::from);
    // Most corrections are of the question on the screen, or of the one before.
    let closed = || prop_oneof![2 => Just(0), 2 => Just(QUESTIONS - 1), 1 => 1..QUESTIONS];
    let by_user = prop_oneof![
        2 => select(&Element::ALL).prop_map(|it| Action::Enter { element: Some(it) }),
        2 => closed().prop_map(|index| Action::Appeal { index }),
        2 => team().prop_map(|team| Action::JoinTeam { team }),
        1 => team_name().prop_map(|name| Action::AddTeam { name }),
        1 => prop_oneof![2 => Just(Action::Confirm), 1 => Just(Action::Assist { name: "Тёзка".into() })],
        30 => (index(), 0..3_usize).prop_map(|(index, it)| Action::Answer { index, options: vec![it] }),
        12 => (index(), select(&Skill::ALL)).prop_map(|(index, skill)| Action::Skill { index, skill }),
        4 => (index(), Just(vec![0, 1, 2]).prop_shuffle()).prop_map(|(index, options)| Action::Answer { index, options }),
        5 => (index(), 0..30_u8).prop_map(|(index, it)| Action::Write { index, text: (5 * it).to_string(), fits: None }),
        4 => (index(), 0.3..0.7).prop_map(|(index, x)| Action::Pin { index, point: point(x, 0.25) }),
        5 => (index(), 0..2_500_i64).prop_map(|(index, points)| Action::Wager { index, points }),
        8 => Just(Action::Confirm),
        3 => select(&Element::ALL).prop_map(|it| Action::Element { element: Some(it) }),
        3 => Just(Action::Join { name: "Тёзка".into() }),
        1 => Just(Action::Leave),
        1 => Just(Action::Observe),
        6 => (index(), select(&TYPED)).prop_map(|(index, it)| Action::Write { index, text: it.into(), fits: None }),
        1 => prop_oneof![4 => Just(Action::Confirm), 1 => Just(Action::Forget)],
    ];
    let by_host = prop_oneof![
        5 => (closed(), any::<bool>()).prop_map(|(index, on)| Action::Void { index, on }),
        6 => (closed(), subsequence(&[0, 1, 2], 1..=3).prop_shuffle(), select(&["Ладога", "40", "75"]))
            .prop_map(|(index, correct, it)| Action::Rekey { index, correct, answers: vec![it.into()], fits: None }),
        4 => (user(), -1_500..1_500_i64).prop_map(|(user, points)| Action::Adjust { user, points, reason: "Why".into() }),
        4 => (user(), team()).prop_map(|(user, team)| Action::MoveToTeam { user, team }),
        1 => team_name().prop_map(|name| Action::AddTeam { name }),
        1 => (team(), team_name()).prop_map(|(team, name)| Action::RenameTeam { team, name }),
        1 => team().prop_map(|team| Action::RemoveTeam { team }),
        1 => any::<bool>().prop_map(|everyone| Action::DealTeams { everyone }),
        1 => Just(Action::RevokeCohosts),
        1 => Just(Action::AdmitAll { users: (1..=PLAYERS + 2).map(|id| (UserId(id), None)).collect() }),
        2 => (1..=3_usize).prop_map(|place| Action::Podium { place }),
        12 => index().prop_map(|index| Action::Next { index }),
        6 => index().prop_map(|index| Action::Close { index }),
        8 => index().prop_map(|index| Action::Open { index, from: None }),
        1 => index().prop_map(|index| Action::Replay { index }),
        2 => (select(&TYPED), any::<bool>()).prop_map(|(it, hidden)| Action::Hide { index: 0, text: it.into(), hidden }),
        8 => Just(Action::Start),
        2 => user().prop_map(|user| Action::Kick { user }),
        2 => user().prop_map(|user| Action::Readmit { user }),
        2 => user().prop_map(|user| Action::BringBack { user }),
        2 => prop::collection::vec(1..9_i64, 0..4).prop_map(|places| Action::Prizes { places }),
        1 => Just(Action::Abort),
        2 => Just(Action::Begin),
        2 => select(&RulesChoice::ALL).prop_map(Action::choose_rules),
        3 => Just(Action::Pause),
        5 => Just(Action::Resume),
        3 => (index(), 1..90_i64).prop_map(|(index, time_s)| Action::Extend { index, time_s }),
        4 => (select(&Setting::ALL), any::<bool>()).prop_map(|(setting, on)| Action::Set { setting, on }),
        4 => user().prop_map(|user| Action::Admit { user }),
        2 => user().prop_map(|user| Action::Rename { user, name: "Тёзка".into() }),
        7 => (closed(), select(&TYPED), any::<bool>()).prop_map(|(index, it, accepted)| Action::Accept { index, text: it.into(), accepted }),
    ];
    prop_oneof![
        10 => (user(), any::<bool>(), by_user).prop_map(|(id, staff, it)| Step::Act(Caller { id, staff }, it)),
        4 => by_host.prop_map(|action| Step::Act(caller(HOST), action)),
        3 => prop_oneof![6 => 0..3_000_i64, 1 => 0..50_000_i64].prop_map(Step::Wait),
    ]
}

prop_compose! {
    pub fn any_setup()(
        seed: u8,
        rules in select(&[RulesName::Classic, RulesName::Balanced]),
        bonuses in prop::collection::vec(subsequence(&Bonus::ALL, 0..4), QUESTIONS),
    ) -> Setup {
        let mut quiz = draft(QUESTIONS);
        quiz.questions.iter_mut().zip(bonuses).for_each(|(question, it)| question.bonuses = it);
        (quiz.questions[2].kind, quiz.questions[2].answers) = (Kind::Text, vec![TYPED[0].into()]);
        Setup { rules: rules.rules().clone(), ..setup(quiz, seed) }
    }
}

prop_compose! {
    /// Any few kinds of item, under any rules.
    fn any_night()(
        seed: u8,
        rules in select(&RulesChoice::ALL),
        names in prop::collection::vec(select([&SCORED[..], &SCORED, &UNSCORED].concat()), 1..6),
    ) -> Setup {
        setup_under(rules, night_of(&names), seed)
    }
}

pub fn any_game() -> impl Strategy<Value = Setup> {
    prop_oneof![any_setup(), any_night()]
}

pub fn lobby(setup: &Setup) -> Table {
    let mut table = Table::lobby_of(setup.clone(), PLAYERS);
    for (id, element) in (1..=PLAYERS).zip(Element::ALL.into_iter().cycle()) {
        let chosen = table.act(id, Action::Element { element: Some(element) });
        assert!(chosen.is_ok() || setup.rules.is_plain());
    }
    table
}

/// One game in three is played at two tables, with one player at neither.
pub fn lobby_of_any_format(setup: &Setup) -> Table {
    let mut table = lobby(setup);
    if setup.seed.0[0].is_multiple_of(3) {
        table.set_tables(&[&[1, 2, 3], &[4, 5]]);
    }
    table
}

/// Turns a step's offset into the index of a question.
pub fn aim(action: &mut Action, game: &QuizGame) {
    let state = game.state(caller(HOST), 0).unwrap();
    let current = state.question.map_or(0, |it| it.index);
    if let Action::Answer { index, .. }
    | Action::Skill { index, .. }
    | Action::Write { index, .. }
    | Action::Accept { index, .. }
    | Action::Extend { index, .. }
    | Action::Pin { index, .. }
    | Action::Wager { index, .. }
    | Action::Open { index, .. }
    | Action::Hide { index, .. }
    | Action::Void { index, .. }
    | Action::Rekey { index, .. }
    | Action::Appeal { index }
    | Action::Replay { index }
    | Action::Close { index }
    | Action::Next { index } = action
    {
        *index = (*index + current) % state.question_count;
    }
}
