//! A classic and a balanced game of format 7 were killed in the middle of a typed question, with
//! Telegram accounts and skills in play. The JSON has how that version itself then ended them.

use stihia_shared::quiz::wire::TableRow;

use super::*;

#[tokio::test]
async fn a_game_in_progress_plays_on_to_the_ending_that_its_own_version_gave() {
    let (folder, database) = (TempDir::new().unwrap(), Scratch::new());
    let old = folder.path().join("old.db");
    let (_, dumped_at) = load(include_str!("7-in-progress.sql"), &old).await;
    restore(&old, &database.url).await.unwrap();
    let backend = start(database.url.clone(), dumped_at).await;
    let call = |token: &Value| call_with(&backend, token.as_str().unwrap());

    for then in serde_json::from_str::<Vec<Value>>(include_str!("7-in-progress.json")).unwrap() {
        let (host, game) = (call(&then["host"]), || then["game"].as_str().unwrap().to_owned());
        host.next(game(), 1).await.unwrap();
        for index in [2, 3] {
            // A wrong answer scores the same however long it takes.
            for player in then["players"].as_array().unwrap() {
                call(player).answer(game(), index, Some(vec![0]), None, None).await.unwrap();
            }
            host.next(game(), index).await.unwrap();
        }
        let results = host.results(game(), None, None).await.unwrap();
        let name = |row: &TableRow| row.person.name.clone();
        let ending = json!({
            "table": Vec::from_iter(results.standings.iter().map(|row| (name(row), row.total_points))),
            "winners": Vec::from_iter(results.winner_rows.iter().map(name)),
            "random_winner": results.random_winner_row.as_ref().map(name),
        });
        assert_eq!(ending, then["ending"]);
        assert!(checks_out(&ask(&host, "game/record", game()).await));
    }
    backend.database().close().await;
}
