//! The position editor: a board, and its commands beside it.

mod draft;

use self::draft::Draft;
use super::{house_rules, practice};
use crate::app::action::Action;
use crate::app::by_game;
use crate::app::command::{Command, SharedCommand};
use crate::app::context::Context;
use crate::app::destination::Destination;
use crate::app::input::keys::{self, letter};
use crate::app::input::{Binding, Direction, Input, Key, Keymap, Way};
use crate::app::screen::{Answer, Commands, Needs, Screen, Visibility};
use crate::app::view::{Content, MenuView, Message, PanelContent, PanelView, Tone, View};
use crate::app::widgets::menu::{Groups, Row};
use crate::app::widgets::selection::Selection;
use crate::app::widgets::text_input;
use crate::record::printable;
use crate::rules::{BaseSet, GameKind, HouseRule, Piece, Position, Refusal, Square, Variant};
use crate::text::{
    Lang, Party, Phrase, by_game as game_words, editor as words, learning, menus, panel, sentence,
    variants,
};

const REMOVE: Binding = letter(&[Key::Char('x'), Key::Delete], words::REMOVE_KEY);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EditCommand {
    /// Stands for the board among the rows, so that the selection also tells where the keys go.
    Board,
    Remove,
    Undo,
    Turn(Way),
    Game(Way),
    Set(Way),
    Toggle(HouseRule),
    Clear,
    Reset,
    Type,
    Play,
    Study,
    CopyFen,
    Leave,
}

const ON_BOARD: Selection<EditCommand> = Selection::of(EditCommand::Board);

pub(super) struct EditorScreen {
    draft: Draft,
    /// What undo goes back through.
    earlier: Vec<Draft>,
    cursor: Square,
    /// The piece that was placed last.
    brush: Option<Piece>,
    selection: Selection<EditCommand>,
    /// A line that could not be read, kept so that it need not be typed again.
    typed: String,
}

