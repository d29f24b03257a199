//! The keys and the menu of a game in play, what they do, and the questions that they ask first.

use super::PlayScreen;
use crate::app::action::Action;
use crate::app::board::MoveAnimation;
use crate::app::context::Context;
use crate::app::destination::{Destination, PlayerPick};
use crate::app::input::keys::{self, letter};
use crate::app::input::{Binding, Key, Keymap, Reply};
use crate::app::screen::Commands;
use crate::app::settings::Seat;
use crate::app::tasks::SavedGame;
use crate::app::widgets::menu::{Groups, Row};
use crate::club::{self, StockName};
use crate::game::Player;
use crate::rules::{DrawReason, Move, Outcome, Side, WinReason};
use crate::text::{Text, claims, keys as words, menus, odds, people, play, study, tournament};

const PAUSE: Binding = letter(&[Key::Char('p')], words::PAUSE);
const DRAW: Binding = letter(&[Key::Char('d')], words::DRAW);
const RESIGN: Binding = letter(&[Key::Char('x')], words::RESIGN);
const NEXT_PAIR: Binding = letter(&[Key::Char('g')], words::NEXT_PAIR);
const REMATCH: Binding = letter(&[Key::Char('n')], words::REMATCH);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app::screens) enum PlayCommand {
    Undo,
    Redo,
    Hint,
    Flip,
    Pause,
    OfferDraw,
    Resign,
    Claim,
    /// A restart, or after the end a rematch. In a tournament, it leads back to the table.
    NewGame,
    /// Opens the rematch's terms.
    ShowRematch,
    /// Asks who plays the next game.
    NextPair,
    Review,
    /// Says who is really playing this side.
    Player(Side),
    Study,
    SaveCopy,
    CopyFen,
    PastGames,
    StartMenu,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    Draw,
    Resign,
    Claim,
    NewGame,
    /// The safety net asks it.
    PlayAnyway(Move),
    UndoResult,
    Player(Side),
    /// Whether the finished game is to count for the person who was picked for this side.
    MoveResult(Side),
}

impl Commands for PlayScreen {
    type Command = PlayCommand;

