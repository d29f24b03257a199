//! The study board: a tree of lines to walk, add to and annotate, with the engine's advice.

mod menu;
mod outline;
mod tree;

use std::time::Duration;

use self::outline::{move_text, outline};
use self::tree::{NodeId, ROOT, Tree};
use crate::app::animation::MoveAnimation;
use crate::app::board_input::{BoardInput, Controls, Input, Orientation};
use crate::app::command::{Command, Direction, Reply, StudyCommand, Way};
use crate::app::disk::{DiskTask, GameId, SavedGame};
use crate::app::engine::{Answer, EngineTask, Task};
use crate::app::keys::Binding;
use crate::app::menu::{Groups, MenuView, Selection};
use crate::app::page::{Legend, Page};
use crate::app::scene::Scene;
use crate::app::screen::{Action, Context, Destination, Screen, Visibility};
use crate::app::text_input::{self, TextInput};
use crate::app::view::{Content, Footer, Message, OutlineMove, StudyView, Tone, View};
use crate::engine::Line;
use crate::game::Game;
use crate::record::{Mark, Record, preview, printable, write_readable_game};
use crate::rules::Move;
use crate::text::{Lang, Party, Words, outcome, replay, study};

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
    selection: Selection,
    analysis: Analysis,
    animation: MoveAnimation,
    flipped: bool,
    /// The study as it is after a change, until the disk is given it.
    to_save: Option<Box<Record>>,
}

/// What the arrows do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Walking,
    Moving,
}

/// The engine's best lines from the position on the board.
enum Analysis {
    Off,
    Thinking(Vec<Line>),
    Done(Vec<Line>),
}

