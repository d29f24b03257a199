//! Lessons and puzzles on the screen, and the progress that they make.

use super::rig::{Rig, options, record, settings};
use crate::app::settings::GameOption;
use crate::app::{
    Content, Destination, DiskReply, DiskTask, EngineAnswer, Event, Highlight, PanelContent,
    PanelView, SavedGame, Setting, Settings, Task,
};
use crate::club::{Course, LearningProgress, Lesson, Puzzle, Stored, TeacherPuzzle};
use crate::engine::{Criterion, Engine, Judgement, Score, Stop};
use crate::record::{RecordFile, write_move};
use crate::rules::{GameKind, Move, Position, Variant};
use crate::text::{Lang, wrapped};

impl Rig {
    /// With the progress that these lines of its file give.
    fn learning(first: Destination, facts: &str) -> Self {
        let mut rig = Self::open(first);
        assert!(matches!(rig.disk.pop(), Some(DiskTask::ReadProgress)));
        let progress = format!("plansza progress 1\n{facts}end\n").parse().unwrap();
        rig.send(Event::Disk(DiskReply::Progress(progress, None)));
        rig
    }

    pub(super) fn panel(&self) -> PanelView {
        let Content::Panel(view) = self.app.frame().content else { panic!("no panel is shown") };
        *view
    }

    fn task(&self) -> String {
        let PanelContent::Task { task, .. } = self.panel().panel else { panic!("no task") };
        task
    }

    /// The panel's text and its stars.
    fn stars(&self) -> (String, Vec<bool>) {
        let PanelContent::Task { text, marks, .. } = self.panel().panel else { panic!("no task") };
        (text, marks)
    }

    fn shows(&self, position: &Position) -> bool {
        let scene = self.panel().scene;
        position.variant().squares().into_iter().all(|it| scene.piece(it) == position.piece_at(it))
    }

    /// Types a move, and waits for the reply.
    fn make(&mut self, text: &str) -> &mut Self {
        self.keys(&format!("m{text}\n")).wait(5.0).wait(5.0)
    }

    /// Types the moves of the side that starts `line`.
    fn follow(&mut self, mut position: Position, line: &[Move]) -> &mut Self {
        for (ply, &mv) in line.iter().enumerate() {
            if ply % 2 == 0 {
                self.make(&write_move(mv, &position));
            }
            position = position.play(mv).unwrap();
        }
        self
    }

    /// Past the packs, at the first grade.
    fn graded(game: GameKind) -> Self {
        Self::learning(Destination::Puzzles(game), &format!("Ola\tpoints\t{}\t1\n", game.code()))
    }

    fn puzzle(&self, game: GameKind) -> &'static Puzzle {
        let scene = self.panel().scene;
        let mut all = Puzzle::all(game).iter();
        all.find(|it| {
            scene.rules.squares().into_iter().all(|at| scene.piece(at) == it.start.piece_at(at))
        })
        .unwrap()
    }

    fn solve_puzzle(&mut self, game: GameKind) -> &'static Puzzle {
        let puzzle = self.puzzle(game);
        self.follow(puzzle.start, &puzzle.solution);
        assert!(self.says().starts_with("Solved!"), "{}: {}", puzzle.number, self.says());
        puzzle
    }

    /// Lets the engine judge the last move, and watches what follows.
    fn judge(&mut self) -> &mut Self {
        let job = self.job.clone().unwrap();
        let Task::Judge(criterion) = job.task else { panic!("{job:?}") };
        let judgement = Engine::new().judge(&job.game, criterion, &Stop::new()).unwrap();
        self.answer(EngineAnswer::Judgement(judgement));
        (0..9).fold(self, |rig, _| rig.wait(5.0))
    }

    /// What the disk has been told to keep, as the lines of the file.
    fn kept(&self) -> String {
        let mut progress = LearningProgress::default();
        for task in &self.disk {
            if let DiskTask::UpdateProgress(update) = task {
                progress.update(update);
            }
        }
        progress.to_text()
    }
}

