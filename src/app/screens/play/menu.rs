//! The keys and the menu of a game in play.

use super::PlayScreen;
use crate::app::command::Command;
use crate::app::event::Key;
use crate::app::keys::{self, Binding, letter};
use crate::app::menu::{Groups, Row};
use crate::app::screen::Context;
use crate::app::settings::Choice;
use crate::rules::Side;
use crate::text::{keys as words, menus, odds, people, study};

const PAUSE: Binding = letter(&[(Key::Char('p'), Command::Pause)], words::PAUSE);
const DRAW: Binding = letter(&[(Key::Char('d'), Command::OfferDraw)], words::DRAW);
const RESIGN: Binding = letter(&[(Key::Char('x'), Command::Resign)], words::RESIGN);
const CLAIM: Binding = letter(&[(Key::Char('c'), Command::Claim)], words::CLAIM);
const REMATCH: Binding = letter(&[(Key::Char('n'), Command::NewGame)], words::REMATCH);

impl PlayScreen {
    pub(super) fn keys(&self) -> Vec<Binding> {
        use keys::{FLIP, HELP, HINT, MENU, NEXT, OPEN, QUIT, REDO, REVIEW, TYPE, UNDO};
        if self.input.is_typing() {
            return keys::WHILE_TYPING.to_vec();
        }
        if self.game.is_over() {
            let choices = [REMATCH, REVIEW, UNDO, MENU].map(|binding| binding.shown(0));
            let steering = [keys::SELECT_ACROSS.shown(2), OPEN.shown(1)];
            let others = [NEXT, TYPE, REDO, FLIP, HELP.shown(3), QUIT.shown(4)];
            return [&choices[..], &steering, &others].concat();
        }
        let (game, is_free) = (self.game.game(), !self.input.is_holding());
        let mut bindings = self.input.bindings();
        bindings.extend([
            UNDO.shown_if(is_free && !game.turns().is_empty(), 4),
            REDO.shown_if(is_free && game.can_redo(), 4),
            HINT.shown_if(is_free, 5),
            FLIP.shown_if(is_free, 9),
        ]);
        bindings.extend(self.game.clocks().map(|_| PAUSE.shown_if(is_free, 7)));
        bindings.extend([DRAW, RESIGN]);
        bindings.extend(game.variant().is_lis().then(|| CLAIM.shown_if(self.may_claim(), 1)));
        bindings.extend([REMATCH, REVIEW, MENU.shown(2), HELP.shown(0), QUIT.shown(3)]);
        bindings
    }

    pub(super) fn menu_rows(&self, context: &Context) -> Groups {
        let (game, is_over) = (self.game.game(), self.game.is_over());
        let pause = if self.game.is_paused() { menus::UNPAUSE } else { menus::PAUSE };
        let offered = [
            (true, Command::CloseMenu, menus::BACK_TO_GAME),
            (is_over, Command::NewGame, menus::REMATCH),
            (is_over, Command::ShowRematch, odds::CHANGE_REMATCH),
            (is_over, Command::Review, menus::REVIEW),
            (is_over || !game.turns().is_empty(), Command::Undo, menus::UNDO),
            (game.can_redo(), Command::Redo, menus::REDO),
            (!is_over, Command::Hint, self.hint_label()),
            (!is_over && !game.turns().is_empty(), Command::Review, menus::REVIEW),
            (self.may_claim(), Command::Claim, menus::CLAIM),
            (!is_over && self.game.clocks().is_some(), Command::Pause, pause),
            (!is_over, Command::OfferDraw, menus::OFFER_DRAW),
            (!is_over, Command::Resign, menus::RESIGN),
            (!is_over, Command::NewGame, menus::NEW_GAME),
        ];
        let actions = offered.into_iter().filter(|&(is_offered, ..)| is_offered);

        vec![
            actions
                .map(|(_, command, label)| context.row(command, label))
                .chain([context.how_to_play(game.variant())])
                .collect(),
            vec![
                context.row(Command::More, menus::MORE_ROWS).submenu(self.more_rows(context)),
                context.row(Command::StartMenu, menus::START_MENU),
                context.row(Command::Quit, menus::QUIT),
            ],
        ]
    }

    /// What two people who only want to play can do without.
    fn more_rows(&self, context: &Context) -> Groups {
        let lang = context.lang();
        let people = Side::BOTH.into_iter().filter(|&side| self.game.computer() != Some(side));
        let names = people.map(|side| {
            Row::new(Command::Rename(side), self.game.party(side).title(lang))
                .value(people::name(&self.game.record().players[side].name, lang))
        });
        let flip = self.game.computer().is_none().then_some(Choice::FLIP_EACH_TURN);
        let choices = [Choice::LANGUAGE, Choice::THEME].into_iter().chain(flip);
        vec![
            vec![context.row(Command::CloseMenu, menus::BACK_TO_GAME)],
            names.chain(choices.map(|choice| context.choice(choice))).collect(),
            vec![
                context.row(Command::Study, study::STUDY),
                context.row(Command::SaveCopy, menus::SAVE_COPY),
                context.row(Command::CopyFen, menus::COPY_FEN),
                context.row(Command::PastGames, menus::PAST_GAMES),
            ],
        ]
    }
}
