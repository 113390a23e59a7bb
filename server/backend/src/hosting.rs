//! Who may host, and how much each host may keep.

use stihia_shared::account::Caller;
use stihia_shared::quiz::wire::Quota;
use stihia_shared::refusal::Refusal;

use crate::Call;

pub const DEFAULT_QUOTA: Quota = Quota { quizzes: 200, bytes: 100 << 20 };
pub const DEFAULT_GUEST_BYTES: usize = 2 << 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hosts {
    #[default]
    Anyone,
    /// Staff too, whatever their account.
    Telegram,
    Staff,
}

#[derive(Clone, Copy, Debug)]
pub struct Hosting {
    pub hosts: Hosts,
    pub quota: Quota,
    /// For all guests together.
    pub guest_bytes: usize,
}

impl Default for Hosting {
    fn default() -> Self {
        Self { hosts: Hosts::default(), quota: DEFAULT_QUOTA, guest_bytes: DEFAULT_GUEST_BYTES }
    }
}

impl Hosting {
    pub(crate) fn admit(&self, by: Caller) -> Result<Caller, Refusal> {
        match self.hosts {
            Hosts::Telegram if by.id.is_guest() && !by.staff => Err(Refusal::HostingForTelegram),
            Hosts::Staff if !by.staff => Err(Refusal::HostingForStaff),
            _ => Ok(by),
        }
    }
}

impl Call {
    /// The caller, if they may create quizzes and games.
    pub async fn host(&self) -> Result<Caller, Refusal> {
        self.backend.config.hosting.admit(self.caller().await?)
    }
}
