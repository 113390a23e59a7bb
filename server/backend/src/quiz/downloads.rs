//! Exports, reports and records, fetched by a link that needs no token.

use axum::body::Body;
use stihia_shared::account::{Caller, UserId};
use stihia_shared::quiz::wire::{Download, QuizFormat, ReportFormat};
use stihia_shared::refusal::Refusal;

use super::export::{File, file_name, quiz_file, report_file, report_name};
use crate::tickets::Purpose;
use crate::{Call, Permit, web};

/// A file on its way out.
pub struct Outgoing {
    pub name: String,
    pub body: Body,
    pub bytes: u64,
}

impl Outgoing {
    /// The permit is held until the last byte has been sent.
    pub fn of(File { name, bytes }: File, permit: Option<Permit>) -> Self {
        Self { name, bytes: bytes.len() as u64, body: web::holding(bytes, permit).into() }
    }
}

impl Call {
    pub async fn export_quiz(&self, id: String, format: QuizFormat) -> Result<Download, Refusal> {
        let (user, lang) = (self.caller().await?.id, self.visitor.lang);
        let name = file_name(&self.draft_of(user, &id).await?.title, format.extension());
        self.offer(user, Purpose::Quiz { id, format, lang }, name).await
    }

    pub async fn export_report(
        &self,
        game: String,
        format: ReportFormat,
    ) -> Result<Download, Refusal> {
        let (by, lang) = (self.caller().await?, self.visitor.lang);
        let summary = self
            .backend
            .in_report(&game, by, |game, by, _| game.require_report(by).and(game.summary(by.id)));
        let name = report_name(&summary.await?.title, format, lang);
        self.offer(by.id, Purpose::Report { game, format, lang }, name).await
    }

    pub async fn export_record(&self, game: String) -> Result<Download, Refusal> {
        let (by, lang) = (self.caller().await?, self.visitor.lang);
        let (name, _) = self.backend.describe_record(&game, by, lang).await?;
        self.offer(by.id, Purpose::Record { game, lang }, name).await
    }

    pub(crate) async fn offer(
        &self,
        user: UserId,
        purpose: Purpose,
        file_name: String,
    ) -> Result<Download, Refusal> {
        let key = self.backend.issue_ticket(user, &purpose).await?;
        Ok(Download { path: format!("/files/{key}"), file_name })
    }

    async fn plugin_file(&self, by: Caller, ticket: &serde_json::Value) -> Result<File, Refusal> {
        for game in self.backend.plugins() {
            if let Some(file) = game.file(&self.backend, by, ticket).await {
                return file;
            }
        }
        Err(Refusal::NoSuchLink)
    }

    /// The owner's right to the file is checked again.
    pub async fn download(&self, key: &str) -> Result<Outgoing, Refusal> {
        let backend = &self.backend;
        let (owner, purpose) = backend.ticket(key).await?.ok_or(Refusal::NoSuchLink)?;
        let by = backend.admit(owner)?;
        if let Purpose::Quiz { id, format: format @ QuizFormat::Zip, .. } = &purpose {
            let quiz = self.draft_of(owner, id).await?;
            let name = file_name(&quiz.title, format.extension());
            return backend.pack(owner, quiz).await.map(|(body, bytes)| Outgoing {
                name,
                body,
                bytes,
            });
        }
        // A record is written once, and all its downloads share the bytes.
        let permit = match purpose {
            Purpose::Record { .. } => None,
            _ => Some(backend.permits.take(owner, 0).await?),
        };
        let file = match purpose {
            Purpose::SignIn => Err(Refusal::NoSuchLink),
            Purpose::Quiz { id, format, lang } => {
                let quiz = self.draft_of(owner, &id).await?;
                backend.run_blocking(move || Ok(quiz_file(&quiz, format, lang)?)).await
            }
            Purpose::Report { game, format, lang } => {
                let whole = backend.in_report(&game, by, |game, _, _| Ok(game.clone())).await?;
                let ids = backend.telegram_ids_in(&game, &whole.reported_people()).await?;
                backend.run_blocking(move || report_file(&whole, by, ids, format, lang)).await
            }
            Purpose::Record { game, lang } => backend.record_file(game, by, lang).await,
            Purpose::Plugin(ticket) => self.plugin_file(by, &ticket).await,
        };
        Ok(Outgoing::of(file?, permit))
    }
}
