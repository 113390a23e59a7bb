//! Who may hit whom, and what a fall costs.

use stihia_shared::chat::{ChatId, Venue};

use super::cup::*;

#[test]
fn only_rivals_fight_whatever_their_faction_and_bloodlust() {
    let mut cup = Cup::new();
    let ([[red, mate], [blue, _]], creator) = (cup.teams(), cup.creator);
    cup.set(red, "bloodlust", 0);
    cup.set(creator, "portals", 1);
    cup.order("start 1");
    cup.go(creator, REGION);
    assert_eq!(cup.try_attack(red, mate), banned(ArenaError::OwnTeam));
    assert_eq!(cup.try_attack(red, creator), banned(ArenaError::InTournament));
    assert_eq!(cup.try_attack(creator, red), banned(ArenaError::TargetInTournament));
    assert_eq!(
        cup.act(creator, Action::Attack { victim: red, portal: true }),
        banned(ArenaError::TargetInTournament)
    );
    assert_eq!(cup.act(red, Action::Spar), banned(ArenaError::InTournament));
    let fight = cup.attack(red, blue);
    assert_eq!(cup.fighter(fight, blue).person.team.unwrap().tag, tag("BLUE"));
    assert_eq!(cup.view(fight).sector_name.as_deref(), Some("Cup"));
}

#[test]
fn a_portal_does_not_work_in_a_tournament() {
    let mut cup = Cup::new();
    let [one, other] = cup.loners();
    cup.set(one, "portals", 1);
    cup.order("start 1");
    cup.go(other, Place::Forest);
    assert_eq!(
        cup.act(one, Action::Attack { victim: other, portal: true }),
        banned(ArenaError::TargetElsewhere)
    );
}

#[test]
fn in_dm_nobody_intervenes_or_attacks_themselves() {
    let mut cup = Cup::new();
    let [one, other, third] = cup.loners();
    cup.order("start 1");
    assert_eq!(cup.try_attack(one, one), banned(ArenaError::NotAnEnemy));
    let fight = cup.attack(one, other);
    assert_eq!(
        cup.act(other, Action::SetStatus { fight, open: true }),
        banned(ArenaError::StatusFixed)
    );
    cup.wait(30 * SECOND);
    assert_eq!(cup.intervene(third, fight, one), banned(ArenaError::FightClosed));
}

#[test]
fn in_tdm_only_teammates_of_a_side_intervene() {
    let mut cup = Cup::new();
    let ([[red, mate], [blue, _]], creator) = (cup.teams(), cup.creator);
    cup.order("team add 1 GREEN 3 Frogs");
    let green = cup.recruit("GREEN");
    cup.order("start 1");
    cup.go(creator, REGION);
    let fight = cup.attack(red, blue);
    cup.wait(30 * SECOND);
    assert_eq!(cup.intervene(green, fight, blue), banned(ArenaError::NotYourTeam));
    assert_eq!(cup.intervene(mate, fight, red), banned(ArenaError::OwnTeam));
    assert_eq!(cup.intervene(creator, fight, red), banned(ArenaError::TargetInTournament));
    cup.intervene(mate, fight, blue).unwrap();
    assert_eq!(cup.view(fight).sides[0].members, [red, mate]);
}

#[test]
fn a_kill_is_one_point_and_pays_nothing_even_in_an_epic_fight() {
    let mut cup = Cup::new();
    let [reds, blues] = cup.teams::<6>();
    cup.order("respawn count 1 BLUE 1");
    cup.order("start 1");
    let before = cup.me(reds[0]);
    let fight = cup.attack(reds[0], blues[0]);
    cup.wait(30 * SECOND);
    for n in 1..6 {
        cup.intervene(reds[n], fight, blues[0]).unwrap();
        cup.intervene(blues[n], fight, reds[0]).unwrap();
    }
    cup.finish(fight, &[reds[0]]);

    let (after, board) = (cup.me(reds[0]), cup.board());
    assert_eq!(
        Vec::from_iter(board.teams.iter().map(|it| (it.name.as_str(), it.score))),
        [("Red Foxes", 6), ("Whales", 0)]
    );
    assert_eq!((board.players[0].id, board.players[0].score), (reds[0], 6));
    let purse = |it: &CharacterView| (it.gold, it.experience, it.points, it.bloodlust, it.kills);
    assert_eq!(purse(&after), purse(&before));
    assert_eq!((cup.view(fight).epic, cup.me(blues[0]).deaths), (None, 0));
    assert!(!cup.events.iter().any(|it| matches!(it, Output::Announced { .. })));
}

