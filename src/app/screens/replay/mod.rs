//! A game that is stepped through, with the computer's review of it.

mod line;

use std::time::Duration;

use self::line::{LineKind, ShownLine};
use crate::app::action::Action;
use crate::app::board::MoveAnimation;
use crate::app::context::{Context, keep_mistakes};
use crate::app::destination::Destination;
use crate::app::input::keys::{self, letter};
use crate::app::input::{Binding, Direction, Input, Key, Keymap, Way};
use crate::app::records::annotated;
use crate::app::screen::{Answer, Commands, Needs, Screen, Visibility};
use crate::app::settings::Preference;
use crate::app::tasks::{EngineAnswer, EngineTask, GameId, SavedGame, Task};
use crate::app::view::{BoardView, Content, Message, Page, ReviewState, Scene, Tone, View};
use crate::app::widgets::menu::{Groups, Row};
use crate::engine::{Mistake, Review};
use crate::game::{Clock, Game};
use crate::record::{Note, Record, printable};
use crate::rules::{BySide, GameResult};
use crate::text::{Commentary, Lang, keys as words, learning, menus, outcome, replay, study};

const FIND_MISTAKES: Binding = keys::REVIEW.meaning(words::FIND_MISTAKES);
const MISTAKE: Binding = keys::SELECT.meaning(words::MISTAKE);
const MISTAKE_BY_TAB: Binding = keys::NEXT.meaning(words::MISTAKE);
const COMMENT: Binding = letter(&[Key::Char('c')], words::COMMENT);
const STUDY: Binding = letter(&[Key::Char('s')], study::STUDY_KEY);
const PLAY_ON: Binding = letter(&[Key::Char('p')], words::PLAY_ON);

pub(super) struct ReplayScreen {
    /// The moves after the one on the board count as undone.
    record: Record,
    /// The same game, at its end.
    whole_game: Game,
    /// Set if it is one of the saved games.
    id: Option<GameId>,
    review: ReviewState,
    /// Set while a line that explains the last move is on the board.
    line: Option<ShownLine>,
    flipped: bool,
    animation: MoveAnimation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ReplayCommand {
    Review,
    Comment,
    PlayOn,
    Study,
    Flip,
    SaveCopy,
    CopyFen,
    Leave,
}

impl ReplayScreen {
    pub(super) fn new(mut record: Record) -> Self {
        record.game.forget_undone();
        let whole_game = record.game.clone();
        record.game.seek(0);
        let (review, animation) = (ReviewState::Unasked, MoveAnimation::default());
        Self { record, whole_game, id: None, review, line: None, flipped: false, animation }
    }

    pub(super) fn of_saved_game(game: SavedGame) -> Self {
        Self { id: Some(game.id), ..Self::new(*game.record) }
    }

    pub(super) fn reviewing(game: SavedGame, flipped: bool) -> Self {
        let mut screen =
            Self { review: ReviewState::Underway(0), flipped, ..Self::of_saved_game(game) };
        screen.record.game.seek(screen.plies());
        screen
    }

    fn ply(&self) -> usize {
        self.record.game.turns().len()
    }

    fn plies(&self) -> usize {
        self.whole_game.turns().len()
    }

    fn seek(&mut self, ply: usize, context: &Context) {
        let is_one_on = ply.checked_sub(1) == Some(self.ply());
        self.record.game.seek(ply);
        self.animation = MoveAnimation::after_seeking(is_one_on, &self.record.game, context);
    }

    /// Only a saved game that is taken up at its end stays the same game, and keeps its clocks.
    fn play_on(&self) -> Action {
        if let Some(id) = self.id
            && self.line.is_none()
            && self.ply() == self.plies()
            && self.whole_game.result() == GameResult::Unfinished
        {
            let record = Box::new(self.record.clone());
            return Action::Replace(Destination::Play(SavedGame { id, record }));
        }
        match self.record.played_on_from(&self.shown().game) {
            Some(record) => Action::Replace(Destination::Play(SavedGame::new(record))),
            None => Action::refuse(replay::ENDED_HERE),
        }
    }

