//! The quizzes that their owners have offered to the Arena, and the deck that is made of them.

use std::collections::HashSet;
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, Weak};

use stihia_shared::account::UserId;
use stihia_shared::arena::wire::{QuizOffer, QuizOffers};
use stihia_shared::arena::{ArenaError, Card, Deck, Island};
use stihia_shared::game::Timeline;
use stihia_shared::quiz::content::{Quiz, QuizDraft};
use stihia_shared::refusal::Refusal;

use super::{RETRY_AFTER, bundled};
use crate::ids::is_id;
use crate::quiz::Summary;
use crate::storage::{Signal, Signals, Statement, StorageError};
use crate::{Backend, Call};

/// Each node keeps the whole deck in memory, which these bound.
const MAX_OFFERS: i64 = 100;
const MAX_OFFERS_OF_ONE: i64 = 5;
const MAX_QUIZ_BYTES: i64 = 256 << 10;

#[derive(Default)]
struct Stock {
    deck: Deck,
    /// Also those that are deleted, unfinished or too large for now.
    quizzes: HashSet<String>,
}

#[derive(Clone, Default)]
pub struct Dealer {
    stock: Arc<RwLock<Stock>>,
    /// Keeps an older stock from replacing a newer one.
    restocking: Arc<tokio::sync::Mutex<()>>,
}

impl Dealer {
    fn stock(&self) -> RwLockReadGuard<'_, Stock> {
        self.stock.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// Opens every round that is due.
    pub fn deal(&self, timeline: &mut Timeline<Island>) {
        let stock = self.stock();
        while timeline.game().deal(&stock.deck).is_some_and(|ask| timeline.apply(ask).is_ok()) {}
    }
}

/// An offered quiz, its owner, and its body if that may be drawn from.
type Offered = (String, i64, Option<String>);

fn stock_of(offered: Vec<Offered>) -> Stock {
    let mut stock = Stock::default();
    bundled::cards().for_each(|card| stock.deck.add(None, card));
    for (id, owner, body) in offered {
        stock.quizzes.insert(id);
        let draft = body.and_then(|body| serde_json::from_str::<QuizDraft>(&body).ok());
        let Some(quiz) = draft.and_then(|draft| Quiz::try_from(draft).ok()) else { continue };
        for question in quiz.questions.iter().filter(|question| question.is_simple()) {
            stock.deck.add(Some(UserId(owner)), Card::new(question.clone(), None));
        }
    }
    stock
}

/// A deleted quiz keeps its offer for a restore, but others may have taken its place under the limits.
pub fn withdraw_if_over_limit(quiz: &str, owner: UserId) -> Statement {
    let delete = Statement::new(
        "DELETE FROM arena_offers WHERE quiz_id = $1 AND (
             SELECT COUNT(*) > $2 OR COUNT(CASE WHEN owner_id = $3 THEN 1 END) > $4
             FROM arena_offers JOIN quizzes ON id = quiz_id WHERE deleted_at IS NULL)",
    );
    delete.text(quiz).number(MAX_OFFERS).number(owner.0).number(MAX_OFFERS_OF_ONE)
}

impl Backend {
    pub(super) async fn is_offered_to_arena(&self, quiz: &str) -> Result<bool, StorageError> {
        let query = sqlx::query("SELECT quiz_id FROM arena_offers WHERE quiz_id = $1").bind(quiz);
        Ok(query.fetch_optional(self.database.pool()).await?.is_some())
    }

    pub(super) async fn restock_deck(&self) -> Result<(), StorageError> {
        let dealer = &self.games.arena.dealer;
        let _alone = dealer.restocking.lock().await;
        let query = sqlx::query_as(
            "SELECT id, owner_id, CASE WHEN deleted_at IS NULL AND bytes <= $1 THEN body END
             FROM arena_offers JOIN quizzes ON id = quiz_id ORDER BY id",
        );
        let offered = query.bind(MAX_QUIZ_BYTES).fetch_all(self.database.pool()).await?;
        let stock = tokio::task::spawn_blocking(|| stock_of(offered))
            .await
            .map_err(std::io::Error::from)?;
        *dealer.stock.write().unwrap_or_else(PoisonError::into_inner) = stock;
        Ok(())
    }
}