#[test]
fn every_lesson_is_played_through_and_every_wrong_move_is_explained_and_taken_back() {
    let courses = GameKind::BOTH.into_iter().flat_map(|game| {
        let rules = (game, Course::Rules, Destination::Lessons(game));
        [rules, (game, Course::Winning, Destination::HowToWin(game))]
    });
    for ((game, course, first), count) in courses.zip([12, 6, 11, 4]) {
        let mut rig = Rig::learning(first, "");
        assert_eq!(Lesson::course(game, course).len(), count);
        for lesson in Lesson::course(game, course) {
            let mut position = lesson.start;
            assert_eq!(
                (position.outcome(), rig.panel().heading.as_str()),
                (None, lesson.title.of(Lang::En))
            );
            for (step, left) in lesson.steps.iter().zip((0..lesson.steps.len()).rev()) {
                assert_eq!(rig.task(), step.task.of(Lang::En));
                assert_eq!(step.reply.is_some(), left > 0, "{}", lesson.id);
                assert!(left == 0 || step.right.len() <= 1, "{}", lesson.id);
                let is_marked = |mv: Move| step.mark.is_none_or(|mark| mark == mv.to());
                let mut right = step.right.iter().copied().chain(position.legal_moves());
                let right = right.find(|&mv| step.accepts(mv) && is_marked(mv)).unwrap();
                for mv in position.legal_moves().into_iter().filter(|&it| !step.accepts(it)) {
                    let why = step.wrong.as_ref().unwrap_or_else(|| panic!("{}", lesson.id));
                    rig.make(&write_move(mv, &position));
                    assert!(rig.says().ends_with(why.of(Lang::En)) && !rig.shows(&position));
                    assert!(rig.keys("\n").shows(&position));
                }
                rig.make(&write_move(right, &position));
                let played = [right].into_iter().chain(step.reply);
                position = played.fold(position, |position, mv| position.play(mv).unwrap());
                assert!(rig.shows(&position));
            }
            assert_eq!(rig.says(), lesson.praise.of(Lang::En));
            let claims_win = ["win!", "wins!", "Shut in"].iter().any(|it| rig.says().contains(it));
            assert_eq!(claims_win, position.outcome().is_some(), "{}", lesson.id);
            assert!(rig.kept().contains(&lesson.id));
            rig.keys("\n");
        }
        assert!(rig.says().starts_with("Now "));
    }
}

#[test]
fn a_first_lesson_leads_to_its_mark_and_cannot_be_failed() {
    for game in GameKind::BOTH {
        let lesson = &Lesson::course(game, Course::Rules)[0];
        let mut rig = Rig::learning(Destination::Lessons(game), "");
        assert_eq!(rig.keys("\n").panel().scene.cursor, lesson.steps[0].mark);
        assert_eq!(rig.keys("\n\n\n").wait(5.0).says(), lesson.praise.of(Lang::En));
        for first in lesson.start.legal_moves() {
            let next = lesson.start.after(first).play(lesson.steps[0].reply.unwrap()).unwrap();
            for second in next.legal_moves() {
                let mut rig = Rig::learning(Destination::Lessons(game), "");
                rig.make(&write_move(first, &lesson.start)).make(&write_move(second, &next));
                assert_eq!(rig.says(), lesson.praise.of(Lang::En));
            }
        }
    }
}

#[test]
fn a_lesson_tells_of_the_house_rules_that_go_against_it() {
    let says = |rules: &str| {
        let mut options = options();
        options.set(GameOption::Rules(rules.parse::<Variant>().unwrap()));
        let lessons = Destination::Lessons(GameKind::Warcaby);
        let mut rig = Rig::new(lessons, options, settings(Lang::En));
        rig.keys("⎋").pick(" 3. Jump back").says()
    };
    assert_eq!(says("box forward-only"), "Your own rules differ. A man does not capture backward.");
    assert!(says("english").contains("capture only forward"));
    assert_eq!(says("classic short-kings"), "");
}

