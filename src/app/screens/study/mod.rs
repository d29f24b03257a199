//! The study board: a tree of lines to walk, add to and annotate, with the engine's advice.

mod commands;
mod menu;
mod outline;
mod tree;

use self::outline::outline;
use self::tree::{NodeId, ROOT, Tree};
use crate::app::action::Action;
use crate::app::board::{BoardInput, BoardResponse, Controls, MoveAnimation, Orientation};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::input::{Direction, Input, Way};
use crate::app::screen::{Answer, Commands, Needs, Screen, Visibility};
use crate::app::tasks::{DiskTask, EngineTask, GameId, SavedGame, Task};
use crate::app::view::{Content, MenuView, Message, OutlineMove, Scene, StudyView, Tone, View};
use crate::app::widgets::selection::Selection;
use crate::app::widgets::text_input::TextInput;
use crate::engine::Line;
use crate::game::Game;
use crate::record::{Record, preview, write_readable_game};
use crate::rules::Move;
use crate::text::{Lang, Party, Text, Words, outcome, study};

pub(super) struct StudyScreen {
    id: GameId,
    tree: Tree,
    outline: Vec<OutlineMove>,
    /// The position on the board, and the game that leads to it.
    at: NodeId,
    game: Game,
    /// Whether the players have chosen to have the arrows on the board.
    is_on_board: bool,
    input: BoardInput,
    selection: Selection<StudyCommand>,
    analysis: Analysis,
    animation: MoveAnimation,
    flipped: bool,
    /// Whether the last prompt was for the name, and not for a comment.
    is_renaming: bool,
    /// The study as it is after a change, until the disk is given it.
    to_save: Option<Box<Record>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StudyCommand {
    /// Shows the position after this move of the study.
    GoTo(NodeId),
    /// One move back or on along the line.
    Step(Way),
    /// Takes the arrows to the board.
    MovePiece,
    ToggleEngine,
    /// Plays the first move of the engine's line with this index.
    EngineLine(usize),
    Rename,
    EditComment,
    ReadComment,
    Mark(Way),
    Promote,
    Delete,
    PlayOn,
    Flip,
    SaveCopy,
    CopyFen,
    Leave,
}

/// The engine's best lines from the position on the board.
enum Analysis {
    Off,
    Thinking(Vec<Line>),
    Done(Vec<Line>),
}

impl StudyScreen {
    /// It opens where the record's game stands, and takes in the moves that are undone there.
    pub(super) fn new(SavedGame { id, mut record }: SavedGame) -> Self {
        let flipped = Orientation::against_computer(&record).flipped;
        let plies = record.game.turns().len();
        record.game.seek(usize::MAX);
        let tree = Tree::new(*record);
        let at = tree.line_from(ROOT).take(plies + 1).last().unwrap_or(ROOT);
        let game = tree.game_at(at);
        Self {
            id,
            outline: outline(&tree),
            at,
            // With no move to walk to, the next thing is to make one.
            is_on_board: tree[ROOT].children.is_empty(),
            input: BoardInput::new(&game),
            selection: Selection::default(),
            analysis: Analysis::Off,
            animation: MoveAnimation::default(),
            flipped,
            is_renaming: false,
            to_save: None,
            game,
            tree,
        }
    }

    /// Whether the arrows move pieces, rather than walk the lines.
    fn is_moving(&self) -> bool {
        let is_busy = self.input.is_holding() || self.input.is_typing();
        is_busy || self.is_on_board && self.locked().is_none()
    }

    /// A line may go on past a resignation or a draw by repetition, but not past the board's own end.
    fn locked(&self) -> Option<Words> {
        self.game.position().outcome().map(|_| study::LINE_IS_OVER)
    }

    fn controls(&self, context: &Context) -> Controls {
        Controls::new(self.flipped, self.locked(), context)
    }

    fn mover(&self) -> Party {
        Party::of(self.game.variant(), self.game.position().turn())
    }

    fn go_to(&mut self, id: NodeId, context: &Context) {
        let from = std::mem::replace(&mut self.at, id);
        self.game = self.tree.game_at(id);
        let animation = self.input.follow(&self.game, context);
        let is_one_on = self.tree.parent(id) == Some(from);
        self.animation = if is_one_on { animation } else { MoveAnimation::default() };
        // After a step back, the way on is the move that was just taken back.
        self.selection = Selection::of(StudyCommand::GoTo(from));
        if !matches!(self.analysis, Analysis::Off) {
            self.analysis = Analysis::Thinking(Vec::new());
        }
    }

