//! What the study board's commands do.

use super::outline::move_text;
use super::tree::ROOT;
use super::{Analysis, StudyCommand, StudyScreen};
use crate::app::action::Action;
use crate::app::command::SharedCommand;
use crate::app::context::Context;
use crate::app::destination::Destination;
use crate::app::input::{Input, Reply};
use crate::app::screen::Answer;
use crate::app::tasks::{EngineAnswer, SavedGame};
use crate::app::view::Page;
use crate::app::widgets::selection::Selection;
use crate::app::widgets::text_input;
use crate::record::{Mark, printable};
use crate::text::{Text, replay, study};

const MARKS: [Option<Mark>; 7] = [
    None,
    Some(Mark::Good),
    Some(Mark::Mistake),
    Some(Mark::Brilliant),
    Some(Mark::Blunder),
    Some(Mark::Interesting),
    Some(Mark::Dubious),
];

impl StudyScreen {
    /// An error is why the command is refused.
    pub(super) fn try_to_run(
        &mut self,
        command: StudyCommand,
        context: &Context,
    ) -> Result<Action, Text> {
        let (at, lang) = (self.at, context.lang());
        let node = &self.tree[at];
        match command {
            StudyCommand::GoTo(id) => {
                self.is_on_board = false;
                self.go_to(id, context);
            }
            StudyCommand::Step(way) => self.travel(Input::Scroll(way), context),
            StudyCommand::MovePiece => self.is_on_board = true,
            StudyCommand::ToggleEngine => {
                let is_off = matches!(self.analysis, Analysis::Off);
                self.analysis = if is_off { Analysis::Thinking(Vec::new()) } else { Analysis::Off };
            }
            StudyCommand::EngineLine(_) => {
                if let Some(mv) = self.move_of(command) {
                    self.play(mv, context)?;
                    self.selection = Selection::of(StudyCommand::EngineLine(0));
                }
            }
            StudyCommand::EditComment if node.note.comment.len() > text_input::MOST_BYTES => {
                return Err(study::COMMENT_TOO_LONG.into());
            }
            StudyCommand::Rename => {
                self.is_renaming = true;
                let name = self.tree.name().unwrap_or_default();
                return Ok(Action::prompt(study::NAME_PROMPT, name));
            }
            StudyCommand::EditComment => {
                self.is_renaming = false;
                return Ok(Action::prompt(study::COMMENT_PROMPT, &node.note.comment));
            }
            StudyCommand::ReadComment => {
                let whole = printable(&format!("{} {}", node.preface, node.note.comment));
                return Ok(Action::Show(Page::Prose(replay::COMMENT, whole)));
            }
            StudyCommand::Mark(_) | StudyCommand::Delete if at == ROOT => {
                return Err(study::NO_MOVE_YET.into());
            }
            StudyCommand::Mark(way) => {
                let mark = way.neighbour(&MARKS, node.note.mark);
                self.edit(lang, |tree| tree.note_mut(at).mark = mark)?;
            }
            StudyCommand::Promote => {
                let first = self.tree.side_line_of(at).ok_or(study::IS_MAIN_LINE)?;
                self.edit(lang, |tree| tree.promote(first))?;
                let is_main = self.tree.side_line_of(at).is_none();
                let words = if is_main { study::NOW_MAIN_LINE } else { study::PROMOTED };
                return Ok(Action::tell(words));
            }
            StudyCommand::Delete => {
                return Ok(Action::ask(study::ask_delete(&move_text(&self.tree, at, true), lang)));
            }
            StudyCommand::PlayOn => {
                let record = self.tree.source().played_on_from(&self.game);
                let record = record.ok_or(replay::ENDED_HERE)?;
                return Ok(Action::Replace(Destination::Play(SavedGame::new(record))));
            }
            StudyCommand::Flip => self.flipped ^= true,
            StudyCommand::SaveCopy => {
                let study = SavedGame { id: self.id, record: Box::new(self.tree.to_record()) };
                return Ok(Action::SaveCopy(study));
            }
            StudyCommand::CopyFen => return Ok(Action::CopyFen(*self.game.position())),
            StudyCommand::Leave => return Ok(Action::Run(SharedCommand::Back)),
        }
        Ok(Action::Stay)
    }

    /// The only question is whether to delete the move.
    pub(super) fn take_answer(&mut self, answer: Answer, context: &Context) -> Result<(), Text> {
        let (at, lang) = (self.at, context.lang());
        match answer {
            Answer::Engine(EngineAnswer::LinesSoFar(it)) => self.analysis = Analysis::Thinking(it),
            Answer::Engine(EngineAnswer::Lines(it)) => self.analysis = Analysis::Done(it),
            Answer::Reply(Reply::Yes) => {
                self.edit(lang, |tree| tree.delete(at))?;
                self.go_to(self.tree.parent(at).unwrap_or(ROOT), context);
            }
            Answer::Text(name) if self.is_renaming => {
                self.edit(lang, |tree| tree.rename(name.trim()))?
            }
            Answer::Text(text) if text != self.tree[at].note.comment => {
                self.edit(lang, |tree| tree.note_mut(at).comment = text)?;
            }
            _ => {}
        }
        Ok(())
    }
}
