//! A game in play.

mod clocks;
mod ending;
mod engine;
mod game;
mod menu;
mod next_game;
mod safety_net;
mod status;

use std::time::Duration;

use self::ending::Ending;
use self::engine::Requests;
use self::game::GameInPlay;
use self::next_game::LastingScore;
use self::safety_net::SafetyNet;
use crate::app::animation::MoveAnimation;
use crate::app::board_input::{BoardInput, Controls, Input, Orientation};
use crate::app::command::{Command, Reply};
use crate::app::disk::{DiskTask, Found, SavedGame, Scan};
use crate::app::engine::{Answer, EngineTask};
use crate::app::keys::Binding;
use crate::app::menu::Groups;
use crate::app::page::Legend;
use crate::app::scene::Scene;
use crate::app::screen::{Action, Context, Destination, Screen, Visibility};
use crate::app::settings::{NewGameOptions, Seat};
use crate::app::text_input::TextInput;
use crate::app::view::{BoardView, Content, Footer, View};
use crate::club;
use crate::rules::{DrawReason, Move, Outcome, Position, WinReason};
use crate::text::{Words, keys as words, menus, people, play, storage};

pub(super) struct PlayScreen {
    game: GameInPlay,
    input: BoardInput,
    requests: Requests,
    animation: MoveAnimation,
    flipped: bool,
    /// How the sides were given out. It is shown until the first move.
    greeting: Option<Greeting>,
    /// Set while the game is over.
    ending: Option<Ending>,
    lasting_score: LastingScore,
    wants_no_proposals: bool,
    safety_net: SafetyNet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Greeting {
    Lots,
    Rematch,
    /// The sides were chosen, and only the odds need a word.
    Odds,
}

impl PlayScreen {
    pub(super) fn new(saved: SavedGame) -> Self {
        let game = GameInPlay::new(saved);
        Self {
            input: BoardInput::new(game.game()),
            requests: Requests::default(),
            animation: MoveAnimation::default(),
            flipped: Orientation::against_computer(game.record()).flipped,
            greeting: None,
            ending: None,
            lasting_score: LastingScore::Unread,
            wants_no_proposals: false,
            safety_net: SafetyNet::default(),
            game,
        }
    }

    pub(super) fn start_game(
        start: Position,
        options: NewGameOptions,
        context: &mut Context,
    ) -> Self {
        let first_side = options.draw_first_side(start.turn(), &mut context.rng);
        let lineup = options.lineup(start, first_side, &context.settings);
        let odds = lineup.odds().and_then(|odds| odds.giver()).map(|_| Greeting::Odds);
        let greeting = options.draws_lots().then_some(Greeting::Lots).or(odds);
        Self { greeting, ..Self::new(SavedGame::new(lineup.into_record())) }
    }

    /// Why the person at the keys may not move, if they may not.
    fn locked(&self) -> Option<Words> {
        if self.game.is_over() {
            Some(play::GAME_OVER)
        } else if self.game.is_full() {
            Some(storage::GAME_IS_FULL)
        } else {
            self.game.awaits_computer().then_some(play::THINKING)
        }
    }

    fn controls(&self, context: &Context) -> Controls {
        let before = self.animation.before(context.now);
        let shown = before.unwrap_or(self.game.game().position());
        let follows_turn = context.settings.flip_each_turn && self.game.computer().is_none();
        let flipped =
            self.flipped ^ (follows_turn && shown.turn() != shown.variant().bottom_side());
        let cursor = context.settings.cursor;
        Controls { orientation: Orientation { flipped }, cursor, locked: self.locked() }
    }

    fn play(&mut self, mv: Move, context: &Context) {
        if self.game.play(mv, context.now) {
            self.greeting = None;
            self.begin_turn();
            self.animation = MoveAnimation::of_last_move(self.game.game(), context);
        }
    }

    fn begin_turn(&mut self) {
        self.input.reset(self.game.game());
        self.requests = Requests::default();
        self.safety_net = SafetyNet::default();
    }

    /// A resignation or a loss on time is taken back with no move, so that needs saying.
    fn undo(&mut self, context: &Context) -> Action {
        let was_declared = self.game.game().declared().is_some();
        if !self.game.undo(context.now) {
            return Action::refuse(&play::NOTHING_TO_UNDO, context.lang());
        }
        self.begin_turn();
        if was_declared {
            Action::tell(play::RESULT_UNDONE.of(context.lang()))
        } else {
            Action::Stay
        }
    }

