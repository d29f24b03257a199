//! The keys of the study board, its menu, and the rows that lead on from a position.

use super::outline::{line_text, move_text};
use super::tree::ROOT;
use super::{Analysis, Mode, StudyScreen};
use crate::app::command::{Command, StudyCommand, Way};
use crate::app::event::Key;
use crate::app::keys::{self, Binding, letter};
use crate::app::menu::{Groups, Row};
use crate::app::screen::Context;
use crate::app::settings::Choice;
use crate::record::{Mark, write_move};
use crate::text::{Lang, keys as key_words, menus, study};

const fn on(command: StudyCommand) -> Command {
    Command::InStudy(command)
}

const ENGINE: Binding = keys::HINT.meaning(study::ENGINE_KEY);
const COMMENT: Binding =
    letter(&[(Key::Char('c'), on(StudyCommand::EditComment))], study::COMMENT_KEY).opening_line();
const MARK: Binding = letter(&[(Key::Char('!'), on(StudyCommand::Mark(Way::On)))], study::MARK_KEY);
const PROMOTE: Binding = letter(&[(Key::Char('+'), on(StudyCommand::Promote))], study::PROMOTE_KEY);
const DELETE: Binding = letter(
    &[(Key::Char('x'), on(StudyCommand::Delete)), (Key::Delete, on(StudyCommand::Delete))],
    study::DELETE_KEY,
);
const PLAY_ON: Binding = letter(&[(Key::Char('p'), Command::PlayOn)], key_words::PLAY_ON);

impl StudyScreen {
    pub(super) fn keys(&self, context: &Context) -> Vec<Binding> {
        use keys::{
            BACK, CHANGE, ENDS, FLIP, HELP, MENU, NEXT, OPEN, PAGE, QUIT, REDO, SELECT, TYPE, UNDO,
        };
        if self.input.is_typing() {
            return keys::WHILE_TYPING.to_vec();
        }
        let is_free = !self.input.is_holding();
        let mut bindings = match self.mode() {
            Mode::Walking => vec![
                CHANGE.meaning(key_words::STEP).shown(0),
                SELECT.shown(1),
                OPEN.meaning(key_words::CONFIRM).shown(1),
                NEXT,
                TYPE,
                BACK.shown_if(context.can_go_back, 6),
            ],
            Mode::Moving => {
                let leave = is_free.then(|| BACK.meaning(study::LEAVE_BOARD_KEY).shown(2));
                self.input.bindings().into_iter().chain(leave).collect()
            }
        };
        bindings.extend([
            UNDO.meaning(study::BACK_KEY).shown_if(is_free && self.mode() == Mode::Moving, 4),
            REDO.meaning(study::ON_KEY),
            PAGE,
            ENDS,
            ENGINE.shown_if(is_free, 4),
            COMMENT.shown_if(is_free, 5),
            MARK,
            PROMOTE,
            DELETE,
            PLAY_ON,
            FLIP,
            MENU.shown(2),
            HELP.shown(0),
            QUIT.shown(3),
        ]);
        bindings
    }

    /// The moves that the study has from here, then the ways to another.
    pub(super) fn choices(&self, lang: Lang) -> Groups {
        let children = &self.tree[self.at].children;
        let known = children
            .iter()
            .map(|&id| Row::new(Command::Select(id), move_text(&self.tree, id, true)));
        let mut rows: Vec<_> = known.collect();
        if self.locked().is_none() {
            let (label, about) = match children[..] {
                [] => (study::MAKE_MOVE, study::ABOUT_MAKE_MOVE),
                _ => (study::OTHER_MOVE, study::ABOUT_OTHER_MOVE),
            };
            rows.push(Row::action(on(StudyCommand::MovePiece), label, lang).about(about.of(lang)));
        }
        if self.game.outcome_on_board().is_none() {
            rows.extend(self.engine_rows(lang));
        }
        rows.push(Row::action(Command::Menu, menus::MENU, lang).about(study::ABOUT_MENU.of(lang)));
        vec![rows]
    }

    fn engine_rows(&self, lang: Lang) -> Vec<Row> {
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
        let mut rows = vec![Row::action(Command::Hint, label, lang).about(about.of(lang))];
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
            rows.push(Row::new(on(StudyCommand::EngineLine(index)), label).about(about));
        }
        rows
    }

    pub(super) fn menu_rows(&self, context: &Context) -> Groups {
        let (node, lang) = (&self.tree[self.at], context.lang());
        let mark = Row::choice(|way| on(StudyCommand::Mark(way)), study::MARK.of(lang))
            .value(node.note.mark.map_or(study::NO_MARK.of(lang), Mark::symbol));
        let edits = [
            (true, context.row(Command::CloseMenu, study::BACK_TO_STUDY)),
            (true, context.row(on(StudyCommand::EditComment), study::WRITE_COMMENT)),
            (self.comment().is_some(), context.row(Command::Comment, study::READ_COMMENT)),
            (self.at != ROOT, mark),
            (
                self.tree.side_line_of(self.at).is_some(),
                context.row(on(StudyCommand::Promote), study::PROMOTE),
            ),
            (self.at != ROOT, context.row(on(StudyCommand::Delete), study::DELETE)),
            (true, context.row(Command::PlayOn, menus::PLAY_ON)),
        ];
        let exit = match context.can_go_back {
            true => context.row(on(StudyCommand::Leave), study::LEAVE),
            false => context.row(Command::StartMenu, menus::START_MENU),
        };
        vec![
            edits.into_iter().filter_map(|(is_offered, row)| is_offered.then_some(row)).collect(),
            vec![
                context.row(Command::Flip, study::FLIP),
                context.choice(Choice::LANGUAGE),
                context.choice(Choice::THEME),
            ],
            vec![
                context.row(Command::SaveCopy, menus::SAVE_COPY),
                context.row(Command::CopyFen, menus::COPY_FEN),
                exit,
                context.row(Command::Quit, menus::QUIT),
            ],
        ]
    }
}
