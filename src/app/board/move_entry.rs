//! Entering a move by cursor, mouse or typing, for every screen on which pieces are moved.

use super::animation::MoveAnimation;
use super::cursor::{Aim, Orientation};
use super::typed;
use crate::app::by_game;
use crate::app::context::Context;
use crate::app::input::{Binding, Direction, Input, Key, keys};
use crate::app::settings::CursorStyle;
use crate::app::view::{Footer, Highlight, Message, Scene, Tone, Typing};
use crate::app::widgets::text_input::TextInput;
use crate::game::{Entry, Game, Progress};
use crate::rules::{HouseRule, Move, Position, Refusal, Route, Square, SquareSet};
use crate::text::{Lang, Phrase, Words, keys as words, paragraph, play, sentence};

#[derive(Clone, Debug)]
pub(in crate::app) struct BoardInput {
    position: Position,
    entry: Entry,
    cursor: Square,
    aim: Aim,
    /// The route along which the cursor goes by itself, if a hint has given one.
    suggested: Option<Route>,
    suggested_piece: Option<Square>,
    /// Whether a piece that is picked up is aimed at its longest capture.
    offers_captures: bool,
    /// The rule that forbids a step where the last arrow pointed.
    blocked_by: Option<Refusal>,
    drag: Option<Drag>,
    /// The line in which a move is being typed.
    typed: Option<TextInput>,
    /// How often in a row ↓ has been pressed with no piece below.
    presses_past_bottom: u8,
    /// The move that was just entered hop by hop, so that the players have seen it already.
    hopped: Option<Move>,
}

/// The mouse button is down on the piece in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Drag {
    /// This press brought the piece there.
    Fresh,
    /// The piece was already in hand on this square, so the press may yet prove a click or a drag.
    Held(Square),
}

/// How the screen presents the board at the moment.
#[derive(Clone, Copy, Debug)]
pub(in crate::app) struct Controls {
    pub(in crate::app) orientation: Orientation,
    pub(super) cursor: CursorStyle,
    /// Why no move may be made now, if none may.
    pub(in crate::app) locked: Option<Words>,
    pub(super) lang: Lang,
}

impl Controls {
    pub(in crate::app) const fn new(
        flipped: bool,
        locked: Option<Words>,
        context: &Context,
    ) -> Self {
        let (cursor, lang) = (context.settings.cursor, context.lang());
        Self { orientation: Orientation { flipped }, cursor, locked, lang }
    }
}

/// What came of a key or a click.
#[derive(Debug, PartialEq, Eq)]
pub(in crate::app) enum BoardResponse {
    /// The input is not one of the board's.
    Ignored,
    Handled,
    /// A piece was picked up, or has made a hop.
    Holding,
    Move(Move),
    /// With the reason.
    Refused(String),
    /// The arrows have left the board for the key bar, and Enter has chosen the menu there.
    Menu,
}

/// Two presses are needed, so that an accidental ↓ stays on the board.
const PRESSES_TO_MENU: u8 = 2;

impl BoardInput {
    /// An empty hand, over a piece that can move and near where the mover last was.
    pub(in crate::app) fn new(game: &Game) -> Self {
        let (position, near) = (*game.position(), last_place(game));
        let mut input = Self {
            position,
            entry: Entry::new(&position),
            cursor: near,
            aim: Aim::default(),
            suggested: None,
            suggested_piece: None,
            offers_captures: true,
            blocked_by: None,
            drag: None,
            typed: None,
            presses_past_bottom: 0,
            hopped: None,
        };
        let distance = |piece: &Square| {
            let (files, ranks) =
                (piece.file().abs_diff(near.file()), piece.rank().abs_diff(near.rank()));
            files * files + ranks * ranks
        };
        input.cursor = input.movable().into_iter().min_by_key(distance).unwrap_or(near);
        input
    }

    /// Begins again at the game's position. A line that is being typed stays open.
    pub(in crate::app) fn reset(&mut self, game: &Game) {
        let (typed, offers_captures) = (self.typed.take(), self.offers_captures);
        *self = Self { typed, offers_captures, ..Self::new(game) };
    }

    /// Likewise after a move, and gives the animation of what the players have not seen of it.
    pub(in crate::app) fn follow(&mut self, game: &Game, context: &Context) -> MoveAnimation {
        let animation = MoveAnimation::of_last_move(game, self.hopped, context);
        self.reset(game);
        animation
    }

    /// Leaves the finding of captures to the player, lest Enter alone solve a puzzle.
    pub(in crate::app) const fn offer_no_captures(&mut self) {
        self.offers_captures = false;
    }

