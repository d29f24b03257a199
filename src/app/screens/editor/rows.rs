//! The editor's commands, as the rows beside the board and those of its menu.

use super::EditorScreen;
use crate::app::command::{Command, EditCommand};
use crate::app::house_rules;
use crate::app::menu::{Groups, Row};
use crate::app::screen::Context;
use crate::text::{Party, editor as words, learning, menus, panel, variants};

impl EditorScreen {
    /// The rows beside the board.
    pub(super) fn rows(&self, context: &Context) -> Groups {
        let row = |command: EditCommand, label| context.row(command.into(), label);
        let lang = context.lang();
        let turn = Row::choice(|way| EditCommand::Turn(way).into(), words::TURN.of(lang))
            .value(Party::of(self.draft.variant, self.draft.turn).title(lang));
        let rules = context.row(Command::Menu, words::RULES).about(words::ABOUT_RULES.of(lang));
        vec![
            vec![
                row(EditCommand::Clear, words::CLEAR),
                row(EditCommand::Reset, words::RESET),
                row(EditCommand::Type, words::TYPE).about(words::ABOUT_TYPE.of(lang)),
                context.row(Command::Undo, words::UNDO),
            ],
            vec![turn, rules],
            vec![
                row(EditCommand::Play, words::PLAY),
                row(EditCommand::Study, words::STUDY),
                context.row(Command::CopyFen, menus::COPY_FEN),
                row(EditCommand::Leave, menus::BACK),
            ],
        ]
    }

    /// The popup, which chooses the game and its rules.
    pub(super) fn rules_rows(&self, context: &Context) -> Groups {
        let (variant, lang) = (self.draft.variant, context.lang());
        let game = Row::choice(|way| EditCommand::Game(way).into(), words::GAME.of(lang))
            .value(panel::game_name(variant, lang));
        let set = variant.set().map(|set| {
            Row::choice(|way| EditCommand::Set(way).into(), words::SET.of(lang))
                .value(variants::set_name(set).of(lang))
        });
        let mut groups: Groups = vec![
            vec![context.row(Command::CloseMenu, learning::BACK_TO_BOARD)],
            [game].into_iter().chain(set).collect(),
            if variant.is_lis() { Vec::new() } else { house_rules::rows(variant, lang) },
            vec![context.how_to_play(variant)],
        ];
        groups.retain(|group| !group.is_empty());
        groups
    }
}
