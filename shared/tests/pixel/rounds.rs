//! A round, from its set-up to each of its ends.

use stihia_shared::account::UserId;
use stihia_shared::chat::Venue;
use stihia_shared::pixel::rules::Amount;
use stihia_shared::pixel::text::ending;
use stihia_shared::pixel::*;
use stihia_shared::text::Lang;

use crate::group::*;

fn unsolved(outputs: &[Output]) -> Defeat {
    let Verdict::Unsolved { defeat, .. } = reveal(outputs).verdict else { panic!("{outputs:?}") };
    defeat
}

fn outputs(timed: Vec<(i64, Output)>) -> Vec<Output> {
    timed.into_iter().map(|(_, output)| output).collect()
}

#[test]
fn a_set_up_takes_a_screenshot_then_names_shows_one_preview_and_waits_to_be_confirmed() {
    let mut group = Group::new();
    let preview = |outputs: Vec<Output>| {
        matches!(outputs.last(), Some(Output::Drafted { preview: Some(12), .. }))
    };
    assert_eq!(group.supply(HOST, 0, Some(TITLE)), Err(PixelError::Stale));
    assert!(!preview(group.supply(HOST, 1, None).unwrap()));
    let (by, round) = (UserId(HOST), group.round());
    assert_eq!(group.send(Command::Launch { by, round }), Err(PixelError::NoTitle));
    assert!(preview(
        group.supply(HOST, 0, Some(" Steins;Gate \r\n\nsteins gate\nВрата Штейна")).unwrap()
    ));
    assert!(!preview(group.supply(HOST, 2, None).unwrap()));

    assert_eq!(group.supply(HOST, 0, Some(&"я".repeat(151))), Err(PixelError::LongTitle));
    assert_eq!(group.supply(HOST, 18, None), Err(PixelError::ManyShots));
    assert_eq!(group.supply(1, 1, None), Err(PixelError::Drafting(user(HOST))));
    assert_eq!(group.send(Command::Launch { by: UserId(1), round }), Err(PixelError::Stale));
    assert_eq!(group.guess(1, "Врата Штейна"), Err(PixelError::NoRound));
    let puzzle = &group.game().draft_of(by).unwrap().puzzle;
    assert_eq!(
        (puzzle.titles.join("|"), puzzle.shots.len()),
        ("Steins;Gate|Врата Штейна".into(), 3)
    );

    group.send(Command::Launch { by, round }).unwrap();
    assert_eq!(group.picture().shots, ["s0"]);
    assert_eq!(group.send(Command::Launch { by, round }), Err(PixelError::Stale));
    assert_eq!(group.supply(1, 1, None), Err(PixelError::RoundRunning));
}

#[test]
fn a_set_up_that_is_left_for_an_hour_is_cancelled() {
    let mut group = Group::new();
    group.supply(HOST, 1, None).unwrap();
    group.wait(59 * MINUTE);
    group.supply(HOST, 0, Some(TITLE)).unwrap();
    assert_eq!(diary(group.wait(9 * HOUR)), [(1.0, "set-up cancelled")]);
    assert_eq!(group.status(), Status::Open);
}

#[test]
fn each_stage_has_its_width_its_tries_and_its_rewards() {
    let table = [
        (0, 12, 1, 40, 5),
        (1, 20, 2, 30, 4),
        (3, 32, 3, 25, 3),
        (6, 48, 4, 20, 2),
        (10, 72, 5, 15, 1),
    ];
    for (stage, (misses, blocks, tries, prize, points)) in table.into_iter().enumerate() {
        let mut group = Group::playing(0);
        group.miss(2, misses);
        let picture = group.picture();
        assert_eq!((picture.step, picture.blocks, picture.tries_left), (stage, blocks, tries));

        let outputs = group.guess(1, "шепот сердца").unwrap();
        let bonus = [0, 15, 15, 15, 0][stage];
        assert_eq!((group.balance(1), group.balance(HOST)), (50 + prize, 50 + bonus));
        assert!(outputs.contains(&Output::Scored { user: UserId(1), points }));
        assert_eq!(outputs.contains(&Output::Scored { user: UserId(HOST), points: 1 }), bonus > 0);
    }
}

#[test]
fn the_first_right_guess_wins_and_one_post_tells_all_that_it_brought() {
    let mut group = Group::playing(0);
    group.miss(2, 1);
    group.bounty(3, 45).unwrap();
    let told = ending::caption(Lang::En, &reveal(&group.guess(1, "whisper of the heart").unwrap()));
    let told = told.replace('\u{A0}', " ");
    for part in [
        ">P1</a> wins",
        TITLE,
        "+30 💠 and +4 points",
        "pot: +45 💠",
        "P100</b>",
        "+15 💠 and +1 point.",
    ] {
        assert!(told.contains(part), "{part} in {told}");
    }
    assert_eq!(group.guess(4, TITLE), Err(PixelError::NoRound));
}

