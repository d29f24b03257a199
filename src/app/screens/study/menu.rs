//! The keys of the study board, its menu, and the rows that lead on from a position.

use super::outline::{line_text, move_text};
use super::tree::ROOT;
use super::{Analysis, Mode, StudyCommand, StudyScreen};
use crate::app::command::SharedCommand;
use crate::app::context::Context;
use crate::app::input::keys::{self, letter};
use crate::app::input::{Binding, Key, Keymap, Way};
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

impl StudyScreen {
    pub(super) fn keymap(&self) -> Keymap<StudyCommand> {
        use keys::{
            BACKSPACE, CHANGE, ENDS, ESCAPE_MENU, FLIP, HELP, MENU, NEXT, OPEN, PAGE, QUIT, REDO,
            SELECT, TYPE, UNDO,
        };
        if self.input.is_typing() {
            return Keymap::new(keys::WHILE_TYPING.to_vec());
        }
        let is_free = !self.input.is_holding();
        let bindings = match self.mode() {
            Mode::Walking => vec![
                CHANGE.meaning(key_words::STEP).shown(0),
                SELECT.shown(1),
                OPEN.meaning(key_words::CONFIRM).shown(1).opening_line(),
                NEXT,
                TYPE,
            ],
            Mode::Moving => self.input.bindings(),
        };
        let back =
            UNDO.meaning(study::BACK_KEY).shown_if(is_free && self.mode() == Mode::Moving, 4);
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

    /// The moves that the study has from here, then the ways to another.
    pub(super) fn choices(&self, context: &Context) -> Groups<StudyCommand> {
        let lang = context.lang();
        let children = &self.tree[self.at].children;
        let known = children
            .iter()
            .map(|&id| Row::new(StudyCommand::GoTo(id), move_text(&self.tree, id, true)));
        let mut rows: Vec<_> = known.collect();
        if self.locked().is_none() {
            let (label, about) = match children[..] {
                [] => (study::MAKE_MOVE, study::ABOUT_MAKE_MOVE),
                _ => (study::OTHER_MOVE, study::ABOUT_OTHER_MOVE),
            };
            rows.push(context.row(StudyCommand::MovePiece, label).about(about.of(lang)));
        }
        if self.game.outcome_on_board().is_none() {
            rows.extend(self.engine_rows(lang));
        }
        rows.push(
            context.shared_row(SharedCommand::Menu, menus::MENU).about(study::ABOUT_MENU.of(lang)),
        );
        vec![rows]
    }

    fn engine_rows(&self, lang: Lang) -> Vec<Row<StudyCommand>> {
        let (label, lines) = match &self.analysis {
            Analysis::Off => (study::ASK_ENGINE, &[][..]),
            Analysis::Thinking(lines) => (study::ENGINE_THINKS, &lines[..]),
            Analysis::Done(lines) => (study::ENGINE_LINES, &lines[..]),
        };
        let about = if matches!(self.analysis, Analysis::Off) {
            study::ABOUT_ASK_ENGINE
        } else {
            study::ABOUT_STOP_ENGINE
        };
        let mut rows =
            vec![Row::new(StudyCommand::ToggleEngine, label.of(lang)).about(about.of(lang))];
        for (index, line) in lines.iter().enumerate() {
            const SHOWN_PLIES: usize = 8;
            let moves = &line.moves()[..line.moves().len().min(SHOWN_PLIES)];
            let brief =
                self.game.position().along(moves).take(3).map(|(it, mv)| write_move(mv, &it));
            let label = format!(
                "{:>5} {}",
                study::score(line.score(), lang),
                brief.collect::<Vec<_>>().join(" ")
            );
            let about = study::engine_line(
                self.mover(),
                line,
                &line_text(&self.tree, self.at, moves),
                lang,
            );
            rows.push(Row::new(StudyCommand::EngineLine(index), label).about(about));
        }
        rows
    }

    pub(super) fn menu_rows(&self, context: &Context) -> Groups<StudyCommand> {
        let (node, lang) = (&self.tree[self.at], context.lang());
        let mark = Row::choice(StudyCommand::Mark, study::MARK.of(lang))
            .value(node.note.mark.map_or(study::NO_MARK.of(lang), Mark::symbol));
        let edits = [
            (true, context.back(study::BACK_TO_STUDY)),
            (true, context.row(StudyCommand::EditComment, study::WRITE_COMMENT)),
            (self.comment().is_some(), context.row(StudyCommand::ReadComment, study::READ_COMMENT)),
            (self.at != ROOT, mark),
            (
                self.tree.side_line_of(self.at).is_some(),
                context.row(StudyCommand::Promote, study::PROMOTE),
            ),
            (self.at != ROOT, context.row(StudyCommand::Delete, study::DELETE)),
            (true, context.row(StudyCommand::PlayOn, menus::PLAY_ON)),
        ];
        let exit = if context.can_go_back { study::LEAVE } else { menus::START_MENU };
        vec![
            edits.into_iter().filter_map(|(is_offered, row)| is_offered.then_some(row)).collect(),
            vec![
                context.row(StudyCommand::Flip, study::FLIP),
                context.preference(Preference::Language),
                context.preference(Preference::Theme),
            ],
            vec![
                context.row(StudyCommand::Rename, study::RENAME),
                context.row(StudyCommand::SaveCopy, menus::SAVE_COPY),
                context.save_picture(),
                context.row(StudyCommand::CopyFen, menus::COPY_FEN),
                context.row(StudyCommand::Leave, exit),
                context.quit(),
            ],
        ]
    }
}
