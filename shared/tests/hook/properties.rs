//! What holds under any play.

use std::collections::HashMap;

use proptest::prelude::*;
use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::hook::{Command, Output, Verdict};

use crate::{ATTEMPT_MS, Group, MINUTE, start};

#[derive(Clone, Debug)]
enum Move {
    Send(Command),
    Wait(Millis),
    Restart,
}

fn any_moves() -> impl Strategy<Value = Vec<Move>> {
    let verdict = prop_oneof![Just(Verdict::Muted), Just(Verdict::NoRight)];
    let any_move = prop_oneof![
        8 => (1..4_i64).prop_map(|player| Move::Send(start(player))),
        4 => (1..12_i64, verdict).prop_map(|(attempt, verdict)| Move::Send(Command::Settle { attempt, verdict })),
        1 => proptest::bool::weighted(0.8).prop_map(|on| Move::Send(Command::Switch { on })),
        1 => (1..4_i64, any::<bool>()).prop_map(|(id, on)| Move::Send(Command::Moderator { user: UserId(id), on })),
        6 => prop_oneof![0..2_000_i64, 0..4 * MINUTE].prop_map(Move::Wait),
        3 => Just(Move::Restart),
    ];
    prop::collection::vec(any_move, 1..150)
}

fn play(seed: u8, moves: &[Move], with_restarts: bool) -> Vec<(Millis, Output)> {
    let (mut group, mut story) = (Group::new(seed), Vec::new());
    for step in moves {
        match step {
            Move::Send(command) => {
                story.extend(group.send(command.clone()).into_iter().map(|it| (group.0.now(), it)))
            }
            Move::Wait(duration) => story.extend(group.wait(*duration)),
            Move::Restart if with_restarts => group.restart(),
            Move::Restart => {}
        }
    }
    story.extend(group.wait(ATTEMPT_MS));
    story
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn restarts_change_nothing(seed: u8, moves in any_moves()) {
        prop_assert_eq!(play(seed, &moves, true), play(seed, &moves, false));
    }

    #[test]
    fn each_attempt_has_one_result_and_nobody_plays_early(seed: u8, moves in any_moves()) {
        let (mut hanging, mut ended_at, mut free_at) = (HashMap::new(), HashMap::new(), HashMap::new());
        for (now, output) in play(seed, &moves, true) {
            match output {
                Output::Step { attempt, step: 1 } => {
                    prop_assert!(free_at.get(&attempt.player.id).is_none_or(|&it| it <= now));
                    prop_assert_eq!(hanging.insert(attempt.player.id, now), None);
                }
                Output::Escaped { ref attempt } | Output::Lost { ref attempt, .. } => {
                    prop_assert_eq!(hanging.remove(&attempt.player.id), Some(now - ATTEMPT_MS));
                    let mute_until = if let Output::Lost { mute_until, .. } = output { mute_until } else { None };
                    prop_assert!(mute_until.is_none_or(|it| (0..1_000).contains(&(now + 5 * MINUTE - it))));
                    ended_at.insert(attempt.number, now);
                    free_at.insert(attempt.player.id, mute_until.unwrap_or(now) + 5 * MINUTE);
                }
                Output::Settled { attempt, verdict } => {
                    let result = ended_at.remove(&attempt.number).expect("one verdict, after the result");
                    if verdict != Verdict::Muted {
                        free_at.insert(attempt.player.id, result + 5 * MINUTE);
                    }
                }
                Output::Step { .. } | Output::Refused { .. } => {}
            }
        }
        prop_assert!(hanging.is_empty());
    }
}
