//! Who starts the next round.

use stihia_shared::account::UserId;
use stihia_shared::pixel::*;

use crate::group::*;

/// Player 1 has just won.
fn won() -> Group {
    let mut group = Group::playing(0);
    group.guess(1, TITLE).unwrap();
    group
}

fn remind(group: &mut Group) -> i64 {
    let [(_, Output::Reminded { turn, .. })] = group.wait(15 * MINUTE)[..] else {
        panic!("no reminder")
    };
    turn
}

#[test]
fn the_winner_is_reminded_after_15_minutes_and_has_12_hours() {
    let mut group = won();
    assert_eq!(group.supply(2, 1, None), Err(PixelError::NotYourTurn(user(1))));
    assert_eq!(diary(group.wait(100 * HOUR)), [(0.25, "reminder"), (12.0, "turn opens")]);
    assert!(group.supply(2, 1, None).is_ok());
}

#[test]
fn nobody_is_reminded_in_mid_set_up_and_a_cancelled_one_keeps_the_turn_and_its_clock() {
    let mut group = won();
    group.supply(1, 1, None).unwrap();
    assert_eq!(group.wait(30 * MINUTE), []);
    group.send(Command::Discard { by: UserId(1), round: group.round() }).unwrap();
    assert_eq!(group.holder(), Some(1));
    assert_eq!(diary(group.wait(20 * HOUR)), [(0.0, "reminder"), (11.5, "turn opens")]);
}

#[test]
fn an_unreachable_winner_is_called_by_username_and_keeps_the_turn() {
    let (mut group, username) = (won(), Some("yuki".to_owned()));
    let turn = remind(&mut group);
    let told = group.send(Command::Unreached { turn, username: username.clone() });
    assert_eq!(told, Ok(vec![Output::Unreached { username }]));
    assert_eq!(group.skip(2, None), Err(PixelError::NotYourTurn(user(1))));
}

#[test]
fn with_no_username_either_anyone_may_open_the_turn_but_not_take_it() {
    let mut group = won();
    let turn = remind(&mut group);
    group.send(Command::Unreached { turn, username: None }).unwrap();
    assert_eq!(group.skip(2, Some(3)), Err(PixelError::NotYourTurn(user(1))));
    group.skip(2, None).unwrap();
    assert_eq!(group.status(), Status::Open);
    assert_eq!(group.send(Command::Unreached { turn, username: None }), Err(PixelError::Stale));
}

#[test]
fn a_turn_that_is_handed_on_has_its_own_reminder_and_its_own_12_hours() {
    let mut group = won();
    let (turn, _) = group.game().skippable(UserId(1)).unwrap();
    group.wait(5 * HOUR);
    assert_eq!(group.skip(1, Some(1)), Err(PixelError::SkipToSelf));
    group.skip(1, Some(2)).unwrap();
    group.skip(2, Some(1)).unwrap();
    assert_eq!(
        group.send(Command::Skip { by: UserId(1), turn: Some(turn), to: None }),
        Err(PixelError::Stale)
    );
    assert_eq!(diary(group.wait(20 * HOUR)), [(0.25, "reminder"), (12.0, "turn opens")]);
}

#[test]
fn skipping_is_for_the_holder_between_rounds() {
    assert_eq!(Group::new().skip(1, None), Err(PixelError::TurnIsOpen));
    assert_eq!(Group::playing(0).skip(HOST, None), Err(PixelError::RoundRunning));
    assert_eq!(won().skip(2, None), Err(PixelError::NotYourTurn(user(1))));
}

#[test]
fn if_allowed_the_bot_asks_for_a_round_24_hours_after_the_turn_opens() {
    let mut group = Group::new();
    assert_eq!(group.wait(100 * HOUR), []);
    group.set(Setting::OwnRounds(true));
    assert_eq!(diary(group.wait(50 * HOUR)), [(24.0, "own round"), (48.0, "own round")]);

    let mut group = won();
    group.set(Setting::OwnRounds(true));
    assert_eq!(diary(group.wait(40 * HOUR))[1..], [(12.0, "turn opens"), (36.0, "own round")]);
}

pub fn summons(outputs: &[Output]) -> Option<i64> {
    outputs
        .iter()
        .find_map(|it| if let Output::Summoned { turn, .. } = it { Some(*turn) } else { None })
}

#[test]
fn the_bot_takes_about_one_turn_in_eight_and_none_unless_allowed() {
    let taken = |allowed| {
        let mut group = Group::new();
        group.set(Setting::OwnRounds(allowed));
        let mut round = |number: i64| {
            group.wait(MINUTE);
            group.start(1 + number % 2, 0);
            summons(&group.guess(2 - number % 2, TITLE).unwrap()).is_some()
        };
        (0..4_000).filter(|&number| round(number)).count()
    };
    // Three standard errors around 500.
    assert!((437..=563).contains(&taken(true)), "{}", taken(true));
    assert_eq!(taken(false), 0);
}

#[test]
fn a_winner_whose_turn_is_taken_keeps_the_win_and_gets_the_hidden_achievement() {
    let win = |seed| {
        let mut group = Group::at(seed, MONDAY_NOON);
        group.set(Setting::OwnRounds(true));
        group.start(HOST, 0);
        let outputs = group.guess(1, TITLE).unwrap();
        let turn = summons(&outputs)?;
        assert!(outputs.contains(&Output::Summoned { turn, after_ms: MINUTE }));
        Some((group, turn))
    };
    let (mut group, turn) = (0..=255).find_map(win).unwrap();
    let listed = |group: &Group| {
        text::standing::achievements(stihia_shared::text::Lang::En, group.game(), &user(1))
    };
    assert!(listed(&group).contains("hidden") && !listed(&group).contains("turn"));

    let outputs = group.send(Command::OwnRound { turn, puzzle: entry() }).unwrap();
    assert!(
        outputs.contains(&Output::Achieved {
            user: user(1),
            achievements: vec![Achievement::TurnTaken]
        })
    );
    assert_eq!((group.picture().creator, group.balance(1)), (None, 90));
    assert!(listed(&group).contains("lose your turn"));
    assert_eq!(group.send(Command::OwnRound { turn, puzzle: entry() }), Err(PixelError::Stale));
}