    /// A command that is not about entering a move.
    fn run(&mut self, command: Command, context: &Context) -> Action {
        let (lang, now) = (context.lang(), context.now);
        match command {
            Command::OfferDraw | Command::Resign | Command::Claim | Command::Pause
                if self.game.is_over() =>
            {
                return Action::refuse(&play::GAME_OVER, lang);
            }
            Command::Undo => return self.undo(context),
            Command::Redo if self.game.redo() => {
                self.begin_turn();
                let game = self.game.game();
                self.animation =
                    MoveAnimation::after_seeking(game.declared().is_none(), game, context);
            }
            Command::Redo => return Action::refuse(&play::NOTHING_TO_REDO, lang),
            Command::Hint => match self.locked() {
                Some(why) => return Action::refuse(&why, lang),
                None => self.ask_for_hint(),
            },
            Command::Flip => self.flipped ^= true,
            Command::Pause => self.game.set_paused(!self.game.is_paused()),
            Command::Claim => return self.claim(lang),
            Command::NewGame if self.game.is_over() || !self.game.has_begun() => {
                return self.start_next_game();
            }
            Command::ShowRematch if self.game.is_over() => return self.show_rematch(),
            Command::OfferDraw | Command::Resign | Command::NewGame => {
                return Action::ask(command, self.question(command, context));
            }
            Command::Review if self.game.is_over() || !self.game.game().turns().is_empty() => {
                let game = self.game.snapshot(now);
                return Action::Push(Destination::Review { game, flipped: self.flipped });
            }
            Command::Review => return Action::refuse(&play::NOTHING_TO_REVIEW, lang),
            Command::Rename(side) => {
                let name = &self.game.record().players[side].name;
                let given = if people::stock_name(name).is_none() { name } else { "" };
                return Action::ask_name(command, given);
            }
            Command::CopyFen => return Action::copy_fen(self.game.game().position()),
            Command::Study => {
                let study = SavedGame::new(*self.game.snapshot(now).record);
                return Action::Push(Destination::Study(study));
            }
            Command::PastGames => return Action::Push(Destination::PastGames),
            Command::StartMenu if self.game.has_begun() && !self.game.is_over() => {
                return Action::Push(Destination::StartOverGame(self.game.snapshot(now).record));
            }
            Command::StartMenu => return Action::Push(Destination::Start),
            Command::Menu => return Action::Run(command),
            _ => {}
        }
        Action::Stay
    }

    fn question(&self, about: Command, context: &Context) -> String {
        let (lang, record, person) = (context.lang(), self.game.record(), self.game.person());
        let words = match about {
            Command::Resign => {
                return play::ask_resign(self.game.party(person), &record.players[person], lang);
            }
            Command::OfferDraw if self.game.computer().is_some() => play::ASK_DRAW_TO_COMPUTER,
            Command::OfferDraw => return play::ask_draw(person, record, lang),
            _ if context.is_unsaved => play::ASK_NEW_GAME_UNSAVED,
            _ if record.game.can_redo() => play::ASK_NEW_GAME_UNDONE,
            _ => play::ASK_NEW_GAME,
        };
        words.of(lang).to_owned()
    }

    fn scene(&self, controls: Controls, now: Duration) -> Scene {
        self.animation.scene_or(now, controls.orientation.flipped, || {
            let mut scene = Scene::after_last_move(self.game.game());
            if controls.locked.is_none() {
                self.input.show(&mut scene);
                self.safety_net.show(self.game.game().position(), &mut scene);
            }
            scene
        })
    }
}

impl Screen for PlayScreen {
    fn bindings(&self, _context: &Context) -> Vec<Binding> {
        self.keys()
    }

    fn handle(&mut self, command: Command, context: &Context) -> Action {
        self.safety_net.drop_question();
        let ending = self.ending.as_mut().filter(|_| !self.input.is_typing());
        let Some(command) = ending.map_or(Some(command), |it| it.handle(command, context.now))
        else {
            return Action::Stay;
        };
        match self.input.handle(command, self.controls(context)) {
            Ok(Input::Ignored) => return self.run(command, context),
            Ok(Input::Handled) => {}
            Ok(Input::Holding) => self.game.set_paused(false),
            Ok(Input::Move { mv, hop_by_hop }) => {
                if let Some(question) = self.question_before(mv, context) {
                    return question;
                }
                self.play(mv, context);
                if hop_by_hop {
                    self.animation.skip_to_last_hop();
                }
            }
            Ok(Input::Menu) => return Action::Run(Command::Menu),
            Err(refused) => return Action::refuse(&refused, context.lang()),
        }
        Action::Stay
    }

