//! Experience, bloodlust and gold, and the limits against farming.

use stihia_shared::account::GUEST_IDS;

use crate::isle::*;

fn earnings(isle: &Isle, user: UserId) -> [i64; 3] {
    let me = isle.me(user);
    [me.experience, me.points, me.gold - 1_000]
}

fn end_quiz(isle: &mut Isle, game: &str, players: usize, ranks: &[(UserId, usize)]) {
    let placings = ranks.iter().map(|&(user, rank)| Placing { user, rank }).collect();
    isle.command(Command::QuizEnded { game: game.into(), players, placings }).unwrap();
}

#[test]
fn levels_follow_the_square_root_of_experience_up_to_fifty() {
    let mut isle = Isle::new();
    let user = isle.enter(Fire);
    for (experience, level) in
        [(9, 1), (10, 2), (39, 2), (40, 3), (24_009, 49), (24_010, 50), (99_999, 50)]
    {
        isle.set(user, "experience", experience);
        let stats = Stats { health: 240 + 24 * level, power: 40 + 4 * level };
        assert_eq!((isle.me(user).person.level, isle.me(user).stats), (level, stats));
    }
}

#[test]
fn a_kill_pays_and_moves_bloodlust_by_the_victims_level_within_its_bounds() {
    for (victim_level, before, after) in
        [(1, 10, 8), (1, 1, 0), (2, 10, 11), (3, 10, 11), (2, 20, 20)]
    {
        let mut isle = Isle::deadly();
        let (killer, victim) = (isle.veteran(Fire, 2), isle.veteran(Water, victim_level));
        isle.set(killer, "bloodlust", before);
        isle.kill(killer, victim);
        assert_eq!((earnings(&isle, killer), isle.me(killer).bloodlust), ([13, 1, 100], after));
        assert_eq!((isle.me(victim).gold, isle.me(victim).bloodlust), (1_000, 10));
        isle.wait(12 * HOUR);
        assert_eq!(isle.me(killer).bloodlust, 10);
    }
}

#[test]
fn one_victim_pays_a_killer_once_a_day() {
    let mut isle = Isle::deadly();
    let (killer, rival, victim) = (isle.enter(Fire), isle.enter(Air), isle.enter(Water));
    let mut hunt = |killer, then_wait| {
        isle.go(victim, Place::Shore);
        isle.kill(killer, victim);
        let paid = (earnings(&isle, killer), isle.me(killer).bloodlust);
        isle.wait(then_wait);
        paid
    };
    assert_eq!(hunt(killer, MINUTE), ([3, 1, 100], 11));
    assert_eq!(hunt(killer, MINUTE), ([3, 1, 100], 12));
    assert_eq!(hunt(rival, DAY), ([3, 1, 100], 11));
    assert_eq!(hunt(killer, 0), ([6, 2, 200], 11));
}

#[test]
fn kills_and_epic_bonuses_pay_for_twenty_fights_a_day() {
    let mut isle = Isle::tuned(|rules| (rules.power_base, rules.max_level) = (10_000, 1));
    let killer = isle.enter(Fire);
    for _ in 0..19 {
        let victim = isle.enter(Water);
        isle.kill(killer, victim);
    }
    // The twentieth pays for both of its kills and for its size, and the next for nothing.
    for _ in 0..2 {
        let (fight, [_, water]) = isle.brawl([2, 3]);
        isle.intervene(killer, fight, water[0]).unwrap();
        isle.act(water[0], Action::Surrender(fight)).unwrap();
        isle.finish(fight, &[killer]);
        assert_eq!(earnings(&isle, killer), [21 * 3 + 2, 21 + 2, 2_100]);
    }
    assert_eq!(isle.me(killer).paid_fights_left, 0);
    isle.wait(DAY);
    assert_eq!(isle.me(killer).paid_fights_left, 20);
}

#[test]
fn a_guest_earns_only_where_there_is_no_telegram_sign_in() {
    for (guests_earn_nothing, earned) in [(false, [3, 1, 700]), (true, [0, 0, 0])] {
        let mut isle = Isle::new();
        isle.command(Command::Configure(
            Settings { guests_earn_nothing, ..Settings::default() }.into(),
        ))
        .unwrap();
        let (guest, victim) = (isle.enter_as(UserId(GUEST_IDS.start), Fire), isle.enter(Water));
        isle.kill(guest, victim);
        end_quiz(&mut isle, "quiz", 4, &[(guest, 1), (victim, 4)]);
        assert_eq!((earnings(&isle, guest), earnings(&isle, victim)), (earned, [0, 0, 100]));
    }
}

#[test]
fn nor_is_anyone_paid_there_for_beating_guests() {
    for (guests_pay_nothing, earned) in [(false, [3, 1, 100]), (true, [0, 0, 0])] {
        let mut isle = Isle::deadly();
        let rules = Rules { power_base: 10_000, ..Settings::default().rules };
        let settings = Settings { rules, guests_pay_nothing, ..Settings::default() };
        isle.command(Command::Configure(settings.into())).unwrap();
        let (farmer, guest) = (isle.enter(Fire), isle.enter_as(UserId(GUEST_IDS.start), Water));
        isle.kill(farmer, guest);
        assert_eq!(earnings(&isle, farmer), earned);
    }
}

#[test]
fn a_quiz_of_four_pays_one_and_five_more_for_the_top_three_three_times_a_day() {
    let mut isle = Isle::new();
    let (third, fourth) = (isle.enter(Fire), isle.enter(Water));
    let ranks = [(third, 3), (fourth, 4), (UserId(99), 1)];
    let mut gold_after = |game, players| {
        end_quiz(&mut isle, game, players, &ranks);
        [third, fourth].map(|it| earnings(&isle, it)[2])
    };
    assert_eq!(gold_after("small", 3), [0, 0]);
    assert_eq!(gold_after("first", 4), [600, 100]);
    assert_eq!(gold_after("first", 4), [600, 100]);
    assert_eq!(
        ["second", "third", "fourth"].map(|it| gold_after(it, 9)),
        [[1_200, 200], [1_800, 300], [1_800, 300]]
    );
    isle.wait(DAY);
    end_quiz(&mut isle, "fifth", 4, &ranks);
    assert_eq!(earnings(&isle, fourth)[2], 400);
}