    /// Puts the cursor on a route's piece, so that Enter alone follows the route.
    pub(in crate::app) fn suggest(&mut self, route: Route) {
        self.suggest_piece(route.as_move().from());
        self.suggested = Some(route);
    }

    /// Marks a piece and puts the cursor on it, without giving its move away.
    pub(in crate::app) fn suggest_piece(&mut self, piece: Square) {
        self.entry = Entry::new(&self.position);
        (self.cursor, self.presses_past_bottom) = (piece, 0);
        self.suggested_piece = Some(piece);
    }

    pub(in crate::app) fn is_holding(&self) -> bool {
        self.piece_in_hand().is_some()
    }

    pub(in crate::app) const fn is_typing(&self) -> bool {
        self.typed.is_some()
    }

    pub(in crate::app) const fn text_input(&mut self) -> Option<&mut TextInput> {
        self.typed.as_mut()
    }

    /// The entry of the key bar that the arrows have reached.
    pub(in crate::app) fn focus(&self) -> Option<Key> {
        (self.presses_past_bottom >= PRESSES_TO_MENU).then_some(keys::MENU.key())
    }

    /// The pieces shown as having to capture.
    pub(in crate::app) fn obliged(&self) -> SquareSet {
        if self.position.variant().has_huffing() { SquareSet::EMPTY } else { self.entry.obliged() }
    }

    pub(in crate::app) fn bindings(&self) -> Vec<Binding> {
        use keys::{BACK, CURSOR, LAND, NEXT, OPEN, PICK, STOP, TYPE};
        let (is_holding, may_stop) = (self.is_holding(), self.entry.stop().is_some());
        let enter = match self.focus() {
            Some(_) => OPEN,
            None if may_stop && self.is_on_piece_in_hand() => PICK.meaning(STOP.meaning),
            None if may_stop => PICK.meaning(words::JUMP_ON),
            None if is_holding => LAND,
            None => PICK,
        };
        let mut bindings = vec![CURSOR.shown(1), enter.shown(0), NEXT.shown(6)];
        bindings.extend(is_holding.then_some(BACK.shown(1)));
        let facts = by_game::of(self.position.variant().kind());
        bindings.extend(
            (facts.can_stop_jumping && !self.position.variant().capture_is_mandatory())
                .then(|| STOP.shown_if(may_stop && !self.is_on_piece_in_hand(), 0)),
        );
        bindings.push(TYPE.shown_if(!is_holding, 8));
        bindings
    }

    pub(in crate::app) fn handle(&mut self, input: Input, controls: Controls) -> BoardResponse {
        if let Some(line) = &self.typed {
            let text = line.text().trim().to_owned();
            match input {
                Input::Choose | Input::Back | Input::Press(_) => self.typed = None,
                _ => return BoardResponse::Handled,
            }
            match input {
                Input::Choose if !text.is_empty() => return self.enter_typed(&text, controls),
                Input::Press(_) => {}
                _ => return BoardResponse::Handled,
            }
        }
        let was_on_menu = self.focus().is_some();
        let (presses, drag) = (std::mem::take(&mut self.presses_past_bottom), self.drag.take());
        match input {
            Input::Choose if was_on_menu => return BoardResponse::Menu,
            Input::Go(Direction::Down) => {
                if !self.go(Direction::Down, controls) && !self.is_holding() {
                    self.presses_past_bottom = presses.saturating_add(1);
                }
            }
            Input::Go(Direction::Up) | Input::Back if was_on_menu => {}
            Input::Go(direction) => _ = self.go(direction, controls),
            Input::Cycle(way) => {
                let choices = if self.is_holding() { self.entry.choices() } else { self.movable() };
                self.move_cursor(controls.orientation.cycle(self.cursor, way, choices));
            }
            Input::Back => match self.entry.back() {
                Some(square) => self.move_cursor(square),
                None => return BoardResponse::Ignored,
            },
            Input::Choose => return self.choose(self.cursor, controls),
            Input::StopJumping => {
                if let Some(mv) = self.entry.stop() {
                    return self.choose(mv.to(), controls);
                }
            }
            // It opens even when no move can be made, lest the move's letters run as commands.
            Input::TypeMove => self.typed = Some(TextInput::default()),
            Input::Press(square) => return self.press(square, controls),
            // A piece that was dragged is put down. One that was only clicked again is put back.
            Input::Release(square) => {
                let has_moved = self.piece_in_hand().is_some_and(|held| held != square);
                if drag.is_some() && has_moved || drag == Some(Drag::Held(square)) {
                    return self.choose(square, controls);
                }
            }
            _ => return BoardResponse::Ignored,
        }
        BoardResponse::Handled
    }