#[test]
fn a_lesson_has_short_sentences() {
    for lesson in GameKind::BOTH.into_iter().flat_map(Lesson::all) {
        let steps =
            lesson.steps.iter().flat_map(|it| [Some(&it.task), it.wrong.as_ref()]).flatten();
        for text in steps.chain([&lesson.text, &lesson.praise]) {
            for sentence in Lang::ALL.iter().flat_map(|&it| text.of(it).split(['.', '!', '?', ':']))
            {
                assert!(sentence.split_whitespace().count() <= 16, "{sentence}");
            }
        }
    }
}

#[test]
fn every_task_fits_beside_the_board_in_the_smallest_window() {
    for step in GameKind::BOTH.into_iter().flat_map(Lesson::all).flat_map(|it| &it.steps) {
        for task in Lang::ALL.map(|lang| step.task.of(lang)) {
            assert!(wrapped(task, 12).len() <= 9, "{task}");
        }
    }
}

#[test]
fn a_wrong_move_in_a_lesson_shows_the_capture_that_it_allows() {
    let done = "Ola\tlessons\twarcaby\tstep capture backward many\n";
    let mut rig = Rig::learning(Destination::Lessons(GameKind::Warcaby), done);
    assert_eq!(rig.panel().heading, "Look first");
    assert!(rig.make("e3d4").says().starts_with("Black takes 1 piece."));
    assert_eq!(rig.panel().scene.highlight("d4".parse().unwrap()), Some(Highlight::JustTaken));
}

#[test]
fn every_puzzle_can_be_solved_on_the_screen_and_none_comes_twice() {
    for game in GameKind::BOTH {
        let mut rig = Rig::learning(Destination::Puzzles(game), "");
        let mut solved: Vec<_> = Puzzle::all(game)
            .iter()
            .map(|_| {
                let puzzle = rig.solve_puzzle(game);
                rig.keys("\n");
                (puzzle.grade.number(), puzzle.number)
            })
            .collect();
        let in_packs = Puzzle::packs(game).flatten().count();
        assert!(solved[..in_packs].iter().all(|&(grade, _)| grade == 0));
        let first_grades: Vec<_> = solved[in_packs..][..14].iter().map(|it| it.0).collect();
        assert_eq!(first_grades, [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5]);
        solved.sort_unstable();
        solved.dedup();
        assert_eq!(solved.len(), Puzzle::all(game).len());
    }
}

#[test]
fn a_pack_gives_a_star_for_each_unaided_answer_and_can_be_tried_again() {
    let game = GameKind::Warcaby;
    let mut rig = Rig::learning(Destination::Puzzles(game), "");
    assert!(rig.stars().0.ends_with("Do it without a hint to earn a star."));
    assert!(rig.keys("i").stars().0.ends_with("No new star this time."));
    for _ in 0..4 {
        rig.solve_puzzle(game);
        rig.keys("\n");
    }
    rig.solve_puzzle(game);
    assert!(rig.says().ends_with("The pack is done. Stars: 4 of 5."), "{}", rig.says());

    let second = rig.keys("\n").puzzle(game);
    let wrong = another_move(&second.start, second.solution[0]).unwrap();
    assert!(rig.make(&write_move(wrong, &second.start)).says().ends_with("the last row yet."));
    assert!(rig.job.is_none() && rig.kept().contains("points\twarcaby\t0"));

    rig.keys("⎋").pick("One-move packs").pick("1. Capture").solve_puzzle(game);
    assert_eq!(rig.stars().1, [true; 5]);
    assert_eq!(rig.keys("⎋").pick("Grade").keys("⎋").puzzle(game).grade.number(), 1);
}

#[test]
fn a_teacher_s_tasks_come_in_order_and_leave_no_progress() {
    let file = RecordFile::new(include_str!("../../../tests/data/coaching/six-tasks.pdn")).unwrap();
    let tasks =
        Vec::from_iter(file.games().filter_map(|it| TeacherPuzzle::of(&it.replay().unwrap())));
    let mut rig = Rig::learning(Destination::TeacherPuzzles(tasks.clone()), "");
    assert!(rig.make("c5b6").judge().says().ends_with("There is a better move."));
    rig.keys("\n");
    for task in &tasks {
        assert_eq!(rig.panel().heading, task.title);
        assert_eq!(rig.follow(task.start, &task.solution).says(), "Solved!");
        rig.keys("\n");
    }
    assert_eq!(rig.says(), "That was the last puzzle. Stars: 5 of 6.");
    assert!(!rig.kept().contains("Ola"));
}

