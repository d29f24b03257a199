//! The editor's commands, as the rows beside the board and those of its menu.

use super::{EditCommand, EditorScreen};
use crate::app::command::SharedCommand;
use crate::app::context::Context;
use crate::app::screens::house_rules;
use crate::app::widgets::menu::{Groups, Row};
use crate::text::{Party, editor as words, learning, menus, panel, variants};

impl EditorScreen {
    /// The rows beside the board.
    pub(super) fn rows(&self, context: &Context) -> Groups<EditCommand> {
        let row = |command, label| context.row(command, label);
        let lang = context.lang();
        let turn = Row::choice(EditCommand::Turn, words::TURN.of(lang))
            .value(Party::of(self.draft.variant, self.draft.turn).title(lang));
        let rules = context
            .shared_row(SharedCommand::Menu, words::RULES)
            .about(words::ABOUT_RULES.of(lang));
        vec![
            vec![
                row(EditCommand::Clear, words::CLEAR),
                row(EditCommand::Reset, words::RESET),
                row(EditCommand::Type, words::TYPE).about(words::ABOUT_TYPE.of(lang)),
                row(EditCommand::Undo, words::UNDO),
            ],
            vec![turn, rules],
            vec![
                row(EditCommand::Play, words::PLAY),
                row(EditCommand::Study, words::STUDY),
                context.save_picture(),
                row(EditCommand::CopyFen, menus::COPY_FEN),
                row(EditCommand::Leave, menus::BACK),
            ],
        ]
    }

    /// The popup, which chooses the game and its rules.
    pub(super) fn rules_rows(&self, context: &Context) -> Groups<EditCommand> {
        let (variant, lang) = (self.draft.variant, context.lang());
        let game = Row::choice(EditCommand::Game, words::GAME.of(lang))
            .value(panel::game_name(variant, lang));
        let set = variant.set().map(|set| {
            Row::choice(EditCommand::Set, words::SET.of(lang))
                .value(variants::set_name(set).of(lang))
        });
        vec![
            vec![context.back(learning::BACK_TO_BOARD)],
            [game].into_iter().chain(set).collect(),
            house_rules::rows(variant, EditCommand::Toggle, lang),
            vec![context.how_to_play(variant)],
        ]
    }
}
