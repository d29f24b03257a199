//! The position editor: a board, and its commands beside it.

mod draft;
mod rows;

use self::draft::{Draft, WARCABY_PIECES};
use crate::app::command::{Command, Direction, EditCommand, Reply};
use crate::app::event::Key;
use crate::app::keys::{self, Binding, letter};
use crate::app::menu::{Groups, MenuView, Row, Selection};
use crate::app::screen::{Action, Context, Destination, Screen};
use crate::app::view::{Content, Message, PanelContent, PanelView, Tone, View};
use crate::app::{house_rules, practice};
use crate::rules::{BaseSet, Piece, Position, Refusal, Square, Variant};
use crate::text::{Lang, Phrase, Words, editor as words, sentence};

const BOARD: Command = Command::Edit(EditCommand::Board);
const REMOVING: Command = Command::Edit(EditCommand::Remove);
const REMOVE: Binding =
    letter(&[(Key::Char('x'), REMOVING), (Key::Delete, REMOVING)], words::REMOVE_KEY);
const TYPE: Binding =
    letter(&[(Key::Char('m'), Command::Edit(EditCommand::Type))], words::TYPE_KEY).opening_line();

pub(super) struct EditorScreen {
    draft: Draft,
    /// What undo goes back through.
    earlier: Vec<Draft>,
    cursor: Square,
    /// The piece of warcaby that a free square gets.
    brush: Piece,
    selection: Selection,
    /// A line that could not be read, kept so that it need not be typed again.
    typed: String,
}

impl EditorScreen {
    pub(super) fn new(position: &Position) -> Self {
        Self {
            draft: Draft::of(position),
            earlier: Vec::new(),
            cursor: Self::MIDDLE,
            brush: WARCABY_PIECES[0],
            selection: Selection::default(),
            typed: String::new(),
        }
    }

    pub(super) fn empty(variant: Variant) -> Self {
        let mut editor = Self::new(&variant.start());
        editor.draft.pieces.clear();
        editor
    }

    /// d4, which both boards have.
    const MIDDLE: Square = Square::from_index(27);

    /// The board comes first, as if it were a row.
    fn all_rows(&self, context: &Context) -> Groups {
        [vec![vec![Row::new(BOARD, "")]], self.rows(context)].concat()
    }

    fn panel(&self, context: &Context) -> MenuView {
        let mut menu = self.selection.view(self.all_rows(context));
        menu.groups.remove(0);
        menu
    }

    fn is_on_board(&self, context: &Context) -> bool {
        self.panel(context).selected == Some(BOARD)
    }

    fn change(&mut self, edit: impl FnOnce(&mut Draft)) -> Action {
        let before = self.draft.clone();
        edit(&mut self.draft);
        if !self.draft.variant.squares().contains(self.cursor) {
            self.cursor = Self::MIDDLE;
        }
        self.earlier.extend(Some(before).filter(|before| *before != self.draft));
        Action::Stay
    }

    /// The cursor keeps to the squares that are played on. Past the right edge lie the rows.
    fn go(&mut self, direction: Direction) {
        let (variant, (right, up)) = (self.draft.variant, direction.offset());
        let files = match (variant.is_lis(), right) {
            (true, _) => right,
            // Up and down, it zigzags within a pair of files.
            (false, 0) if self.cursor.file().is_multiple_of(2) => 1,
            (false, 0) => -1,
            (false, _) => 2 * right,
        };
        let target = self.cursor.offset(files, up).filter(|&it| variant.squares().contains(it));
        match (target, direction) {
            (Some(square), _) => self.cursor = square,
            (None, Direction::Right | Direction::Down) => {
                self.selection.select(EditCommand::Clear.into());
            }
            (None, Direction::Left | Direction::Up) => {}
        }
    }