    /// Goes back or on along the line, as far as `input` travels.
    fn travel(&mut self, input: Input, context: &Context) {
        let next = match self.selected(context) {
            Some(StudyCommand::GoTo(child)) => Some(child),
            _ => self.tree[self.at].children.first().copied(),
        };
        let mut line: Vec<_> = self.tree.ancestors(self.at).collect();
        line.reverse();
        line.extend(next.into_iter().flat_map(|next| self.tree.line_from(next)));
        let place = input.travel(self.tree[self.at].plies, line.len() - 1);
        if let Some(id) = place.map(|place| line[place]).filter(|&id| id != self.at) {
            self.go_to(id, context);
        }
    }

    /// Changes the tree and has it saved, unless the file could then not be read again.
    fn edit<T>(&mut self, lang: Lang, change: impl FnOnce(&mut Tree) -> T) -> Result<T, Text> {
        let mut tree = self.tree.clone();
        let made = change(&mut tree);
        let record = tree.to_record();
        write_readable_game(&record).map_err(|limit| study::too_large(limit, lang))?;
        (self.outline, self.tree, self.to_save) = (outline(&tree), tree, Some(Box::new(record)));
        Ok(made)
    }

    /// Follows a move, which begins a new line unless the study has it.
    fn play(&mut self, mv: Move, context: &Context) -> Result<(), Text> {
        let at = self.at;
        let child = match self.tree.child_by(at, mv) {
            None => self.edit(context.lang(), |tree| tree.add(at, mv))?,
            known => known,
        };
        child.into_iter().for_each(|child| self.go_to(child, context));
        Ok(())
    }

    fn lines(&self) -> &[Line] {
        match &self.analysis {
            Analysis::Off => &[],
            Analysis::Thinking(lines) | Analysis::Done(lines) => lines,
        }
    }

    /// The move that a row of the choices stands for.
    fn move_of(&self, row: StudyCommand) -> Option<Move> {
        match row {
            StudyCommand::GoTo(id) => self.tree[id].origin.map(|(_, mv)| mv),
            StudyCommand::EngineLine(index) => self.lines().get(index)?.moves().first().copied(),
            _ => None,
        }
    }

    /// The selected one of the choices. None is while the arrows are on the board.
    fn selected(&self, context: &Context) -> Option<StudyCommand> {
        self.selection.selected(self.choices(context)).filter(|_| !self.is_moving())
    }

    /// What the arrows and Enter do while they are not on the board. Other input gives `None`.
    fn walk(&mut self, input: Input, context: &Context) -> Option<Action> {
        let row = match input {
            Input::Go(Direction::Right) => {
                let selected = self.selected(context).filter(|&row| self.move_of(row).is_some());
                Some(Command::Own(selected.unwrap_or(StudyCommand::Step(Way::On))))
            }
            Input::Go(Direction::Left) => Some(Command::Own(StudyCommand::Step(Way::Back))),
            Input::Go(_) | Input::Cycle(_) | Input::Choose | Input::Row(..) => {
                self.selection.handle(input, self.choices(context))
            }
            _ => return None,
        };
        Some(self.run_row(row, context))
    }

    /// Closing it leaves the arrows on the lines.
    const fn open_menu(&mut self) -> Action {
        self.is_on_board = false;
        Action::MENU
    }

    /// Input that the board has no use for.
    fn navigate(&mut self, input: Input, context: &Context) -> Action {
        match input {
            Input::Back => return self.open_menu(),
            Input::Scroll(_) | Input::Page(_) | Input::End(_) => self.travel(input, context),
            Input::Select(id) if self.outline.iter().any(|it| it.id == id) => {
                return self.run(StudyCommand::GoTo(id), context);
            }
            _ => {}
        }
        Action::Stay
    }

    /// The start of what is said about the move on the board.
    fn comment(&self) -> Option<String> {
        let node = &self.tree[self.at];
        let words = [&node.preface, &node.note.comment].map(|text| preview(text)).join(" ");
        Some(words.trim().to_owned()).filter(|words| !words.is_empty())
    }

