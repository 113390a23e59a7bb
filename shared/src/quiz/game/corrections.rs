//! The host's corrections to what has already been scored, and the players' appeals.

use std::collections::{BTreeMap, BTreeSet};

use super::ledger::{Amendment, Entry};
use super::roster::Answer;
use super::{Context, QuizGame, Stage, typed, verdicts};
use crate::account::UserId;
use crate::game::Change;
use crate::matcher::Phrase;
use crate::quiz::content::{Body, Question};
use crate::quiz::wire::{Outcome, Phase};
use crate::quiz::{Points, QuizError};
use crate::refusal::Refusal;

impl QuizGame {
    fn closed_question(&self, index: usize) -> Result<&Question, Refusal> {
        self.require_phase(&[Phase::Game])?;
        let closed = self.setup.quiz.questions[..self.reveals.len()].get(index);
        closed.filter(|it| it.kind().is_scored()).ok_or(QuizError::NotClosed.into())
    }

    pub(super) fn void(
        &mut self,
        by: UserId,
        index: usize,
        on: bool,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        self.closed_question(index)?;
        if self.reveals[index].void == on {
            return Ok(Change::None);
        }
        self.ledger.require_room()?;
        self.reveals[index].void = on;
        Ok(self.amend(Amendment::Void { index, on }, cx))
    }

    /// The question under its new key, and what each player typed, for the server to judge.
    pub fn texts_to_rejudge(
        &self,
        by: UserId,
        index: usize,
        correct: &[usize],
        answers: &[String],
    ) -> Result<(Question, Vec<(UserId, String)>), Refusal> {
        self.require_host(by)?;
        let question = self.closed_question(index)?.with_key(correct, answers)?;
        let texts =
            self.answers_by_player(index).filter_map(|(id, it)| Some((id, it.text.clone()?)));
        Ok((question, texts.collect()))
    }

    /// `fits` are those whose typed answers the server finds right under the new key.
    pub(super) fn rekey(
        &mut self,
        by: UserId,
        index: usize,
        (correct, answers): (&[usize], &[String]),
        fits: Option<&BTreeSet<UserId>>,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        let mut question = self.closed_question(index)?.with_key(correct, answers)?;
        let mut key =
            Vec::from(if question.takes_one_option() { correct } else { question.body.key() });
        if question.takes_one_option() || matches!(question.body, Body::Multiple(_)) {
            key.sort_unstable();
        }
        if (&key, question.body.typed_key())
            == (&self.reveals[index].correct, self.reveals[index].answers.clone())
        {
            return Ok(Change::None);
        }
        self.ledger.require_room()?;
        let mut given = self.roster.answers_mut(index);
        for (id, answer) in &mut given {
            answer.fits = match &answer.text {
                Some(text) => {
                    Some(question.verdict_on(text, fits.map(|it| it.contains(id))) == Ok(true))
                }
                None if question.takes_one_option() => {
                    Some(matches!(answer.options[..], [pick] if key.contains(&pick)))
                }
                None => Some(question.body.judge_options(&answer.options) == Ok(true)),
            };
        }
        verdicts::find_closest(&question, given.into_iter().map(|(_, answer)| answer));
        let (reveal, typed_key) = (&mut self.reveals[index], question.body.typed_key());
        let only_adds = (question.takes_one_option() || key.is_empty())
            && reveal.correct.iter().all(|it| key.contains(it))
            && reveal.answers.iter().all(|it| typed_key.contains(it));
        // It would explain an answer that is now wrong.
        if !only_adds {
            (reveal.explanation, question.explanation) = Default::default();
        }
        (reveal.correct, reveal.answers) = (key, typed_key);
        self.setup.quiz.questions[index] = question;
        let key = self.setup.quiz.questions[index].kind().list(&self.key_texts(index));
        Ok(self.amend(Amendment::Rekey { index, key }, cx))
    }

    /// Everyone who typed this, before or after, is right as of the time when they answered. Not
    /// accepting it also turns its appeals down.
    pub(super) fn accept(
        &mut self,
        by: UserId,
        index: usize,
        text: &str,
        accepted: bool,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        let takes_appeals =
            self.setup.quiz.questions.get(index).is_some_and(Question::takes_appeals);
        let key = Phrase::new(text).key;
        let set = |keys: &mut BTreeSet<String>| {
            if accepted { keys.insert(key.clone()) } else { keys.remove(&key) }
        };
        if let Stage::Asking(round) = &mut self.stage
            && round.index == index
            && takes_appeals
        {
            if !set(&mut round.accepted) {
                return Ok(Change::None);
            }
            round.rejudge();
            return Ok(self.announce_update(cx));
        }
        self.closed_question(index)?;
        if !takes_appeals {
            return Err(Refusal::WrongPhase);
        }
        self.ledger.require_room()?;
        let group = typed::group_key(text);
        let is_meant =
            |it: &Answer| it.text.as_ref().is_some_and(|it| typed::group_key(it) == group);
        let typists = Vec::from_iter(
            self.answers_by_player(index).filter(|it| is_meant(it.1)).map(|(id, it)| (id, it.fits)),
        );
        let replied = self.reply_to_appeals(index, typists.iter().map(|it| it.0));
        // A text that the judge has passed, or that nobody typed, leaves nothing to correct.
        let matters = typists.iter().any(|it| it.1 != Some(true));
        let mut keys = self.ledger.accepted.get(&index).cloned().unwrap_or_default();
        if matters && set(&mut keys) {
            self.ledger.accepted.insert(index, keys);
            return Ok(
                self.amend(Amendment::Accept { index, text: text.trim().into(), accepted }, cx)
            );
        }
        Ok(if replied { self.announce_update(cx) } else { Change::None })
    }

