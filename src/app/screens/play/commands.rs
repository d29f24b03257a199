//! What the keys and the menu of a game in play do, and the questions that they ask first.

use super::PlayScreen;
use super::next_game::LastingScore;
use crate::app::action::Action;
use crate::app::board::MoveAnimation;
use crate::app::context::Context;
use crate::app::destination::{Destination, PlayerPick};
use crate::app::input::Reply;
use crate::app::settings::Seat;
use crate::app::tasks::SavedGame;
use crate::club::{self, StockName};
use crate::game::Player;
use crate::rules::{DrawReason, Move, Outcome, Side, WinReason};
use crate::text::{claims, people, play};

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

impl PlayScreen {
    pub(super) fn run_command(&mut self, command: PlayCommand, context: &Context) -> Action {
        let (lang, now) = (context.lang(), context.now);
        let (record, person) = (self.game.record(), self.game.person());
        match command {
            PlayCommand::Undo if self.game.is_over() => {
                self.ask(Question::UndoResult, play::ASK_UNDO_RESULT.of(lang))
            }
            PlayCommand::Undo => self.undo(context),
            PlayCommand::Redo => self.redo(context),
            PlayCommand::Hint => match self.locked() {
                Some(why) => Action::refuse(&why, lang),
                None => self.ask_for_hint(),
            },
            PlayCommand::Flip => {
                self.flipped ^= true;
                Action::Stay
            }
            PlayCommand::Pause => {
                self.game.set_paused(!self.game.is_paused());
                Action::Stay
            }
            PlayCommand::OfferDraw if self.game.computer().is_some() => {
                self.ask(Question::Draw, play::ASK_DRAW_TO_COMPUTER.of(lang))
            }
            PlayCommand::OfferDraw => {
                self.ask(Question::Draw, play::ask_draw(person, record, lang))
            }
            PlayCommand::Resign => {
                let text = play::ask_resign(self.game.party(person), &record.players[person], lang);
                self.ask(Question::Resign, text)
            }
            PlayCommand::Claim => self.claim(lang),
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
                self.ask(Question::NewGame, words.of(lang))
            }
            PlayCommand::ShowRematch => self.show_rematch(),
            PlayCommand::Review if self.game.is_over() || !record.game.turns().is_empty() => {
                Action::Push(Destination::Review {
                    game: self.game.snapshot(now),
                    flipped: self.flipped,
                })
            }
            PlayCommand::Review => Action::refuse(&play::NOTHING_TO_REVIEW, lang),
            PlayCommand::NextPair => Action::Several(vec![
                Action::Push(Destination::WhoPlays(record.game.variant().kind())),
                Action::Push(Destination::PickPlayer(PlayerPick::for_seat(
                    Seat::First,
                    &context.settings,
                ))),
            ]),
            PlayCommand::Player(side) => {
                let opponent = record.players[side.opponent()].name.clone();
                let is_first_taken = StockName::of(&opponent) == Some(StockName::FirstPlayer);
                let pick = PlayerPick {
                    title: people::WHO_PLAYS,
                    current: record.players[side].clone(),
                    opponent: Some(opponent),
                    nameless: if is_first_taken {
                        people::SECOND_PLAYER
                    } else {
                        people::FIRST_PLAYER
                    },
                    offers_computer: false,
                };
                self.question = Some(Question::Player(side));
                Action::Push(Destination::PickPlayer(pick))
            }
            PlayCommand::Study => {
                Action::Push(Destination::Study(SavedGame::new(*self.game.snapshot(now).record)))
            }
            PlayCommand::SaveCopy => Action::save_copy(self.game.snapshot(now), lang),
            PlayCommand::CopyFen => Action::copy_fen(record.game.position()),
            PlayCommand::PastGames => Action::Push(Destination::PastGames),
            PlayCommand::StartMenu if self.game.has_begun() && !self.game.is_over() => {
                Action::Push(Destination::StartOverGame(self.game.snapshot(now).record))
            }
            PlayCommand::StartMenu => Action::Push(Destination::Start),
        }
    }

    fn undo(&mut self, context: &Context) -> Action {
        let (lang, plies) = (context.lang(), self.game.game().turns().len());
        if !self.game.undo(context.now) {
            return Action::refuse(&play::NOTHING_TO_UNDO, lang);
        }
        self.begin_turn();
        let game = self.game.game();
        let undone = game.all_turns()[game.turns().len()..plies].iter().map(|turn| turn.as_move());
        let routes: Vec<_> =
            game.position().along(&Vec::from_iter(undone)).map(|(it, mv)| it.route(mv)).collect();
        // A resignation or a loss on time is taken back with no move.
        if routes.is_empty() {
            return Action::tell(play::RESULT_UNDONE.of(lang));
        }
        Action::tell(format!("{} {}", play::undone(&routes, lang), self.what_is_due(lang)))
    }

    fn redo(&mut self, context: &Context) -> Action {
        if !self.game.redo() {
            return Action::refuse(&play::NOTHING_TO_REDO, context.lang());
        }
        self.begin_turn();
        let game = self.game.game();
        self.animation = MoveAnimation::after_seeking(game.declared().is_none(), game, context);
        Action::Stay
    }

    pub(super) fn ask(&mut self, question: Question, text: impl Into<String>) -> Action {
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
            (Question::Draw, Reply::No, None) => {
                return Action::tell(play::DRAW_DECLINED.of(context.lang()));
            }
            (Question::Claim, Reply::Yes, _) => return self.claim(context.lang()),
            (Question::Claim, Reply::No, _) => {
                return Action::tell(claims::PLAY_ON.of(context.lang()));
            }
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
        self.lasting_score = LastingScore::Unread;
        seat.map_or(Action::Stay, |seat| Action::remember_all(settings.seating(seat, &self.picked)))
    }
}