    fn place(&mut self) -> Action {
        let (square, is_lis) = (self.cursor, self.draft.variant.is_lis());
        let piece = self.draft.next_piece(square, self.brush);
        if !is_lis {
            self.brush = piece.unwrap_or(WARCABY_PIECES[0]);
        }
        self.change(|draft| match piece {
            Some(piece) => _ = draft.pieces.insert(square, piece),
            None => _ = draft.pieces.remove(&square),
        })
    }

    /// A position that only the other game can have turns the editor to that game.
    fn read(&mut self, text: &str, context: &Context) -> Action {
        let (variant, lang) = (self.draft.variant, context.lang());
        let other = self.other_game(context);
        match variant.read_fen(text).or_else(|fault| other.read_fen(text).or(Err(fault))) {
            Ok(position) => {
                self.typed.clear();
                self.change(|draft| *draft = Draft::of(&position))
            }
            Err(fault) => Action::Say(Tone::Refusal.says(words::not_read(&fault.say(lang), lang))),
        }
    }

    fn other_game(&self, context: &Context) -> Variant {
        if self.draft.variant.is_lis() { context.settings.game.warcaby } else { Variant::LIS }
    }

    /// Does something with the position, or says why there is none.
    fn with_position(&self, lang: Lang, action: impl FnOnce(Position) -> Action) -> Action {
        self.draft.position().map_or_else(|_| Action::Say(self.status(lang)), action)
    }

    fn edit(&mut self, command: EditCommand, context: &Context) -> Action {
        let (variant, cursor, lang) = (self.draft.variant, self.cursor, context.lang());
        match command {
            EditCommand::Board => self.place(),
            EditCommand::Remove => self.change(|draft| _ = draft.pieces.remove(&cursor)),
            EditCommand::Turn(_) => self.change(|draft| draft.turn = draft.turn.opponent()),
            EditCommand::Game(_) => {
                let start = self.other_game(context).start();
                self.change(|draft| *draft = Draft::of(&start))
            }
            EditCommand::Set(way) => {
                let set = way.neighbour(BaseSet::ALL, variant.set().unwrap_or_default());
                self.change(|draft| draft.variant = variant.with_set(set))
            }
            EditCommand::Clear => {
                self.selection.select(BOARD);
                self.change(|draft| draft.pieces.clear())
            }
            EditCommand::Reset => self.change(|draft| *draft = Draft::of(&variant.start())),
            EditCommand::Type => Action::prompt(command.into(), words::PROMPT, &self.typed),
            EditCommand::Play => self.with_position(lang, |position| match position.outcome() {
                Some(_) => Action::refuse(&words::ALREADY_OVER, lang),
                None => Action::Replace(Destination::NewGame(position)),
            }),
            EditCommand::Study => self.with_position(lang, practice::study),
            EditCommand::Leave if self.earlier.is_empty() => practice::leave(context),
            EditCommand::Leave => Action::ask(command.into(), words::ASK_LEAVE.of(lang)),
        }
    }

    /// What is wrong with the position, or else what Enter does.
    fn status(&self, lang: Lang) -> Message {
        match self.draft.position() {
            Err(fault) if !self.draft.pieces.is_empty() => {
                Tone::Refusal.says(words::impossible(&fault.say(lang), lang))
            }
            Err(_) => Tone::Plain.says(words::EMPTY.of(lang)),
            Ok(_) if self.draft.variant.is_lis() => Tone::Plain.says(words::HOW_IN_LIS.of(lang)),
            Ok(_) => Tone::Plain.says(words::HOW_IN_WARCABY.of(lang)),
        }
    }
}

fn refuse(clause: &impl Phrase, lang: Lang) -> Action {
    Action::Say(Tone::Refusal.says(sentence(&clause.say(lang))))
}

