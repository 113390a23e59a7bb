//! Changing what someone is called in a game: by the host, or because their account is gone.

use super::prizes::Ending;
use super::{Action, Command, Context, QuizGame, Setup};
use crate::account::{ERASED_NAME, UserId};
use crate::game::Change;
use crate::quiz::wire::Phase;
use crate::refusal::Refusal;

impl QuizGame {
    /// The name holds for this room, also if its owner leaves and comes back.
    pub(super) fn rename(
        &mut self,
        by: UserId,
        user: UserId,
        name: &str,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        self.require_known(user)?;
        self.require_phase(super::membership::BEFORE_END)?;
        // A journalled change must still be one after its names have been erased.
        let is_same =
            self.roster.person(user).name == name && !self.roster.masked.contains_key(&user);
        if is_same && name != ERASED_NAME {
            return Ok(Change::None);
        }
        self.roster.set_name(user, name);
        self.roster.renamed.insert(user);
        self.spread_name(user, cx);
        Ok(self.announce_update(cx))
    }

    /// A running game is left, or stopped if this was its host. Finished results stay, nameless.
    pub(super) fn forget(&mut self, user: UserId, cx: &mut Context) -> Change {
        let running = self.phase() != Phase::End;
        self.setup.erase(user);
        let is_author = user == self.setup.author();
        self.ledger.erase(user, is_author);
        if is_author && running {
            self.end(Ending::ABORTED, cx);
        }
        if is_author {
            for (reveal, question) in self.reveals.iter_mut().zip(&self.setup.quiz.questions) {
                (reveal.answers, reveal.explanation) = (question.body.typed_key(), String::new());
                reveal.target = None;
            }
        }
        if let Some(person) = self.roster.people.get_mut(&user) {
            (person.name, person.namesake) = (ERASED_NAME.into(), None);
            self.roster.erased.insert(user);
            self.roster.renamed.remove(&user);
            self.roster.masked.remove(&user);
            if self.phase() != Phase::End {
                self.spread_name(user, cx);
                self.reseat(user, None, cx);
            } else {
                self.spread_name_in_results(user);
            }
        }
        Change::Made
    }

    pub(super) fn require_known(&self, user: UserId) -> Result<(), Refusal> {
        let known = self.roster.people.contains_key(&user) && !self.roster.erased.contains(&user);
        if known { Ok(()) } else { Err(Refusal::NoSuchMember) }
    }

    fn spread_name(&mut self, user: UserId, cx: &Context) {
        self.spread_name_in_results(user);
        let label = self.roster.person(user).label();
        for activation in &mut self.activations {
            if activation.user == user {
                activation.user_name.clone_from(&label);
            } else if activation.target == Some(user) {
                activation.target_name = Some(label.clone());
            }
        }
        self.note_roster(self.roster.players.contains_key(&user).then_some(user), cx);
    }

    fn spread_name_in_results(&mut self, user: UserId) {
        let draws = self.reveals.iter_mut().filter_map(|reveal| reveal.lucky.as_mut());
        for lucky in draws.filter(|lucky| lucky.winner.id == user) {
            lucky.winner.clone_from(self.roster.person(user));
        }
    }
}

impl Setup {
    /// Takes a user's name out of what is stored, and a host's quiz too. No score depends on either.
    pub fn erase(&mut self, user: UserId) {
        if user == self.author() {
            self.quiz.erase();
            // A private chat has its owner's Telegram id.
            self.venue.take_if(|venue| !venue.chat.is_group());
        }
        self.carried_roster.iter_mut().for_each(|carried| _ = carried.masked.remove(&user));
        let carried = self.carried_roster.iter_mut().flat_map(|carried| &mut carried.people);
        let names = carried.map(|person| (person.id, &mut person.name));
        for (_, name) in
            names.chain([(self.host.id, &mut self.host.name)]).filter(|it| it.0 == user)
        {
            *name = ERASED_NAME.into();
        }
    }
}

impl Command {
    /// The same for a line of the journal.
    pub fn erase(&mut self, user: UserId) {
        match &mut self.action {
            Action::Join { name } | Action::Assist { name } if self.by.id == user => {
                *name = ERASED_NAME.into()
            }
            Action::Rename { user: about, name: text }
            | Action::Adjust { user: about, reason: text, .. }
                if *about == user =>
            {
                *text = ERASED_NAME.into()
            }
            _ => {}
        }
    }

    pub fn erase_telegram_id(&mut self, user: UserId) {
        if self.seats() == Some(user) {
            self.telegram_id = None;
        }
        if let Action::AdmitAll { users } = &mut self.action {
            users.iter_mut().filter(|it| it.0 == user).for_each(|it| it.1 = None);
        }
    }

    /// For a game that has ended because its quiz's author is gone.
    pub fn erase_quiz(&mut self) {
        match &mut self.action {
            Action::Refresh { quiz, .. } => quiz.erase(),
            Action::Rekey { answers, .. } => answers.fill(ERASED_NAME.into()),
            _ => {}
        }
    }
}
