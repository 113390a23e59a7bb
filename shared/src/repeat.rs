//! The calls that would spend or create twice if they were simply sent again.

/// A repeat that carries the same key is answered with the first reply.
pub const KEY_HEADER: &str = "idempotency-key";

const SPENDING_OR_CREATING: &[&str] = &[
    "quiz/duplicate",
    "quiz/copy",
    "pixel/save",
    "game/create",
    "game/demo",
    "arena/enter",
    "arena/buy",
    "arena/drop",
    "arena/use",
    "arena/attack",
    "arena/intervene",
    "arena/spar",
    "event/create",
    "event/tournament",
    "event/team-add",
    "event/team-chest-add",
    "event/team-chest-put",
    "event/team-chest-take",
    "event/sector-create",
];

/// `address` is a call's path, or its whole URL.
pub fn takes_key(address: &str) -> bool {
    address.rsplit_once("/api/v1/").is_some_and(|(_, name)| SPENDING_OR_CREATING.contains(&name))
}