impl EditorScreen {
    pub(super) fn new(position: &Position) -> Self {
        Self {
            draft: Draft::of(position),
            earlier: Vec::new(),
            cursor: Self::MIDDLE,
            brush: None,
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

    /// The rows beside the board, which comes first as if it were one of them.
    fn rows(&self, context: &Context) -> Groups<EditCommand> {
        let lang = context.lang();
        let turn = Row::choice(EditCommand::Turn, words::TURN)
            .value(Party::of(self.draft.variant, self.draft.turn).title(lang));
        let rules = Row::shared(SharedCommand::Menu, words::RULES).about(words::ABOUT_RULES);
        vec![
            vec![Row::new(EditCommand::Board, "")],
            vec![
                Row::new(EditCommand::Clear, words::CLEAR),
                Row::new(EditCommand::Reset, words::RESET),
                Row::new(EditCommand::Type, words::TYPE).about(words::ABOUT_TYPE),
                Row::new(EditCommand::Undo, words::UNDO),
            ],
            vec![turn, rules],
            vec![
                Row::new(EditCommand::Play, words::PLAY),
                Row::new(EditCommand::Study, words::STUDY),
                Row::save_picture(),
                Row::new(EditCommand::CopyFen, menus::COPY_FEN),
                Row::new(EditCommand::Leave, menus::BACK),
            ],
        ]
    }

    fn panel(&self, context: &Context) -> MenuView {
        let mut menu = self.selection.view(self.rows(context), context.lang());
        menu.groups.remove(0);
        menu
    }

    fn is_on_board(&self, context: &Context) -> bool {
        self.selection.selected(self.rows(context)) == Some(EditCommand::Board)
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
        let files = match (by_game::of(variant.kind()).is_chequered, right) {
            (false, _) => right,
            // Up and down, it zigzags within a pair of files.
            (true, 0) if self.cursor.file().is_multiple_of(2) => 1,
            (true, 0) => -1,
            (true, _) => 2 * right,
        };
        let target = self.cursor.offset(files, up).filter(|&it| variant.squares().contains(it));
        match (target, direction) {
            (Some(square), _) => self.cursor = square,
            (None, Direction::Right | Direction::Down) => {
                self.selection = Selection::of(EditCommand::Clear);
            }
            (None, Direction::Left | Direction::Up) => {}
        }
    }

    fn place(&mut self) -> Action {
        let (square, piece) = (self.cursor, self.draft.next_piece(self.cursor, self.brush));
        self.brush = piece;
        self.change(|draft| match piece {
            Some(piece) => _ = draft.pieces.insert(square, piece),
            None => _ = draft.pieces.remove(&square),
        })
    }

    /// A position that only the other game can have turns the editor to that game.
    fn read(&mut self, text: &str, context: &Context) -> Action {
        let (variant, lang) = (self.draft.variant, context.lang());
        let other = self.other_game(context);
        match variant.read_fen(text).or_else(|error| other.read_fen(text).or(Err(error))) {
            Ok(position) => {
                self.typed.clear();
                self.change(|draft| *draft = Draft::of(&position))
            }
            Err(error) => Action::refuse(words::not_read(&error.say(lang), lang)),
        }
    }

    fn other_game(&self, context: &Context) -> Variant {
        context.settings.game.rules(Way::On.neighbour(&GameKind::BOTH, self.draft.variant.kind()))
    }

    /// Does something with the position, or says why there is none.
    fn with_position(&self, lang: Lang, action: impl FnOnce(Position) -> Action) -> Action {
        let Message { tone, text, .. } = self.status(lang);
        self.draft.position().map_or(Action::Say(tone, text.into()), action)
    }

    /// What is wrong with the position, or else what Enter does.
    fn status(&self, lang: Lang) -> Message {
        match self.draft.position() {
            Err(error) if !self.draft.pieces.is_empty() => {
                Tone::Refusal.says(words::impossible(&error.say(lang), lang))
            }
            Err(_) => Tone::Plain.says(words::EMPTY.of(lang)),
            Ok(_) => {
                Tone::Plain.says(game_words::of(self.draft.variant.kind()).how_to_edit.of(lang))
            }
        }
    }
}

impl Commands for EditorScreen {
    type Command = EditCommand;

    fn keys(&self, context: &Context) -> Keymap<EditCommand> {
        use keys::{BACK, BACKSPACE, CURSOR, HELP, MENU, NEXT, PICK, QUIT, TYPE, UNDO};
        let keymap = if self.is_on_board(context) {
            let place = PICK.meaning(words::PLACE_KEY).shown(0).opening_line();
            Keymap::new(vec![CURSOR.shown(1), place])
                .bind(REMOVE.shown(2), EditCommand::Remove)
                .with(&[NEXT.meaning(words::ROWS_KEY).shown(3), BACK.meaning(words::ROWS_KEY)])
        } else {
            Keymap::new(self.panel(context).bindings())
                .with(&[BACK.meaning(words::BOARD_KEY).shown(1)])
        };
        let undo = UNDO.meaning(words::UNDO_KEY).shown_if(!self.earlier.is_empty(), 4);
        keymap
            .bind(undo, EditCommand::Undo)
            .bind(TYPE.meaning(words::TYPE_KEY), EditCommand::Type)
            .bind(BACKSPACE, EditCommand::Leave)
            .with(&[MENU.meaning(words::RULES_KEY), HELP.shown(0), QUIT.shown(5)])
    }

    /// The popup, which chooses the game and its rules.
    fn menu(&self, context: &Context) -> Groups<EditCommand> {
        let (variant, lang) = (self.draft.variant, context.lang());
        let game =
            Row::choice(EditCommand::Game, words::GAME).value(panel::game_name(variant, lang));
        let set = variant
            .set()
            .map(|set| Row::choice(EditCommand::Set, words::SET).value(variants::set_name(set)));
        vec![
            vec![Row::back(learning::BACK_TO_BOARD)],
            [game].into_iter().chain(set).collect(),
            house_rules::rows(variant, EditCommand::Toggle, lang),
            vec![Row::how_to_play(variant)],
        ]
    }

    fn run(&mut self, command: EditCommand, context: &Context) -> Action {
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
            EditCommand::Toggle(rule) => match house_rules::toggled(variant, rule, lang) {
                Ok(variant) => self.change(|draft| draft.variant = variant),
                // Only a warning shows over the menu.
                Err(reason) => Action::warn(reason),
            },
            EditCommand::Undo => {
                let Some(earlier) = self.earlier.pop() else {
                    return Action::refuse(words::NOTHING_TO_UNDO);
                };
                self.draft = earlier;
                self.change(|_| ())
            }
            EditCommand::CopyFen => self.with_position(lang, Action::CopyFen),
            EditCommand::Clear => {
                self.selection = ON_BOARD;
                self.change(|draft| draft.pieces.clear())
            }
            EditCommand::Reset => self.change(|draft| *draft = Draft::of(&variant.start())),
            EditCommand::Type => Action::prompt(words::PROMPT, &self.typed),
            EditCommand::Play => self.with_position(lang, |position| match position.outcome() {
                Some(_) => Action::refuse(words::ALREADY_OVER),
                None => Action::Push(Destination::WhoPlaysFrom(position)),
            }),
            EditCommand::Study => self.with_position(lang, practice::study),
            EditCommand::Leave if self.earlier.is_empty() => practice::leave(context),
            EditCommand::Leave => practice::leave(context).if_confirmed(words::ASK_LEAVE),
        }
    }
}

impl Screen for EditorScreen {
    fn handle(&mut self, input: Input, context: &Context) -> Action {
        let is_on_board = self.is_on_board(context);
        match input {
            Input::Press(square) if !self.draft.variant.squares().contains(square) => {
                return Action::refuse(sentence(&Refusal::LightSquare(square).say(context.lang())));
            }
            Input::Press(square) => {
                (self.cursor, self.selection) = (square, ON_BOARD);
                return self.place();
            }
            Input::Release(square) if self.draft.variant.squares().contains(square) => {
                (self.cursor, self.selection) = (square, ON_BOARD);
            }
            Input::Go(direction) if is_on_board => self.go(direction),
            Input::Back if is_on_board => self.selection = Selection::of(EditCommand::Play),
            _ => match self.selection.handle(input, self.rows(context)) {
                Some(Command::Shared(SharedCommand::Back)) => self.selection = ON_BOARD,
                row => return self.run_row(row, context),
            },
        }
        Action::Stay
    }

    fn view(&self, context: &Context) -> View<'_> {
        let (menu, lang) = (self.panel(context), context.lang());
        let mut scene = self.draft.scene();
        scene.cursor = Some(self.cursor).filter(|_| self.is_on_board(context));
        let message = match self.status(lang) {
            status if status.tone == Tone::Refusal || scene.cursor.is_some() => status,
            _ => menu.about(),
        };
        let heading = words::HEADING.say(lang);
        let view = PanelView { scene, game: None, heading, panel: PanelContent::Menu(menu) };
        View::new(Content::Panel(Box::new(view)), message)
    }

    fn needs(&self, _visibility: Visibility, _context: &Context) -> Needs<'_> {
        let question_before_quitting = (!self.earlier.is_empty()).then_some(words::ASK_LEAVE);
        Needs { pastes: true, question_before_quitting, ..Needs::default() }
    }

    fn on_answer(&mut self, answer: Answer, context: &Context) -> Action {
        let Answer::Text(text) = answer else { return Action::Stay };
        self.typed = printable(&text).chars().take(text_input::MOST_BYTES).collect();
        if text.is_empty() { Action::Stay } else { self.read(&text, context) }
    }
}
