//! What holds however a group plays, and whenever its server restarts.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::select;
use stihia_shared::account::UserId;
use stihia_shared::pixel::rules::Amount;
use stihia_shared::pixel::*;

use crate::group::*;

const PLAYERS: i64 = 6;

#[derive(Clone, Debug)]
enum Step {
    Start(i64),
    Guess(i64, bool),
    Correct(i64, i64),
    Pass(i64),
    Vote(i64),
    Bounty(i64, i64),
    Buy(i64, Item),
    /// Of the purchases so far, whatever became of them.
    ClueEnds(prop::sample::Index, bool),
    Stop(i64, bool),
    Skip(i64),
    Set(Setting),
    Wait(i64),
    Restart(i64),
}

fn any_step() -> impl Strategy<Value = Step> {
    let id = || 1..=PLAYERS;
    let setting = prop_oneof![
        1 => Just(Setting::Off),
        6 => Just(Setting::On { venue: VENUE, group: String::new() }),
        3 => select(&["23-8", "10-15", ""]).prop_map(|it| Setting::Quiet(QuietHours::read(it))),
        3 => (select(&[Amount::Shape, Amount::Last, Amount::HostBonus, Amount::PaidWins]), 0..90_i64)
            .prop_map(|(amount, value)| Setting::Amount(amount, vec![value])),
    ];
    prop_oneof![
        8 => id().prop_map(Step::Start),
        10 => (id(), prop::bool::weighted(0.15)).prop_map(|(id, right)| Step::Guess(id, right)),
        2 => (id(), id()).prop_map(|(by, winner)| Step::Correct(by, winner)),
        4 => id().prop_map(Step::Pass),
        3 => id().prop_map(Step::Vote),
        6 => (id(), 0..200_i64).prop_map(|(id, amount)| Step::Bounty(id, amount)),
        10 => (id(), select(&Item::ALL)).prop_map(|(id, item)| Step::Buy(id, item)),
        6 => any::<(prop::sample::Index, bool)>().prop_map(|(which, delivered)| Step::ClueEnds(which, delivered)),
        2 => (id(), any::<bool>()).prop_map(|(id, reveal)| Step::Stop(id, reveal)),
        1 => id().prop_map(Step::Skip),
        2 => setting.prop_map(Step::Set),
        5 => prop_oneof![0..HOUR, 0..40 * HOUR].prop_map(Step::Wait),
        3 => prop_oneof![Just(0), 0..20 * HOUR].prop_map(Step::Restart),
    ]
}

/// An auditor who sees only the outputs.
#[derive(Default)]
struct Books {
    accounts: BTreeMap<Account, i64>,
    rows: i64,
    purchases: Vec<i64>,
    /// What each player has paid for clues, less their refunds.
    spent: BTreeMap<Account, i64>,
    reasons: BTreeSet<&'static str>,
}

impl Books {
    fn enter(&mut self, &Transfer { number, from, to, amount, reason }: &Transfer) {
        self.rows += 1;
        assert!(number == self.rows && amount > 0);
        *self.accounts.entry(from).or_default() -= amount;
        *self.accounts.entry(to).or_default() += amount;
        assert!(from == Account::Bank || self.accounts[&from] >= 0, "{from:?} is overdrawn");
        match reason {
            Reason::Purchase => *self.spent.entry(from).or_default() += amount,
            Reason::PurchaseRefund => *self.spent.entry(to).or_default() -= amount,
            _ => {}
        }
        assert!(self.spent.values().all(|&spent| spent >= 0), "more was refunded than paid");
        self.reasons.insert(reason.slug());
    }

    fn of(&self, account: Account) -> Option<i64> {
        self.accounts.get(&account).copied()
    }
}

