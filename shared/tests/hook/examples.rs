//! Each rule by example.

use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::hook::text::bar;
use stihia_shared::hook::{Command, HookError, Output, RULES, Verdict};

use crate::{ATTEMPT_MS, Group, MINUTE, start};

/// A group in which player 1 has just escaped, or lost.
fn after_result(escaped: bool, prepare: impl Fn(&mut Group)) -> (Group, Vec<Output>) {
    let play = |seed| {
        let mut group = Group::new(seed);
        prepare(&mut group);
        group.send(start(1));
        let outputs =
            Vec::from_iter(group.wait(ATTEMPT_MS).into_iter().map(|(_, output)| output).skip(3));
        (group, outputs)
    };
    (0..=255)
        .map(play)
        .find(|(_, outputs)| matches!(outputs[0], Output::Escaped { .. }) == escaped)
        .unwrap()
}

fn error(group: &mut Group) -> Option<HookError> {
    match group.send(start(1))[..] {
        [Output::Refused { error, .. }] => Some(error),
        [Output::Step { step: 1, .. }] => None,
        ref other => panic!("{other:?}"),
    }
}

fn must_wait(group: &mut Group, left: Millis) {
    assert_eq!(error(group), Some(HookError::Cooldown { left }));
    group.wait(left - 1);
    assert_eq!(error(group), Some(HookError::Cooldown { left: 1 }));
    group.wait(1);
    assert_eq!(error(group), None);
}

#[test]
fn of_a_hundred_thousand_games_53_percent_are_escapes() {
    let (games, mut escapes) = (100_000_u32, 0_u32);
    let mut group = Group::new(1);
    for _ in 0..games {
        group.send(start(1));
        match group.wait(11 * MINUTE).pop().unwrap().1 {
            Output::Escaped { .. } => escapes += 1,
            last => assert!(matches!(last, Output::Lost { .. })),
        }
    }
    let (share, expected) = (f64::from(escapes) / f64::from(games), 1.0 - 0.86_f64.powi(5));
    let standard_error = (expected * (1.0 - expected) / f64::from(games)).sqrt();
    println!("{escapes} escapes");
    assert!((share - expected).abs() < 3.0 * standard_error, "{share}");
    assert_eq!([1, 2, 3, 4, 5].map(|steps| RULES.chance_within(steps)), [14, 26, 36, 45, 53]);
}

#[test]
fn the_bar_grows_every_800_ms_and_the_fifth_step_is_the_result() {
    let mut group = Group::new(0);
    assert!(matches!(group.send(start(1))[..], [Output::Step { step: 1, .. }]));
    assert_eq!(group.send(start(1)), []);
    assert!(matches!(
        group.wait(MINUTE)[..],
        [
            (800, Output::Step { step: 2, .. }),
            (1_600, Output::Step { step: 3, .. }),
            (2_400, Output::Step { step: 4, .. }),
            (3_200, Output::Escaped { .. } | Output::Lost { .. }),
        ]
    ));
    assert_eq!([1, 2, 5].map(bar), ["▓░░░░ 20%", "▓▓░░░ 40%", "▓▓▓▓▓ 100%"]);
}

#[test]
fn an_escape_costs_five_minutes() {
    let (mut group, _) = after_result(true, |_| {});
    assert_eq!(group.0.game().mute_until(UserId(1)), None);
    must_wait(&mut group, 5 * MINUTE);
}

#[test]
fn the_cooldown_of_a_loss_starts_when_its_mute_ends() {
    let (mut group, outputs) = after_result(false, |_| {});
    assert!(matches!(outputs[..], [Output::Lost { mute_until: Some(303_000), .. }]));
    let settle = Command::Settle { attempt: 1, verdict: Verdict::Muted };
    assert!(matches!(group.send(settle)[..], [Output::Settled { verdict: Verdict::Muted, .. }]));
    assert_eq!(group.send(Command::Settle { attempt: 1, verdict: Verdict::Failed }), []);
    must_wait(&mut group, 603_000 - ATTEMPT_MS);
}

#[test]
fn without_a_mute_the_cooldown_starts_at_the_result() {
    for verdict in [Verdict::Admin, Verdict::AlreadyRestricted, Verdict::NoRight, Verdict::Failed] {
        let (mut group, _) = after_result(false, |_| {});
        group.wait(MINUTE);
        group.send(Command::Settle { attempt: 1, verdict });
        assert_eq!(group.0.game().mute_until(UserId(1)), Some(303_000));
        must_wait(&mut group, 4 * MINUTE);
    }
}

#[test]
fn a_moderator_gets_only_the_cooldown_until_dismissed() {
    let appoint =
        |group: &mut Group, on| drop(group.send(Command::Moderator { user: UserId(1), on }));
    let (mut group, outputs) = after_result(false, |group| appoint(group, true));
    assert!(matches!(
        outputs[..],
        [
            Output::Lost { mute_until: None, .. },
            Output::Settled { verdict: Verdict::Moderator, .. }
        ]
    ));
    must_wait(&mut group, 5 * MINUTE);
    let (_, outputs) =
        after_result(false, |group| [true, false].into_iter().for_each(|on| appoint(group, on)));
    assert!(matches!(outputs[..], [Output::Lost { mute_until: Some(_), .. }]));
}

#[test]
fn a_refusal_comes_at_most_once_a_minute() {
    let (mut group, _) = after_result(true, |_| {});
    assert_eq!(error(&mut group), Some(HookError::Cooldown { left: 5 * MINUTE }));
    group.wait(MINUTE - 1);
    assert_eq!(group.send(start(1)), []);
    group.wait(1);
    assert_eq!(error(&mut group), Some(HookError::Cooldown { left: 4 * MINUTE }));
}

#[test]
fn turning_the_game_off_lets_a_running_attempt_end() {
    let mut group = Group::new(0);
    group.send(start(2));
    group.send(Command::Switch { on: false });
    assert_eq!(error(&mut group), Some(HookError::Off));
    assert_eq!(group.wait(ATTEMPT_MS).len(), 4);
    group.send(Command::Switch { on: true });
    assert_eq!(error(&mut group), None);
}

#[test]
fn a_mute_needs_a_minute_left() {
    assert_eq!(
        [240_000, 240_001, 280_000].map(|now| RULES.may_mute(300_000, now)),
        [true, false, false]
    );
}
