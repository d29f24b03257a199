//! What can be open over a screen.

use super::selection::Selection;
use super::text_input::TextInput;
use crate::app::action::OnReply;
use crate::app::input::{Binding, Direction, Input, Key, Reply, keys};
use crate::app::tasks::SavedGame;
use crate::app::view::{PictureFormat, Snapshot, TextPopup, Typing};
use crate::text::{Lang, Words, export, storage};

pub(in crate::app) enum Dialog {
    /// The screen's menu.
    Menu(Selection<usize>),
    Text(TextPopup),
    Question(Question),
    Prompt(Prompt),
}

pub(in crate::app) struct Question {
    pub(in crate::app) on_reply: OnReply,
    pub(in crate::app) text: String,
    /// What Enter would answer. It starts as no, so that a stray Enter decides nothing.
    pub(in crate::app) selected: Reply,
}

/// What a prompt is about.
pub(in crate::app) enum Subject {
    /// The screen has asked, and gets the answer.
    Screen,
    /// Where to save a copy of this game.
    Copy(SavedGame),
    /// Where to save this picture.
    Picture(Box<Snapshot>),
}

/// A line of text is asked for.
pub(in crate::app) struct Prompt {
    pub(in crate::app) subject: Subject,
    label: Words,
    pub(in crate::app) input: TextInput,
    /// Texts that ↑ and ↓ put in the line.
    offers: Vec<String>,
}

impl Prompt {
    pub(in crate::app) const fn new(subject: Subject, label: Words, input: TextInput) -> Self {
        Self { subject, label, input, offers: Vec::new() }
    }

    /// Asks where to save a copy of this game, and suggests a name.
    pub(in crate::app) fn for_copy(game: SavedGame, lang: Lang) -> Self {
        let input = TextInput::suggesting(storage::suggested_name(&game.record, lang));
        Self::new(Subject::Copy(game), storage::FILE_PROMPT, input)
    }

    /// Suggests a name, and offers it in each format that suits the picture.
    pub(in crate::app) fn for_picture(snapshot: Snapshot) -> Self {
        let Snapshot { record, lang, .. } = &snapshot;
        let stem = export::suggested_stem(record.as_ref(), *lang);
        let formats = PictureFormat::ALL.into_iter();
        let formats = formats.filter(|&format| format != PictureFormat::Gif || record.is_some());
        let offers: Vec<_> = formats.map(|format| format!("{stem}.{}", format.ending())).collect();
        let input = TextInput::suggesting(offers.first().cloned().unwrap_or_default());
        let subject = Subject::Picture(Box::new(snapshot));
        Self { subject, label: export::PICTURE_PROMPT, input, offers }
    }

    /// The offers differ only in their endings, so only those are listed.
    pub(in crate::app) fn view(&self, lang: Lang) -> Typing<'_> {
        let label = match (&self.subject, PictureFormat::of(self.input.text().as_ref())) {
            (Subject::Picture(_), Some(PictureFormat::Gif)) => export::ANIMATION_PROMPT,
            _ => self.label,
        };
        let ending = |offer: &String| {
            let pointer = if offer == self.input.text() { '►' } else { ' ' };
            format!("{pointer} {}", offer.rsplit('.').next().unwrap_or_default())
        };
        let candidates = self.offers.iter().map(ending).collect();
        Typing { label: label.of(lang), text: self.input.halves(), candidates }
    }

    pub(in crate::app) fn bindings(&self) -> Vec<Binding> {
        let pick = (!self.offers.is_empty()).then(|| keys::SELECT.shown(1));
        pick.into_iter().chain(keys::WHILE_TYPING).collect()
    }

    /// Edits the line, or picks one of the offers.
    pub(in crate::app) fn on_key(&mut self, key: Key) {
        match key {
            Key::Arrow(direction @ (Direction::Up | Direction::Down))
                if !self.offers.is_empty() =>
            {
                let offers = Vec::from_iter(self.offers.iter().map(String::as_str));
                let offer = direction.way().neighbour(&offers, self.input.text());
                self.input = TextInput::suggesting(offer.to_owned());
            }
            _ => self.input.edit(key),
        }
    }
}

impl Question {
    pub(in crate::app) fn bindings(&self) -> Vec<Binding> {
        use keys::{CANCEL, CONFIRM, NEXT, NO, QUIT, SELECT_ACROSS, YES};
        vec![
            YES.shown(0),
            NO.shown(0),
            SELECT_ACROSS.shown(2),
            CONFIRM.shown(1).decisive_if(self.selected == Reply::Yes),
            NEXT,
            CANCEL,
            QUIT,
        ]
    }

    /// The key of the reply that Enter would give.
    pub(in crate::app) const fn focus(&self) -> Key {
        match self.selected {
            Reply::Yes => keys::YES.key(),
            Reply::No => keys::NO.key(),
        }
    }

    /// Gives the reply, once there is one.
    pub(in crate::app) fn handle(&mut self, input: Input) -> Option<Reply> {
        match input {
            Input::Answer(reply) => return Some(reply),
            Input::Choose => return Some(self.selected),
            Input::Back => return Some(Reply::No),
            Input::Go(_) | Input::Cycle(_) => {
                self.selected = if self.selected == Reply::Yes { Reply::No } else { Reply::Yes };
            }
            _ => {}
        }
        None
    }
}