/// An offered quiz may be edited, deleted or withdrawn, on any node.
pub async fn keep_deck_true(backend: Weak<Backend>, mut signals: Signals) {
    while let Some((signal, backend)) = signals.next().await.zip(backend.upgrade()) {
        let matters = match signal {
            Signal::Quiz(id) => backend.games.arena.dealer.stock().quizzes.contains(&id),
            Signal::AccountDeleted(_) | Signal::Offers | Signal::Missed => true,
            _ => false,
        };
        while matters && let Err(error) = backend.restock_deck().await {
            if error.is_closed() {
                return;
            }
            tracing::error!(%error, "could not read the quizzes that are offered to the Arena");
            tokio::time::sleep(RETRY_AFTER).await;
        }
    }
}

impl Call {
    pub async fn arena_offers(&self) -> Result<QuizOffers, Refusal> {
        let by = self.caller().await?;
        let query = sqlx::query_as(
            "SELECT id, summary, bytes, offer, owner FROM (
                 SELECT id, bytes, updated_at, quiz_id AS offer, NULL AS owner
                 FROM quizzes LEFT JOIN arena_offers ON quiz_id = id WHERE owner_id = $1 AND deleted_at IS NULL
                 UNION ALL SELECT quizzes.id, bytes, updated_at, quiz_id, name
                 FROM arena_offers CROSS JOIN quizzes CROSS JOIN users
                 WHERE $2 = 1 AND quizzes.id = quiz_id AND users.id = owner_id AND owner_id <> $1 AND deleted_at IS NULL
             ) AS listed JOIN quiz_cards ON quiz_id = id ORDER BY owner IS NOT NULL, updated_at DESC",
        );
        let rows =
            query.bind(by.id.0).bind(i64::from(by.staff)).fetch_all(self.backend.database.pool());
        let read = |(id, summary, bytes, offer, owner): (_, String, i64, Option<String>, _)| {
            let Summary { title, question_count, ready, .. } = serde_json::from_str(&summary)?;
            let ready = ready && bytes <= MAX_QUIZ_BYTES;
            Ok(QuizOffer { id, title, question_count, offered: offer.is_some(), ready, owner })
        };
        let rows = rows.await.map_err(StorageError::from)?;
        let quizzes = rows.into_iter().map(read).collect::<Result<_, StorageError>>()?;
        Ok(QuizOffers {
            quizzes,
            question_count: self.backend.games.arena.dealer.stock().deck.size(),
        })
    }

    /// Staff may withdraw anyone's.
    pub async fn arena_offer(&self, id: String, offered: bool) -> Result<QuizOffers, Refusal> {
        let change = if offered { self.offering(id).await? } else { self.withdrawal(id).await? };
        match self.backend.database.commit(vec![change.signalling(Signal::Offers)]).await {
            Err(error) if error.is_overtaken() => return Err(ArenaError::OfferLimit.into()),
            committed => committed?,
        }
        self.backend.restock_deck().await?;
        self.arena_offers().await
    }

    async fn offering(&self, id: String) -> Result<Statement, Refusal> {
        let by = self.host().await?;
        // A second account would otherwise supply one's own fights with known answers.
        if by.id.is_guest() && !by.staff && self.backend.config.bot_token.is_some() {
            return Err(ArenaError::GuestsCannotOffer.into());
        }
        Quiz::try_from(self.get_quiz(id.clone()).await?.quiz)
            .map_err(|fault| fault.inside("quiz"))?;
        let insert = Statement::new(
            "INSERT INTO arena_offers SELECT id FROM quizzes WHERE id = $1 AND bytes <= $2 AND (
                 SELECT COUNT(*) < $3 AND COUNT(CASE WHEN owner_id = $4 THEN 1 END) < $5
                 FROM arena_offers JOIN quizzes ON id = quiz_id WHERE id <> $1 AND deleted_at IS NULL)
             ON CONFLICT (quiz_id) DO UPDATE SET quiz_id = excluded.quiz_id",
        );
        let insert = insert.text(id).number(MAX_QUIZ_BYTES).number(MAX_OFFERS).number(by.id.0);
        Ok(insert.number(MAX_OFFERS_OF_ONE).needing_a_row())
    }

    async fn withdrawal(&self, id: String) -> Result<Statement, Refusal> {
        if !(self.caller().await?.staff && is_id(&id)) {
            self.get_quiz(id.clone()).await?;
        }
        Ok(Statement::new("DELETE FROM arena_offers WHERE quiz_id = $1").text(id))
    }
}
