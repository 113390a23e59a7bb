//! Signing in and out, and the rest of what users do to their own accounts.

use stihia_shared::Done;
use stihia_shared::account::{Account, Link, Profile, SignedIn, User, clean_name};
use stihia_shared::chat::ChatId;
use stihia_shared::refusal::Refusal;

use crate::telegram::chats;
use crate::tickets::{self, Purpose};
use crate::{Call, accounts, init_data};

impl Call {
    pub async fn sign_in_guest(&self, name: String) -> Result<SignedIn, Refusal> {
        let (backend, name) = (&self.backend, clean_name(&name)?);
        if backend.config.no_guests {
            return Err(Refusal::NoGuests);
        }
        backend.limits.sign_in(self.visitor.address)?;
        let now = backend.config.clock.now();
        let (guest, insert) = accounts::new_guest(name, now);
        let signed_in = backend.tokens.issue(guest, vec![insert], now).await?;
        backend.accounts.note_newcomer(&signed_in.user);
        backend.novices.note(signed_in.user.id);
        Ok(signed_in)
    }

    /// The name, and the language of the bot's messages, follow Telegram's at each sign-in.
    pub async fn sign_in_telegram(&self, init_data: String) -> Result<SignedIn, Refusal> {
        let (backend, now) = (&self.backend, self.backend.config.clock.now());
        let bot_token = backend.config.bot_token.as_deref().ok_or(Refusal::NoTelegram)?;
        let (person, lang) = init_data::verify(&init_data, bot_token, now)?;
        // One launch can be presented many times, and each time stores a token.
        backend.limits.call(person.id)?;
        let account = Account { name: person.name.clone(), ..backend.enrol(&person).await? };
        let updates = vec![
            accounts::rename(account.id, &account.name),
            chats::guess_lang(ChatId::private(person.id), lang),
        ];
        Ok(backend.tokens.issue(account, updates, now).await?)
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
        let user = backend.accounts.account(backend.admit(owner)?.id).await?;
        match backend
            .tokens
            .issue(user, vec![tickets::spend(&key)], backend.config.clock.now())
            .await
        {
            Err(error) if error.is_overtaken() => Err(Refusal::StaleLink),
            signed_in => Ok(signed_in?),
        }
    }

    pub async fn sign_out(&self, others: Option<bool>) -> Result<Done, Refusal> {
        let (user, token) = (self.caller().await?.id, self.visitor.token.as_deref());
        let token = token.ok_or(Refusal::Unauthenticated)?;
        self.backend.tokens.revoke(user, token, others.unwrap_or(false)).await?;
        self.backend.shut_out(user).await;
        Ok(Done {})
    }

    /// The account goes last, so that a call that fails halfway can be made again.
    pub async fn delete_account(&self) -> Result<Done, Refusal> {
        let (backend, by) = (&self.backend, self.caller().await?);
        for game in backend.plugins() {
            game.forget(backend, by).await?;
        }
        backend.accounts.delete(by.id, backend.plugins).await?;
        backend.tokens.forget(|owner| owner == by.id);
        backend.forget_shown_media();
        backend.staff.reload().await?;
        backend.database.wipe_log().await;
        Ok(Done {})
    }

    pub async fn profile(&self) -> Result<Profile, Refusal> {
        let user = self.backend.accounts.account(self.caller().await?.id).await?;
        Ok(Profile { site_role: self.backend.staff.role(user.id), user })
    }

    /// Games already joined keep the old name.
    pub async fn rename(&self, name: String) -> Result<User, Refusal> {
        let name = clean_name(&name)?;
        let user = User { id: self.caller().await?.id, name };
        self.backend.accounts.forget(user.id);
        self.backend.database.commit(vec![accounts::rename(user.id, &user.name)]).await?;
        Ok(user)
    }
}