const MARKS: [Option<Mark>; 7] = [
    None,
    Some(Mark::Good),
    Some(Mark::Mistake),
    Some(Mark::Brilliant),
    Some(Mark::Blunder),
    Some(Mark::Interesting),
    Some(Mark::Dubious),
];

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
            to_save: None,
            game,
            tree,
        }
    }

    fn mode(&self) -> Mode {
        let is_busy = self.input.is_holding() || self.input.is_typing();
        if is_busy || self.is_on_board && self.locked().is_none() {
            Mode::Moving
        } else {
            Mode::Walking
        }
    }

    /// A line may go on past a resignation or a draw by repetition, but not past the board's own end.
    fn locked(&self) -> Option<Words> {
        self.game.position().outcome().map(|_| study::LINE_IS_OVER)
    }

    fn controls(&self, context: &Context) -> Controls {
        let orientation = Orientation { flipped: self.flipped };
        Controls { orientation, cursor: context.settings.cursor, locked: self.locked() }
    }

    fn mover(&self) -> Party {
        Party::of(self.game.variant(), self.game.position().turn())
    }

    fn go_to(&mut self, id: NodeId, context: &Context) {
        let from = std::mem::replace(&mut self.at, id);
        self.game = self.tree.game_at(id);
        self.input.reset(&self.game);
        let is_one_on = self.tree.parent(id) == Some(from);
        self.animation = MoveAnimation::after_seeking(is_one_on, &self.game, context);
        // After a step back, the way on is the way that was come.
        self.selection = Selection::default();
        self.selection.select(Command::Select(from));
        if !matches!(self.analysis, Analysis::Off) {
            self.analysis = Analysis::Thinking(Vec::new());
        }
    }

    /// Goes back or on along the line, by so many moves as `command` travels.
    fn travel(&mut self, command: Command, context: &Context) {
        let next = match self.shown_choices(context.lang()).selected {
            Some(Command::Select(child)) => Some(child),
            _ => self.tree[self.at].children.first().copied(),
        };
        let mut line: Vec<_> = self.tree.ancestors(self.at).collect();
        line.reverse();
        line.extend(next.into_iter().flat_map(|next| self.tree.line_from(next)));
        let place = command.travel(self.tree[self.at].plies, line.len() - 1);
        if let Some(id) = place.map(|place| line[place]).filter(|&id| id != self.at) {
            self.go_to(id, context);
        }
    }

    /// Changes the tree and has it saved, unless the file could then not be read again.
    fn edit<T>(&mut self, lang: Lang, change: impl FnOnce(&mut Tree) -> T) -> Result<T, Message> {
        let mut tree = self.tree.clone();
        let made = change(&mut tree);
        let record = tree.to_record();
        write_readable_game(&record)
            .map_err(|limit| Tone::Refusal.says(study::too_large(limit, lang)))?;
        (self.outline, self.tree, self.to_save) = (outline(&tree), tree, Some(Box::new(record)));
        Ok(made)
    }

    /// Follows a move, which begins a new line unless the study has it.
    fn play(&mut self, mv: Move, context: &Context) -> Result<(), Message> {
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
    fn move_of(&self, row: Command) -> Option<Move> {
        match row {
            Command::Select(id) => self.tree[id].origin.map(|(_, mv)| mv),
            Command::InStudy(StudyCommand::EngineLine(index)) => {
                self.lines().get(index)?.moves().first().copied()
            }
            _ => None,
        }
    }

    fn shown_choices(&self, lang: Lang) -> MenuView {
        let mut choices = self.selection.view(self.choices(lang));
        choices.selected.take_if(|_| self.mode() == Mode::Moving);
        choices
    }

    /// What the arrows and Enter mean while they are not on the board.
    fn walk(&mut self, command: Command, context: &Context) -> Option<Command> {
        let selected = self.shown_choices(context.lang()).selected;
        match command {
            Command::Go(Direction::Right) => {
                selected.filter(|&row| self.move_of(row).is_some()).or(Some(Command::Redo))
            }
            Command::Go(Direction::Left) => Some(Command::Undo),
            Command::Go(_) | Command::Cycle(_) | Command::Choose => {
                self.selection.handle(command, self.choices(context.lang()))
            }
            _ => Some(command),
        }
    }

    /// A command that is not about entering a move. An error is why it is refused.
    fn run(&mut self, command: Command, context: &Context) -> Result<Action, Message> {
        match command {
            Command::InStudy(command) => return self.run_own(command, context),
            Command::Back if self.mode() == Mode::Moving => self.is_on_board = false,
            Command::Back => return Ok(Action::Pop),
            Command::Undo => self.travel(Command::Scroll(Way::Back), context),
            Command::Redo => self.travel(Command::Scroll(Way::On), context),
            Command::Scroll(_) | Command::Page(_) | Command::End(_) => {
                self.travel(command, context)
            }
            Command::Select(id) if self.outline.iter().any(|it| it.id == id) => {
                self.is_on_board = false;
                self.go_to(id, context);
            }
            Command::Hint => {
                let is_off = matches!(self.analysis, Analysis::Off);
                self.analysis = if is_off { Analysis::Thinking(Vec::new()) } else { Analysis::Off };
            }
            Command::Flip => self.flipped ^= true,
            Command::Comment => {
                let node = &self.tree[self.at];
                let whole = printable(&format!("{} {}", node.preface, node.note.comment));
                return Ok(Action::Show(Page::Prose(replay::COMMENT, whole)));
            }
            Command::CopyFen => return Ok(Action::copy_fen(self.game.position())),
            Command::PlayOn => {
                let record = self.tree.source().played_on_from(&self.game);
                let record = record
                    .ok_or_else(|| Tone::Refusal.says(replay::ENDED_HERE.of(context.lang())))?;
                return Ok(Action::Replace(Destination::Play(SavedGame::new(record))));
            }
            // A study that stayed open below could be opened again, and would fork.
            Command::StartMenu => return Ok(Action::Replace(Destination::Start)),
            Command::Menu => return Ok(Action::Run(command)),
            _ => {}
        }
        Ok(Action::Stay)
    }

    fn run_own(&mut self, command: StudyCommand, context: &Context) -> Result<Action, Message> {
        let (at, lang) = (self.at, context.lang());
        let (note, about) = (&self.tree[at].note, Command::InStudy(command));
        let refusal = |words: Words| Tone::Refusal.says(words.of(lang));
        match command {
            StudyCommand::MovePiece => self.is_on_board = true,
            StudyCommand::EngineLine(_) => {
                if let Some(mv) = self.move_of(about) {
                    self.play(mv, context)?;
                    self.selection.select(Command::InStudy(StudyCommand::EngineLine(0)));
                }
            }
            StudyCommand::EditComment if note.comment.len() > text_input::MOST_BYTES => {
                return Err(refusal(study::COMMENT_TOO_LONG));
            }
            StudyCommand::EditComment => {
                return Ok(Action::prompt(about, study::COMMENT_PROMPT, &note.comment));
            }
            StudyCommand::Mark(_) | StudyCommand::Delete if at == ROOT => {
                return Err(refusal(study::NO_MOVE_YET));
            }
            StudyCommand::Mark(way) => {
                let mark = way.neighbour(&MARKS, note.mark);
                self.edit(lang, |tree| tree.note_mut(at).mark = mark)?;
            }
            StudyCommand::Promote => {
                let first =
                    self.tree.side_line_of(at).ok_or_else(|| refusal(study::IS_MAIN_LINE))?;
                self.edit(lang, |tree| tree.promote(first))?;
                let is_main = self.tree.side_line_of(at).is_none();
                return Ok(Action::tell(
                    if is_main { study::NOW_MAIN_LINE } else { study::PROMOTED }.of(lang),
                ));
            }
            StudyCommand::Delete => {
                return Ok(Action::ask(
                    about,
                    study::ask_delete(&move_text(&self.tree, at, true), lang),
                ));
            }
            StudyCommand::Leave => return Ok(Action::Pop),
        }
        Ok(Action::Stay)
    }

    /// The start of what is said about the move on the board.
    fn comment(&self) -> Option<String> {
        let node = &self.tree[self.at];
        let words = [&node.preface, &node.note.comment].map(|text| preview(text)).join(" ");
        Some(words.trim().to_owned()).filter(|words| !words.is_empty())
    }

    fn status(&self, choices: &MenuView, lang: Lang) -> Message {
        let guidance = self.input.guidance(lang).filter(|_| self.mode() == Mode::Moving);
        let has_chosen = choices.selected != choices.rows().next().map(|row| row.command);
        let about = Some(choices.about()).filter(|about| !about.is_empty());
        if let Some(guidance) = guidance {
            guidance
        } else if let Some(about) = about.as_ref().filter(|_| has_chosen) {
            Tone::Plain.says(about)
        } else if let Some(comment) = self.comment() {
            Tone::Comment.says(comment)
        } else if let Some(end) = self.game.outcome() {
            Tone::Banner.says(outcome::verdict(end, self.tree.source(), lang))
        } else {
            let words = match (self.mode(), self.tree[self.at].children.len()) {
                (Mode::Moving, _) => study::MOVE_FOR_BOTH,
                (Mode::Walking, 0) => study::END_OF_LINE,
                (Mode::Walking, 1) => study::WALK,
                (Mode::Walking, _) => study::LINES_PART,
            };
            Tone::Plain.says(words.of(lang))
        }
    }

    fn scene(&self, choices: &MenuView, now: Duration) -> Scene {
        self.animation.scene_or(now, self.flipped, || {
            let mut scene = Scene::after_last_move(&self.game);
            // A line's only way on is not given away.
            let is_only_move = |row: &Command| {
                matches!(row, Command::Select(_)) && self.tree[self.at].children.len() == 1
            };
            match choices
                .selected
                .filter(|row| !is_only_move(row))
                .and_then(|row| self.move_of(row))
            {
                Some(mv) => scene.show_advice(&self.game.position().route(mv)),
                None if self.mode() == Mode::Moving => self.input.show(&mut scene),
                None => {}
            }
            scene
        })
    }
}

