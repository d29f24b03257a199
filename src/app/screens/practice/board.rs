//! A board on which one person moves, and the program replies or shows a line.

use std::collections::VecDeque;
use std::time::Duration;

use crate::app::action::Action;
use crate::app::board::{BoardInput, BoardResponse, Controls, MoveAnimation, Orientation};
use crate::app::context::Context;
use crate::app::input::{Binding, Input, Key, Keymap, keys};
use crate::app::screen::Visibility;
use crate::app::view::{Content, Message, PanelContent, PanelView, Scene, View};
use crate::game::Game;
use crate::rules::{Move, Position};
use crate::text::keys::{self as words, Meaning};

/// How long a move stands before the program makes the next.
const PAUSE: Duration = Duration::from_millis(750);

pub(in crate::app) struct PracticeBoard {
    pub(in crate::app) game: Game,
    pub(in crate::app) input: BoardInput,
    stage: Stage,
    animation: MoveAnimation,
    /// The moves that the program has yet to make, and when it makes the first of them.
    script: VecDeque<Move>,
    due: Option<Duration>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The person is to move, once the script is over.
    Open,
    /// The person reads what came of a move. The arrows go between going on and the menu.
    Closed { is_on_menu: bool },
}

/// What came of a key or a click.
pub(in crate::app) enum PracticeResponse {
    /// The person has made this move. The board is closed until the screen opens it.
    Moved(Move),
    /// The person has read enough of a closed board.
    GoOn,
    Done(Action),
}

impl PracticeBoard {
    pub(in crate::app) fn new(start: Position) -> Self {
        let game = Game::new(start);
        Self {
            input: BoardInput::new(&game),
            stage: Stage::Open,
            animation: MoveAnimation::default(),
            script: VecDeque::new(),
            due: None,
            game,
        }
    }

    /// Whether the program has moves left to make.
    pub(in crate::app) fn is_playing(&self) -> bool {
        !self.script.is_empty()
    }

    /// Makes the opponent's reply, after which the person moves again.
    pub(in crate::app) fn reply(&mut self, reply: Option<Move>, context: &Context) {
        self.show(reply, context);
        self.stage = Stage::Open;
    }

    /// Plays a line out, to be looked at.
    pub(in crate::app) fn show(&mut self, line: impl IntoIterator<Item = Move>, context: &Context) {
        self.script = line.into_iter().collect();
        self.stage = Stage::Closed { is_on_menu: false };
        self.start_pause(context);
    }

    /// Plays the reply that wins at once or takes the most, if any, and tells how many it takes.
    pub(in crate::app) fn punish(&mut self, context: &Context) -> usize {
        let position = self.game.position();
        let harm = |&mv: &Move| (position.after(mv).legal_moves().is_empty(), mv.captured().len());
        let worst = position.legal_moves().into_iter().max_by_key(harm);
        let reply = worst.filter(|mv| harm(mv) > (false, 0) && self.game.outcome().is_none());
        self.show(reply, context);
        reply.map_or(0, |mv| mv.captured().len())
    }

    /// Goes back to where so many plies were played, and lets the person move.
    pub(in crate::app) fn take_back(&mut self, plies: usize) {
        self.game.seek(plies);
        self.script.clear();
        self.input.reset(&self.game);
        (self.stage, self.animation) = (Stage::Open, MoveAnimation::default());
    }

    /// Makes the reply that is still awaited, if there is one.
    pub(in crate::app) fn hurry_reply(&mut self, context: &Context) {
        if self.stage == Stage::Open {
            self.play_next(context);
        }
    }

    /// Shows the move as a hint, so that Enter alone makes it.
    pub(in crate::app) fn suggest(&mut self, mv: Move) {
        self.input.suggest(self.game.position().route(mv));
    }

    pub(in crate::app) fn handle(&mut self, input: Input, context: &Context) -> PracticeResponse {
        self.hurry_reply(context);
        let Stage::Closed { is_on_menu } = self.stage else { return self.enter(input, context) };
        match input {
            Input::Choose if is_on_menu => return PracticeResponse::Done(Action::MENU),
            Input::Choose | Input::Press(_) if self.is_playing() => self.play_next(context),
            Input::Choose | Input::Press(_) => return PracticeResponse::GoOn,
            Input::Go(_) => self.stage = Stage::Closed { is_on_menu: !is_on_menu },
            Input::Back => return PracticeResponse::Done(Action::MENU),
            _ => {}
        }
        PracticeResponse::Done(Action::Stay)
    }

