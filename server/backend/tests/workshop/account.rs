//! Moving an account, its past games, and deleting it.

use stihia_backend::{Call, Hosting};
use stihia_shared::quiz::Element;
use stihia_shared::quiz::wire::{CreatedGame, ElementChoice, Role};
use stihia_shared::refusal::Refusal;

use crate::pictures::{clear_png, covered};
use crate::{Site, key_of, quiz, save};

/// The players are right in the order given, until `right` of them have been.
async fn play(
    site: &Site,
    host: &Call,
    created: &CreatedGame,
    players: &[(&Call, Element)],
    right: usize,
) {
    let game = || created.game.clone();
    for (player, element) in players {
        player.join(created.code.clone(), None).await.unwrap();
        player.choose_element(game(), ElementChoice(Some(*element))).await.unwrap();
    }
    host.start(game(), None).await.unwrap();
    for (player, _) in players {
        player.confirm(game()).await.unwrap();
    }
    site.clock.skip(5_000);
    for (player, _) in &players[..right] {
        player.answer(game(), 0, Some(vec![0]), None, None).await.unwrap();
    }
    host.next(game(), 0).await.unwrap();
}

#[tokio::test]
async fn a_link_carries_an_account_once_and_for_an_hour() {
    let site = Site::start(Hosting::default()).await;
    let ((host, id), elsewhere) = (site.guest("Host").await, site.call(None));
    let link = async || key_of(&host.link_account().await.unwrap().url);
    let (replaced, key) = (link().await, link().await);
    assert_eq!(elsewhere.download(&key).await.err(), Some(Refusal::NoSuchLink));
    let token = elsewhere.sign_in_by_link(key.clone()).await.unwrap().token;
    assert_eq!(site.call(Some(token)).profile().await.unwrap().user.id, id);

    for stale in [replaced, key] {
        assert_eq!(elsewhere.sign_in_by_link(stale).await.err(), Some(Refusal::StaleLink));
    }
    let late = link().await;
    site.clock.skip(3_601_000);
    assert_eq!(elsewhere.sign_in_by_link(late).await.err(), Some(Refusal::StaleLink));
}

#[tokio::test]
async fn a_profile_counts_places_and_the_favourite_element_over_games_played_again() {
    let site = Site::start(Hosting::default()).await;
    let ((host, _), (fox, _), (owl, _)) =
        (site.guest("Host").await, site.guest("Fox").await, site.guest("Owl").await);
    let mut created =
        host.create_game(save(&host, quiz("Lakes")).await, None, None, None, None).await.unwrap();
    for (first, second) in [(&fox, &owl), (&fox, &owl), (&owl, &fox)] {
        play(&site, &host, &created, &[(first, Element::Earth), (second, Element::Fire)], 1).await;
        let again = host.play_again(created.game.clone(), None).await.unwrap();
        assert_eq!(
            (&again.code, host.play_again(created.game, None).await.as_ref()),
            (&created.code, Ok(&again))
        );
        created = again;
    }
    // In the last game the fox answered nothing, which is no place on a podium.
    let career = fox.career(None, Some(1)).await.unwrap();
    assert_eq!(
        (career.played, career.wins, career.podiums, career.favourite_element),
        (3, 2, 2, Some(Element::Earth))
    );
    assert_eq!((career.games.total, career.games.items[0].rank), (3, Some(2)));
    let hosted = host.career(None, None).await.unwrap();
    assert_eq!(
        (hosted.played, hosted.games.items[0].role, hosted.games.items[0].player_count),
        (0, Role::Host, 2)
    );
}

#[tokio::test]
async fn a_deleted_account_leaves_its_name_in_no_table_and_the_games_still_open() {
    let site = Site::start(Hosting::default()).await;
    let ((host, _), (leaver, id), (owl, _)) =
        (site.guest("Host").await, site.guest("Zanzibar").await, site.guest("Owl").await);
    let finished =
        host.create_game(save(&host, quiz("Lakes")).await, None, None, None, None).await.unwrap();
    play(&site, &host, &finished, &[(&leaver, Element::Air), (&owl, Element::Air)], 1).await;
    let running = host.play_again(finished.game.clone(), None).await.unwrap();
    let left =
        host.create_game(save(&host, quiz("Left")).await, None, None, None, None).await.unwrap();
    leaver.join(left.code, None).await.unwrap();
    leaver.leave(left.game).await.unwrap();
    let picture = leaver.upload_picture(id, clear_png()).await.unwrap();
    let hosted = leaver
        .create_game(save(&leaver, covered(&picture)).await, None, None, None, None)
        .await
        .unwrap();
    save(&leaver, quiz("Zanzibar's own")).await;
    owl.join(hosted.code, None).await.unwrap();

    owl.picture(&picture.id).await.unwrap();
    leaver.delete_account().await.unwrap();
    assert_eq!(leaver.profile().await, Err(Refusal::Unauthenticated));
    assert_eq!(owl.picture(&picture.id).await, Err(Refusal::NoSuchLink));
    assert!(owl.state(hosted.game).await.unwrap().aborted);
    assert_eq!(owl.state(running.game).await.unwrap().player_count, 1);
    let winner = owl.results(finished.game, None, None).await.unwrap().standings.remove(0);
    assert_eq!((winner.person.name.as_str(), winner.correct), ("—", 1));

    let texts =
        "SELECT name FROM users UNION SELECT body FROM quizzes UNION SELECT setup FROM rooms
                 UNION SELECT COALESCE(snapshot, '') FROM rooms UNION SELECT entries FROM journal";
    let stored: Vec<String> =
        sqlx::query_scalar(texts).fetch_all(site.backend.database().pool()).await.unwrap();
    assert!(stored.concat().contains("Owl") && !stored.concat().contains("Zanzibar"));
}
