//! What a live socket is told beside the news, so that its screen has nothing to fetch.

use serde::{Deserialize, Serialize};

use super::{Me, MyRank, Results, Role, RosterEntry, State, TableRow};

/// The first briefing of a live socket.
pub const HELLO_EVENT: &str = "quiz:hello";
/// A briefing that comes with no news, such as after a move in another tab.
pub const STATE_EVENT: &str = "quiz:state";
pub const BEAT_EVENT: &str = "quiz:beat";

/// How many rows a briefing has of the table after a close, and of the final one.
pub const BRIEFED_LEADERS: usize = 5;
pub const BRIEFED_RESULTS: usize = 20;
/// How many of a crowd's names it has. A smaller room is named in full.
pub const BRIEFED_NAMES_IN_CROWD: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Beat {
    pub seq: u64,
}

/// Each part is the reply of the call that would fetch it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Briefing {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<State>,
    /// In place of the state, where the news tells the rest of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub me: Option<Me>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub my_rank: Option<MyRank>,
    /// The players who came last, until the game starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub names: Option<Vec<RosterEntry>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leaders: Option<Vec<TableRow>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub results: Option<Results>,
}

/// All that differs between the briefings of two members.
#[derive(Clone, Debug)]
pub struct Addressee {
    pub role: Role,
    pub staff: bool,
    pub admitted: bool,
    pub cohost: bool,
    pub may_enter: bool,
    pub me: Option<Me>,
    pub my_rank: Option<MyRank>,
}

impl Briefing {
    /// Makes it this member's, and leaves nothing of whoever's it was before.
    pub fn address(&mut self, addressee: Addressee) {
        let Addressee { role, staff, admitted, cohost, may_enter, me, my_rank } = addressee;
        self.my_rank = my_rank;
        let Some(it) = &mut self.state else { return self.me = me };
        (it.role, it.staff, it.me) = (role, staff, me);
        (it.admitted, it.cohost, it.may_enter) = (admitted, cohost, may_enter);
    }
}

impl From<State> for Briefing {
    fn from(state: State) -> Self {
        Self { state: Some(state), ..Self::default() }
    }
}
