//! The quizzes that are offered to the Arena, and what the island keeps of a deleted account.

use std::time::Duration;

use stihia_backend::{Call, Hosting};
use stihia_shared::arena::{ArenaError, Faction, Place, Ware};
use stihia_shared::quiz::content::QuizDraft;
use stihia_shared::refusal::Refusal;

use crate::{DAY_MS, Site, quiz, save};

/// The deck follows a quiz's edits a moment later.
async fn until_deck_has(call: &Call, count: usize) {
    let follows = async {
        while call.arena_offers().await.unwrap().question_count != count {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), follows).await.unwrap();
}

#[tokio::test]
async fn the_deck_passes_over_what_a_fight_cannot_ask() {
    let site = Site::start(Hosting::default()).await;
    let (owner, _) = site.guest("Оля").await;
    let bundled = owner.arena_offers().await.unwrap().question_count;
    let night = owner.duplicate_quiz("bundled-night-en".into()).await.unwrap().id;
    // The mammals, the sound in water, the watermelon, the inventions and the desert.
    assert_eq!(owner.arena_offer(night, true).await.unwrap().question_count, bundled + 5);
}

#[tokio::test]
async fn the_deck_follows_an_offered_quiz_through_edits_deletion_and_withdrawal() {
    let site = Site::start(Hosting::default()).await;
    let ((owner, _), (other, _)) = (site.guest("Оля").await, site.guest("Ян").await);
    let (id, bundled) =
        (save(&owner, quiz("Озёра")).await, owner.arena_offers().await.unwrap().question_count);
    for offered in [true, false] {
        assert_eq!(other.arena_offer(id.clone(), offered).await, Err(Refusal::ForeignQuiz));
    }
    for _repeat in 0..2 {
        assert_eq!(owner.arena_offer(id.clone(), true).await.unwrap().question_count, bundled + 1);
    }
    assert_eq!(other.arena_offers().await.unwrap().quizzes, []);

    let mut longer = quiz("Озёра");
    longer.questions.extend(quiz("").questions);
    let unfinished = QuizDraft { title: String::new(), ..longer.clone() };
    for (edited, count) in [(unfinished, bundled), (longer, bundled + 2)] {
        owner.save_quiz(edited, Some(id.clone()), None, Some(true)).await.unwrap();
        until_deck_has(&other, count).await;
    }
    owner.delete_quiz(id.clone()).await.unwrap();
    until_deck_has(&other, bundled).await;
    other.arena_offer(save(&other, quiz("Реки")).await, false).await.unwrap();
    assert!(!owner.restore_quiz(id.clone()).await.unwrap().offer_withdrawn);
    until_deck_has(&other, bundled + 2).await;
    assert_eq!(owner.arena_offer(id.clone(), false).await.unwrap().question_count, bundled);
    owner.arena_offer(id, true).await.unwrap();
    owner.delete_account().await.unwrap();
    until_deck_has(&other, bundled).await;
}

#[tokio::test]
async fn one_owner_offers_five_finished_quizzes_of_a_bounded_size() {
    let site = Site::start(Hosting::default()).await;
    let (owner, _) = site.guest("Оля").await;
    let draft = owner.save_quiz(quiz(""), None, None, Some(true)).await.unwrap().id;
    assert!(matches!(owner.arena_offer(draft, true).await, Err(Refusal::Invalid(_))));
    let mut large = quiz("Энциклопедия");
    large.questions[0].explanation = "я".repeat(2_000);
    large.questions = vec![large.questions[0].clone(); 100];
    assert_eq!(
        owner.arena_offer(save(&owner, large).await, true).await,
        Err(ArenaError::OfferLimit.into())
    );

    let mut ids = Vec::new();
    for number in 0..6 {
        ids.push(save(&owner, quiz("Озёра")).await);
        assert_eq!(owner.arena_offer(ids[number].clone(), true).await.is_ok(), number < 5);
    }
    owner.delete_quiz(ids[0].clone()).await.unwrap();
    owner.arena_offer(ids[5].clone(), true).await.unwrap();
    assert!(owner.restore_quiz(ids[0].clone()).await.unwrap().offer_withdrawn);
    assert_eq!(
        owner.arena_offers().await.unwrap().quizzes.iter().filter(|it| it.offered).count(),
        5
    );
}

#[tokio::test]
async fn the_arena_takes_a_hundred_quizzes() {
    let site = Site::start(Hosting::default()).await;
    let mut taken = 0;
    for _ in 0..21 {
        let (owner, _) = site.guest("Оля").await;
        for _ in 0..5 {
            let id = save(&owner, quiz("Озёра")).await;
            taken += usize::from(owner.arena_offer(id, true).await.is_ok());
        }
    }
    assert_eq!(taken, 100);
}

async fn stored(site: &Site, query: &'static str) -> Vec<String> {
    sqlx::query_scalar(query).fetch_all(site.backend.database().pool()).await.unwrap()
}

#[tokio::test]
async fn a_stop_leaves_the_next_version_nothing_to_replay() {
    let site = Site::start(Hosting::default()).await;
    site.guest("Оля").await.0.arena_enter(Faction::Fire).await.unwrap();
    let to_replay =
        "SELECT entries FROM journal JOIN rooms ON id = room_id WHERE page >= snapshot_pages";
    assert_eq!(stored(&site, to_replay).await.len(), 1);
    site.backend.close_sockets().await;
    assert_eq!(stored(&site, to_replay).await, [""; 0]);
}

/// Or a round whose time ran out just before the start-up would end in timeouts.
#[tokio::test]
async fn the_island_learns_of_a_restart_before_its_missed_deadlines() {
    let site = Site::start(Hosting::default()).await;
    site.guest("Оля").await.0.arena_enter(Faction::Fire).await.unwrap();
    let site = site.restart_after(2 * DAY_MS).await;
    site.guest("Ян").await.0.arena_clock().await.unwrap();
    let journal = stored(&site, "SELECT entries FROM journal ORDER BY page").await.concat();
    let [resumed, expired] = ["\"resume\"", "\"command\":null"].map(|it| journal.find(it).unwrap());
    assert!(resumed < expired, "{journal}");
}

#[tokio::test]
async fn the_journal_stays_short_and_neither_it_nor_the_snapshot_keeps_a_deleted_name() {
    let site = Site::start(Hosting::default()).await;
    let mut people = Vec::new();
    for name in ["Снегирь", "Зяблик"] {
        people.push(site.guest(name).await.0);
    }
    let [early, late] = &people[..] else { unreachable!() };
    early.arena_enter(Faction::Fire).await.unwrap();
    for step in 0..1_100 {
        early.arena_go([Place::Ruins, Place::Temple][step % 2]).await.unwrap();
    }
    early.arena_buy(Ware::Portal).await.unwrap();
    late.arena_enter(Faction::Air).await.unwrap();
    let everything = "SELECT entries FROM journal UNION ALL SELECT snapshot FROM rooms UNION ALL SELECT reason FROM arena_ledger";
    let before = stored(&site, everything).await;
    assert!((500..1_000).contains(&before.len()), "{}", before.len());

    for (person, trace) in [(early, "Снегирь"), (late, "Зяблик")] {
        assert!(stored(&site, everything).await.concat().contains(trace));
        person.delete_account().await.unwrap();
        assert!(!stored(&site, everything).await.concat().contains(trace));
    }
    assert_eq!(stored(&site, "SELECT reason FROM arena_ledger").await, [""; 0]);
}
