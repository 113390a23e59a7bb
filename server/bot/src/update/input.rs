//! What a message holds, before any game has read it.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// Its name is in lower case, and has no slash.
    Command {
        name: String,
        argument: String,
    },
    Text(String),
    /// A photo or a document, sent in private. Without one, a sticker, a video or the like.
    File(Option<Attachment>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attachment {
    pub file_id: String,
    pub bytes: u64,
    /// The same for all the pictures of an album.
    pub batch: i64,
    /// `None` for a picture.
    pub document_name: Option<String>,
}

impl Input {
    /// With it comes the name of the bot that it is for, if it names one.
    pub fn read(text: &str) -> (Self, Option<String>) {
        let text = text.trim();
        let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let Some(command) = first.strip_prefix('/').map(str::to_lowercase) else {
            return (Self::Text(text.into()), None);
        };
        let (name, addressee) = command
            .split_once('@')
            .map_or((&*command, None), |(name, bot)| (name, Some(bot.into())));
        (Self::Command { name: name.into(), argument: rest.trim().into() }, addressee)
    }

    /// Its name and its argument.
    pub fn command(&self) -> Option<(&str, &str)> {
        if let Self::Command { name, argument } = self { Some((name, argument)) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_may_name_its_bot() {
        let (input, addressee) = Input::read(" /Что@Other_bot  Это ");
        assert_eq!(
            (input.command(), addressee.as_deref()),
            (Some(("что", "Это")), Some("other_bot"))
        );
    }
}