    fn view(&self, context: &Context) -> View<'_> {
        let (record, controls) = (self.game.record(), self.controls(context));
        let game = &record.game;
        let board = BoardView {
            scene: self.scene(controls, context.now),
            record,
            listed: game.turns(),
            result: game.result(),
            clocks: self.game.clocks().map(|clocks| clocks.left(game, context.now)),
            score: club::running_score(record),
            review: None,
            side_line: None,
            ending: game.outcome().filter(|_| self.animation.time_to_land(context.now).is_zero()),
            shows_rhyme: self.greeting == Some(Greeting::Lots)
                && game.variant().is_lis()
                && !self.game.is_over(),
            is_unsaved: context.is_unsaved,
        };
        let footer = match self.input.typing(controls, context.lang()) {
            Some(typing) => Footer::Typing(typing),
            None => Footer::Message(self.status(context.lang())),
        };
        let focus = self.ending.map(|ending| ending.selected).or(self.input.focus());
        View { content: Content::Game(Box::new(board)), footer, focus }
    }

    /// The game never moves on while it cannot be seen.
    fn engine_task(&self, visibility: Visibility, context: &Context) -> Option<EngineTask<'_>> {
        let task = self.task(context).filter(|_| visibility == Visibility::InSight)?;
        Some(EngineTask::new(self.game.game(), task))
    }

    fn on_engine_answer(&mut self, answer: Answer, context: &Context) -> Action {
        self.take_answer(&answer, context)
    }

    fn scan(&self) -> Option<Scan> {
        self.score_scan()
    }

    fn on_found(&mut self, found: Found, _context: &Context) -> Action {
        self.take_scores(found);
        Action::Stay
    }

    fn on_reply(&mut self, about: Command, reply: Reply, context: &Context) -> Action {
        match (about, reply, self.game.computer()) {
            (Command::Resign, Reply::Yes, _) => {
                let winner = self.game.person().opponent();
                self.game.declare(Outcome::Win(winner, WinReason::Resignation));
            }
            (Command::OfferDraw, Reply::Yes, Some(_)) => self.requests.draw_offered = true,
            (Command::OfferDraw, Reply::Yes, None) => {
                self.game.declare(Outcome::Draw(DrawReason::Agreement));
            }
            (Command::OfferDraw, Reply::No, None) => {
                return Action::tell(play::DRAW_DECLINED.of(context.lang()));
            }
            (Command::NewGame, Reply::Yes, _) => return self.start_next_game(),
            (Command::PlayAnyway, ..) => self.on_safety_net_reply(reply, context),
            _ => {}
        }
        Action::Stay
    }

    /// A new name is remembered too, if the old one was.
    fn on_text(&mut self, about: Command, name: &str, context: &Context) -> Action {
        let (Command::Rename(side), false) = (about, name.is_empty()) else { return Action::Stay };
        let players = &self.game.record().players;
        if club::is_same_name(name, &players[side.opponent()].name) {
            return Action::refuse(&menus::NAME_TAKEN, context.lang());
        }
        let old = &players[side].name;
        let seat = Seat::BOTH.into_iter().find(|&seat| context.settings.is_called(seat, old));
        self.game.rename(side, name.to_owned());
        self.lasting_score = LastingScore::Unread;
        seat.map_or(Action::Stay, |seat| Action::remember_all(context.settings.naming(seat, name)))
    }

    fn before_input(&mut self) {
        self.animation.stop();
    }

    fn sync(&mut self, visibility: Visibility, context: &Context) -> Option<DiskTask> {
        let changed = self.game.sync(visibility, context.now);
        if self.game.is_over() != self.ending.is_some() {
            self.ending = self.game.is_over().then(|| Ending::new(context.now));
            self.input.reset(self.game.game());
            self.lasting_score = LastingScore::Unread;
        }
        changed.map(DiskTask::Save)
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        let hop = self.animation.next_change(context.now);
        let tick = self.game.clocks().and_then(|it| it.next_change(self.game.game(), context.now));
        hop.into_iter().chain(tick).min()
    }

    fn menu(&self, context: &Context) -> Groups {
        self.menu_rows(context)
    }

    fn text_input(&mut self) -> Option<&mut TextInput> {
        self.input.text_input()
    }

    fn legend(&self) -> Option<Legend> {
        Some(Legend { rules: self.game.game().variant(), mouse: words::MOUSE })
    }

    fn game(&self, context: &Context) -> Option<SavedGame> {
        Some(self.game.snapshot(context.now))
    }
}
