//! One call of the API. Each game adds its own calls to this type.

use std::sync::Arc;

use stihia_shared::account::{Caller, GUEST_IDS, Profile, SignedIn, User, UserId, clean_name};
use stihia_shared::refusal::{ApiError, Refusal};

use crate::{Backend, Visitor, init_data};

#[derive(Clone)]
pub struct Call {
    pub(crate) backend: Arc<Backend>,
    pub(crate) visitor: Visitor,
}

impl Call {
    pub fn new(backend: Arc<Backend>, visitor: Visitor) -> Self {
        Self { backend, visitor }
    }

    /// The refusal, in the visitor's language.
    pub fn error(&self, refusal: &Refusal) -> ApiError {
        refusal.to_error(self.visitor.lang)
    }

    pub async fn sign_in_guest(&self, name: String) -> Result<SignedIn, Refusal> {
        let (backend, name) = (&self.backend, clean_name(&name)?);
        if backend.config.no_guests {
            return Err(Refusal::NoGuests);
        }
        backend.limits.sign_in(self.visitor.address)?;
        Ok(backend.accounts.create_guest(name, backend.config.clock.now()).await?)
    }

    pub async fn sign_in_telegram(&self, init_data: String) -> Result<SignedIn, Refusal> {
        let (backend, now) = (&self.backend, self.backend.config.clock.now());
        let bot_token = backend.config.bot_token.as_deref().ok_or(Refusal::NoTelegram)?;
        let user = init_data::verify(&init_data, bot_token, now)?;
        // One launch can be presented many times, and each time stores a token.
        backend.limits.call(user.id)?;
        Ok(backend.accounts.sign_in_telegram(user, now).await?)
    }

    pub async fn profile(&self) -> Result<Profile, Refusal> {
        let user = self.backend.accounts.user(self.caller().await?.id).await?;
        Ok(Profile { site_role: self.backend.staff.role(user.id), user })
    }

    /// Games already joined keep the old name.
    pub async fn rename(&self, name: String) -> Result<User, Refusal> {
        let name = clean_name(&name)?;
        let user = User { id: self.caller().await?.id, name };
        self.backend.accounts.rename(&user).await?;
        Ok(user)
    }

    pub(crate) async fn caller(&self) -> Result<Caller, Refusal> {
        self.backend.authenticate(self.visitor.token.as_deref()).await
    }
}

impl Backend {
    /// Also counts the call against the user's rate limit.
    pub(crate) async fn authenticate(&self, token: Option<&str>) -> Result<Caller, Refusal> {
        let owner = self.accounts.owner_of(token.ok_or(Refusal::Unauthenticated)?).await?;
        let admitted = |id: &UserId| !(self.config.no_guests && GUEST_IDS.contains(&id.0));
        let id = owner.filter(admitted).ok_or(Refusal::Unauthenticated)?;
        self.limits.call(id)?;
        Ok(Caller { id, staff: self.staff.role(id).is_some() })
    }
}
