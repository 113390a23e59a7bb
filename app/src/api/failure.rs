//! The error of every server function.

use leptos::server_fn::codec::JsonEncoding;
use leptos::server_fn::error::{FromServerFnError, ServerFnErrorErr};
use serde::{Deserialize, Serialize};
use stihia_shared::refusal::{ApiError, ErrorCode};
use stihia_shared::text::site;

use crate::lang;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Failure(pub ApiError);

impl Failure {
    /// A lost connection, or a reply that is not the server's, such as a proxy's error page.
    pub(super) fn offline() -> Self {
        Self(ApiError::new(ErrorCode::Unavailable, site::offline(lang()).into()))
    }

    /// What to show to a person.
    pub fn text(&self) -> String {
        self.0.text()
    }

    /// The same call may well succeed in a moment.
    pub fn is_passing(&self) -> bool {
        matches!(self.0.code, ErrorCode::Unavailable | ErrorCode::RateLimited)
    }
}

impl From<Failure> for ApiError {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}

impl FromServerFnError for Failure {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(_: ServerFnErrorErr) -> Self {
        Self::offline()
    }
}
