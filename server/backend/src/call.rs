//! One call of the API. Each game adds its own calls to this type.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;

use http::HeaderMap;
use stihia_shared::Done;
use stihia_shared::account::{Caller, Link, Profile, SignedIn, User, UserId, clean_name};
use stihia_shared::refusal::{ApiError, Refusal};
use stihia_shared::side_game::SideGame;
use stihia_shared::text::Lang;

use crate::tickets::{self, Purpose};
use crate::visitor::client_address;
use crate::{Backend, Visitor, init_data, quiz};

#[derive(Clone)]
pub struct Call {
    pub(crate) backend: Arc<Backend>,
    pub(crate) visitor: Arc<Visitor>,
    /// Someone who needs no token, since Telegram has said who they are.
    vouched_for: Option<UserId>,
}

tokio::task_local! {
    static CURRENT: Call;
}

impl Call {
    /// Makes this the [`Call::current`] of `work`. It costs far less than a context of Leptos.
    pub fn around<F: Future>(self, work: F) -> impl Future<Output = F::Output> {
        CURRENT.scope(self, work)
    }

    pub fn current() -> Option<Self> {
        CURRENT.try_with(Self::clone).ok()
    }

    pub fn new(backend: Arc<Backend>, visitor: Visitor) -> Self {
        Self { backend, visitor: visitor.into(), vouched_for: None }
    }

    pub fn from_request(backend: Arc<Backend>, peer: IpAddr, headers: &HeaderMap) -> Self {
        let address = client_address(peer, headers, &backend.config.trusted_proxies);
        Self::new(backend, Visitor::new(address, headers))
    }

    /// A call that the bot makes for the author of an update.
    pub fn on_behalf_of(backend: Arc<Backend>, user: UserId, lang: Lang) -> Self {
        let visitor =
            Visitor { address: Ipv4Addr::UNSPECIFIED.into(), token: None, lang, origin: None };
        Self { vouched_for: Some(user), ..Self::new(backend, visitor) }
    }

    /// The refusal, in the visitor's language.
    pub fn error(&self, refusal: &Refusal) -> ApiError {
        refusal.to_error(self.visitor.lang)
    }

    /// Refuses a call, such as `arena/me`, of a game that is turned off.
    pub fn check_game(&self, name: &str) -> Result<(), Refusal> {
        SideGame::of_call(name).map_or(Ok(()), |game| self.backend.require_on(game))
    }

    pub fn lang(&self) -> Lang {
        self.visitor.lang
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
        let (user, lang) = init_data::verify(&init_data, bot_token, now)?;
        // One launch can be presented many times, and each time stores a token.
        backend.limits.call(user.id)?;
        Ok(backend.accounts.sign_in_telegram(user, lang, now).await?)
    }

    /// A link that signs one more device in to this account, once. The secret is in its fragment,
    /// which a browser sends to no server and no log.
    pub async fn link_account(&self) -> Result<Link, Refusal> {
        let key = self.backend.issue_ticket(self.caller().await?.id, &Purpose::SignIn).await?;
        Ok(self.link(&format!("/my/link#{key}"), None)?)
    }

    pub async fn sign_in_by_link(&self, key: String) -> Result<SignedIn, Refusal> {
        let backend = &self.backend;
        backend.limits.sign_in(self.visitor.address)?;
        let Some((owner, Purpose::SignIn)) = backend.ticket(&key).await? else {
            return Err(Refusal::StaleLink);
        };
        let user = backend.accounts.user(backend.admit(owner)?.id).await?;
        match backend
            .accounts
            .sign_in(user, vec![tickets::spend(&key)], backend.config.clock.now())
            .await
        {
            Err(error) if error.is_overtaken() => Err(Refusal::StaleLink),
            signed_in => Ok(signed_in?),
        }
    }

    /// The account goes last, so that a call that fails halfway can be made again.
    pub async fn delete_account(&self) -> Result<Done, Refusal> {
        let (backend, by) = (&self.backend, self.caller().await?);
        backend.forget_in_quizzes(by).await?;
        backend.forget_in_arena(by.id).await?;
        backend.accounts.delete(by.id, quiz::sweep(backend.config.clock.now())).await?;
        backend.shown_pictures.clear();
        backend.staff.reload().await?;
        Ok(Done {})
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
        match self.vouched_for {
            Some(user) => self.backend.admit(user),
            None => self.backend.authenticate(self.visitor.token.as_deref()).await,
        }
    }
}

impl Backend {
    pub(crate) async fn authenticate(&self, token: Option<&str>) -> Result<Caller, Refusal> {
        let owner = self.accounts.owner_of(token.ok_or(Refusal::Unauthenticated)?).await?;
        self.admit(owner.ok_or(Refusal::Unauthenticated)?)
    }

    /// Also counts the call against the user's rate limit.
    pub(crate) fn admit(&self, id: UserId) -> Result<Caller, Refusal> {
        if self.config.no_guests && id.is_guest() {
            return Err(Refusal::Unauthenticated);
        }
        self.limits.call(id)?;
        Ok(Caller { id, staff: self.is_staff(id) })
    }

    pub fn is_staff(&self, user: UserId) -> bool {
        self.staff.role(user).is_some()
    }
}
