//! What the page and the server both need to know of a call of the API.

pub const PREFIX: &str = "/api/v1/";
/// A repeat that carries the same key is answered with the first reply.
pub const KEY_HEADER: &str = "idempotency-key";

/// How a call is treated: any of the flags below.
pub type Flags = u8;

/// It would spend or create twice if it were simply sent again, so it takes [`KEY_HEADER`].
pub const KEYED: Flags = 1;
/// Its work grows with a quiz or a library. A user has one under way at a time, on another thread.
pub const HEAVY: Flags = 1 << 1;
/// Its body may be as large as an upload.
pub const LARGE_BODY: Flags = 1 << 2;
/// It comes with no token, so only a small body is read.
pub const SMALL_BODY: Flags = 1 << 3;
/// It changes nothing, so a live socket may follow its reply.
pub const VIEW: Flags = 1 << 4;
/// The page sends it over its live socket. A copy that comes late, by another way, does no harm.
pub const QUICK: Flags = 1 << 5;

/// A live socket's events: it makes a call, starts and stops following a view, and is told one.
pub const CALL_EVENT: &str = "call";
pub const FOLLOW_EVENT: &str = "follow";
pub const UNFOLLOW_EVENT: &str = "unfollow";
pub const VIEW_EVENT: &str = "view";
/// A live socket that has heard nothing for this long is sent a beat.
pub const BEAT_AFTER_MS: u32 = 3_500;