    /// Moves the cursor, and tells whether there was anywhere to go.
    fn go(&mut self, direction: Direction, controls: Controls) -> bool {
        let (orientation, rules) = (controls.orientation, self.position.variant());
        let target = match (controls.cursor, self.piece_in_hand()) {
            (CursorStyle::Squares, _) => {
                orientation.neighbour(self.cursor, direction).filter(|&square| {
                    by_game::of(rules.kind()).is_chequered || rules.squares().contains(square)
                })
            }
            (CursorStyle::Pieces, None) => {
                orientation.next_piece(self.cursor, direction, self.visited())
            }
            (CursorStyle::Pieces, Some(piece)) => {
                // Where the fox may stop, its own point lies between the opposite landings.
                let stop = SquareSet::from_iter(self.entry.stop().map(Move::to));
                let landings = self.entry.next_squares() | stop;
                let aim = if rules.has(HouseRule::Diagonals) { Aim::turn } else { Aim::point };
                let landing =
                    aim(&mut self.aim, direction, piece, self.cursor, landings, orientation);
                // An arrow that leads nowhere must not leave Enter playing some other move. On
                // the piece itself, Enter puts it back or ends the fox's jumps.
                let may_stay = self.entry.path().len() == 1 || self.entry.stop().is_some();
                if landing.is_none() && may_stay {
                    self.move_cursor(piece);
                    self.blocked_by = self.rule_against_step(piece, direction, orientation);
                }
                landing
            }
        };
        self.cursor = target.unwrap_or(self.cursor);
        target.is_some()
    }

    fn move_cursor(&mut self, square: Square) {
        (self.cursor, self.aim, self.blocked_by) = (square, Aim::default(), None);
    }

    /// Why `piece` may not step to a free square on that side, if more than the board forbids it.
    fn rule_against_step(
        &self,
        piece: Square,
        direction: Direction,
        orientation: Orientation,
    ) -> Option<Refusal> {
        use Refusal::{LightSquare, NoLine, NotAlongALine, NotDiagonal, OffTheCross};
        let free =
            orientation.beside(piece, direction).filter(|&it| self.position.piece_at(it).is_none());
        free.filter_map(|square| self.position.refusal(&[piece, square])).find(|refusal| {
            !matches!(
                refusal,
                LightSquare(_) | OffTheCross(_) | NotDiagonal | NotAlongALine | NoLine
            )
        })
    }

    fn press(&mut self, square: Square, controls: Controls) -> BoardResponse {
        if self.piece_in_hand() == Some(square) {
            self.drag = Some(Drag::Held(square));
            return BoardResponse::Handled;
        }
        let response = self.choose(square, controls);
        self.drag = (response == BoardResponse::Holding).then_some(Drag::Fresh);
        response
    }

    /// Picks up or puts down on `square`.
    fn choose(&mut self, square: Square, controls: Controls) -> BoardResponse {
        if let Some(why) = controls.locked {
            return BoardResponse::Refused(why.say(controls.lang));
        }
        match self.entry.choose(square) {
            Ok(Progress::Complete(mv)) => {
                self.hopped = Some(mv).filter(|mv| self.piece_in_hand() == Some(mv.to()));
                // The screen may turn the move down, and then the piece is back where it was.
                self.entry = Entry::new(&self.position);
                self.move_cursor(mv.from());
                BoardResponse::Move(mv)
            }
            Ok(Progress::Holding) => {
                self.move_cursor(self.offered_landing().unwrap_or(square));
                BoardResponse::Holding
            }
            Ok(Progress::Dropped) => {
                self.move_cursor(square);
                BoardResponse::Handled
            }
            Err(refusal) => BoardResponse::Refused(sentence(&refusal.say(controls.lang))),
        }
    }

    fn enter_typed(&self, text: &str, Controls { locked, lang, .. }: Controls) -> BoardResponse {
        match (locked, typed::read(text, &self.position)) {
            (Some(why), _) => BoardResponse::Refused(why.say(lang)),
            (None, Err(error)) => BoardResponse::Refused(play::typed_wrong(text, &error.say(lang))),
            (None, Ok(mv)) => BoardResponse::Move(mv),
        }
    }

    /// All that tells one state of the hand and the cursor from another.
    #[cfg(any(test, feature = "tools"))]
    pub(super) fn state(&self) -> (Vec<Square>, Square, Aim) {
        (self.entry.path().to_vec(), self.cursor, self.aim)
    }

    fn is_on_piece_in_hand(&self) -> bool {
        self.piece_in_hand() == Some(self.cursor)
    }

    fn piece_in_hand(&self) -> Option<Square> {
        self.entry.path().last().copied()
    }

