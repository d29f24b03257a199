//! The keys and the menu of a game in play.

use super::PlayScreen;
use super::commands::PlayCommand;
use crate::app::context::Context;
use crate::app::input::keys::{self, letter};
use crate::app::input::{Binding, Key, Keymap};
use crate::app::widgets::menu::{Groups, Row};
use crate::rules::Side;
use crate::text::{claims, keys as words, menus, odds, people, study, tournament};

const PAUSE: Binding = letter(&[Key::Char('p')], words::PAUSE);
const DRAW: Binding = letter(&[Key::Char('d')], words::DRAW);
const RESIGN: Binding = letter(&[Key::Char('x')], words::RESIGN);
const NEXT_PAIR: Binding = letter(&[Key::Char('g')], words::NEXT_PAIR);
const REMATCH: Binding = letter(&[Key::Char('n')], words::REMATCH);

impl PlayScreen {
    pub(super) fn keymap(&self) -> Keymap<PlayCommand> {
        use keys::{
            ESCAPE_MENU, FLIP, HELP, HINT, MENU, NEXT, OPEN, QUIT, REDO, REVIEW, TYPE, UNDO,
        };
        let (game, is_free) = (self.game.game(), !self.input.is_holding());
        let is_friendly = !self.game.is_in_tournament();
        let onward = if is_friendly { REMATCH } else { REMATCH.meaning(words::TO_TOURNAMENT) };
        let keymap = if self.input.is_typing() {
            Keymap::new(keys::WHILE_TYPING.to_vec())
        } else if self.game.is_over() {
            Keymap::new(Vec::new())
                .bind(onward.shown(0), PlayCommand::NewGame)
                .bind_if(is_friendly, NEXT_PAIR.shown(0), PlayCommand::NextPair)
                .bind(REVIEW.shown(0), PlayCommand::Review)
                .bind(UNDO.shown(0), PlayCommand::Undo)
                .with(&[
                    ESCAPE_MENU.shown(0),
                    keys::SELECT_ACROSS.shown(2),
                    OPEN.shown(1),
                    NEXT,
                    TYPE,
                ])
                .bind(REDO, PlayCommand::Redo)
                .bind(FLIP, PlayCommand::Flip)
                .with(&[HELP.shown(3), QUIT.shown(4)])
        } else {
            let claim = letter(&[Key::Char('c')], self.claim_words().key).decisive_if(true);
            Keymap::new(self.input.bindings())
                .bind(UNDO.shown_if(is_free && !game.turns().is_empty(), 4), PlayCommand::Undo)
                .bind(REDO.shown_if(is_free && game.can_redo(), 4), PlayCommand::Redo)
                .bind(HINT.shown_if(is_free, 5), PlayCommand::Hint)
                .bind(FLIP.shown_if(is_free, 9), PlayCommand::Flip)
                .bind_if(
                    self.game.clocks().is_some(),
                    PAUSE.shown_if(is_free, 7),
                    PlayCommand::Pause,
                )
                .bind(DRAW, PlayCommand::OfferDraw)
                .bind(RESIGN, PlayCommand::Resign)
                .bind_if(
                    claims::of(game.variant()).is_some(),
                    claim.shown_if(self.may_claim(), 1),
                    PlayCommand::Claim,
                )
                .bind(onward, PlayCommand::NewGame)
                .bind(REVIEW, PlayCommand::Review)
                .with(&[
                    if is_free { ESCAPE_MENU.shown(2) } else { MENU },
                    HELP.shown(0),
                    QUIT.shown(3),
                ])
        };
        keymap.legend(game.variant(), words::MOUSE)
    }

    pub(super) fn menu_rows(&self, context: &Context) -> Groups<PlayCommand> {
        let (game, is_over) = (self.game.game(), self.game.is_over());
        let pause = if self.game.is_paused() { menus::UNPAUSE } else { menus::PAUSE };
        let is_friendly = !self.game.is_in_tournament();
        let offered = [
            (!is_friendly, PlayCommand::NewGame, tournament::GO_ON),
            (is_over && is_friendly, PlayCommand::NewGame, menus::REMATCH),
            (is_over && is_friendly, PlayCommand::NextPair, menus::NEXT_PAIR),
            (is_over && is_friendly, PlayCommand::ShowRematch, odds::CHANGE_REMATCH),
            (is_over, PlayCommand::Review, menus::REVIEW),
            (is_over || !game.turns().is_empty(), PlayCommand::Undo, menus::UNDO),
            (game.can_redo(), PlayCommand::Redo, menus::REDO),
            (!is_over, PlayCommand::Hint, self.hint_label()),
            (!is_over && !game.turns().is_empty(), PlayCommand::Review, menus::REVIEW),
            (self.may_claim(), PlayCommand::Claim, self.claim_words().row),
            (!is_over && self.game.clocks().is_some(), PlayCommand::Pause, pause),
            (!is_over, PlayCommand::OfferDraw, menus::OFFER_DRAW),
            (!is_over, PlayCommand::Resign, menus::RESIGN),
            (!is_over && is_friendly, PlayCommand::NewGame, menus::NEW_GAME),
        ];
        let actions = offered.into_iter().filter(|&(is_offered, ..)| is_offered);

        let who = if is_over { people::WHO_PLAYED } else { people::WHO_PLAYS };
        vec![
            [context.back(menus::BACK_TO_GAME)]
                .into_iter()
                .chain(actions.map(|(_, command, label)| context.row(command, label)))
                .chain(is_over.then(|| context.save_picture()))
                .chain([context.how_to_play(game.variant())])
                .collect(),
            // Under another name, a game would drop out of its tournament.
            is_friendly
                .then(|| context.submenu(who, vec![self.player_rows(context)]))
                .into_iter()
                .chain([
                    context.submenu(menus::OPTIONS, context.preferences(menus::BACK_TO_GAME)),
                    context.submenu(menus::MORE_ROWS, vec![more_rows(context)]),
                    context.row(PlayCommand::StartMenu, menus::START_MENU),
                    context.quit(),
                ])
                .collect(),
        ]
    }

    fn player_rows(&self, context: &Context) -> Vec<Row<PlayCommand>> {
        let (lang, players) = (context.lang(), &self.game.record().players);
        let people = Side::BOTH.into_iter().filter(|&side| players[side].computer.is_none());
        let row = |side| {
            Row::new(PlayCommand::Player(side), self.game.party(side).title(lang))
                .value(people::player_name(&players[side], lang))
        };
        people.map(row).chain([context.back(menus::BACK_TO_GAME)]).collect()
    }
}

/// What a family that only wants to play never needs.
fn more_rows(context: &Context) -> Vec<Row<PlayCommand>> {
    vec![
        context.row(PlayCommand::PastGames, menus::PAST_GAMES),
        context.row(PlayCommand::Study, study::STUDY),
        context.row(PlayCommand::SaveCopy, menus::SAVE_COPY),
        context.row(PlayCommand::CopyFen, menus::COPY_FEN),
        context.back(menus::BACK_TO_GAME),
    ]
}