    fn status(&self, choices: &MenuView, lang: Lang) -> Message {
        let guidance = self.input.guidance(lang).filter(|_| self.is_moving());
        let about = choices.about();
        if let Some(guidance) = guidance {
            guidance
        } else if choices.selected != Some(0) && !about.text.is_empty() {
            about
        } else if let Some(comment) = self.comment() {
            Tone::Comment.says(comment)
        } else if let Some(end) = self.game.outcome() {
            Tone::Banner.says(outcome::verdict(end, self.tree.source(), lang))
        } else {
            let words = match (self.is_moving(), self.tree[self.at].children.len()) {
                (true, _) => study::MOVE_FOR_BOTH,
                (false, 0) => study::END_OF_LINE,
                (false, 1) => study::WALK,
                (false, _) => study::LINES_PART,
            };
            Tone::Plain.says(words.of(lang))
        }
    }

    fn scene(&self, context: &Context) -> Scene {
        self.animation.scene_or(context, self.flipped, || {
            let mut scene = Scene::after_last_move(&self.game);
            // A single continuation gets no arrow, so that it can be guessed.
            let is_only_move = |row: &StudyCommand| {
                matches!(row, StudyCommand::GoTo(_)) && self.tree[self.at].children.len() == 1
            };
            let selected = self.selected(context).filter(|row| !is_only_move(row));
            match selected.and_then(|row| self.move_of(row)) {
                Some(mv) => scene.show_advice(&self.game.position().route(mv)),
                None if self.is_moving() => self.input.show(&mut scene),
                None => {}
            }
            scene
        })
    }
}

impl Screen for StudyScreen {
    fn handle(&mut self, input: Input, context: &Context) -> Action {
        if (!self.is_moving() || matches!(input, Input::Row(..)))
            && let Some(action) = self.walk(input, context)
        {
            return action;
        }
        match self.input.handle(input, self.controls(context)) {
            BoardResponse::Ignored => self.navigate(input, context),
            BoardResponse::Handled | BoardResponse::Holding => Action::Stay,
            BoardResponse::Move(mv) => {
                self.play(mv, context).err().map_or(Action::Stay, Action::refuse)
            }
            BoardResponse::Menu => self.open_menu(),
            BoardResponse::Refused(why) => Action::refuse(why),
        }
    }

    fn view(&self, context: &Context) -> View<'_> {
        let lang = context.lang();
        let mut choices = self.selection.view(self.choices(context), lang);
        choices.selected.take_if(|_| self.is_moving());
        let footer = self.input.footer(self.controls(context), self.status(&choices, lang));
        let mover = self.locked().is_none().then(|| study::to_move(self.mover(), lang));
        let view = StudyView {
            title: self.tree.name().unwrap_or(study::TITLE.of(lang)),
            scene: self.scene(context),
            game: &self.game,
            outline: &self.outline,
            current: self.outline.iter().position(|it| it.id == self.at),
            choices_title: mover.unwrap_or_default(),
            choices,
            is_unsaved: context.is_unsaved,
        };
        View { content: Content::Study(Box::new(view)), footer, focus: self.input.focus() }
    }

    fn needs(&self, _visibility: Visibility, context: &Context) -> Needs<'_> {
        let is_wanted = matches!(self.analysis, Analysis::Thinking(_));
        let engine = (is_wanted && self.game.outcome_on_board().is_none()).then(|| {
            let mut task = EngineTask::new(&self.game, Task::Analyse);
            if self.game.declared().is_some() {
                task.game.to_mut().undo();
            }
            task
        });
        Needs { engine, wake_at: self.animation.next_change(context), ..Needs::default() }
    }

    fn on_answer(&mut self, answer: Answer, context: &Context) -> Action {
        self.take_answer(answer, context).err().map_or(Action::Stay, Action::refuse)
    }

    fn sync(&mut self, _visibility: Visibility, _context: &Context) -> Option<DiskTask> {
        self.to_save.take().map(|record| DiskTask::SaveStudy(SavedGame { id: self.id, record }))
    }

    fn text_input(&mut self) -> Option<&mut TextInput> {
        self.input.text_input()
    }
}