#[test]
fn respawns_are_counted_for_each_player_and_minus_one_never_runs_out() {
    for (count, lives) in [(0, Some(1)), (2, Some(3)), (-1, None)] {
        let mut cup = Cup::new();
        let [[red, _], [blue, _]] = cup.teams();
        cup.order(&format!("respawn count 1 BLUE {count}"));
        cup.order("start 1");
        let out_after = (1..=5).find(|_| {
            cup.go(blue, REGION);
            cup.kill(red, blue);
            cup.wait(MINUTE);
            cup.line(blue).exit == Some(Exit::Eliminated)
        });
        assert_eq!((out_after, cup.line(red).score), (lives, lives.unwrap_or(5)));
    }
}

#[test]
fn the_dead_wait_a_minute_and_a_timeout_leads_to_no_prison() {
    let mut cup = Cup::new();
    let [one, other] = cup.loners();
    cup.order("respawn count 1 1");
    cup.order("respawn region 1 «Deep Wood»");
    cup.order("start 1");
    let fight = cup.attack(one, other);
    cup.round_without(fight, &[], &[other]);
    assert_eq!((cup.line(one).score, cup.me(other).place), (1, REGION));
    assert_eq!([one, other].map(|it| cup.me(it).respawns_left), [Some(1), Some(0)]);
    cup.wait(MINUTE - 1);
    assert_eq!(cup.try_attack(one, other), banned(ArenaError::TargetDead));
    cup.wait(1);
    assert_eq!((cup.me(other).revives_at, cup.me(other).place), (None, Place::Forest));
}

#[test]
fn a_surrender_costs_a_life_and_earns_no_point() {
    let mut cup = Cup::new();
    let [one, other, _] = cup.loners();
    cup.order("start 1");
    let fight = cup.attack(one, other);
    cup.act(other, Action::Surrender(fight)).unwrap();
    cup.act(other, Action::Surrender(fight)).unwrap();
    assert_eq!(
        (cup.line(one).score, cup.line(other).deaths, cup.line(other).exit),
        (0, 1, Some(Exit::Eliminated))
    );
}

#[test]
fn a_player_whom_the_start_finds_in_a_fight_comes_after_it_alive() {
    let mut cup = Cup::new();
    let ([late, _], stranger) = (cup.loners(), cup.enter(Water));
    let fight = cup.attack(stranger, late);
    cup.order("start 1");
    assert_eq!(cup.me(late).place, Place::Shore);
    cup.finish(fight, &[stranger]);
    assert_eq!((cup.me(late).place, cup.me(late).revives_at), (REGION, None));
    assert_eq!((cup.line(late).deaths, cup.me(stranger).kills), (0, 1));
    cup.wait(MINUTE);
    assert_eq!(cup.me(late).place, REGION);
}

#[test]
fn announcements_go_to_the_sectors_feed_and_to_a_bound_chat() {
    let mut cup = Cup::new();
    let ([one, other], chat) = (cup.loners(), Venue { chat: ChatId(-5), topic: Some(7) });
    let bind = Order::Event(CUP, EventOrder::Bind(Some(chat)));
    let by = caller(cup.creator);
    cup.command(Command::Organise(by, bind.into())).unwrap();
    cup.order("start 1");
    assert_eq!(cup.look(one, None).event, Some(CUP));
    cup.kill(one, other);

    let wanted = [
        Notice::Started,
        Notice::Fell { whom: other, killer: Some(one) },
        Notice::Out { who: other, exit: Exit::Eliminated },
        Notice::Ended,
    ];
    let posted = cup.events.iter().filter_map(|event| match event {
        Output::BoardChanged { chat: to, board } if *to == chat => Some(board.feed[0].notice),
        _ => None,
    });
    assert_eq!((cup.notices(), Vec::from_iter(posted)), (wanted.into(), wanted.into()));
    cup.order("chat 1 off");
    assert!(!cup.page().has_chat);
}

#[test]
fn anyone_may_watch_and_is_counted_once() {
    let mut cup = Cup::new();
    let ([one, other], onlooker) = (cup.loners(), cup.enter(Water));
    cup.order("start 1");
    let fight = cup.attack(one, other);
    for user in [onlooker, onlooker, one] {
        cup.command(Command::Organise(caller(user), Order::Event(CUP, EventOrder::Watch).into()))
            .unwrap();
    }
    let seen = cup.look(onlooker, Some(REGION));
    assert_eq!(
        (seen.place, seen.people.total, seen.fights[0].fight, seen.may_enter),
        (REGION, 2, fight, false)
    );
    assert_eq!(cup.view_as(onlooker, fight).question, None);
    assert_eq!(cup.board().spectators, 1);
}