    fn study(&self, context: &Context) -> Action {
        let mut record = self.whole_record(self.commentary(context.lang()));
        // The review begins with its graph in figures, which suits a file but clutters a study.
        record.notes.insert(0, self.record.notes.get(&0).cloned().unwrap_or_default());
        record.game.seek(self.ply());
        Action::Push(Destination::Study(SavedGame::new(record)))
    }

    /// Steps onto the next marked move, or says why it cannot.
    fn seek_mistake(&mut self, way: Way) -> Action {
        let mistakes = match &self.review {
            ReviewState::Unasked => return Action::tell(replay::REVIEW_FIRST),
            ReviewState::Underway(_) => return Action::Stay,
            ReviewState::Done(review) => review.mistakes(),
        };
        let plies: Vec<_> = mistakes.iter().map(|mistake| mistake.ply + 1).collect();
        let nearest = match way {
            Way::On => plies.iter().find(|&&ply| ply > self.ply()).or(plies.first()),
            Way::Back => plies.iter().rfind(|&&ply| ply < self.ply()).or(plies.last()),
        };
        let Some(&ply) = nearest else { return Action::tell(replay::NO_MISTAKES) };
        self.record.game.seek(ply);
        Action::Stay
    }

    fn note(&self) -> Option<&Note> {
        self.record.notes.get(&self.ply()).filter(|note| !note.preview().is_empty())
    }

    fn finished_review(&self) -> Option<&Review> {
        if let ReviewState::Done(review) = &self.review { Some(review) } else { None }
    }

    /// The mistake that led to the position on the board.
    fn mistake(&self) -> Option<(&Mistake, &Review)> {
        let review = self.finished_review()?;
        Some((review.mistakes().iter().find(|mistake| mistake.ply + 1 == self.ply())?, review))
    }

    fn has_mistakes(&self) -> bool {
        self.finished_review().is_some_and(|review| !review.mistakes().is_empty())
    }

    fn commentary(&self, lang: Lang) -> Option<Commentary<'_>> {
        Some(Commentary::new(self.finished_review()?, &self.whole_game, lang))
    }

    fn summary(&self, lang: Lang) -> Action {
        let text = self.commentary(lang).map(|it| it.brief_summaries(&self.record.players));
        text.map_or(Action::Stay, |text| Action::Say(Tone::Plain, text.into()))
    }

    /// The record with all its moves in force, and with what the review says.
    fn whole_record(&self, commentary: Option<Commentary<'_>>) -> Record {
        let mut record = self.record.clone();
        record.game = self.whole_game.clone();
        match commentary {
            Some(commentary) => annotated(record, commentary),
            None => record,
        }
    }

    /// The game or the line that is on the board.
    fn shown(&self) -> &Record {
        self.line.as_ref().map_or(&self.record, |line| &line.record)
    }

    /// Moves along the line or leaves it, and tells whether the input is used up.
    fn handle_in_line(&mut self, input: Input, context: &Context) -> bool {
        let (Some(line), ReviewState::Done(review)) = (&mut self.line, &self.review) else {
            return false;
        };
        let (step, steps) = line.place();
        let target = match input {
            Input::Select(ply) => line.step_at(ply),
            _ => input.travel(step, steps),
        };
        match (input, target) {
            (Input::Choose, _) => self.line = line.next(review, &self.record),
            (Input::Back, _) => self.line = None,
            (Input::Cycle(_) | Input::Go(Direction::Up | Direction::Down), _)
            | (Input::Select(_), None) => {
                self.line = None;
                return false;
            }
            (_, Some(step)) => self.animation = line.seek(step, context),
            (_, None) => return false,
        }
        true
    }

    fn scene(&self, context: &Context) -> Scene {
        self.animation.scene_or(context, self.flipped, || match &self.line {
            Some(line) => line.scene(),
            None => Scene::after_last_move(&self.record.game),
        })
    }

    fn clocks(&self) -> Option<BySide<Duration>> {
        let is_timed = self.whole_game.turns().iter().any(|turn| turn.time_left().is_some());
        let clock = Clock::new(self.record.time_controls().filter(|_| is_timed)?, Duration::ZERO);
        Some(BySide::from_fn(|side| clock.left(&self.record.game, side, Duration::ZERO)))
    }

