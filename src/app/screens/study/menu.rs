//! The keys of the study board, its menu, and the rows that lead on from a position.

use super::outline::{line_text, move_text};
use super::tree::ROOT;
use super::{Analysis, StudyCommand, StudyScreen};
use crate::app::action::Action;
use crate::app::command::SharedCommand;
use crate::app::context::Context;
use crate::app::input::keys::{self, letter};
use crate::app::input::{Binding, Key, Keymap, Way};
use crate::app::screen::Commands;
use crate::app::settings::Preference;
use crate::app::widgets::menu::{Groups, Row};
use crate::record::{Mark, write_move};
use crate::text::{Lang, keys as key_words, menus, study};

const ENGINE: Binding = keys::HINT.meaning(study::ENGINE_KEY);
const COMMENT: Binding = letter(&[Key::Char('c')], study::COMMENT_KEY).opening_line();
const MARK: Binding = letter(&[Key::Char('!')], study::MARK_KEY);
const PROMOTE: Binding = letter(&[Key::Char('+')], study::PROMOTE_KEY);
const DELETE: Binding = letter(&[Key::Char('x'), Key::Delete], study::DELETE_KEY);
const PLAY_ON: Binding = letter(&[Key::Char('p')], key_words::PLAY_ON);

impl Commands for StudyScreen {
    type Command = StudyCommand;

    fn keys(&self, _context: &Context) -> Keymap<StudyCommand> {
        use keys::{
            BACKSPACE, CHANGE, ENDS, ESCAPE_MENU, FLIP, HELP, MENU, NEXT, OPEN, PAGE, QUIT, REDO,
            SELECT, TYPE, UNDO,
        };
        if self.input.is_typing() {
            return Keymap::new(keys::WHILE_TYPING.to_vec());
        }
        let is_free = !self.input.is_holding();
        let bindings = match self.is_moving() {
            true => self.input.bindings(),
            false => vec![
                CHANGE.meaning(key_words::STEP).shown(0),
                SELECT.shown(1),
                OPEN.meaning(key_words::CONFIRM).shown(1).opening_line(),
                NEXT,
                TYPE,
            ],
        };
        let back = UNDO.meaning(study::BACK_KEY).shown_if(is_free && self.is_moving(), 4);
        Keymap::new(bindings)
            .bind(back, StudyCommand::Step(Way::Back))
            .bind(REDO.meaning(study::ON_KEY), StudyCommand::Step(Way::On))
            .with(&[PAGE, ENDS])
            .bind(ENGINE.shown_if(is_free, 4), StudyCommand::ToggleEngine)
            .bind(COMMENT.shown_if(is_free, 5), StudyCommand::EditComment)
            .bind(MARK, StudyCommand::Mark(Way::On))
            .bind(PROMOTE, StudyCommand::Promote)
            .bind(DELETE, StudyCommand::Delete)
            .bind(PLAY_ON, StudyCommand::PlayOn)
            .bind(FLIP, StudyCommand::Flip)
            .bind_if(is_free, BACKSPACE, StudyCommand::Leave)
            .with(&[
                if is_free { ESCAPE_MENU.shown(2) } else { MENU },
                HELP.shown(0),
                QUIT.shown(3),
            ])
            .legend(self.game.variant(), study::MOUSE)
    }

    fn menu(&self, context: &Context) -> Groups<StudyCommand> {
        let (node, lang) = (&self.tree[self.at], context.lang());
        let mark = Row::choice(StudyCommand::Mark, study::MARK)
            .value(node.note.mark.map_or(study::NO_MARK.of(lang), Mark::symbol));
        let is_side_line = self.tree.side_line_of(self.at).is_some();
        let edits = vec![
            Row::back(study::BACK_TO_STUDY),
            Row::new(StudyCommand::EditComment, study::WRITE_COMMENT),
            Row::new(StudyCommand::ReadComment, study::READ_COMMENT)
                .only_if(self.comment().is_some()),
            mark.only_if(self.at != ROOT),
            Row::new(StudyCommand::Promote, study::PROMOTE).only_if(is_side_line),
            Row::new(StudyCommand::Delete, study::DELETE).only_if(self.at != ROOT),
            Row::new(StudyCommand::PlayOn, menus::PLAY_ON),
        ];
        let exit = if context.can_go_back { study::LEAVE } else { menus::START_MENU };
        vec![
            edits,
            vec![
                Row::new(StudyCommand::Flip, study::FLIP),
                context.preference(Preference::Language),
                context.preference(Preference::Theme),
            ],
            vec![
                Row::new(StudyCommand::Rename, study::RENAME),
                Row::new(StudyCommand::SaveCopy, menus::SAVE_COPY),
                Row::save_picture(),
                Row::new(StudyCommand::CopyFen, menus::COPY_FEN),
                Row::new(StudyCommand::Leave, exit),
                Row::quit(),
            ],
        ]
    }

    fn run(&mut self, command: StudyCommand, context: &Context) -> Action {
        self.try_to_run(command, context).unwrap_or_else(Action::refuse)
    }
}

impl StudyScreen {
    /// The moves that the study has from here, then the ways to another.
    pub(super) fn choices(&self, context: &Context) -> Groups<StudyCommand> {
        let children = &self.tree[self.at].children;
        let known = |&id| Row::new(StudyCommand::GoTo(id), move_text(&self.tree, id, true));
        let mut rows: Vec<_> = children.iter().map(known).collect();
        let (label, about) = match children[..] {
            [] => (study::MAKE_MOVE, study::ABOUT_MAKE_MOVE),
            _ => (study::OTHER_MOVE, study::ABOUT_OTHER_MOVE),
        };
        rows.push(
            Row::new(StudyCommand::MovePiece, label).about(about).only_if(self.locked().is_none()),
        );
        if self.game.outcome_on_board().is_none() {
            rows.extend(self.engine_rows(context.lang()));
        }
        rows.push(Row::shared(SharedCommand::Menu, menus::MENU).about(study::ABOUT_MENU));
        vec![rows]
    }

    fn engine_rows(&self, lang: Lang) -> Vec<Row<StudyCommand>> {
        const SHOWN_PLIES: usize = 8;
        let (label, about) = match self.analysis {
            Analysis::Off => (study::ASK_ENGINE, study::ABOUT_ASK_ENGINE),
            Analysis::Thinking(_) => (study::ENGINE_THINKS, study::ABOUT_STOP_ENGINE),
            Analysis::Done(_) => (study::ENGINE_LINES, study::ABOUT_STOP_ENGINE),
        };
        let mut rows = vec![Row::new(StudyCommand::ToggleEngine, label).about(about)];
        for (index, line) in self.lines().iter().enumerate() {
            let moves = &line.moves()[..line.moves().len().min(SHOWN_PLIES)];
            let brief = self.game.position().along(moves).take(3);
            let brief = Vec::from_iter(brief.map(|(it, mv)| write_move(mv, &it))).join(" ");
            let label = format!("{:>5} {brief}", study::score(line.score(), lang));
            let whole = line_text(&self.tree, self.at, moves);
            let about = study::engine_line(self.mover(), line, &whole, lang);
            rows.push(Row::new(StudyCommand::EngineLine(index), label).about(about));
        }
        rows
    }
}
