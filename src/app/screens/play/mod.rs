//! A game in play.

mod claim;
mod clocks;
mod commands;
mod ending;
mod engine;
mod game;
mod next_game;
mod status;

use self::commands::Question;
use self::ending::Ending;
use self::engine::Requests;
use self::game::GameInPlay;
use crate::app::action::Action;
use crate::app::board::{BoardInput, BoardResponse, Controls, MoveAnimation, Orientation};
use crate::app::by_game;
use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::screen::{Answer, Commands, Needs, Screen, Visibility};
use crate::app::settings::NewGameOptions;
use crate::app::tasks::{DiskTask, EngineTask, Found, SavedGame, Scan};
use crate::app::view::{ArrowKind, BoardView, Content, Scene, View};
use crate::app::widgets::text_input::TextInput;
use crate::club::{self, PairScore};
use crate::engine::PlainLoss;
use crate::game::Player;
use crate::rules::{Move, Position};
use crate::text::{Words, odds, play, storage};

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
    /// The players' saved games, which are read anew each time that the game ends.
    pair: Option<PairScore>,
    is_pair_read: bool,
    wants_no_proposals: bool,
    was_offered_claim: bool,
    /// The moves that the safety net has asked about in this turn.
    questioned: Vec<Move>,
    /// What the open dialog asks.
    question: Option<Question>,
    /// Who was last picked to take a side over.
    picked: Player,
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
            pair: None,
            is_pair_read: false,
            wants_no_proposals: false,
            was_offered_claim: false,
            questioned: Vec::new(),
            question: None,
            picked: Player::default(),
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
        let before = self.animation.before(context);
        let shown = before.unwrap_or(self.game.game().position());
        let follows_turn = context.settings.flip_each_turn && self.game.computer().is_none();
        let flipped =
            self.flipped ^ (follows_turn && shown.turn() != shown.variant().bottom_side());
        Controls::new(flipped, self.locked(), context)
    }

    fn play(&mut self, mv: Move, context: &Context) {
        if self.game.play(mv, context.now) {
            self.greeting = None;
            self.animation = self.input.follow(self.game.game(), context);
            self.begin_turn();
        }
    }

    fn begin_turn(&mut self) {
        self.input.reset(self.game.game());
        self.requests = Requests::default();
        self.questioned.clear();
    }

    fn scene(&self, controls: Controls, context: &Context) -> Scene {
        self.animation.scene_or(context, controls.orientation.flipped, || {
            let mut scene = Scene::after_last_move(self.game.game());
            if controls.locked.is_none() {
                self.input.show(&mut scene);
            }
            // A child may not read the move's name, so the board shows it too.
            if let Some(Question::PlayAnyway(mv)) = self.question {
                scene.point(self.game.game().position().route(mv).squares(), ArrowKind::Route);
            }
            scene
        })
    }

    /// The question to ask before a move that plainly loses something. It comes once in a turn.
    fn safety_net(&mut self, mv: Move, context: &Context) -> Option<Action> {
        let (position, players) = (self.game.game().position(), &self.game.record().players);
        if !context.people.has_safety_net(&players[position.turn()].name)
            || self.questioned.contains(&mv)
        {
            return None;
        }
        let loss = PlainLoss::of(mv, position)?;
        let opponent = &players[position.turn().opponent()];
        let text = odds::ask_to_play_anyway(loss, mv, position, opponent, context.lang());
        self.questioned.push(mv);
        self.input.reset(self.game.game());
        Some(self.ask(Question::PlayAnyway(mv), text))
    }
}

impl Screen for PlayScreen {
    fn handle(&mut self, input: Input, context: &Context) -> Action {
        if let Some(ending) = &mut self.ending
            && !self.input.is_typing()
            && input != Input::TypeMove
        {
            let Some(key) = ending.handle(input, context.now) else { return Action::Stay };
            let command = self.keys(context).command(key);
            return command.map_or(Action::MENU, |command| self.run(command, context));
        }
        match self.input.handle(input, self.controls(context)) {
            BoardResponse::Ignored if input == Input::Back => return Action::MENU,
            BoardResponse::Ignored | BoardResponse::Handled => {}
            BoardResponse::Holding => self.game.set_paused(false),
            BoardResponse::Move(mv) => match self.safety_net(mv, context) {
                Some(question) => return question,
                None => self.play(mv, context),
            },
            BoardResponse::Menu => return Action::MENU,
            BoardResponse::Refused(why) => return Action::refuse(why),
        }
        Action::Stay
    }

    fn view(&self, context: &Context) -> View<'_> {
        let (record, controls) = (self.game.record(), self.controls(context));
        let game = &record.game;
        let board = BoardView {
            scene: self.scene(controls, context),
            record,
            listed: game.turns(),
            result: game.result(),
            clocks: self.game.clocks().map(|clocks| clocks.left(game, context.now)),
            score: club::running_score(record),
            review: None,
            side_line: None,
            ending: game.outcome().filter(|_| self.animation.time_to_land(context).is_zero()),
            shows_rhyme: self.greeting == Some(Greeting::Lots)
                && by_game::of(game.variant().kind()).has_rhyme
                && !self.game.is_over(),
            is_unsaved: context.is_unsaved,
        };
        let footer = self.input.footer(controls, self.status(context.lang()));
        let focus = self.ending.map(Ending::focus).or(self.input.focus());
        View { content: Content::Game(Box::new(board)), footer, focus }
    }

    fn needs(&self, visibility: Visibility, context: &Context) -> Needs<'_> {
        let game = self.game.game();
        // A covered game is paused, so the computer does not move.
        let task = self.task(context).filter(|_| visibility == Visibility::InSight);
        let tick = self.game.clocks().and_then(|it| it.next_change(game, context.now));
        Needs {
            engine: task.map(|task| EngineTask::new(game, task)),
            scan: (self.game.is_over() && !self.is_pair_read).then_some(Scan::Scores),
            game: Some(self.game.id),
            wake_at: self.animation.next_change(context).into_iter().chain(tick).min(),
            ..Needs::default()
        }
    }

    fn on_answer(&mut self, answer: Answer, context: &Context) -> Action {
        match (answer, self.question) {
            (Answer::Engine(answer), _) => self.take_answer(&answer, context),
            (Answer::Found(found), _) => {
                // Where the saved games cannot be read, the rematch goes by the record's own score.
                if let Found::Scores(archive) = found {
                    self.pair = archive.scoreboard.into_pair(&self.game.record().lineup());
                }
                self.is_pair_read = true;
                Action::Stay
            }
            (Answer::Reply(reply), Some(question)) => self.on_reply(question, reply, context),
            (Answer::Picked(player), Some(Question::Player(side))) => {
                self.on_picked(side, player, context)
            }
            _ => Action::Stay,
        }
    }

    fn sync(&mut self, visibility: Visibility, context: &Context) -> Option<DiskTask> {
        self.question.take_if(|_| visibility == Visibility::InSight);
        let changed = self.game.sync(visibility, context.now);
        if self.game.is_over() != self.ending.is_some() {
            self.ending =
                self.game.is_over().then(|| Ending::new(context.now, self.game.is_in_tournament()));
            self.input.reset(self.game.game());
            (self.pair, self.is_pair_read) = (None, false);
        }
        changed.map(DiskTask::Save)
    }

    fn text_input(&mut self) -> Option<&mut TextInput> {
        self.input.text_input()
    }
}