    fn status(&self, lang: Lang) -> Message {
        let game = &self.record.game;
        if let Some((mistake, review)) = self.mistake() {
            let commentary = Commentary::new(review, &self.whole_game, lang);
            let is_better = self.line.as_ref().is_some_and(|it| it.kind == LineKind::Better);
            let tone = if is_better { Tone::News } else { Tone::Refusal };
            tone.says(match &self.line {
                Some(line) => line.status(commentary, lang),
                None => commentary.note(mistake),
            })
        } else if self.record.notes.get(&self.ply()).is_some_and(|it| !it.variations.is_empty()) {
            let comment = self.note().map(|note| note.preview() + " ").unwrap_or_default();
            Tone::Comment.says(comment + study::HAS_SIDE_LINES.of(lang))
        } else if let Some(note) = self.note() {
            Tone::Comment.says(note.preview())
        } else if let Some(end) = game.outcome().filter(|_| self.ply() == self.plies()) {
            Tone::Banner.says(outcome::verdict(end, &self.record, lang))
        } else {
            Tone::Plain.says(replay::place(self.ply(), self.plies(), lang))
        }
    }
}

impl Commands for ReplayScreen {
    type Command = ReplayCommand;

    fn keys(&self, context: &Context) -> Keymap<ReplayCommand> {
        let enter = match (self.line.as_ref().map(|line| line.kind), self.mistake()) {
            (Some(LineKind::Refutation), _) => words::BETTER_LINE,
            (Some(LineKind::Better), _) => words::BACK_TO_GAME,
            (None, Some(_)) => words::SHOW_WHY,
            (None, None) => words::MENU,
        };
        let in_game = self.line.is_none();
        let mut bindings = vec![keys::STEP.shown(0)];
        if self.has_mistakes() {
            bindings = vec![keys::CHANGE.meaning(words::STEP).shown(0), MISTAKE.shown(1)];
        }
        let escape: &[_] = match in_game {
            true => &[keys::ESCAPE_MENU.shown_if(enter != words::MENU, 1)],
            false => &[keys::BACK.shown(1), keys::MENU],
        };
        let is_unreviewed = matches!(self.review, ReviewState::Unasked);
        Keymap::new(bindings)
            .with(&[keys::OPEN.meaning(enter).shown(0), keys::PAGE, keys::ENDS.shown(6)])
            .bind(FIND_MISTAKES.shown_if(is_unreviewed, 1), ReplayCommand::Review)
            .with(&[MISTAKE_BY_TAB])
            .bind(COMMENT.shown_if(in_game && self.note().is_some(), 1), ReplayCommand::Comment)
            .bind(PLAY_ON.shown(2), ReplayCommand::PlayOn)
            .bind(STUDY.shown(3), ReplayCommand::Study)
            .bind(keys::FLIP, ReplayCommand::Flip)
            .bind_if(in_game && context.can_go_back, keys::BACKSPACE, ReplayCommand::Leave)
            .with(escape)
            .with(&[keys::HELP.shown(0), keys::QUIT.shown(5)])
            .legend(self.record.game.variant(), words::MOUSE_IN_REPLAY)
    }

    fn menu(&self, context: &Context) -> Groups<ReplayCommand> {
        let leave = Row::new(ReplayCommand::Leave, replay::LEAVE).only_if(context.can_go_back);
        let more = vec![
            Row::new(ReplayCommand::Study, study::STUDY),
            Row::new(ReplayCommand::SaveCopy, menus::SAVE_COPY),
            Row::new(ReplayCommand::CopyFen, menus::COPY_FEN),
            Row::back(learning::BACK_TO_BOARD),
        ];
        vec![
            vec![Row::back(learning::BACK_TO_BOARD), leave],
            vec![
                Row::new(ReplayCommand::Review, menus::REVIEW),
                Row::new(ReplayCommand::PlayOn, menus::PLAY_ON),
                Row::how_to_play(self.record.game.variant()),
            ],
            vec![context.preference(Preference::Language), context.preference(Preference::Theme)],
            vec![Row::save_picture(), Row::submenu(menus::MORE_ROWS, vec![more]), Row::quit()],
        ]
    }