    fn keys(&self, _context: &Context) -> Keymap<PlayCommand> {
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

    fn menu(&self, context: &Context) -> Groups<PlayCommand> {
        use PlayCommand::{
            Claim, CopyFen, Hint, NewGame, NextPair, OfferDraw, PastGames, Pause, Redo, Resign,
            Review, SaveCopy, ShowRematch, StartMenu, Study, Undo,
        };
        let (game, is_over) = (self.game.game(), self.game.is_over());
        let (is_friendly, has_moves) = (!self.game.is_in_tournament(), !game.turns().is_empty());
        let pause = if self.game.is_paused() { menus::UNPAUSE } else { menus::PAUSE };
        let who = if is_over { people::WHO_PLAYED } else { people::WHO_PLAYS };
        // What a family that only wants to play never needs.
        let more = vec![
            Row::new(PastGames, menus::PAST_GAMES),
            Row::new(Study, study::STUDY),
            Row::new(SaveCopy, menus::SAVE_COPY),
            Row::new(CopyFen, menus::COPY_FEN),
            Row::back(menus::BACK_TO_GAME),
        ];
        vec![
            vec![
                Row::back(menus::BACK_TO_GAME),
                Row::new(NewGame, tournament::GO_ON).only_if(!is_friendly),
                Row::new(NewGame, menus::REMATCH).only_if(is_over && is_friendly),
                Row::new(NextPair, menus::NEXT_PAIR).only_if(is_over && is_friendly),
                Row::new(ShowRematch, odds::CHANGE_REMATCH).only_if(is_over && is_friendly),
                Row::new(Review, menus::REVIEW).only_if(is_over),
                Row::new(Undo, menus::UNDO).only_if(is_over || has_moves),
                Row::new(Redo, menus::REDO).only_if(game.can_redo()),
                Row::new(Hint, self.hint_label()).only_if(!is_over),
                Row::new(Review, menus::REVIEW).only_if(!is_over && has_moves),
                Row::new(Claim, self.claim_words().row).only_if(self.may_claim()),
                Row::new(Pause, pause).only_if(!is_over && self.game.clocks().is_some()),
                Row::new(OfferDraw, menus::OFFER_DRAW).only_if(!is_over),
                Row::new(Resign, menus::RESIGN).only_if(!is_over),
                Row::new(NewGame, menus::NEW_GAME).only_if(!is_over && is_friendly),
                Row::save_picture().only_if(is_over),
                Row::how_to_play(game.variant()),
            ],
            vec![
                // Under another name, a game would drop out of its tournament.
                Row::submenu(who, vec![self.player_rows(context)]).only_if(is_friendly),
                Row::submenu(menus::OPTIONS, context.preferences(menus::BACK_TO_GAME)),
                Row::submenu(menus::MORE_ROWS, vec![more]),
                Row::new(StartMenu, menus::START_MENU),
                Row::quit(),
            ],
        ]
    }

    fn run(&mut self, command: PlayCommand, context: &Context) -> Action {
        let (lang, now) = (context.lang(), context.now);
        let (record, person) = (self.game.record(), self.game.person());
        match command {
            PlayCommand::Undo if self.game.is_over() => {
                self.ask(Question::UndoResult, play::ASK_UNDO_RESULT)
            }
            PlayCommand::Undo => self.undo(context),
            PlayCommand::Redo => self.redo(context),
            PlayCommand::Hint => self.locked().map_or_else(|| self.ask_for_hint(), Action::refuse),
            PlayCommand::Flip => {
                self.flipped ^= true;
                Action::Stay
            }
            PlayCommand::Pause => {
                self.game.set_paused(!self.game.is_paused());
                Action::Stay
            }
            PlayCommand::OfferDraw if self.game.computer().is_some() => {
                self.ask(Question::Draw, play::ASK_DRAW_TO_COMPUTER)
            }
            PlayCommand::OfferDraw => {
                self.ask(Question::Draw, play::ask_draw(person, record, lang))
            }
            PlayCommand::Resign => {
                self.ask(Question::Resign, play::ask_resign(record, person, lang))
            }
            PlayCommand::Claim => self.claim(),
            PlayCommand::NewGame if self.game.is_in_tournament() => {
                Action::Replace(Destination::Tournament(None))
            }
            PlayCommand::NewGame if self.game.is_over() || !self.game.has_begun() => {
                self.start_next_game()
            }
            PlayCommand::NewGame => {
                let words = match (context.is_unsaved, record.game.can_redo()) {
                    (true, _) => play::ASK_NEW_GAME_UNSAVED,
                    (false, true) => play::ASK_NEW_GAME_UNDONE,
                    (false, false) => play::ASK_NEW_GAME,
                };
                self.ask(Question::NewGame, words)
            }
            PlayCommand::ShowRematch => self.show_rematch(),
            PlayCommand::Review if self.game.is_over() || !record.game.turns().is_empty() => {
                let (game, flipped) = (self.game.snapshot(now), self.flipped);
                Action::Push(Destination::Review { game, flipped })
            }
            PlayCommand::Review => Action::refuse(play::NOTHING_TO_REVIEW),
            PlayCommand::NextPair => {
                Action::Push(Destination::WhoPlays(record.game.variant().kind()))
                    .then(PlayerPick::for_seat(Seat::First, &context.settings).open())
            }
            PlayCommand::Player(side) => {
                let opponent = &record.players[side.opponent()].name;
                let is_first_taken = StockName::of(opponent) == Some(StockName::FirstPlayer);
                let nameless =
                    if is_first_taken { people::SECOND_PLAYER } else { people::FIRST_PLAYER };
                let (current, opponent) = (record.players[side].clone(), Some(opponent.clone()));
                let title = people::WHO_PLAYS;
                self.question = Some(Question::Player(side));
                PlayerPick { title, current, opponent, nameless, offers_computer: false }.open()
            }
            PlayCommand::Study => {
                Action::Push(Destination::Study(SavedGame::new(*self.game.snapshot(now).record)))
            }
            PlayCommand::SaveCopy => Action::SaveCopy(self.game.snapshot(now)),
            PlayCommand::CopyFen => Action::CopyFen(*record.game.position()),
            PlayCommand::PastGames => Action::Push(Destination::PastGames),
            PlayCommand::StartMenu if self.game.has_begun() && !self.game.is_over() => {
                Action::Push(Destination::StartOverGame(self.game.snapshot(now).record))
            }
            PlayCommand::StartMenu => Action::Push(Destination::Start),
        }
    }
}

impl PlayScreen {
    fn player_rows(&self, context: &Context) -> Vec<Row<PlayCommand>> {
        let (lang, players) = (context.lang(), &self.game.record().players);
        let people = Side::BOTH.into_iter().filter(|&side| players[side].computer.is_none());
        let row = |side| {
            Row::new(PlayCommand::Player(side), self.game.party(side).title(lang))
                .value(people::player_name(&players[side], lang))
        };
        people.map(row).chain([Row::back(menus::BACK_TO_GAME)]).collect()
    }

