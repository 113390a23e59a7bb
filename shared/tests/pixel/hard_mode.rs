//! The bot's own rounds, and their vote.

use stihia_shared::account::UserId;
use stihia_shared::pixel::rules::Amount;
use stihia_shared::pixel::*;

use crate::group::*;
use crate::turns::summons;

fn hard() -> Group {
    let mut group = Group::new();
    group.set(Setting::OwnRounds(true));
    group.set(Setting::Amount(Amount::Start, vec![1_000]));
    let turn = summons(&[group.wait(24 * HOUR).remove(0).1]).unwrap();
    group.send(Command::OwnRound { turn, puzzle: entry() }).unwrap();
    group.set(Setting::OwnRounds(false));
    group
}

/// Player 1 has missed on the first turn and 2 on the second, with 100 💠 in the pot from 9.
fn voting() -> Group {
    let mut group = hard();
    group.bounty(9, 100).unwrap();
    group.guess(1, "нет").unwrap();
    let outputs = group.guess(2, "почти").unwrap();
    assert_eq!(reveal(&outputs).verdict, Verdict::ToVote(Defeat::OutOfTries));
    group
}

fn vote(group: &mut Group, by: i64, choice: Option<i64>) -> Outcome {
    group.send(Command::Vote { by: UserId(by), round: group.round(), choice: choice.map(UserId) })
}

#[test]
fn it_shows_two_screenshots_for_two_turns_of_one_try_and_pays_double() {
    for (misses, blocks, prize, points) in [(0, 12, 80, 10), (1, 32, 50, 6)] {
        let mut group = hard();
        group.miss(2, misses);
        let picture = group.picture();
        assert_eq!(
            (picture.shots, picture.blocks, picture.tries_left, picture.steps),
            (shots(2), blocks, 1, 2)
        );
        let win = win(&group.guess(1, TITLE).unwrap());
        assert_eq!(
            (win.prize, win.points, win.host, group.holder()),
            (prize, points, None, Some(1))
        );
        assert!(group.game().has_earned(UserId(1), Achievement::HardWin));
    }
}

#[test]
fn it_has_no_corrections_and_only_an_admin_can_stop_it() {
    let mut group = hard();
    group.miss(1, 1);
    assert_eq!(
        group.game().corrections(UserId(LIBRARIAN)),
        Err(PixelError::NoCorrectionsInHardMode)
    );
    assert_eq!(group.guess(LIBRARIAN, TITLE), Err(PixelError::KnowsAnswer));
    assert_eq!(group.stop(LIBRARIAN, false, false), Err(PixelError::CannotStop));
    assert!(group.stop(1, true, false).is_ok());
}

#[test]
fn its_album_begins_with_the_second_of_the_pair() {
    let mut group = hard();
    group.buy(1, Item::Screenshot).unwrap();
    assert_eq!(reveal(&group.guess(1, TITLE).unwrap()).album, ["s1", "s2"]);
}

#[test]
fn there_is_a_vote_after_a_pass_or_a_silence_only_if_someone_guessed() {
    let endings: [fn(&mut Group); 2] = [
        |group| [7, 8, 9].into_iter().for_each(|id| _ = group.pass(id).unwrap()),
        |group| {
            while matches!(group.status(), Status::Playing(_)) {
                group.wait(MINUTE);
            }
        },
    ];
    for (end, misses) in endings.into_iter().flat_map(|end| [(end, 0), (end, 1)]) {
        let mut group = hard();
        group.miss(1, misses);
        end(&mut group);
        assert_eq!(matches!(group.status(), Status::Voting { .. }), misses == 1);
    }
}

#[test]
fn three_votes_and_a_clear_lead_win_at_the_turn_of_the_guess_after_15_minutes() {
    for (chosen, prize) in [(1, 80), (2, 50)] {
        let mut group = voting();
        assert_eq!(vote(&mut group, chosen, Some(chosen)), Err(PixelError::VoteForSelf));
        assert_eq!(vote(&mut group, 3, Some(9)), Err(PixelError::Stale));
        assert_eq!(group.guess(3, TITLE), Err(PixelError::Voting));
        for (by, choice) in [
            (3, None),
            (3, Some(chosen)),
            (4, Some(chosen)),
            (5, Some(chosen)),
            (6, None),
            (7, None),
        ] {
            vote(&mut group, by, choice).unwrap();
        }
        let timed = group.wait(15 * MINUTE);
        assert_eq!(diary(timed.clone()), [(0.25, "vote closes"), (0.25, "answer")]);
        assert_eq!(reveal(&Vec::from_iter(timed.into_iter().map(|it| it.1))).album, [""; 0]);
        assert_eq!((group.balance(chosen), group.holder()), (1_000 + prize + 100, Some(chosen)));
        assert!(group.game().has_earned(UserId(chosen), Achievement::HardWin));
        assert_eq!(vote(&mut group, 8, None), Err(PixelError::Stale));
    }
}

#[test]
fn too_few_votes_a_tie_or_a_lead_for_nobody_returns_the_pot() {
    for votes in [[2, 0, 0], [3, 3, 0], [3, 0, 3], [3, 0, 4]] {
        let mut group = voting();
        let choices =
            [Some(1), Some(2), None].into_iter().zip(votes).flat_map(|(it, count)| vec![it; count]);
        (10..).zip(choices).for_each(|(by, choice)| _ = vote(&mut group, by, choice).unwrap());
        assert_eq!(group.balance(9), 900);
        group.wait(15 * MINUTE);
        assert_eq!(
            (group.balance(9), group.balance(1), group.status()),
            (1_000, 1_000, Status::Open)
        );
    }
}

#[test]
fn someone_who_guessed_twice_has_one_button_for_both() {
    let mut group = hard();
    group.miss(1, 1);
    let guesses = vec![Guess { by: user(1), text: "Тоторо / почти".into(), step: 1 }];
    let ballot = Output::VoteOpened(Ballot { round: group.round(), guesses });
    assert!(group.guess(1, "почти").unwrap().contains(&ballot));
}

#[test]
fn a_stop_cancels_the_vote_and_refunds_the_round() {
    let mut group = hard();
    group.buy(3, Item::Shape).unwrap();
    group.bounty(3, 100).unwrap();
    group.miss(1, 2);
    [4, 5, 6].into_iter().for_each(|by| _ = vote(&mut group, by, Some(1)).unwrap());
    assert!(matches!(group.stop(9, true, false).unwrap()[0], Output::VoteClosed { .. }));
    assert_eq!(group.wait(HOUR), []);
    assert_eq!((group.balance(3), group.balance(1), group.status()), (1_000, 1_000, Status::Open));
}