fn take(group: &mut Group, step: Step, purchases: &[i64]) -> Outcome {
    match step {
        Step::Start(id) => group.game().check_start(UserId(id)).map(|()| group.start(id, 3)),
        Step::Guess(id, right) => group.guess(id, if right { TITLE } else { "нет" }),
        Step::Correct(by, winner) => {
            group.send(Command::Correct { by: UserId(by), round: None, winner: user(winner) })
        }
        Step::Pass(id) => group.pass(id),
        Step::Vote(choice) => {
            let vote = |by| Command::Vote {
                by: UserId(by),
                round: group.round(),
                choice: Some(UserId(choice)),
            };
            [7, 8, 9].map(vote).into_iter().try_fold(Vec::new(), |_, vote| group.send(vote))
        }
        Step::Bounty(id, amount) => group.bounty(id, amount),
        Step::Buy(id, item) => group.buy(id, item),
        Step::ClueEnds(_, _) if purchases.is_empty() => Ok(Vec::new()),
        Step::ClueEnds(which, delivered) => {
            group.send(Command::ClueEnded { purchase: *which.get(purchases), delivered })
        }
        Step::Stop(id, reveal) => group.stop(id, id == 1, reveal),
        Step::Skip(id) => group.skip(id, None),
        Step::Set(setting) => group.send(Command::Set(setting)),
        Step::Restart(downtime) => Ok(group.restart(downtime)),
        Step::Wait(duration) => {
            let (start, timed) = (group.now(), group.wait(duration));
            assert!(
                timed.iter().all(|(after, _)| !group.game().schedule().is_quiet(start + after))
            );
            Ok(timed.into_iter().map(|(_, output)| output).collect())
        }
    }
}

/// Checks the books after every step, and returns the kinds of transfer that were made.
fn audit(seed: u8, steps: Vec<Step>) -> BTreeSet<&'static str> {
    let (mut group, mut books) = (Group::at(seed, MONDAY_NOON), Books::default());
    group.set(Setting::Amount(Amount::Start, vec![400]));
    group.set(Setting::OwnRounds(true));
    let balances = |group: &Group| Vec::from_iter((1..=PLAYERS).map(|id| group.balance(id)));
    // The balances as the round began, with what has since been refunded for earlier rounds.
    let (mut at_start, mut first_purchase) = (Vec::new(), i64::MAX);
    for step in steps {
        let (before, old_refund) = (
            group.game().clone(),
            match &step {
                Step::ClueEnds(which, _) if !books.purchases.is_empty() => {
                    *which.get(&books.purchases) < first_purchase
                }
                _ => false,
            },
        );
        let mut outputs = take(&mut group, step, &books.purchases).unwrap_or_else(|_| {
            assert_eq!(group.game(), &before);
            Vec::new()
        });
        if let Some(turn) = crate::turns::summons(&outputs) {
            outputs.extend(
                group.send(Command::OwnRound { turn, puzzle: entry() }).unwrap_or_default(),
            );
        }
        for output in outputs {
            match output {
                Output::Moved(transfer) => books.enter(&transfer),
                Output::Sold { purchase, .. } => books.purchases.push(purchase),
                Output::Shown { cause: Cause::Start | Cause::TurnTaken(_), .. } => {
                    (at_start, first_purchase) = (balances(&group), group.round());
                }
                Output::Refunded { buyer, price } if old_refund => {
                    at_start[buyer.0 as usize - 1] += price
                }
                Output::Stopped { .. }
                | Output::Revealed(Reveal { verdict: Verdict::Stopped { .. }, .. }) => {
                    assert_eq!(balances(&group), at_start, "a stop must undo the round");
                }
                _ => {}
            }
        }
        for id in 1..=PLAYERS {
            assert_eq!(group.balance(id), books.of(Account::Player(UserId(id))).unwrap_or(400));
        }
        let pot = books.of(Account::Pot).unwrap_or(0);
        match group.status() {
            Status::Playing(picture) => assert_eq!(pot, picture.pot),
            Status::Voting { .. } => {}
            _ => assert_eq!(pot, 0),
        }
    }
    books.reasons
}

#[test]
fn pixels_are_conserved_by_every_purchase_refund_and_pot() {
    let seen = std::cell::RefCell::new(BTreeSet::new());
    let games = (any::<u8>(), prop::collection::vec(any_step(), 0..250));
    let play = |(seed, steps)| {
        seen.borrow_mut().extend(audit(seed, steps));
        Ok(())
    };
    proptest::test_runner::TestRunner::new(crate::seeded(400)).run(&games, play).unwrap();
    assert_eq!(seen.borrow().len(), 8, "the games made only {seen:?}");
}