    fn undo(&mut self, context: &Context) -> Action {
        let (lang, plies) = (context.lang(), self.game.game().turns().len());
        if !self.game.undo(context.now) {
            return Action::refuse(play::NOTHING_TO_UNDO);
        }
        self.begin_turn();
        let game = self.game.game();
        let undone = game.all_turns()[game.turns().len()..plies].iter().map(|turn| turn.as_move());
        let routes: Vec<_> =
            game.position().along(&Vec::from_iter(undone)).map(|(it, mv)| it.route(mv)).collect();
        // A resignation or a loss on time is taken back with no move.
        if routes.is_empty() {
            return Action::tell(play::RESULT_UNDONE);
        }
        Action::tell(format!("{} {}", play::undone(&routes, lang), self.what_is_due(lang)))
    }

    fn redo(&mut self, context: &Context) -> Action {
        if !self.game.redo() {
            return Action::refuse(play::NOTHING_TO_REDO);
        }
        self.begin_turn();
        let game = self.game.game();
        self.animation = MoveAnimation::after_seeking(game.declared().is_none(), game, context);
        Action::Stay
    }

    pub(super) fn ask(&mut self, question: Question, text: impl Into<Text>) -> Action {
        self.question = Some(question);
        Action::ask(text)
    }

    pub(super) fn on_reply(
        &mut self,
        question: Question,
        reply: Reply,
        context: &Context,
    ) -> Action {
        match (question, reply, self.game.computer()) {
            (Question::Resign, Reply::Yes, _) => {
                let winner = self.game.person().opponent();
                self.game.declare(Outcome::Win(winner, WinReason::Resignation));
            }
            (Question::Draw, Reply::Yes, Some(_)) => self.requests.draw_offered = true,
            (Question::Draw, Reply::Yes, None) => {
                self.game.declare(Outcome::Draw(DrawReason::Agreement))
            }
            (Question::Draw, Reply::No, None) => return Action::tell(play::DRAW_DECLINED),
            (Question::Claim, Reply::Yes, _) => return self.claim(),
            (Question::Claim, Reply::No, _) => return Action::tell(claims::PLAY_ON),
            (Question::NewGame, Reply::Yes, _) => return self.start_next_game(),
            (Question::UndoResult, Reply::Yes, _) => return self.undo(context),
            (Question::MoveResult(side), Reply::Yes, _) => return self.seat_picked(side, context),
            (Question::PlayAnyway(mv), Reply::Yes, _) => self.play(mv, context),
            _ => {}
        }
        Action::Stay
    }

    /// A result is never moved to another person unasked.
    pub(super) fn on_picked(&mut self, side: Side, player: Player, context: &Context) -> Action {
        let old = &self.game.record().players[side];
        if club::is_same_name(&old.name, &player.name) {
            return Action::Stay;
        }
        let question = people::ask_to_move_result(old, &player, context.lang());
        self.picked = player;
        if self.game.is_over() {
            self.ask(Question::MoveResult(side), question)
        } else {
            self.seat_picked(side, context)
        }
    }

    /// The person also takes the seat of the one whom they replace, for the games to come.
    fn seat_picked(&mut self, side: Side, context: &Context) -> Action {
        let (settings, old) = (&context.settings, &self.game.record().players[side].name);
        let seat =
            Seat::BOTH.into_iter().find(|&seat| club::is_same_name(settings.name(seat), old));
        self.game.rename(side, self.picked.name.clone());
        (self.pair, self.is_pair_read) = (None, false);
        seat.map_or(Action::Stay, |seat| Action::remember_all(settings.seating(seat, &self.picked)))
    }
}
