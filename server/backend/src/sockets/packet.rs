//! The text of Engine.IO 4 and Socket.IO 5, as far as one namespace with no binary data needs it.

use axum::Json;
use axum::response::{IntoResponse, Response};
use http::StatusCode;
use serde::Serialize;
use serde_json::json;
use tungstenite::Utf8Bytes;

/// Room for a state, so that writing one out moves nothing.
const USUAL_BYTES: usize = 1_000;

/// Cheap to clone, so that news for everyone is written out once.
#[derive(Clone)]
pub struct Packet(Utf8Bytes);

impl Packet {
    pub(super) const CLOSE: &str = "1";
    pub(super) const PING: Self = Self(Utf8Bytes::from_static("2"));
    pub(super) const NOOP: &str = "6";
    pub(super) const DISCONNECT: Self = Self(Utf8Bytes::from_static("41"));

    pub fn event(name: &str, body: &impl Serialize) -> Self {
        let mut bytes = Vec::with_capacity(USUAL_BYTES);
        bytes.extend(b"42");
        serde_json::to_writer(&mut bytes, &(name, body)).expect("what the API sends is plain JSON");
        Self(bytes.try_into().expect("JSON is UTF-8"))
    }

    /// Its arguments are JSON already, in pieces that are to be put end to end.
    pub fn event_from_json(name: &str, pieces: &[&str]) -> Self {
        [&["42[\"", name, "\","], pieces, &["]"]].concat().concat().into()
    }

    pub(super) fn acknowledgement(number: u64, json: &str) -> Self {
        ["43", &number.to_string(), "[", json, "]"].concat().into()
    }

    pub(super) fn text(&self) -> &str {
        &self.0
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }
}

impl From<String> for Packet {
    fn from(text: String) -> Self {
        Self(text.into())
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Incoming<'a> {
    Pong,
    /// With its `auth`, as JSON or empty.
    Connect(&'a str),
    ConnectElsewhere {
        namespace: &'a str,
    },
    /// With the number that asks for an acknowledgement, and the JSON array of its name and arguments.
    Event {
        ack: Option<u64>,
        array: &'a str,
    },
    Close,
    Other,
}

impl<'a> Incoming<'a> {
    pub fn read(text: &'a str) -> Self {
        match text.split_at_checked(2).unwrap_or((text, "")) {
            ("3", _) => Self::Pong,
            ("1", _) | ("41", "") => Self::Close,
            ("40", rest) if rest.starts_with('/') => {
                match rest.split_once(',').unwrap_or((rest, "")) {
                    ("/", auth) => Self::Connect(auth),
                    (namespace, _) => Self::ConnectElsewhere { namespace },
                }
            }
            ("40", auth) => Self::Connect(auth),
            ("42", rest) => {
                let array = rest.trim_start_matches(|it: char| it.is_ascii_digit());
                Self::Event { ack: rest[..rest.len() - array.len()].parse().ok(), array }
            }
            _ => Self::Other,
        }
    }
}

/// An error of the transport. The numbers are Engine.IO's.
#[derive(Clone, Copy, Debug)]
pub(super) enum Refused {
    Transport = 0,
    Session = 1,
    BadRequest = 3,
    Version = 5,
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let message = match self {
            Self::Transport => "Transport unknown",
            Self::Session => "Session ID unknown",
            Self::BadRequest => "Bad request",
            Self::Version => "Unsupported protocol version",
        };
        (StatusCode::BAD_REQUEST, Json(json!({ "code": self as u8, "message": message })))
            .into_response()
    }
}

#[cfg(test)]
mod tests {
    use super::Incoming::{self, *};

    #[test]
    fn a_packet_is_read_by_its_first_digits_and_any_other_text_is_passed_over() {
        let cases = [
            ("3", Pong),
            ("41", Close),
            ("40", Connect("")),
            ("40/,{}", Connect("{}")),
            ("40/admin,{}", ConnectElsewhere { namespace: "/admin" }),
            ("4217[\"call\"]", Event { ack: Some(17), array: "[\"call\"]" }),
            ("4299999999999999999999999[]", Event { ack: None, array: "[]" }),
            ("4ё", Other),
            ("", Other),
        ];
        for (text, expected) in cases {
            assert_eq!(Incoming::read(text), expected, "{text}");
        }
    }
}
