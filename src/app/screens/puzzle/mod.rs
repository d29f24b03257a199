//! Puzzles, one after another: the packs, then the grade that the person's results have reached.

mod solving;
mod status;

use std::collections::VecDeque;

use self::solving::{Phase, PuzzleSource, Solving};
use super::practice::{self, PracticeResponse};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::input::keys::{self, letter};
use crate::app::input::{Binding, Input, Key, Keymap, Way};
use crate::app::screen::{Answer, Commands, Needs, Screen, Visibility};
use crate::app::tasks::{DiskTask, EngineAnswer, EngineTask, Task};
use crate::app::view::{Content, PanelContent, PanelView, Scene, Tone, View};
use crate::app::widgets::menu::{Groups, Row};
use crate::app::widgets::text_input::TextInput;
use crate::club::{self, Attempt, Grade, Learner, ProgressChange, Puzzle};
use crate::rules::{GameKind, Variant};
use crate::text::{learning as words, menus};

const NEXT: Binding = letter(&[Key::Char('n')], words::NEXT_PUZZLE);

/// Among a game's puzzles, one in so many is a mistake of the person's own, if any is left.
const MISTAKE_EVERY: usize = 4;

pub(super) struct PuzzleScreen {
    supply: Supply,
    /// What is offered before anything else: a pack that was chosen, or a teacher's tasks.
    queue: VecDeque<PuzzleSource>,
    /// There is none until the progress has been read, which picks it.
    solving: Option<Solving>,
    offered: usize,
    last_number: u16,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Supply {
    Collection(GameKind),
    OwnMistakes,
    /// With how many have been solved unaided.
    Teacher {
        stars: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PuzzleCommand {
    Hint,
    ShowSolution,
    Study,
    Next,
    Grade(Way),
    /// Begins the pack with this index.
    Pack(usize),
    Leave,
}

impl PuzzleScreen {
    /// Without a game, there are only the person's own mistakes.
    pub(super) fn new(game: Option<GameKind>) -> Self {
        let supply = game.map_or(Supply::OwnMistakes, Supply::Collection);
        Self { supply, queue: VecDeque::new(), solving: None, offered: 0, last_number: 0 }
    }

    pub(super) fn of_teacher(tasks: Vec<club::TeacherPuzzle>) -> Self {
        let all = tasks.len();
        let queue = tasks.into_iter().zip(1..).map(|(it, at)| PuzzleSource::Teacher(it, [at, all]));
        Self { supply: Supply::Teacher { stars: 0 }, queue: queue.collect(), ..Self::new(None) }
    }

    const fn game(&self) -> Option<GameKind> {
        if let Supply::Collection(game) = self.supply { Some(game) } else { None }
    }

    fn pick(&mut self, learner: &Learner) -> Option<PuzzleSource> {
        self.offered += 1;
        if let Some(source) = self.queue.pop_front() {
            return Some(source);
        }
        let mistake = learner.unsolved_mistakes().find(|mistake| {
            self.game().is_none_or(|game| {
                self.offered.is_multiple_of(MISTAKE_EVERY)
                    && game == mistake.position.variant().kind()
                    && learner.next_in_packs(game).is_none()
            })
        });
        if let Some(&mistake) = mistake {
            return Some(PuzzleSource::Own(mistake));
        }
        let puzzle = learner.next_puzzle(self.game()?, self.last_number)?;
        self.last_number = puzzle.number;
        Some(PuzzleSource::Collection { puzzle, grade_before: learner.grade(puzzle.game()) })
    }

    /// The next puzzle is picked once the result of this one has been counted.
    fn next(&mut self, context: &Context) -> Action {
        let lang = context.lang();
        let has_mistakes = context.mistakes_left() > 0;
        if let Supply::Teacher { stars } = &mut self.supply {
            *stars += usize::from(self.solving.as_ref().is_some_and(Solving::has_star));
        }
        let pass_over = |mut solving: Solving| solving.count(Attempt::Undecided, context);
        let farewell = match self.supply {
            Supply::OwnMistakes if !has_mistakes => words::NO_MISTAKES_LEFT.of(lang).to_owned(),
            Supply::Teacher { stars } if self.queue.is_empty() => {
                words::teacher_puzzles_over(stars, self.offered, lang)
            }
            _ => return self.solving.take().map_or(Action::Stay, pass_over),
        };
        practice::leave(context).then(Action::tell(farewell))
    }

    /// The person's grade, or that of the packs while one of them is on the board.
    fn grade(&self, context: &Context) -> Option<(GameKind, Grade)> {
        let (game, puzzle) = (self.game()?, self.solving.as_ref().and_then(Solving::puzzle));
        let is_in_pack = puzzle.is_some_and(Puzzle::is_in_pack);
        Some((game, if is_in_pack { Grade::PACKS } else { context.learner()?.grade(game) }))
    }
}

fn pack_rows(game: GameKind, context: &Context) -> Vec<Row<PuzzleCommand>> {
    let rows = Puzzle::packs(game).enumerate().map(|(index, pack)| {
        Row::new(PuzzleCommand::Pack(index), words::pack_title(index + 1, pack, context.lang()))
            .value(words::stars(pack, context.learner(), context.lang()))
    });
    rows.chain([Row::back(words::BACK_TO_BOARD)]).collect()
}

impl Commands for PuzzleScreen {
    type Command = PuzzleCommand;

    fn keys(&self, _context: &Context) -> Keymap<PuzzleCommand> {
        let Some(solving) = &self.solving else {
            return Keymap::new(vec![
                keys::BACK.shown(0),
                keys::MENU.shown(1),
                keys::QUIT.shown(2),
            ]);
        };
        let go_on = match solving.phase {
            _ if solving.board.is_playing() => words::GO_ON,
            Phase::Seeking | Phase::Judging(_) => words::GO_ON,
            Phase::Wrong(_) | Phase::Weaker => words::TRY_AGAIN,
            Phase::Solved | Phase::Shown => words::NEXT_PUZZLE,
        };
        let is_free = solving.board.awaits_move() && !solving.board.input.is_holding();
        let hint = (keys::HINT.shown_if(is_free, 1), PuzzleCommand::Hint);
        let next = (NEXT.shown_if(is_free, 6), PuzzleCommand::Next);
        solving.board.keys(go_on, &[hint, next], PuzzleCommand::Leave)
    }

    fn menu(&self, context: &Context) -> Groups<PuzzleCommand> {
        let lang = context.lang();
        let is_open = self.solving.as_ref().is_some_and(|solving| !solving.is_over());
        let cost = self.solving.as_ref().filter(|it| it.can_lose_star(context));
        let cost = cost.map_or("", |_| words::NO_STAR.of(lang));
        let steps = vec![
            Row::new(PuzzleCommand::Hint, menus::HINT).value(cost).only_if(is_open),
            Row::new(PuzzleCommand::Study, words::STUDY_PUZZLE).only_if(!is_open),
            Row::new(PuzzleCommand::ShowSolution, words::SHOW_SOLUTION),
            Row::new(PuzzleCommand::Next, words::ANOTHER_PUZZLE),
        ];
        let grade = self.grade(context).map(|(_, grade)| {
            Row::choice(PuzzleCommand::Grade, words::GRADE).value(words::grade_value(grade, lang))
        });
        let packs = self.game().map(|it| Row::submenu(words::PACKS, vec![pack_rows(it, context)]));
        let rules = self.solving.as_ref().map(|it| Row::how_to_play(it.board.game.variant()));
        vec![
            vec![Row::back(words::BACK_TO_BOARD)],
            steps,
            packs.into_iter().chain(grade).chain(rules).collect(),
            vec![Row::new(PuzzleCommand::Leave, words::LEAVE_PUZZLES)],
        ]
    }

    fn run(&mut self, command: PuzzleCommand, context: &Context) -> Action {
        match (command, &mut self.solving) {
            (PuzzleCommand::Leave, _) => practice::leave(context),
            (PuzzleCommand::Next, _) => self.next(context),
            (PuzzleCommand::Grade(way), _) => {
                let Some((game, grade)) = self.grade(context) else { return Action::Stay };
                *self = Self::new(Some(game));
                context.note(ProgressChange::GradeChosen(game, way.neighbour(&Grade::ALL, grade)))
            }
            (PuzzleCommand::Pack(index), _) => {
                let Some((game, grade_before)) = self.grade(context) else { return Action::Stay };
                let pack = Puzzle::packs(game).nth(index).into_iter().flatten();
                let queue = pack.map(|puzzle| PuzzleSource::Collection { puzzle, grade_before });
                *self = Self { queue: queue.collect(), ..Self::new(Some(game)) };
                Action::Stay
            }
            (_, None) => Action::Stay,
            (PuzzleCommand::ShowSolution, Some(solving)) => solving.show_solution(context),
            (PuzzleCommand::Study, Some(solving)) => practice::study(*solving.start()),
            (PuzzleCommand::Hint, Some(solving)) => {
                solving.board.hurry_reply(context);
                solving.hint();
                Action::Stay
            }
        }
    }
}

impl Screen for PuzzleScreen {
    fn handle(&mut self, input: Input, context: &Context) -> Action {
        let Some(solving) = &mut self.solving else {
            return if input == Input::Back { practice::leave(context) } else { Action::Stay };
        };
        match solving.board.handle(input, context) {
            PracticeResponse::Moved(mv) => solving.on_move(mv, context),
            PracticeResponse::GoOn if solving.is_over() => self.next(context),
            PracticeResponse::GoOn => {
                solving.try_again();
                Action::Stay
            }
            PracticeResponse::Done(action) => action,
        }
    }

    fn view(&self, context: &Context) -> View<'_> {
        if let Some(solving) = &self.solving {
            return solving.view(context);
        }
        let variant = Variant::usual(self.game().unwrap_or(GameKind::Warcaby));
        let (scene, heading) = (Scene::empty(variant), String::new());
        let view = PanelView { scene, game: None, heading, panel: PanelContent::Blank };
        let loading = Tone::Plain.says(menus::LOADING.of(context.lang()));
        View::new(Content::Panel(Box::new(view)), loading)
    }

    fn needs(&self, _visibility: Visibility, context: &Context) -> Needs<'_> {
        let solving = self.solving.as_ref();
        let engine = solving.and_then(|solving| {
            let Phase::Judging(criterion) = solving.phase else { return None };
            Some(EngineTask::new(&solving.board.game, Task::Judge(criterion)))
        });
        let wake_at = solving.and_then(|solving| solving.board.next_change(context));
        Needs { engine, progress: true, wake_at, ..Needs::default() }
    }

    fn on_answer(&mut self, answer: Answer, context: &Context) -> Action {
        match (answer, &mut self.solving) {
            (Answer::Engine(EngineAnswer::Judgement(judgement)), Some(solving)) => {
                solving.on_judgement(judgement, context)
            }
            _ => Action::Stay,
        }
    }

    fn sync(&mut self, visibility: Visibility, context: &Context) -> Option<DiskTask> {
        match &mut self.solving {
            Some(solving) => solving.board.sync(visibility, context),
            None => self.solving = self.pick(context.learner()?).map(Solving::new),
        }
        None
    }

    fn text_input(&mut self) -> Option<&mut TextInput> {
        self.solving.as_mut()?.board.input.text_input()
    }
}
