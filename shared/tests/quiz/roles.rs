//! Who may do and see what.

use stihia_shared::account::UserId;
use stihia_shared::paging::Window;
use stihia_shared::quiz::game::Action;
use stihia_shared::quiz::wire::{Role, RosterGroup, State};
use stihia_shared::quiz::{MAX_PLAYERS, Skill};
use stihia_shared::refusal::{Absence, ErrorCode, Refusal};

use crate::table::*;

const OBSERVER: i64 = 50;
const STRANGER: i64 = 60;

fn with_observer() -> Table {
    let mut table = Table::playing(4);
    table.join(OBSERVER).unwrap();
    table
}

#[test]
fn only_the_host_hosts_and_only_players_play() {
    let user = UserId(2);
    let hosting = [
        Action::Start,
        Action::Close { index: 0 },
        Action::Next { index: 0 },
        Action::Kick { user },
        Action::Readmit { user },
        Action::Prizes { places: vec![] },
        Action::Abort,
    ];
    let playing = [
        Action::Confirm,
        Action::Element { element: None },
        Action::Answer { index: 0, options: vec![0] },
        Action::Skill { index: 0, skill: Skill::Boost },
    ];
    let mut table = with_observer();
    for (actions, other) in [(&hosting[..], 1), (&playing[..], HOST)] {
        for action in actions {
            for id in [other, OBSERVER, STRANGER] {
                assert_eq!(code(table.act(id, action.clone())), ErrorCode::Forbidden, "{action:?}");
            }
        }
    }
    assert_eq!(code(table.host(Action::Leave)), ErrorCode::Forbidden);
}

#[test]
fn a_stranger_sees_nothing() {
    let table = with_observer();
    let (game, id) = (table.game(), UserId(STRANGER));
    let refusals = [
        game.state(staff(STRANGER), 0).err(),
        game.live(staff(STRANGER), EVERYONE).err(),
        game.roster(id, RosterGroup::Players, EVERYONE).err(),
        game.table(id, EVERYONE).err(),
        game.activations(id, EVERYONE).err(),
        game.results(id, EVERYONE).err(),
        game.my_rank(id).err(),
        game.my_score(id).err(),
    ];
    assert_eq!(refusals, [const { Some(Refusal::Stranger) }; 8]);
}

#[test]
fn joining_makes_a_player_until_check_in_ends_and_repeats_keep_the_seat() {
    let mut table = Table::lobby(1);
    table.host(Action::Start).unwrap();
    table.join(2).unwrap();
    table.act(1, Action::Confirm).unwrap();
    table.act(2, Action::Confirm).unwrap();
    for (id, role) in [(3, Role::Observer), (2, Role::Player), (HOST, Role::Host)] {
        table.join(id).unwrap();
        assert_eq!(table.state(id).role, role);
    }
    assert_eq!(table.state(HOST).player_count, 2);

    table.host(Action::Abort).unwrap();
    assert_eq!((table.join(2), table.join(4)), (Ok(()), Err(Refusal::GameOver)));
}

#[test]
fn the_game_fills_up() {
    let mut table = Table::lobby(MAX_PLAYERS as i64);
    assert_eq!(code(table.join(MAX_PLAYERS as i64 + 1)), ErrorCode::GameFull);
    assert_eq!(table.join(1), Ok(()));
}

#[test]
fn namesakes_are_told_apart() {
    let mut table = Table::lobby(0);
    for (id, name) in [(1, "Оля"), (2, "ОЛЯ"), (3, "Катя")] {
        table.act(id, Action::Join { name: name.into() }).unwrap();
    }
    table.act(2, Action::Leave).unwrap();
    table.act(2, Action::Join { name: "ОЛЯ".into() }).unwrap();
    assert_eq!([1, 2, 3].map(|id| table.me(id).person.label()), ["Оля", "ОЛЯ #2", "Катя"]);
}

#[test]
fn a_kicked_user_stays_out_until_let_back() {
    let mut table = Table::lobby(2);
    let user = UserId(1);
    table.host(Action::Kick { user }).unwrap();
    table.host(Action::Kick { user }).unwrap();
    assert_eq!(table.join(1), Err(Refusal::Absent(Absence::Kicked)));
    let kicked = |id| table.game().roster(UserId(id), RosterGroup::Kicked, EVERYONE);
    assert_eq!((kicked(HOST).unwrap().total, code(kicked(2))), (1, ErrorCode::Forbidden));

    table.host(Action::Readmit { user }).unwrap();
    table.join(1).unwrap();
    assert_eq!(table.state(1).role, Role::Player);
    assert_eq!(code(table.host(Action::Kick { user: UserId(HOST) })), ErrorCode::Invalid);
    assert_eq!(code(table.host(Action::Kick { user: UserId(STRANGER) })), ErrorCode::NotFound);
}

