//! How server functions travel: the body's codec and the error.

use leptos::server_fn::codec::{JsonEncoding, Post};
use leptos::server_fn::error::{FromServerFnError, ServerFnErrorErr};
use leptos::server_fn::{Bytes, ContentType, Decodes, Encodes, Format, FormatType};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use stihia_shared::refusal::{ApiError, ErrorCode, Refusal};
use stihia_shared::text::site;

use crate::lang;

/// The error of every server function.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Failure(pub ApiError);

impl Failure {
    fn new(code: ErrorCode, message: String) -> Self {
        Self(ApiError::new(code, message))
    }

    pub(super) fn offline() -> Self {
        Self::new(ErrorCode::Unavailable, site::offline(lang()).into())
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

impl FromServerFnError for Failure {
    type Encoder = FieldNamingJson;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        match error {
            // In a browser this is a lost connection, or a proxy's own error page.
            _ if cfg!(feature = "hydrate") => Self::offline(),
            ServerFnErrorErr::Deserialization(message) => Self::new(ErrorCode::Invalid, message),
            _ => Self(Refusal::Unavailable.to_error(lang())),
        }
    }
}

#[cfg(feature = "ssr")]
pub(super) fn current_call() -> Result<stihia_backend::Call, Failure> {
    stihia_backend::Call::current().ok_or_else(|| Failure(Refusal::Unavailable.to_error(lang())))
}

pub type JsonBody = Post<FieldNamingJson>;

/// JSON whose errors on the server name the field at fault.
pub struct FieldNamingJson;

impl ContentType for FieldNamingJson {
    const CONTENT_TYPE: &'static str = JsonEncoding::CONTENT_TYPE;
}

impl FormatType for FieldNamingJson {
    const FORMAT_TYPE: Format = Format::Text;
}

impl<T: Serialize> Encodes<T> for FieldNamingJson {
    type Error = serde_json::Error;

    fn encode(arguments: &T) -> Result<Bytes, Self::Error> {
        JsonEncoding::encode(arguments)
    }
}

impl<T: DeserializeOwned> Decodes<T> for FieldNamingJson {
    type Error = ApiError;

    #[cfg(feature = "ssr")]
    fn decode(body: Bytes) -> Result<T, ApiError> {
        use stihia_shared::refusal::{Fault, Problem};

        let mut reader = serde_json::Deserializer::from_slice(&body);
        let (path, cause) = match serde_path_to_error::deserialize(&mut reader) {
            // serde would take an array for the arguments in order.
            _ if body.trim_ascii_start().starts_with(b"[") => {
                (None, serde::de::Error::custom("expected an object"))
            }
            Ok(arguments) => match reader.end() {
                Ok(()) => return Ok(arguments),
                Err(cause) => (None, cause),
            },
            Err(error) => (Some(error.path().to_string()), error.into_inner()),
        };
        let field = path.filter(|path| cause.is_data() && path != ".").unwrap_or("body".into());
        let fault = Fault::new(field, Problem::Malformed(cause.to_string()));
        Err(current_call().map_or_else(|failure| failure.0, |call| call.error(&fault.into())))
    }

    /// A browser reads only replies, and one that makes no sense is not the server's.
    #[cfg(not(feature = "ssr"))]
    fn decode(body: Bytes) -> Result<T, ApiError> {
        let reply = str::from_utf8(&body).ok().and_then(crate::browser::read_json);
        reply.ok_or_else(|| Failure::offline().0)
    }
}