    /// The pieces shown as able to move. Under huffing, one that can only capture is not given away.
    fn movable(&self) -> SquareSet {
        let moves = || self.entry.all_routes().iter().map(Route::as_move);
        let steppers: SquareSet = moves().filter(|mv| !mv.is_capture()).map(Move::from).collect();
        if self.position.variant().has_huffing() && !steppers.is_empty() {
            steppers
        } else {
            moves().map(Move::from).collect()
        }
    }

    /// The pieces that the arrows stop on.
    fn visited(&self) -> SquareSet {
        let position = &self.position;
        if position.variant().has_huffing() {
            position.pieces(position.turn())
        } else {
            self.movable()
        }
    }

    fn offered_landing(&self) -> Option<Square> {
        let hop = self.entry.path().len();
        let options = self.entry.open_routes().filter_map(|route| {
            let landing = *route.squares().get(hop)?;
            let is_suggested = self.suggested.as_ref() == Some(route);
            let taken = if self.offers_captures { route.as_move().captured().len() } else { 0 };
            Some(((is_suggested, taken, 8 - landing.file(), 8 - landing.rank()), landing))
        });
        options.max().map(|(_, landing)| landing)
    }

    /// Adds the cursor and the highlights.
    pub(in crate::app) fn show(&self, scene: &mut Scene) {
        if let Some(line) = &self.typed {
            return typed::show(line.text(), &self.position, scene);
        }
        scene.cursor = Some(self.cursor).filter(|_| self.focus().is_none());
        if self.is_holding() {
            return scene.show_entry(&self.entry, Some(self.cursor));
        }
        scene.mark(self.movable(), Highlight::Movable);
        scene.mark(self.obliged(), Highlight::Obliged);
        scene.mark(self.suggested_piece, Highlight::Hint);
        if let Some(route) = &self.suggested {
            scene.show_advice(route);
        }
    }

    /// The line that is being typed, or else `message`. It offers moves unless the board is locked.
    pub(in crate::app) fn footer(&self, controls: Controls, message: Message) -> Footer<'_> {
        let Some(line) = &self.typed else { return Footer::Message(message) };
        let candidates = match controls.locked {
            None => typed::offers(line.text(), &self.position, controls.lang),
            Some(_) => Vec::new(),
        };
        let label = play::MOVE_PROMPT.of(controls.lang);
        Footer::Typing(Typing { label, text: line.halves(), candidates })
    }

    /// Whether a piece on the cross can step along a diagonal.
    fn has_diagonal_line(&self, from: Square) -> bool {
        self.position.variant().diagonal_neighbours(from).intersects(self.entry.next_squares())
    }

    /// What to do next, where the hand or the cursor calls for words.
    pub(in crate::app) fn guidance(&self, lang: Lang) -> Option<Message> {
        let aimed = self.entry.routes_through(self.cursor);
        let captures: Vec<_> = aimed.filter(|route| route.as_move().is_capture()).collect();
        let preview = match captures[..] {
            [] => None,
            [route] => Some(play::would_take(route, self.position.variant(), lang)),
            _ => {
                Some(play::may_end_on(captures.iter().map(|it| it.as_move().to()).collect(), lang))
            }
        };
        Some(match *self.entry.path() {
            [] if self.focus().is_some() => Tone::Plain.says(play::ON_MENU.of(lang)),
            [] if self.presses_past_bottom > 0 => Tone::Plain.says(play::DOWN_FOR_MENU.of(lang)),
            [] => return None,
            [.., at] if self.entry.stop().is_some() => {
                Tone::Banner.says(play::jump_or_stop(at, self.cursor, self.offered_landing(), lang))
            }
            [from] if self.cursor == from => {
                Tone::Plain.says(play::no_move_that_way(from, self.blocked_by, lang))
            }
            [from] if preview.is_none() && self.has_diagonal_line(from) => Tone::Plain.says(
                format!("{} {}", play::choose_landing(from, lang), play::AIM_DIAGONALLY.of(lang)),
            ),
            [from] => Tone::Plain.says(preview.unwrap_or_else(|| play::choose_landing(from, lang))),
            [.., at] => {
                Tone::News.says(paragraph([Some(play::capture_goes_on(at, lang)), preview]))
            }
        })
    }
}

/// The start of the move that was just undone, or else the end of the mover's last one.
fn last_place(game: &Game) -> Square {
    let undone = game.all_turns().get(game.turns().len()).map(|turn| turn.as_move().from());
    let own_last = game.turns().iter().nth_back(1).map(|turn| turn.as_move().to());
    let start = by_game::of(game.variant().kind()).first_cursor[game.position().turn()];
    undone.or(own_last).unwrap_or(start)
}
