//! The pot, the shop and the album.

use stihia_shared::account::{MAX_NAME_CHARS, User, UserId};
use stihia_shared::pixel::*;
use stihia_shared::text::Lang;

use crate::group::*;

fn sold(outcome: Outcome) -> (i64, Clue) {
    let Some(Output::Sold { purchase, clue, .. }) = outcome.unwrap().pop() else {
        panic!("not sold")
    };
    (purchase, clue)
}

fn frame(shot: &str, blocks: i64) -> Clue {
    Clue::Screenshot { shot: shot.into(), blocks }
}

#[test]
fn a_bounty_is_thirty_or_more_and_the_winner_takes_the_pot() {
    let mut group = Group::playing(0);
    assert_eq!(
        [29, -40].map(|it| group.bounty(1, it)),
        [Err(PixelError::SmallBounty(30)), Err(PixelError::SmallBounty(30))]
    );
    assert_eq!(group.bounty(1, i64::MAX), Err(PixelError::Poor { balance: 50, needed: i64::MAX }));
    group.bounty(1, 30).unwrap();
    group.bounty(HOST, 50).unwrap();
    group.guess(2, TITLE).unwrap();
    assert_eq!([1, HOST, 2].map(|id| group.balance(id)), [20, 0, 50 + 40 + 80]);
    assert_eq!(group.bounty(2, 30), Err(PixelError::NoRound));
}

#[test]
fn the_shop_sells_each_clue_once_at_its_price() {
    let mut group = Group::rich(0);
    let offers = [(Item::LastLetter, 60), (Item::FirstLetter, 100), (Item::Shape, 120)];
    assert_eq!(group.game().shop_offers(UserId(1)).unwrap().offers, offers);
    let clues = [Clue::LastLetter('а'), Clue::FirstLetter('Ш'), Clue::Shape("▢▢▢▢▢ ▢▢▢▢▢▢".into())];
    assert_eq!(offers.map(|(item, _)| sold(group.buy(1, item)).1), clues);
    assert_eq!((group.balance(1), group.buy(1, Item::Shape)), (720, Err(PixelError::SoldOut)));
    assert_eq!(group.buy(HOST, Item::Shape), Err(PixelError::KnowsAnswer));
    assert_eq!(
        Group::playing(0).buy(1, Item::LastLetter),
        Err(PixelError::Poor { balance: 50, needed: 60 })
    );
}

#[test]
fn screenshots_rise_in_price_match_the_stage_and_are_never_the_same_for_one_buyer() {
    let mut group = Group::rich(4);
    assert_eq!(sold(group.buy(1, Item::Screenshot)).1, frame("s1", 12));
    let double_tap =
        Command::Buy { by: UserId(1), round: group.round(), item: Item::Screenshot, price: 150 };
    assert_eq!(group.send(double_tap), Err(PixelError::Stale));
    group.miss(3, 1);
    let bought = [2, 1, 1, 2, 2].map(|id| sold(group.buy(id, Item::Screenshot)).1);
    assert_eq!(bought, ["s2", "s3", "s4", "s1", "s3"].map(|shot| frame(shot, 20)));
    assert_eq!(
        (group.balance(1), group.buy(1, Item::Screenshot)),
        (1_000 - 150 - 225 - 300, Err(PixelError::SoldOut))
    );
}

#[test]
fn an_undelivered_clue_is_refunded_once_even_after_its_round() {
    let mut group = Group::rich(0);
    let [lost, late, delivered] = [1, 2, 3].map(|id| sold(group.buy(id, Item::Shape)).0);
    let end = |group: &mut Group, purchase, delivered| {
        group.send(Command::ClueEnded { purchase, delivered }).is_ok()
    };
    assert!(end(&mut group, lost, false) && end(&mut group, delivered, true));
    assert_eq!(group.game().shop_offers(UserId(1)).unwrap().offers.len(), 3);
    group.guess(4, TITLE).unwrap();
    assert_eq!(
        [lost, late, late, delivered].map(|it| end(&mut group, it, false)),
        [false, true, false, false]
    );
    assert_eq!([1, 2, 3].map(|id| group.balance(id)), [1_000, 1_000, 880]);
}

