//! Someone's standing in a group, and changing what they may do there.

use std::pin::Pin;

use frankenstein::methods::{GetChatMemberParams, RestrictChatMemberParams};
use frankenstein::types::ChatPermissions;
use serde::Deserialize;
use stihia_backend::telegram::GroupAdmins;
use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::refusal::Refusal;

use crate::api::{Api, ApiError};

/// Only what the bot needs. frankenstein's type fails on a server that lacks the newest rights.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "status", rename_all = "snake_case")]
pub enum MemberStatus {
    /// The owner has every right, and no list of them.
    #[serde(alias = "creator")]
    Administrator {
        can_restrict_members: Option<bool>,
    },
    Member,
    Restricted {
        until_date: i64,
        can_send_messages: bool,
        /// A restriction outlasts leaving the group.
        is_member: bool,
    },
    /// No admin. Telegram may tell a bot that is no admin itself nothing more.
    #[serde(skip)]
    Hidden,
    #[serde(other)]
    Absent,
}

impl MemberStatus {
    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent | Self::Restricted { is_member: false, .. })
    }
}

#[derive(Deserialize)]
struct Admin {
    user: Identity,
    can_restrict_members: Option<bool>,
}

#[derive(Deserialize)]
struct Identity {
    id: i64,
}

impl GroupAdmins for Api {
    fn has(
        &self,
        address: i64,
        user: UserId,
    ) -> Pin<Box<dyn Future<Output = Result<bool, Refusal>> + Send + '_>> {
        Box::pin(async move {
            let standing =
                self.standing_from_afar(address, user).await.or(Err(Refusal::Unavailable))?;
            Ok(matches!(standing, MemberStatus::Administrator { .. }))
        })
    }

    fn list(&self, address: i64) -> Pin<Box<dyn Future<Output = Option<Vec<UserId>>> + Send + '_>> {
        Box::pin(async move {
            Some(
                self.admins(address).await.ok()?.into_iter().map(|it| UserId(it.user.id)).collect(),
            )
        })
    }
}

impl Api {
    /// For a group that the question did not come from, which may have removed the bot since.
    pub(crate) async fn standing_from_afar(
        &self,
        address: i64,
        user: UserId,
    ) -> Result<MemberStatus, ApiError> {
        match self.standing(address, user).await {
            Err(ApiError::Refused(_) | ApiError::Upgraded(_)) => Ok(MemberStatus::Absent),
            standing => standing,
        }
    }

    pub(crate) async fn standing(
        &self,
        address: i64,
        user: UserId,
    ) -> Result<MemberStatus, ApiError> {
        let parameters =
            GetChatMemberParams { chat_id: address.into(), user_id: user.0.unsigned_abs() };
        match self.holds.call(address, self.call("getChatMember", &parameters)).await {
            Err(ApiError::Refused(why)) if why.contains("CHAT_ADMIN_REQUIRED") => {
                self.standing_among_admins(address, user).await
            }
            standing => standing,
        }
    }

    /// Any bot in a group may list them.
    async fn admins(&self, address: i64) -> Result<Vec<Admin>, ApiError> {
        let parameters = serde_json::json!({ "chat_id": address });
        self.holds.call(address, self.call("getChatAdministrators", &parameters)).await
    }

    async fn standing_among_admins(
        &self,
        address: i64,
        user: UserId,
    ) -> Result<MemberStatus, ApiError> {
        let admin = self.admins(address).await?.into_iter().find(|admin| admin.user.id == user.0);
        Ok(admin.map_or(MemberStatus::Hidden, |it| MemberStatus::Administrator {
            can_restrict_members: it.can_restrict_members,
        }))
    }

    pub(crate) async fn mute(
        &self,
        address: i64,
        user: UserId,
        until: Millis,
    ) -> Result<(), ApiError> {
        self.permit(address, user, false, Some(until.unsigned_abs() / 1_000)).await
    }

    pub(crate) async fn unmute(&self, address: i64, user: UserId) -> Result<(), ApiError> {
        self.permit(address, user, true, None).await
    }

    /// Only with every permission does someone count as an ordinary member again.
    async fn permit(
        &self,
        address: i64,
        user: UserId,
        all: bool,
        until_date: Option<u64>,
    ) -> Result<(), ApiError> {
        let all = Some(all);
        let permissions = ChatPermissions {
            can_send_messages: all,
            can_send_audios: all,
            can_send_documents: all,
            can_send_photos: all,
            can_send_videos: all,
            can_send_video_notes: all,
            can_send_voice_notes: all,
            can_send_polls: all,
            can_send_other_messages: all,
            can_add_web_page_previews: all,
            can_react_to_messages: all,
            can_edit_tag: all,
            can_change_info: all,
            can_invite_users: all,
            can_pin_messages: all,
            can_manage_topics: all,
        };
        let parameters = RestrictChatMemberParams {
            chat_id: address.into(),
            user_id: user.0.unsigned_abs(),
            permissions,
            use_independent_chat_permissions: None,
            until_date,
        };
        self.holds.call(address, self.tell("restrictChatMember", &parameters)).await
    }
}
