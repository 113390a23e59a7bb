//! What the server reads into a command before the game takes it: verdicts, near misses and obscenity.

use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::game::{Action, Command, Notice, QuizGame};
use stihia_shared::quiz::text::aliases::alias;

use super::obscenity::is_obscene;
use crate::judge;

pub fn annotate(command: &mut Command, game: &QuizGame) {
    let by = command.by.id;
    match &mut command.action {
        Action::Join { name } if is_obscene(name) => {
            command.notice = Some(Notice::Alias(alias(game.lang(), by.0.unsigned_abs())));
        }
        Action::Write { index, text, fits } => {
            let Some(question) = game.question_to_judge(by, *index) else { return };
            if let Some(figure) = judge::guess_in_digits(question, text) {
                *text = figure;
            }
            *fits = judge::verdict(question, text);
            command.notice = match question.kind() {
                Kind::Cloud if fits.is_some() && is_obscene(text) => Some(Notice::ObsceneWord),
                Kind::Text if *fits == Some(false) && judge::is_near_miss(question, text) => {
                    Some(Notice::NearMiss)
                }
                _ => None,
            };
        }
        _ => {}
    }
}