#[test]
fn failures_lower_the_grade_and_hints_leave_it() {
    let game = GameKind::Warcaby;
    let mut rig = Rig::learning(Destination::Puzzles(game), "Ola\tpoints\twarcaby\t6\n");
    assert_eq!(rig.keys("i").solve_puzzle(game).grade.number(), 3);
    rig.keys("\no").pick("Show the solution");
    assert!(rig.says().starts_with("The solution: "));
    assert_eq!(rig.keys("n").solve_puzzle(game).grade.number(), 2);
    assert!(rig.says().ends_with("On to grade 3!"));
}

#[test]
fn hints_give_the_idea_then_the_piece_then_the_move() {
    let mut rig = Rig::graded(GameKind::Warcaby);
    let puzzle = rig.puzzle(GameKind::Warcaby);
    let first = puzzle.solution[0];
    assert!(rig.keys("\ni").says().contains(&format!(" {}", puzzle.focus)));
    assert_eq!(rig.panel().scene.highlight(puzzle.focus), Some(Highlight::Hint));
    assert!(rig.keys("i").says().starts_with(&format!("Hint: look at {}.", first.from())));
    assert_eq!(rig.keys("i").says(), format!("Hint: {}.", puzzle.start.route(first)));
    assert_eq!(rig.keys("\n\n").says(), "Right!");
}

fn another_move(position: &Position, sought: Move) -> Option<Move> {
    position.legal_moves().into_iter().find(|&mv| mv != sought)
}

#[test]
fn a_wrong_move_is_refuted_counted_once_and_taken_back() {
    let mut rig = Rig::graded(GameKind::Warcaby);
    let puzzle = rig.puzzle(GameKind::Warcaby);
    let wrong = another_move(&puzzle.start, puzzle.solution[0]).unwrap();
    let after = puzzle.start.after(wrong);
    let reply = after.legal_moves()[0];
    rig.make(&write_move(wrong, &puzzle.start));
    assert_eq!(rig.job.as_ref().unwrap().task, Task::Judge(Criterion::OnlyMove));
    rig.answer(EngineAnswer::Judgement(Judgement::Fails(vec![reply], Some(Score::Estimate(0)))));
    assert!(rig.shows(&after) && rig.says().starts_with("Not that one"));
    assert!(rig.wait(5.0).wait(5.0).shows(&after.after(reply)));
    assert!(rig.says().ends_with("the chance is gone."));

    assert!(rig.keys("\n").shows(&puzzle.start));
    rig.solve_puzzle(GameKind::Warcaby);
    let missed = format!("Ola\tmissed\twarcaby\t{}\n", puzzle.number);
    assert!(rig.kept().contains(&missed) && !rig.kept().contains("solved"));
}

#[test]
fn a_later_move_is_accepted_if_it_wins_as_well_and_costs_nothing_if_it_wins_less() {
    let mut rig = Rig::graded(GameKind::Lis);
    let Puzzle { start, solution, .. } = rig.puzzle(GameKind::Lis);
    let later = start.after(solution[0]).after(solution[1]);
    let other = write_move(another_move(&later, solution[2]).unwrap(), &later);
    rig.follow(*start, &solution[..2])
        .make(&other)
        .answer(EngineAnswer::Judgement(Judgement::Weaker));
    assert!(rig.says().starts_with("That is good too") && rig.keys("\n").shows(&later));
    rig.make(&other).answer(EngineAnswer::Judgement(Judgement::AsGood(Vec::new())));
    assert!(rig.says().starts_with("Solved!") && rig.kept().contains("Ola\tsolved\tlis\t"));
}

