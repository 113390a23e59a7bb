//! What a co-host may do, and what they may not.

use stihia_shared::account::UserId;
use stihia_shared::chance::Seed;
use stihia_shared::quiz::QuizError;
use stihia_shared::quiz::game::Action;
use stihia_shared::quiz::wire::Role;
use stihia_shared::refusal::{ErrorCode, Refusal};

use crate::table::*;

fn assisted_by(id: i64) -> Table {
    let mut table = Table::playing(3);
    table.act(id, Action::Assist { name: "Helper".into() }).unwrap();
    table
}

#[test]
fn a_cohost_runs_the_game_and_gets_nothing_else_of_the_hosts() {
    let mut table = assisted_by(50);
    assert_eq!(
        (table.state(50).role, table.state(50).cohost, table.state(HOST).cohost),
        (Role::Host, true, false)
    );
    assert_eq!(table.game().live(caller(50), EVERYONE).unwrap().correct, [RIGHT]);
    for action in [
        Action::Next { index: 0 },
        Action::Void { index: 0, on: true },
        Action::Kick { user: UserId(1) },
    ] {
        table.act(50, action).unwrap();
    }
    assert_eq!(table.act(50, Action::RevokeCohosts), Err(QuizError::OwnerOnly.into()));
    assert!(table.act(50, Action::Kick { user: UserId(HOST) }).is_err());
    assert_eq!(table.state(HOST).role, Role::Host);

    table.act(50, Action::Abort).unwrap();
    assert_eq!(code(table.game().report(caller(50))), ErrorCode::Forbidden);
    let seeds = [9, 10].map(|it| Seed([it; 32]));
    assert_eq!(
        code(table.game().sequel(UserId(50), setup(draft(1), 0).quiz, seeds, 0)),
        ErrorCode::Forbidden
    );
}

#[test]
fn a_player_who_has_seen_the_key_never_plays_again() {
    let mut table = assisted_by(2);
    assert_eq!(
        (table.answer(2, 0, RIGHT), table.state(1).player_count),
        (Err(Refusal::PlayersOnly), 2)
    );
    let key = table.game().cohost_secret();
    table.host(Action::RevokeCohosts).unwrap();
    assert_ne!(table.game().cohost_secret(), key);
    assert_eq!(table.act(2, Action::Next { index: 0 }), Err(Refusal::HostOnly));
    assert_eq!(code(table.game().live(caller(2), EVERYONE)), ErrorCode::Forbidden);

    table.act(2, Action::Leave).unwrap();
    table.join(2).unwrap();
    let has_seen = Err(QuizError::HasSeenAnswers.into());
    assert_eq!(table.act(2, Action::Enter { element: None }), has_seen);
    assert_eq!(table.host(Action::Admit { user: UserId(2) }), has_seen);
    assert_eq!(table.game().latecomers(UserId(HOST)), Ok(vec![]));
}

#[test]
fn a_former_cohost_who_comes_back_to_the_lobby_only_watches() {
    let mut table = Table::lobby(2);
    table.act(2, Action::Assist { name: "P2".into() }).unwrap();
    table.act(2, Action::Leave).unwrap();
    table.join(2).unwrap();
    assert_eq!(table.state(2).role, Role::Observer);
}

#[test]
fn someone_who_was_removed_cannot_come_back_as_a_cohost() {
    let mut table = Table::playing(2);
    table.host(Action::Kick { user: UserId(2) }).unwrap();
    assert_eq!(code(table.act(2, Action::Assist { name: "P2".into() })), ErrorCode::Forbidden);
}