#[test]
fn a_guess_is_refused_from_those_who_know_and_twice_within_half_a_minute() {
    let mut group = Group::new();
    group.send(Command::Borrow { by: user(HOST), puzzle: entry() }).unwrap();
    let launched = group.send(Command::Launch { by: UserId(HOST), round: group.round() }).unwrap();
    assert!(launched.contains(&Output::EntryUsed("entry".into())));
    assert_eq!(
        [HOST, LIBRARIAN].map(|id| group.guess(id, TITLE)),
        [Err(PixelError::KnowsAnswer), Err(PixelError::KnowsAnswer)]
    );
    assert_eq!(group.guess(1, " \n"), Err(PixelError::EmptyGuess));
    let of_an_earlier_round = Command::Guess {
        fits: None,
        by: user(1),
        text: TITLE.into(),
        sent_at: group.now() - HOUR,
        cue: CUE,
    };
    assert_eq!(group.send(of_an_earlier_round), Err(PixelError::NoRound));

    group.guess(1, "нет").unwrap();
    group.wait(29_000);
    assert_eq!(group.guess(1, TITLE), Err(PixelError::TooSoon(1_000)));
    assert_eq!(group.picture().tries_left, 2);
    group.wait(1_000);
    assert_eq!(win(&group.guess(1, TITLE).unwrap()).winner, user(1));
}

#[test]
fn the_creator_can_count_a_missed_answer_while_the_round_runs_and_once_someone_has_guessed() {
    let mut group = Group::playing(0);
    let correct = |group: &mut Group, by, winner| {
        group.send(Command::Correct { by: UserId(by), round: None, winner: user(winner) })
    };
    assert_eq!(correct(&mut group, HOST, 1), Err(PixelError::NobodyGuessed));
    group.miss(1, 1);
    assert_eq!(group.game().corrections(UserId(HOST)).unwrap().guesses[0].text, "Тоторо");
    assert_eq!(correct(&mut group, 2, 1), Err(PixelError::CreatorOnly));
    assert_eq!(correct(&mut group, HOST, HOST), Err(PixelError::WinnerKnewAnswer));
    let old_menu =
        Command::Correct { by: UserId(HOST), round: Some(group.round() - 1), winner: user(1) };
    assert_eq!(group.send(old_menu), Err(PixelError::Stale));
    assert_eq!(win(&correct(&mut group, HOST, 1).unwrap()).prize, 40);
    assert_eq!((group.holder(), correct(&mut group, HOST, 1)), (Some(1), Err(PixelError::NoRound)));
}

#[test]
fn the_last_wrong_try_of_the_fifth_stage_ends_the_round_and_hands_the_turn_to_nobody() {
    let mut group = Group::playing(0);
    group.bounty(2, 30).unwrap();
    group.miss(1, 14);
    let verdict = Verdict::Unsolved { defeat: Defeat::OutOfTries, refunded: 30 };
    let reveal = reveal(&group.miss(1, 1));
    assert_eq!(
        (&reveal.verdict, reveal.title.as_str(), reveal.shot.as_str()),
        (&verdict, TITLE, "s0")
    );
    assert!(ending::caption(Lang::En, &reveal).contains("pot of 30\u{A0}💠 has gone back"));
    assert_eq!((group.balance(2), group.status()), (50, Status::Open));
}

#[test]
fn an_untouched_round_is_nudged_at_3_hours_advanced_at_6_and_over_at_30() {
    let timed = Group::playing(0).wait(100 * HOUR);
    let stages =
        [0.0, 6.0, 12.0, 18.0].map(|start| [(start + 3.0, "nudge"), (start + 6.0, "picture")]);
    assert_eq!(
        diary(timed.clone()),
        [stages.as_flattened(), &[(27.0, "nudge"), (30.0, "answer")]].concat()
    );
    assert_eq!(unsolved(&outputs(timed)), Defeat::Silence);
}

#[test]
fn a_guess_restarts_the_silence_but_not_the_two_days() {
    let mut group = Group::playing(0);
    for _ in 0..9 {
        assert_eq!(diary(group.wait(5 * HOUR)), [(3.0, "nudge")]);
        group.guess(1, "нет").unwrap();
    }
    assert_eq!(group.picture().round_ms, 3 * HOUR);
    let timed = group.wait(9 * HOUR);
    assert_eq!(
        (diary(timed.clone()), unsolved(&outputs(timed))),
        (vec![(3.0, "answer")], Defeat::OutOfTime)
    );
}

#[test]
fn an_outage_costs_one_stage_and_brings_no_stale_nudge() {
    let mut group = Group::playing(0);
    assert!(matches!(group.restart(20 * HOUR)[..], [Output::Shown { cause: Cause::Silence, .. }]));
    assert_eq!((group.picture().step, group.picture().step_ms), (1, 6 * HOUR));
}

fn count(outcome: Outcome) -> (usize, usize) {
    let Output::PassCounted { votes, needed, .. } = outcome.unwrap()[0] else { panic!("no count") };
    (votes, needed)
}