impl Screen for StudyScreen {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        self.keys(context)
    }

    fn handle(&mut self, command: Command, context: &Context) -> Action {
        let command = match self.mode() {
            Mode::Walking => self.walk(command, context),
            Mode::Moving => Some(command),
        };
        let Some(command) = command else { return Action::Stay };
        let done = match self.input.handle(command, self.controls(context)) {
            Ok(Input::Ignored) => self.run(command, context),
            Ok(Input::Handled | Input::Holding) => Ok(Action::Stay),
            Ok(Input::Move { mv, hop_by_hop }) => self.play(mv, context).map(|()| {
                if hop_by_hop {
                    self.animation.skip_to_last_hop();
                }
                Action::Stay
            }),
            Ok(Input::Menu) => {
                self.is_on_board = false;
                Ok(Action::Run(Command::Menu))
            }
            Err(refused) => Ok(Action::refuse(&refused, context.lang())),
        };
        done.unwrap_or_else(Action::Say)
    }

    fn view(&self, context: &Context) -> View<'_> {
        let lang = context.lang();
        let choices = self.shown_choices(lang);
        let footer = match self.input.typing(self.controls(context), lang) {
            Some(typing) => Footer::Typing(typing),
            None => Footer::Message(self.status(&choices, lang)),
        };
        let view = StudyView {
            scene: self.scene(&choices, context.now),
            outline: &self.outline,
            current: self.outline.iter().position(|it| it.id == self.at),
            choices_title: if self.locked().is_none() {
                study::to_move(self.mover(), lang)
            } else {
                String::new()
            },
            choices,
            is_unsaved: context.is_unsaved,
        };
        View { content: Content::Study(Box::new(view)), footer, focus: self.input.focus() }
    }

    fn engine_task(&self, _visibility: Visibility, _context: &Context) -> Option<EngineTask<'_>> {
        let is_wanted = matches!(self.analysis, Analysis::Thinking(_));
        (is_wanted && self.game.outcome_on_board().is_none()).then(|| {
            let mut task = EngineTask::new(&self.game, Task::Analyse);
            if self.game.declared().is_some() {
                task.game.to_mut().undo();
            }
            task
        })
    }

    fn on_engine_answer(&mut self, answer: Answer, _context: &Context) -> Action {
        match answer {
            Answer::LinesSoFar(lines) => self.analysis = Analysis::Thinking(lines),
            Answer::Lines(lines) => self.analysis = Analysis::Done(lines),
            _ => {}
        }
        Action::Stay
    }

    fn on_reply(&mut self, _about: Command, reply: Reply, context: &Context) -> Action {
        let (at, Reply::Yes, Some(parent)) = (self.at, reply, self.tree.parent(self.at)) else {
            return Action::Stay;
        };
        let done = self.edit(context.lang(), |tree| tree.delete(at));
        done.map(|()| self.go_to(parent, context)).map_or_else(Action::Say, |()| Action::Stay)
    }

    fn on_text(&mut self, _about: Command, text: &str, context: &Context) -> Action {
        let at = self.at;
        if text == self.tree[at].note.comment {
            return Action::Stay;
        }
        let done = self.edit(context.lang(), |tree| tree.note_mut(at).comment = text.to_owned());
        done.map_or_else(Action::Say, |()| Action::Stay)
    }

    fn before_input(&mut self) {
        self.animation.stop();
    }

    fn sync(&mut self, _visibility: Visibility, _context: &Context) -> Option<DiskTask> {
        self.to_save.take().map(|record| DiskTask::SaveStudy(SavedGame { id: self.id, record }))
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        self.animation.next_change(context.now)
    }

    fn menu(&self, context: &Context) -> Groups {
        self.menu_rows(context)
    }

    fn selection(&mut self) -> Option<&mut Selection> {
        (self.mode() == Mode::Walking).then_some(&mut self.selection)
    }

    fn text_input(&mut self) -> Option<&mut TextInput> {
        self.input.text_input()
    }

    fn legend(&self) -> Option<Legend> {
        Some(Legend { rules: self.game.variant(), mouse: study::MOUSE })
    }

    fn game(&self, _context: &Context) -> Option<SavedGame> {
        Some(SavedGame { id: self.id, record: Box::new(self.tree.to_record()) })
    }
}
