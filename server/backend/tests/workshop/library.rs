//! A host's quizzes: revisions, search, deletion, sharing and quotas.

use stihia_backend::{Call, Hosting, Hosts};
use stihia_shared::quiz::content::QuizDraft;
use stihia_shared::quiz::wire::{KEPT_DELETED, QuizFormat, Quota};
use stihia_shared::refusal::{ErrorCode, Refusal};

use crate::{Site, key_of, quiz, save};

async fn titles(host: &Call, search: &str) -> Vec<String> {
    let cards = host.list_quizzes(Some(search.into())).await.unwrap().quizzes;
    let mut titles = Vec::from_iter(cards.into_iter().filter(|it| !it.deleted).map(|it| it.title));
    titles.sort();
    titles
}

#[tokio::test]
async fn of_two_saves_of_one_revision_one_is_refused_and_a_repeat_is_not() {
    let site = Site::start(Hosting::default()).await;
    let (host, _) = site.guest("Host").await;
    let id = save(&host, quiz("First")).await;
    let edit = |title| host.save_quiz(quiz(title), Some(id.clone()), Some(1), None);
    let (left, right) = tokio::join!(edit("Left"), edit("Right"));
    let (winner, loser) = if left.is_ok() { ("Left", right) } else { ("Right", left) };
    assert_eq!(loser, Err(Refusal::EditedElsewhere));
    assert_eq!(edit(winner).await.unwrap().revision, 2);
    assert_eq!(host.get_quiz(id).await.unwrap().quiz.title, winner);
}

#[tokio::test]
async fn a_draft_is_saved_unfinished_but_not_hosted() {
    let site = Site::start(Hosting::default()).await;
    let (host, _) = site.guest("Host").await;
    let draft = host.save_quiz(QuizDraft::default(), None, None, Some(true)).await.unwrap().id;
    assert!(!host.list_quizzes(None).await.unwrap().quizzes[0].ready);
    assert_eq!(
        host.create_game(draft, None, None, None, None).await.unwrap_err().code(),
        ErrorCode::Invalid
    );
}

#[tokio::test]
async fn search_reads_titles_and_questions_in_any_case() {
    let site = Site::start(Hosting::default()).await;
    let (host, _) = site.guest("Host").await;
    host.duplicate_quiz(save(&host, quiz("Озёра")).await).await.unwrap();
    save(&host, quiz("Звери")).await;
    assert_eq!(titles(&host, "ОЗЕРА").await, ["Озёра", "Озёра (copy)"]);
    assert_eq!(titles(&host, "нерпа звер").await, ["Звери"]);
    assert!(
        titles(&host, "%").await.is_empty()
            && titles(&site.guest("Other").await.0, "").await.is_empty()
    );
}

/// The bodies are spoilt, so that reading one would fail the call.
#[tokio::test]
async fn lists_and_searches_never_read_a_quiz_itself() {
    let site = Site::start(Hosting::default()).await;
    let (host, _) = site.guest("Host").await;
    let mut large = quiz("Словарь");
    large.questions = vec![large.questions[0].clone(); 300];
    for (number, question) in large.questions.iter_mut().enumerate() {
        question.explanation = format!("{number}-{}", "я".repeat(1_900));
    }
    save(&host, large).await;
    let id = save(&host, quiz("Реки")).await;
    host.save_quiz(quiz("Озёра"), Some(id), None, None).await.unwrap();
    let pool = site.backend.database().pool();
    sqlx::query("UPDATE quizzes SET body = '?'").execute(pool).await.unwrap();

    assert_eq!(titles(&host, "").await, ["Озёра", "Словарь"]);
    assert_eq!(titles(&host, "0-я 99-яя ЛОВАР").await, ["Словарь"]);
    assert!(titles(&host, "0-я 300-я").await.is_empty() && titles(&host, "реки").await.is_empty());
    let offers = host.arena_offers().await.unwrap().quizzes;
    let offers = Vec::from_iter(offers.iter().map(|it| (it.question_count, it.ready)));
    assert_eq!(offers, [(1, true), (300, false)]);
}

#[tokio::test]
async fn a_quiz_that_was_stored_without_a_card_is_listed_and_found() {
    let site = Site::start(Hosting::default()).await;
    let token = site.call(None).sign_in_guest("Host".into()).await.unwrap().token;
    save(&site.call(Some(token.clone())), quiz("Озёра")).await;
    for delete in ["DELETE FROM quiz_cards", "DELETE FROM quiz_words", "DELETE FROM quiz_lines"] {
        sqlx::query(delete).execute(site.backend.database().pool()).await.unwrap();
    }
    let site = site.restart_after(0).await;
    let host = site.call(Some(token));
    assert_eq!(titles(&host, "нерпа").await, ["Озёра"]);
    assert_eq!(host.search_bank(None, None, None).await.unwrap().items[0].quiz_title, "Озёра");
}

#[tokio::test]
async fn a_save_that_races_a_delete_never_brings_the_quiz_back() {
    let site = Site::start(Hosting::default()).await;
    let (host, _) = site.guest("Host").await;
    for round in 0..KEPT_DELETED + 2 {
        let id = save(&host, quiz("Lakes")).await;
        let edit =
            host.save_quiz(quiz("Edited"), Some(id.clone()), (round % 2 == 0).then_some(1), None);
        let (edited, deleted) = tokio::join!(edit, host.delete_quiz(id.clone()));
        assert!(
            deleted.is_ok() && matches!(edited, Ok(_) | Err(Refusal::NoSuchQuiz)),
            "{edited:?}"
        );
        assert_eq!(host.get_quiz(id).await, Err(Refusal::NoSuchQuiz));
    }
    assert_eq!(host.list_quizzes(None).await.unwrap().quizzes.len(), KEPT_DELETED);
}