#[test]
fn a_stop_refunds_every_clue_and_the_pot_and_an_unsolved_round_only_the_pot() {
    let spend = || {
        let mut group = Group::rich(1);
        let (purchase, _) = sold(group.buy(1, Item::Screenshot));
        group.bounty(1, 40).unwrap();
        (group, purchase)
    };
    let (mut stopped, purchase) = spend();
    assert!(stopped.stop(HOST, false, false).unwrap().contains(&Output::Stopped { refunded: 190 }));
    assert_eq!(
        stopped.send(Command::ClueEnded { purchase, delivered: false }),
        Err(PixelError::Stale)
    );
    let (mut unsolved, _) = spend();
    unsolved.miss(2, 15);
    assert_eq!([stopped.balance(1), unsolved.balance(1)], [1_000, 850]);
}

#[test]
fn every_ending_that_shows_the_answer_has_the_bought_screenshots_in_order_with_the_refunded() {
    let endings: [fn(&mut Group) -> Vec<Output>; 4] = [
        |group| group.guess(9, TITLE).unwrap(),
        |group| group.miss(9, 15),
        |group| [7, 8, 9].map(|id| group.pass(id).unwrap()).concat(),
        |group| group.stop(HOST, false, true).unwrap(),
    ];
    for end in endings {
        let mut group = Group::rich(5);
        let [_, purchase, _] = [1, 2, 1].map(|id| sold(group.buy(id, Item::Screenshot)).0);
        group.send(Command::ClueEnded { purchase, delivered: false }).unwrap();
        assert_eq!(reveal(&end(&mut group)).album, ["s1", "s2", "s3"]);
        assert_eq!(reveal(&end(&mut Group::rich(5))).album, [""; 0]);
    }
}

#[test]
fn only_three_wins_a_day_pay_between_one_creator_and_one_winner() {
    let mut group = Group::new();
    let mut play = |creator, winner, after| {
        group.wait(after);
        group.start(creator, 0);
        group.miss(9, 1);
        let before = [winner, creator].map(|id| group.balance(id));
        let scored = group
            .guess(winner, TITLE)
            .unwrap()
            .iter()
            .any(|it| matches!(it, Output::Scored { .. }));
        group.skip(winner, None).unwrap();
        (group.balance(winner) - before[0], group.balance(creator) - before[1], scored)
    };
    let (paid, unpaid) = ((30, 15, true), (0, 0, false));
    assert_eq!([HOUR; 4].map(|after| play(HOST, 1, after)), [paid, paid, paid, unpaid]);
    assert_eq!([play(HOST, 2, 0), play(3, 1, HOUR)], [paid, paid]);
    assert_eq!([19 * HOUR, HOUR].map(|after| play(HOST, 1, after)), [unpaid, paid]);
}

#[test]
fn the_longest_names_and_titles_fit_telegrams_limits() {
    let long = |id| User { id: UserId(id), name: "🔥".repeat(MAX_NAME_CHARS) };
    let title = |first: char| format!("{first}{}", "🔥".repeat(MAX_TITLE_CHARS - 1));
    let mut group = Group::new();
    let text = Some(Vec::from_iter(('a'..).take(MAX_TITLES).map(title)).join("\n"));
    group.send(Command::Supply { by: long(HOST), shots: shots(1), text }).unwrap();
    let draft = group.game().draft_of(UserId(HOST)).unwrap().clone();
    group.send(Command::Launch { by: UserId(HOST), round: draft.number }).unwrap();
    group.miss(2, 1);
    group.bounty(2, 50).unwrap();
    let won = Command::Guess {
        fits: None,
        by: long(1),
        text: title('a'),
        sent_at: group.now(),
        cue: CUE,
    };
    let reveal = reveal(&group.send(won).unwrap());
    let tables = Period::ALL.map(|period| (period, vec![(long(1).name, 99_999); 10]));
    // With the tags, which Telegram does not count.
    let length = |html: String| html.encode_utf16().count();
    for lang in Lang::ALL {
        assert!(length(text::ending::caption(lang, &reveal)) <= 1_024);
        assert!(length(draft.card(lang, &"🔥".repeat(128))) <= 4_096);
        assert!(length(text::standing::leaderboard(lang, &tables)) <= 4_096);
    }
}