impl Screen for EditorScreen {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        use keys::{BACK, CURSOR, HELP, MENU, NEXT, PICK, QUIT, UNDO};
        let mut bindings = if self.is_on_board(context) {
            let (place, rows) = (PICK.meaning(words::PLACE_KEY), NEXT.meaning(words::ROWS_KEY));
            vec![CURSOR.shown(1), place.shown(0), REMOVE.shown(2), rows.shown(3), BACK]
        } else {
            [self.panel(context).bindings(), vec![BACK.meaning(words::BOARD_KEY).shown(1)]].concat()
        };
        bindings
            .extend([UNDO.meaning(words::UNDO_KEY).shown_if(!self.earlier.is_empty(), 4), TYPE]);
        bindings.extend([MENU.meaning(words::RULES_KEY), HELP.shown(0), QUIT.shown(5)]);
        bindings
    }

    fn handle(&mut self, command: Command, context: &Context) -> Action {
        let (lang, is_on_board) = (context.lang(), self.is_on_board(context));
        let is_on_choice = self.panel(context).selected_row().is_some_and(Row::is_choice);
        let chosen = match command {
            Command::Press(square) if !self.draft.variant.squares().contains(square) => {
                return refuse(&Refusal::LightSquare(square), lang);
            }
            Command::Press(square) => {
                self.cursor = square;
                self.selection.select(BOARD);
                Some(BOARD)
            }
            Command::Go(direction) if is_on_board => {
                self.go(direction);
                None
            }
            Command::Back if is_on_board => Some(EditCommand::Leave.into()),
            Command::Back | Command::Go(Direction::Left)
                if command == Command::Back || !is_on_choice =>
            {
                self.selection.select(BOARD);
                None
            }
            _ => self.selection.handle(command, self.all_rows(context)),
        };
        match chosen {
            Some(Command::Edit(command)) => self.edit(command, context),
            Some(Command::Toggle(rule)) => {
                match house_rules::toggled(self.draft.variant, rule, lang) {
                    Ok(variant) => self.change(|draft| draft.variant = variant),
                    // Only a warning shows over the menu.
                    Err(reason) => Action::warn(reason),
                }
            }
            Some(Command::Undo) => {
                let Some(earlier) = self.earlier.pop() else {
                    return Action::refuse(&words::NOTHING_TO_UNDO, lang);
                };
                self.draft = earlier;
                self.change(|_| ())
            }
            Some(Command::CopyFen) => self.with_position(lang, |it| Action::copy_fen(&it)),
            Some(Command::Menu) => Action::Run(Command::Menu),
            _ => Action::Stay,
        }
    }

    fn view(&self, context: &Context) -> View<'_> {
        let (menu, lang) = (self.panel(context), context.lang());
        let mut scene = self.draft.scene();
        scene.cursor = Some(self.cursor).filter(|_| menu.selected == Some(BOARD));
        let message = match self.status(lang) {
            status if status.tone == Tone::Refusal || scene.cursor.is_some() => status,
            _ => Tone::Plain.says(menu.about()),
        };
        let heading = words::HEADING.say(lang);
        let view = PanelView { scene, heading, panel: PanelContent::Menu(menu) };
        View::new(Content::Panel(Box::new(view)), message)
    }

    fn on_reply(&mut self, about: Command, reply: Reply, context: &Context) -> Action {
        match (about, reply) {
            (Command::Edit(EditCommand::Leave), Reply::Yes) => practice::leave(context),
            _ => Action::Stay,
        }
    }

    fn question_before_quitting(&self) -> Option<Words> {
        (!self.earlier.is_empty()).then_some(words::ASK_LEAVE)
    }

    fn on_text(&mut self, _about: Command, text: &str, context: &Context) -> Action {
        text.clone_into(&mut self.typed);
        if text.is_empty() { Action::Stay } else { self.read(text, context) }
    }

    fn on_paste(&mut self, text: &str, context: &Context) -> Action {
        self.read(text, context)
    }

    fn menu(&self, context: &Context) -> Groups {
        self.rules_rows(context)
    }

    fn selection(&mut self) -> Option<&mut Selection> {
        Some(&mut self.selection)
    }
}
