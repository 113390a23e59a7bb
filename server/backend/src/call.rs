//! One call of the API. Each game adds its own calls to this type.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;

use http::HeaderMap;
use stihia_shared::account::{Account, Caller, User, UserId};
use stihia_shared::refusal::{ApiError, Refusal};
use stihia_shared::side_game::SideGame;
use stihia_shared::text::Lang;

use crate::ids::hash;
use crate::visitor::client_address;
use crate::{Backend, Visitor};

#[derive(Clone)]
pub struct Call {
    pub(crate) backend: Arc<Backend>,
    pub(crate) visitor: Arc<Visitor>,
    /// Someone who needs no token, since Telegram has said who they are.
    pub(crate) vouched_for: Option<UserId>,
    /// The number of the socket that it came over.
    pub(crate) socket: Option<u64>,
}

tokio::task_local! {
    static CURRENT: Call;
}

impl Call {
    /// Makes this the [`Call::current`] of `work`. It costs far less than a context of Leptos.
    pub fn around<F: Future>(self, work: F) -> impl Future<Output = F::Output> {
        CURRENT.scope(self, work)
    }

    /// Panics outside [`Call::around`], in which every server function runs.
    pub fn current() -> Self {
        CURRENT.with(Self::clone)
    }

    pub fn new(backend: Arc<Backend>, visitor: Visitor) -> Self {
        Self { backend, visitor: visitor.into(), vouched_for: None, socket: None }
    }

    pub fn from_request(backend: Arc<Backend>, peer: IpAddr, headers: &HeaderMap) -> Self {
        let address = client_address(peer, headers, &backend.config.trusted_proxies);
        Self::new(backend, Visitor::new(address, headers))
    }

    /// A call that the bot makes for the author of an update, whom it knows by Telegram id.
    pub fn on_behalf_of(backend: Arc<Backend>, user: UserId, lang: Lang) -> Self {
        let visitor =
            Visitor { address: Ipv4Addr::UNSPECIFIED.into(), token: None, lang, origin: None };
        Self { vouched_for: Some(user), ..Self::new(backend, visitor) }
    }

    /// For a socket, whose token comes after its request.
    pub(crate) fn over_socket(&self, socket: u64, token: &str) -> Self {
        let visitor = Visitor { token: Some(token.into()), ..Visitor::clone(&self.visitor) };
        Self { socket: Some(socket), ..Self::new(self.backend.clone(), visitor) }
    }

    /// The refusal, in the visitor's language.
    pub fn error(&self, refusal: &Refusal) -> ApiError {
        refusal.to_error(self.visitor.lang)
    }

    /// Refuses a call, such as `arena/me`, of a game that is turned off.
    pub fn check_game(&self, name: &str) -> Result<(), Refusal> {
        SideGame::of_call(name).map_or(Ok(()), |game| self.backend.require_on(game))
    }

    /// Counts a request that needs no token against its address.
    pub fn admit_stranger(&self) -> Result<(), Refusal> {
        self.backend.limits.stranger(self.visitor.address)
    }

    pub fn lang(&self) -> Lang {
        self.visitor.lang
    }

    /// Whose the token is, without counting a call.
    pub async fn identity(&self) -> Result<UserId, Refusal> {
        self.backend.owner_of(self.visitor.token.as_deref()).await
    }

    pub(crate) async fn caller(&self) -> Result<Caller, Refusal> {
        match self.vouched_for {
            Some(person) => self.backend.admit(self.backend.account_of(person).await?),
            None => self.backend.authenticate(self.visitor.token.as_deref()).await,
        }
    }
}

impl Backend {
    pub(crate) async fn authenticate(&self, token: Option<&str>) -> Result<Caller, Refusal> {
        self.admit(self.owner_of(token).await?)
    }

    async fn owner_of(&self, token: Option<&str>) -> Result<UserId, Refusal> {
        let token = hash(token.ok_or(Refusal::Unauthenticated)?);
        self.tokens.owner_of(token, self.config.clock.now()).await?.ok_or(Refusal::Unauthenticated)
    }

    /// Also counts the call against the user's rate limit.
    pub(crate) fn admit(&self, id: UserId) -> Result<Caller, Refusal> {
        if self.config.no_guests && id.is_guest() {
            return Err(Refusal::Unauthenticated);
        }
        self.limits.call(id)?;
        Ok(Caller { id, staff: self.is_staff(id) })
    }

    /// The account of someone whom Telegram knows by this id. With none they go by the id itself,
    /// under which nothing is kept.
    pub async fn account_of(&self, person: UserId) -> Result<UserId, Refusal> {
        Ok(self.accounts.by_telegram_id(person.0).await?.map_or(person, |account| account.id))
    }

    /// The same, but the account is made if there is none.
    pub async fn enrol(&self, person: &User) -> Result<Account, Refusal> {
        let account = self.accounts.enrol(person, self.config.clock.now()).await?;
        self.staff.meet(&account).await?;
        Ok(account)
    }

    pub fn is_staff(&self, user: UserId) -> bool {
        self.staff.role(user).is_some()
    }
}
