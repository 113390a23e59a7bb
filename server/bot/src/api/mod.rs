//! The Bot API over HTTP. The token is a part of every address, so no address gets into an error.

mod error;
mod files;
mod holds;

use std::error::Error;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, SystemTime};

pub use error::ApiError;
pub(crate) use error::backoff;
pub(crate) use files::Upload;
use frankenstein::types::User;
use frankenstein::updates::WebhookInfo;
use reqwest::header::DATE;
use reqwest::{Client, RequestBuilder, Response, redirect};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use stihia_shared::Millis;

use self::error::Parameters;
use crate::Settings;

/// Short enough that a mute which leaves with a minute to run cannot arrive with under 30 s.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(20);

pub struct Api {
    http: Client,
    base: String,
    token: String,
    lead: AtomicI64,
    pub(crate) holds: holds::Holds,
}

#[derive(Serialize)]
pub(crate) struct NoParameters {}

#[derive(Deserialize)]
struct Reply {
    result: Option<Box<RawValue>>,
    error_code: Option<u16>,
    description: Option<String>,
    parameters: Option<Parameters>,
}

/// It follows no redirect, which could hand the address to another host.
pub fn http_client() -> Result<Client, reqwest::Error> {
    Client::builder().redirect(redirect::Policy::none()).timeout(TIMEOUT).build()
}

/// The error with its causes, and without its address.
pub fn explain(error: reqwest::Error) -> String {
    let error = error.without_url();
    let causes = std::iter::successors(Some(&error as &dyn Error), |&it| it.source());
    Vec::from_iter(causes.map(ToString::to_string)).join(": ")
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        Self::Down(explain(error))
    }
}

impl Api {
    pub fn new(settings: &Settings) -> Result<Self, ApiError> {
        let base = settings.api_url.as_str().trim_end_matches('/').into();
        Ok(Self {
            http: http_client()?,
            base,
            token: settings.token.clone(),
            lead: 0.into(),
            holds: holds::Holds::default(),
        })
    }

    pub async fn me(&self) -> Result<User, ApiError> {
        self.call("getMe", &NoParameters {}).await
    }

    pub async fn webhook(&self) -> Result<WebhookInfo, ApiError> {
        self.call("getWebhookInfo", &NoParameters {}).await
    }

    /// How far Telegram's clock was ahead of this machine's in its last reply, to the second.
    pub fn clock_lead(&self) -> Millis {
        self.lead.load(Ordering::Relaxed)
    }

    /// For a method whose result does not matter.
    pub(crate) async fn tell(
        &self,
        method: &str,
        parameters: &impl Serialize,
    ) -> Result<(), ApiError> {
        self.call::<IgnoredAny>(method, parameters).await.map(drop)
    }

    pub(crate) async fn call<T: DeserializeOwned>(
        &self,
        method: &str,
        parameters: &impl Serialize,
    ) -> Result<T, ApiError> {
        self.call_within(TIMEOUT, method, parameters).await
    }

    pub(crate) async fn call_within<T: DeserializeOwned>(
        &self,
        timeout: Duration,
        method: &str,
        parameters: &impl Serialize,
    ) -> Result<T, ApiError> {
        self.request(method, |request| request.json(parameters).timeout(timeout)).await
    }

    async fn request<T: DeserializeOwned>(
        &self,
        method: &str,
        fill: impl FnOnce(RequestBuilder) -> RequestBuilder,
    ) -> Result<T, ApiError> {
        let request = fill(self.http.post(format!("{}/bot{}/{method}", self.base, self.token)));
        let result = async { self.result(request.send().await?).await }.await;
        let outcome = result.as_ref().err().map_or("ok", ApiError::kind);
        metrics::counter!("stihia_telegram_calls_total", "method" => method.to_owned(), "outcome" => outcome).increment(1);
        // The call has taken effect, so it must not be repeated.
        serde_json::from_str(result?.get()).map_err(|error| {
            ApiError::Refused(format!("its reply to {method} cannot be read: {error}"))
        })
    }

    async fn result(&self, response: Response) -> Result<Box<RawValue>, ApiError> {
        self.note_clock(&response);
        let status = response.status();
        match serde_json::from_slice(&response.bytes().await?) {
            Ok(Reply { result: Some(result), .. }) => Ok(result),
            Ok(Reply { error_code: Some(code), description, parameters, .. }) => {
                // A proxy may quote the address.
                let secret = self.token.rsplit(':').next().unwrap_or(&self.token);
                let description = description.unwrap_or_default().replace(secret, "…");
                Err(ApiError::from_reply(code, description, parameters.unwrap_or_default()))
            }
            _ => Err(ApiError::Down(format!(
                "something other than the Bot API answered with {status}"
            ))),
        }
    }

    fn note_clock(&self, response: &Response) {
        let date = response
            .headers()
            .get(DATE)
            .and_then(|it| httpdate::parse_http_date(it.to_str().ok()?).ok());
        let lead = date.map(|date| match date.duration_since(SystemTime::now()) {
            Ok(ahead) => ahead.as_millis() as Millis,
            Err(behind) => -(behind.duration().as_millis() as Millis),
        });
        self.lead.store(lead.unwrap_or(0), Ordering::Relaxed);
    }
}

/// Tries until it works, for what the bot cannot do without.
pub(crate) async fn retry_forever<T, F: Future<Output = Result<T, ApiError>>>(
    purpose: &str,
    call: impl Fn() -> F,
) -> T {
    let mut refusals = 0;
    loop {
        if let Some(result) = retry_until_refused(purpose, &call).await {
            return result;
        }
        tokio::time::sleep(backoff(refusals)).await;
        refusals = refusals.saturating_add(1);
    }
}

/// Tries until it works or Telegram refuses it.
pub(crate) async fn retry_until_refused<T, F: Future<Output = Result<T, ApiError>>>(
    purpose: &str,
    call: impl Fn() -> F,
) -> Option<T> {
    let mut failures = 0;
    loop {
        let error = match call().await {
            Ok(result) => return Some(result),
            Err(error) => error,
        };
        tracing::warn!("could not {purpose}: {error}");
        tokio::time::sleep(error.patience(failures)?).await;
        failures = failures.saturating_add(1);
    }
}