#[test]
fn a_reviewed_mistake_comes_back_until_it_is_solved() {
    let game = "[White \"Ola\"] [Black \"A stranger\"] [FEN \"W:Wc3:Be5\"] 1. c3-d4 e5xc3 0-1";
    let mut rig = Rig::new(Destination::Replay(record(game)), options(), settings(Lang::En));
    let job = rig.keys("v").job.clone().unwrap();
    rig.answer(EngineAnswer::Review(
        Engine::new().review(&job.game, &Stop::new(), |_, _| ()).unwrap(),
    ));
    let mistake = "Ola\tmistake\tclassic\tW:Wc3:Be5\tc3-d4\tc3-b4\n";
    assert!(rig.kept().contains(mistake), "{}", rig.kept());

    let mut rig = Rig::learning(Destination::Learn, mistake);
    rig.pick("Puzzles from my games");
    assert_eq!(rig.make("c3d4").judge().says(), "That loses the game.");
    assert!(rig.keys("\n").make("c3b4").says().starts_with("Solved!"));
    assert_eq!(rig.keys("\n").task(), "Find the best move.");
    assert_eq!(rig.make("c3b4").keys("\n").says(), "You have put every mistake right.");
}

#[test]
fn mistakes_are_kept_for_the_people_of_this_house_only() {
    let kept = |name: &str, is_saved: bool| {
        let game = record(&format!("[White \"{name}\"] [FEN \"W:Wc3:Be5\"] 1. c3-d4 e5xc3 0-1"));
        let first = match is_saved {
            true => Destination::ReplaySaved(SavedGame::new(*game)),
            false => Destination::Replay(game),
        };
        let mut rig = Rig::new(first, options(), Settings::default());
        let job = rig.keys("v").job.clone().unwrap();
        assert!(matches!(rig.disk.pop(), Some(DiskTask::ReadProgress)));
        let progress = "plansza progress 1\nZosia\tpoints\tlis\t1\nend".parse().unwrap();
        rig.send(Event::Disk(DiskReply::Progress(progress, None)));
        let review = Engine::new().review(&job.game, &Stop::new(), |_, _| ()).unwrap();
        rig.answer(EngineAnswer::Review(review)).kept().contains("mistake")
    };
    assert!(kept("zosia", false) && kept("Player 1", true) && kept("Ewa", true));
    assert!(!kept("Player 1", false) && !kept("Gracz 1", false) && !kept("Ewa", false));
}

#[test]
fn each_name_has_its_own_progress() {
    let mut rig = Rig::learning(Destination::Learn, "OLA\tlessons\tlis\tstep\n");
    assert_eq!(rig.pick("Fox and Geese: lessons").panel().heading, "The fox jumps");
    rig.keys("⎋")
        .pick("Leave the lessons")
        .pick("Who is learning")
        .pick("Someone new")
        .keys("Zosia\n");
    assert_eq!(rig.pick("Fox and Geese: lessons").panel().heading, "Along the lines");
    assert!(rig.make("d2d3").make("d3e3").kept().contains("Zosia\tlessons\tlis\tstep\n"));
    let chosen = Setting::Learner("Zosia".into());
    assert!(rig.disk.iter().any(|it| matches!(it, DiskTask::Remember(kept) if *kept == chosen)));
}

#[test]
fn a_first_name_takes_the_progress_along() {
    let mut rig = Rig::new(Destination::Lessons(GameKind::Lis), options(), Settings::default());
    rig.make("d2d3")
        .make("d3e3")
        .keys("⎋")
        .pick("Leave the lessons")
        .pick("Back")
        .pick("Play warcaby");
    rig.pick("Change the players").pick("Someone new");
    let kept = rig.keys("Ewa\n").kept();
    assert!(kept.contains("Ewa\tlessons\tlis\tstep\n") && !kept.contains("Player"), "{kept}");
}

#[test]
fn a_game_for_two_reads_no_progress() {
    assert!(Rig::game("box", "").moves("c3d4").disk.is_empty());
}