    fn run(&mut self, command: ReplayCommand, context: &Context) -> Action {
        let lang = context.lang();
        match command {
            ReplayCommand::Review => {
                if matches!(self.review, ReviewState::Unasked) {
                    self.review = ReviewState::Underway(0);
                }
                self.summary(lang)
            }
            ReplayCommand::Comment => match self.note() {
                Some(note) => Action::Show(Page::Prose(replay::COMMENT, printable(&note.comment))),
                None => Action::tell(replay::NO_COMMENT),
            },
            ReplayCommand::PlayOn => self.play_on(),
            ReplayCommand::Study => self.study(context),
            ReplayCommand::Flip => {
                self.flipped ^= true;
                Action::Stay
            }
            ReplayCommand::SaveCopy => {
                let record = self.whole_record(self.commentary(lang).map(Commentary::for_pdn));
                let id = self.id.unwrap_or_else(GameId::new);
                Action::SaveCopy(SavedGame { id, record: Box::new(record) })
            }
            ReplayCommand::CopyFen => Action::CopyFen(*self.shown().game.position()),
            ReplayCommand::Leave => Action::Pop,
        }
    }
}

impl Screen for ReplayScreen {
    fn handle(&mut self, input: Input, context: &Context) -> Action {
        let lang = context.lang();
        if self.handle_in_line(input, context) {
            return Action::Stay;
        }
        match input {
            Input::Back => return Action::MENU,
            Input::Choose => {
                let Some((&mistake, review)) = self.mistake() else { return Action::MENU };
                self.line = Some(ShownLine::first_of(mistake, review, &self.record));
            }
            Input::Go(direction @ (Direction::Up | Direction::Down)) if self.has_mistakes() => {
                return self.seek_mistake(direction.way());
            }
            Input::Go(Direction::Right) if self.ply() == self.plies() => return self.summary(lang),
            Input::Cycle(way) => return self.seek_mistake(way),
            Input::Select(ply) => self.seek(ply, context),
            _ => {
                if let Some(ply) = input.travel(self.ply(), self.plies()) {
                    self.seek(ply, context);
                }
            }
        }
        Action::Stay
    }

    fn view(&self, context: &Context) -> View<'_> {
        let in_game = self.line.is_none();
        let board = BoardView {
            scene: self.scene(context),
            record: self.shown(),
            listed: self.shown().game.all_turns(),
            result: if in_game { self.whole_game.result() } else { GameResult::Unfinished },
            clocks: self.clocks().filter(|_| in_game),
            score: None,
            // The graph and the marks are those of the game, and do not fit a line.
            review: Some(if in_game { &self.review } else { &ReviewState::Unasked }),
            side_line: self.line.as_ref().map(ShownLine::view),
            ending: None,
            shows_rhyme: false,
            is_unsaved: false,
        };
        View::new(Content::Game(Box::new(board)), self.status(context.lang()))
    }

    fn needs(&self, _visibility: Visibility, context: &Context) -> Needs<'_> {
        let is_reviewing = matches!(self.review, ReviewState::Underway(_));
        Needs {
            engine: is_reviewing.then(|| EngineTask::new(&self.whole_game, Task::Review)),
            // Reading it adds its names to the known people, whose mistakes are kept.
            progress: is_reviewing,
            wake_at: self.animation.next_change(context),
            ..Needs::default()
        }
    }

    fn on_answer(&mut self, answer: Answer, context: &Context) -> Action {
        let Answer::Engine(answer) = answer else { return Action::Stay };
        match answer {
            EngineAnswer::Progress(percent) => self.review = ReviewState::Underway(percent),
            EngineAnswer::Review(review) => {
                let kept = keep_mistakes(&self.record, self.id.is_some(), &review, context);
                self.review = ReviewState::Done(review);
                return kept.then(self.summary(context.lang()));
            }
            _ => {}
        }
        Action::Stay
    }
}