    /// Says whether any of them was waiting.
    fn reply_to_appeals(&mut self, index: usize, players: impl Iterator<Item = UserId>) -> bool {
        let Some(appeals) = self.ledger.appeals.get_mut(&index) else { return false };
        players.fold(false, |any, id| appeals.get_mut(&id).is_some_and(std::mem::take) | any)
    }

    pub(super) fn adjust(
        &mut self,
        by: UserId,
        user: UserId,
        points: Points,
        reason: &str,
        cx: &mut Context,
    ) -> Result<Change, Refusal> {
        self.require_host(by)?;
        self.require_phase(&[Phase::Start, Phase::Game])?;
        self.roster.players.get(&user).ok_or(Refusal::NoSuchMember)?;
        self.ledger.require_room()?;
        Ok(self.amend(Amendment::Adjust { user, points, reason: reason.into() }, cx))
    }

    pub(super) fn appeal(&mut self, user: UserId, index: usize) -> Result<Change, Refusal> {
        self.player(user)?;
        self.closed_question(index)?;
        if self.ledger.appeal_of(index, user).is_some() {
            return Ok(Change::None);
        }
        if !self.can_appeal(user, index) {
            return Err(QuizError::NothingToAppeal.into());
        }
        self.ledger.appeals.entry(index).or_default().insert(user, true);
        Ok(Change::Made)
    }

    /// Once for each answer.
    pub(super) fn can_appeal(&self, user: UserId, index: usize) -> bool {
        let played = self.roster.players.get(&user).and_then(|it| it.played(index));
        self.closed_question(index).is_ok_and(Question::takes_appeals)
            && played.is_some_and(|it| it.outcome() == Outcome::Wrong)
            && self.ledger.appeal_of(index, user).is_none()
    }

    /// Enters a change whose facts are already in place, and scores all that follows from it again.
    pub(super) fn amend(&mut self, amendment: Amendment, cx: &mut Context) -> Change {
        let index = amendment.index();
        let verdicts = index.map(|index| self.rejudge(index)).unwrap_or_default();
        let (after, after_skills) =
            (self.closed_count, self.round().map_or(0, |it| it.skills.len()));
        self.ledger.entries.push(Entry {
            amendment,
            after,
            after_skills,
            verdicts,
            gains: BTreeMap::new(),
        });
        let gains = self.rescore_from(index.unwrap_or(self.reveals.len()));
        if let Some(entry) = self.ledger.entries.last_mut() {
            entry.gains = gains;
        }
        self.announce_update(cx)
    }

    /// Returns the verdicts that have changed.
    fn rejudge(&mut self, index: usize) -> BTreeMap<UserId, bool> {
        let accepted = self.ledger.accepted.get(&index).cloned().unwrap_or_default();
        let mut changed = BTreeMap::new();
        for (id, answer) in self.roster.answers_mut(index) {
            if answer.fits.is_some() && answer.correct != verdicts::is_right(answer, &accepted) {
                answer.correct = !answer.correct;
                changed.insert(id, answer.correct);
            }
        }
        let is_void = self.reveals[index].void;
        let settled = self.answers_by_player(index).filter(|(_, it)| it.correct || is_void);
        self.reply_to_appeals(index, Vec::from_iter(settled.map(|(id, _)| id)).into_iter());
        self.recount(index);
        changed
    }

    fn recount(&mut self, index: usize) {
        let body = &self.setup.quiz.questions[index].body;
        let (mut votes, mut right) = (vec![0; body.options().len()], 0);
        for answer in self.answers_to(index) {
            verdicts::count_votes(body, answer, &mut votes);
            right += usize::from(answer.correct);
        }
        let words = self.shown_words(index);
        let reveal = &mut self.reveals[index];
        (reveal.stats.wrong, reveal.stats.right) = (reveal.answered_count() - right, right);
        (reveal.votes, reveal.words) = (votes, words);
    }
}