#[tokio::test]
async fn a_restored_quiz_has_no_link_and_takes_the_edits_that_waited_for_it() {
    let site = Site::start(Hosting::default()).await;
    let (host, _) = site.guest("Host").await;
    let id = save(&host, quiz("Lakes")).await;
    let key = key_of(&host.share_quiz(id.clone()).await.unwrap().url);
    host.delete_quiz(id.clone()).await.unwrap();
    host.restore_quiz(id.clone()).await.unwrap();
    assert_eq!(host.peek_quiz(key.clone()).await, Err(Refusal::NoSuchLink));
    assert_ne!(key_of(&host.share_quiz(id.clone()).await.unwrap().url), key);
    host.save_quiz(quiz("Edited"), Some(id), Some(1), None).await.unwrap();
}

#[tokio::test]
async fn a_deleted_quiz_comes_back_for_a_week() {
    let site = Site::start(Hosting::default()).await;
    let ((host, _), (other, _)) = (site.guest("Host").await, site.guest("Other").await);
    let id = save(&host, quiz("Lakes")).await;
    assert_eq!(other.delete_quiz(id.clone()).await, Err(Refusal::ForeignQuiz));
    for (days, restored) in [(6, true), (8, false)] {
        host.delete_quiz(id.clone()).await.unwrap();
        assert_eq!(host.get_quiz(id.clone()).await, Err(Refusal::NoSuchQuiz));
        site.days_pass(days).await;
        assert_eq!(host.restore_quiz(id.clone()).await.is_ok(), restored);
        assert_eq!(titles(&host, "").await.len(), usize::from(restored));
    }
}

#[tokio::test]
async fn a_shared_link_gives_copies_until_it_is_withdrawn() {
    let site = Site::start(Hosting::default()).await;
    let ((host, _), (other, _)) = (site.guest("Host").await, site.guest("Other").await);
    let id = save(&host, quiz("Lakes")).await;
    let key = key_of(&host.share_quiz(id.clone()).await.unwrap().url);
    assert_eq!(key_of(&host.share_quiz(id.clone()).await.unwrap().url), key);
    let copy = other.copy_quiz(key.clone()).await.unwrap().id;
    other.save_quiz(quiz("Mine now"), Some(copy), None, None).await.unwrap();
    assert_eq!(other.peek_quiz(key.clone()).await.unwrap().title, "Lakes");
    host.unshare_quiz(id).await.unwrap();
    assert_eq!(other.copy_quiz(key).await, Err(Refusal::NoSuchLink));
}

#[tokio::test]
async fn the_quotas_refuse_growth_and_allow_trimming() {
    let site = Site::start(Hosting {
        hosts: Hosts::Anyone,
        quota: Quota { quizzes: 2, bytes: 1_000 },
        ..Hosting::default()
    })
    .await;
    let (host, _) = site.guest("Host").await;
    let (first, second) = (save(&host, quiz("One")).await, save(&host, quiz("Two")).await);
    let full = Refusal::TooManyQuizzes { max: 2 };
    assert_eq!(host.duplicate_quiz(first.clone()).await, Err(full.clone()));
    let grown = host.save_quiz(quiz(&"🔥".repeat(300)), Some(first.clone()), None, None).await;
    assert_eq!(grown, Err(Refusal::OutOfSpace { max_bytes: 1_000 }));
    host.delete_quiz(second.clone()).await.unwrap();
    host.duplicate_quiz(first).await.unwrap();
    assert_eq!(host.restore_quiz(second).await, Err(full));
}

#[tokio::test]
async fn a_guest_who_may_not_host_is_told_so_and_can_still_try_the_demo() {
    for (hosts, refusal) in
        [(Hosts::Telegram, Refusal::HostingForTelegram), (Hosts::Staff, Refusal::HostingForStaff)]
    {
        let site = Site::start(Hosting { hosts, ..Hosting::default() }).await;
        let (guest, _) = site.guest("Guest").await;
        assert_eq!(guest.save_quiz(quiz("Lakes"), None, None, None).await, Err(refusal.clone()));
        assert_eq!(
            guest.create_game("bundled-space-en".into(), None, None, None, None).await,
            Err(refusal)
        );
        assert!(guest.list_quizzes(None).await.unwrap().barred.is_some());
        guest.start_demo(Some(true), None, None).await.unwrap();
    }
}

#[tokio::test]
async fn a_download_link_needs_no_token_and_expires() {
    let site = Site::start(Hosting::default()).await;
    let (host, _) = site.guest("Host").await;
    let download = host
        .export_quiz(save(&host, quiz("../Озёра: \"1\"")).await, QuizFormat::Json)
        .await
        .unwrap();
    let (nobody, key) = (site.call(None), key_of(&download.path));
    assert_eq!(nobody.download(&key).await.unwrap().name, "Озёра 1.json");
    assert_eq!(nobody.sign_in_by_link(key.clone()).await.err(), Some(Refusal::StaleLink));
    site.clock.skip(601_000);
    assert_eq!(nobody.download(&key).await.err(), Some(Refusal::NoSuchLink));
}