#[test]
fn someone_who_leaves_is_scored_to_the_close_and_is_then_out_of_the_table() {
    let mut table = Table::playing(4);
    let avatar = table.state(HOST).element_avatar_id.unwrap();
    let stays = if avatar.0 == 4 { 3 } else { 4 };
    table.answer(avatar.0, 0, RIGHT).unwrap();
    table.answer(stays, 0, RIGHT).unwrap();
    table.skill(stays, 0, Skill::Tide).unwrap();
    let rank = table.rank(stays).rank - usize::from(avatar.0 < stays);
    table.act(avatar.0, Action::Leave).unwrap();
    assert_eq!(table.rank(stays).rank, rank);

    table.close(0);
    assert_eq!(table.rank(stays).total_points, 1015);
    assert_eq!(table.game().table(UserId(HOST), EVERYONE).unwrap().total, 3);
    assert_eq!(table.state(HOST).element_avatar_id, Some(avatar));
    table.join(avatar.0).unwrap();
    assert_eq!(table.state(avatar.0).role, Role::Observer);
}

#[test]
fn staff_see_answers_only_once_they_stop_playing() {
    let mut table = with_observer();
    table.answer(2, 0, WRONG).unwrap();
    for by in [staff(1), caller(OBSERVER)] {
        assert_eq!(code(table.game().live(by, EVERYONE)), ErrorCode::Forbidden);
    }
    assert_eq!(code(table.act(1, Action::Observe)), ErrorCode::Forbidden);

    table.act_as(staff(1), Action::Observe).unwrap();
    let live = table.game().live(staff(1), EVERYONE).unwrap();
    assert_eq!(live, table.game().live(caller(HOST), EVERYONE).unwrap());
    assert_eq!((live.correct, &live.players.items[0].options), (vec![RIGHT], &vec![WRONG]));
    assert_eq!(code(table.act_as(staff(1), Action::Abort)), ErrorCode::Forbidden);
}

#[test]
fn skill_activations_are_for_the_host_and_observers() {
    let mut table = with_observer();
    table.skill(1, 0, Skill::Boost).unwrap();
    let seen = |id| table.game().activations(UserId(id), EVERYONE).map(|page| page.total);
    assert_eq!((seen(HOST), seen(OBSERVER), code(seen(2))), (Ok(1), Ok(1), ErrorCode::Forbidden));
}

#[test]
fn the_projector_sees_what_a_silent_player_sees_and_is_nobody() {
    let mut table = with_observer();
    table.answer(1, 0, RIGHT).unwrap();
    table.skill(1, 0, Skill::Boost).unwrap();
    let (game, screen) = (table.game(), UserId::SCREEN);
    assert_eq!(table.state(screen.0), State { role: Role::Observer, me: None, ..table.state(2) });
    assert_eq!(code(game.activations(screen, EVERYONE)), ErrorCode::Forbidden);
    assert_eq!(code(game.live(caller(screen.0), EVERYONE)), ErrorCode::Forbidden);
    assert_eq!(code(table.host(Action::Kick { user: screen })), ErrorCode::NotFound);
}

#[test]
fn lists_come_in_pages() {
    let table = Table::lobby(5);
    let page = |offset, limit| {
        let page =
            table.game().roster(UserId(1), RosterGroup::Players, Window { offset, limit }).unwrap();
        (page.items.iter().map(|entry| entry.person.id.0).collect::<Vec<_>>(), page.total)
    };
    assert_eq!(page(1, 2), (vec![2, 3], 5));
    assert_eq!(page(usize::MAX, usize::MAX), (vec![], 5));
}

#[test]
fn leaving_dodges_no_kick_and_a_return_may_bring_a_new_name() {
    let mut table = Table::lobby(1);
    let user = UserId(1);
    table.act(1, Action::Leave).unwrap();
    table.host(Action::Kick { user }).unwrap();
    assert_eq!(code(table.join(1)), ErrorCode::Forbidden);
    table.host(Action::Readmit { user }).unwrap();
    table.act(1, Action::Join { name: "Politer".into() }).unwrap();
    assert_eq!(table.me(1).person.label(), "Politer");
}

#[test]
fn someone_who_leaves_in_mid_question_leaves_no_hole_in_a_page() {
    let mut table = Table::playing(3);
    table.act(1, Action::Leave).unwrap();
    let page = table.game().table(UserId(HOST), Window { offset: 0, limit: 1 }).unwrap();
    assert_eq!((page.items[0].person.id, page.total), (UserId(2), 2));
}