    fn enter(&mut self, input: Input, context: &Context) -> PracticeResponse {
        PracticeResponse::Done(match self.input.handle(input, self.controls(context)) {
            BoardResponse::Move(mv) => {
                self.play(mv, context);
                self.stage = Stage::Closed { is_on_menu: false };
                return PracticeResponse::Moved(mv);
            }
            BoardResponse::Ignored if input == Input::Back => Action::MENU,
            BoardResponse::Menu => Action::MENU,
            BoardResponse::Refused(why) => Action::refuse(why),
            _ => Action::Stay,
        })
    }

    fn play(&mut self, mv: Move, context: &Context) {
        if self.game.play(mv).is_ok() {
            self.animation = self.input.follow(&self.game, context);
        }
    }

    fn play_next(&mut self, context: &Context) {
        if let Some(mv) = self.script.pop_front() {
            self.play(mv, context);
            self.start_pause(context);
        }
    }

    fn start_pause(&mut self, context: &Context) {
        self.due = Some(context.now + self.animation.time_to_land(context) + PAUSE);
    }

    /// Makes the next move of the script when it is due. Out of sight, the script waits.
    pub(in crate::app) fn sync(&mut self, visibility: Visibility, context: &Context) {
        match (visibility, self.due) {
            (Visibility::Covered, _) => self.due = None,
            (Visibility::InSight, None) => self.start_pause(context),
            (Visibility::InSight, Some(due)) if context.now >= due => self.play_next(context),
            (Visibility::InSight, Some(_)) => {}
        }
    }

    pub(in crate::app) fn next_change(&self, context: &Context) -> Option<Duration> {
        let hop = self.animation.next_change(context);
        hop.or(self.due.filter(|_| self.is_playing()))
    }

    /// `go_on` is what Enter does on a closed board, `own` are the screen's keys, and `leave` is
    /// its way out.
    pub(in crate::app) fn keys<Own: Copy>(
        &self,
        go_on: Meaning,
        own: &[(Binding, Own)],
        leave: Own,
    ) -> Keymap<Own> {
        use keys::{CURSOR, ESCAPE_MENU, HELP, MENU, OPEN, QUIT};
        let board = match self.stage {
            Stage::Open if self.input.is_typing() => {
                return Keymap::new(keys::WHILE_TYPING.to_vec());
            }
            Stage::Open => self.input.bindings(),
            Stage::Closed { is_on_menu } => {
                let enter = if is_on_menu { OPEN } else { OPEN.meaning(go_on) };
                vec![enter.shown(0), CURSOR.meaning(words::SELECT).shown(4)]
            }
        };
        let menu = if self.input.is_holding() { MENU } else { ESCAPE_MENU.shown(1) };
        own.iter()
            .fold(Keymap::new(board), |keymap, &(binding, command)| keymap.bind(binding, command))
            .bind_if(!self.input.is_holding(), keys::BACKSPACE, leave)
            .with(&[menu, HELP.shown(2), QUIT.shown(5)])
            .legend(self.game.variant(), words::MOUSE)
    }

    /// The person's own pieces are at the bottom.
    fn controls(&self, context: &Context) -> Controls {
        let start = self.game.start();
        Controls::new(Orientation::for_side(start.variant(), start.turn()).flipped, None, context)
    }

    /// Whether the person is to move now.
    pub(in crate::app) fn awaits_move(&self) -> bool {
        self.stage == Stage::Open && !self.is_playing()
    }

    pub(in crate::app) fn scene(&self, context: &Context) -> Scene {
        self.animation.scene_or(context, self.controls(context).orientation.flipped, || {
            let mut scene = Scene::after_last_move(&self.game);
            if self.awaits_move() {
                self.input.show(&mut scene);
            }
            scene
        })
    }

    /// `message` gives way to the words that a move in the making calls for.
    pub(in crate::app) fn view(
        &self,
        scene: Scene,
        (heading, panel): (String, PanelContent),
        message: Message,
        context: &Context,
    ) -> View<'_> {
        let message = self.input.guidance(context.lang()).unwrap_or(message);
        let footer = self.input.footer(self.controls(context), message);
        let focus = match self.stage {
            Stage::Open => self.input.focus(),
            Stage::Closed { is_on_menu: true } => Some(keys::MENU.key()),
            Stage::Closed { is_on_menu: false } => Some(Key::Enter),
        };
        let view = PanelView { scene, game: Some(self.game.clone()), heading, panel };
        View { content: Content::Panel(Box::new(view)), footer, focus }
    }
}