#[test]
fn three_passes_give_up_and_a_second_pass_takes_a_vote_back() {
    let mut group = Group::playing(0);
    group.bounty(1, 50).unwrap();
    assert_eq!(group.pass(HOST), Err(PixelError::KnowsAnswer));
    assert_eq!([1, 2, 1, 3].map(|id| count(group.pass(id))), [(1, 3), (2, 3), (1, 3), (2, 3)]);
    assert_eq!(unsolved(&group.pass(1).unwrap()), Defeat::GaveUp { votes: 3, needed: 3 });
    assert_eq!((group.balance(1), group.status()), (50, Status::Open));
}

#[test]
fn the_quorum_is_half_of_the_last_days_players_and_each_stage_votes_anew() {
    let mut group = Group::playing(0);
    (1..=8).for_each(|id| _ = group.miss(id, 1));
    assert_eq!([1, 2, 3, 4].map(|id| count(group.pass(id))), [(1, 5), (2, 5), (3, 5), (4, 5)]);
    group.wait(6 * HOUR);
    assert_eq!(count(group.pass(5)), (1, 5));
    group.wait(19 * HOUR);
    group.start(HOST, 0);
    assert_eq!(count(group.pass(5)), (1, 3));
}

#[test]
fn only_the_creator_or_an_admin_stops_a_round_and_only_the_creator_is_told_its_title() {
    let mut group = Group::playing(0);
    let title = |id| group.game().stoppable(UserId(id)).unwrap().title;
    assert_eq!([title(HOST), title(1)], [Some(TITLE.into()), None]);
    assert_eq!(group.stop(1, false, false), Err(PixelError::CannotStop));
    let old_button =
        Command::Stop { by: UserId(HOST), admin: true, round: group.round() - 1, reveal: false };
    assert_eq!(group.send(old_button), Err(PixelError::Stale));
    assert_eq!(
        group.stop(1, true, false).unwrap(),
        [Output::Stopped { refunded: 0 }, Output::Released]
    );
    group.start(HOST, 0);
    assert_eq!(
        reveal(&group.stop(HOST, false, true).unwrap()).verdict,
        Verdict::Stopped { refunded: 0 }
    );
}

#[test]
fn a_set_up_is_stopped_with_nothing_to_reveal() {
    let mut group = Group::playing(0);
    group.guess(1, TITLE).unwrap();
    group.supply(1, 1, Some("Тоторо")).unwrap();
    assert!(!group.game().stoppable(UserId(1)).unwrap().running);
    assert_eq!(group.stop(1, false, true), Err(PixelError::Stale));
    assert_eq!(
        group.stop(2, true, false).unwrap()[..2],
        [Output::TurnOpened, Output::DraftStopped { creator: UserId(1) }]
    );
    assert_eq!(group.status(), Status::Open);
}

#[test]
fn ten_finished_rounds_make_a_veteran_and_an_achievement_comes_once() {
    let (mut group, mut earned) = (Group::new(), Vec::new());
    for round in 1..=11 {
        group.start(HOST, 0);
        group.stop(HOST, false, false).unwrap();
        group.start(HOST, 0);
        group.miss(2, usize::from(round == 1));
        for output in group.guess(1, TITLE).unwrap() {
            if let Output::Achieved { user, achievements } = output {
                earned.push((round, user.id.0, achievements));
            }
        }
        group.wait(13 * HOUR);
    }
    let expected = [
        (1, 1, Achievement::FirstWin),
        (2, 1, Achievement::FirstStage),
        (10, HOST, Achievement::Veteran),
    ];
    assert_eq!(earned, expected.map(|(round, id, it)| (round, id, vec![it])));
}

#[test]
fn amounts_change_from_the_next_round_and_the_game_can_move_or_be_turned_off() {
    let mut group = Group::playing(0);
    for values in [vec![1, 2], vec![1, 2, 3, 4, -5]] {
        let refused = group.send(Command::Set(Setting::Amount(Amount::Prizes, values)));
        assert_eq!(refused, Err(PixelError::BadAmount(Amount::Prizes)));
    }
    group.set(Setting::Amount(Amount::Prizes, vec![9, 8, 7, 6, 5]));
    assert_eq!(win(&group.guess(1, TITLE).unwrap()).prize, 40);
    group.start(1, 0);
    assert_eq!(group.picture().prize, 9);

    let moved =
        group.set(Setting::On { venue: Venue { topic: None, ..VENUE }, group: "Club".into() });
    assert!(matches!(moved[..], [Output::Shown { cause: Cause::Moved, .. }]));
    group.bounty(2, 30).unwrap();
    group.set(Setting::OwnRounds(true));
    group.set(Setting::Off);
    assert_eq!((group.balance(2), group.supply(2, 1, None)), (50, Err(PixelError::Off)));
    assert_eq!(group.wait(100 * HOUR), []);
}
