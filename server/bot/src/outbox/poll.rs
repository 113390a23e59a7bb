//! A post as one of Telegram's own quiz polls.

use frankenstein::ParseMode;
use frankenstein::methods::SendPollParams;
use frankenstein::types::{InputPollOption, PollType};
use serde::Deserialize;
use stihia_backend::telegram::chats::Chat;
use stihia_backend::telegram::{Poll, Post};

use crate::Bot;
use crate::api::ApiError;

#[derive(Deserialize)]
struct Sent {
    poll: SentPoll,
}

#[derive(Deserialize)]
struct SentPoll {
    id: String,
}

impl Bot {
    /// Returns the poll's id. A user's text has no parse mode, so it goes as it was typed.
    pub(super) async fn send_poll(
        &self,
        chat: Chat,
        post: &Post,
        Poll { question, open_s }: &Poll,
    ) -> Result<String, ApiError> {
        let parameters = SendPollParams::builder()
            .chat_id(chat.address)
            .maybe_message_thread_id(post.topic)
            .type_field(PollType::Quiz)
            // Or the bot would hear of no votes.
            .is_anonymous(false)
            .question(&question.text)
            .options(
                question
                    .options
                    .iter()
                    .map(|it| InputPollOption::builder().text(it).build())
                    .collect(),
            )
            .correct_option_ids(question.correct.iter().map(|&it| it as u8).collect())
            .allows_multiple_answers(question.correct.len() > 1)
            .maybe_explanation(Some(&question.explanation).filter(|it| !it.is_empty()))
            .description(&post.wording(chat.lang).html)
            .description_parse_mode(ParseMode::Html)
            .open_period(*open_s as u32)
            .build();
        Ok(self.api.call::<Sent>("sendPoll", &parameters).await?.poll.id)
    }
}
