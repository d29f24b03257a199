//! What the lessons and the puzzles claim, and the text of the progress.

use std::collections::HashSet;

use super::theme::PuzzleTheme;
use super::*;
use crate::club::{FormatError, Stored};
use crate::engine::{AnalysisRequest, Block, Engine, FoxTables, Score, Stop};
use crate::game::Game;
use crate::record::{read_move, write_fen};
use crate::rules::{GameKind, Move, Outcome, Position, Side, Square, SquareSet, Variant};

fn end(puzzle: &Puzzle, variant: Variant) -> Position {
    let start = variant.read_fen(&write_fen(&puzzle.start)).unwrap();
    puzzle.solution.iter().fold(start, |position, &mv| position.play(mv).unwrap())
}

/// The puzzles whose theme is one of these.
fn with_themes(game: GameKind, themes: &str) -> Vec<&'static Puzzle> {
    let is_meant = |it: &&Puzzle| themes.split(' ').any(|id| id == it.theme.id);
    let found: Vec<_> = Puzzle::all(game).iter().filter(is_meant).collect();
    assert!(found.len() >= 10, "{themes}");
    found
}

fn shots() -> Vec<&'static Puzzle> {
    with_themes(GameKind::Warcaby, "decoy clearance sweep chain king-trap breakthrough")
}

/// Every move with its score, the best first.
fn scores(engine: &mut Engine, position: &Position, nodes: u64) -> Vec<(Move, Score)> {
    let request = AnalysisRequest::best(usize::MAX).nodes(nodes);
    let lines = engine.analyse(&Game::new(*position), &request, &Stop::new(), |_| ()).unwrap();
    lines.iter().map(|line| (line.moves()[0], line.score())).collect()
}

#[test]
fn there_are_puzzles_in_every_grade_for_both_sides_and_each_has_a_choice() {
    for (game, fewest) in [(GameKind::Warcaby, 300), (GameKind::Lis, 100)] {
        let all = Puzzle::all(game);
        assert!(all.len() >= fewest && all.len() == Puzzle::list(game).lines().count());
        for (puzzle, number) in all.iter().zip(1..) {
            assert_eq!((puzzle.number, puzzle.start.variant()), (number, Variant::usual(game)));
            assert!(puzzle.solution.len() % 2 == 1, "{number}");
            if !puzzle.is_in_pack() {
                assert!(puzzle.start.legal_moves().len() >= 3, "{number}");
                assert!(!puzzle.solution[0].is_capture(), "{number} takes a free piece");
            }
        }
        for theme in PuzzleTheme::all(game) {
            assert!(all.iter().any(|it| it.theme.id == theme.id), "{}", theme.id);
            let hints = [&theme.hint.english, &theme.hint.polish];
            assert!(hints.iter().all(|hint| hint.contains("{square}")), "{}", theme.id);
        }
        for (grade, side) in Grade::ALL.into_iter().flat_map(|it| Side::BOTH.map(|side| (it, side)))
        {
            assert!(
                all.iter().filter(|it| (it.grade, it.start.turn()) == (grade, side)).count() >= 3
            );
        }
    }
}

#[test]
fn no_puzzle_is_the_mirror_image_of_another() {
    let mut seen = HashSet::new();
    for Puzzle { start, number, .. } in GameKind::BOTH.into_iter().flat_map(Puzzle::all) {
        let last = start.variant().size() - 1;
        let image = |symmetry: u8, squares: SquareSet| -> SquareSet {
            let moved = squares.into_iter().filter_map(|square| {
                let file = if symmetry & 1 == 0 { square.file() } else { last - square.file() };
                let rank = if symmetry & 2 == 0 { square.rank() } else { last - square.rank() };
                let (file, rank) = if symmetry & 4 == 0 { (file, rank) } else { (rank, file) };
                Square::new(file, rank)
            });
            moved.collect()
        };
        let sets =
            [start.pieces(start.turn()), start.pieces(start.turn().opponent()), start.kings()];
        assert!(!seen.contains(&sets), "{number}");
        seen.extend((0..8).map(|symmetry| sets.map(|set| image(symmetry, set))));
    }
}

#[test]
fn every_shot_gives_a_piece_away_and_gains_under_box_and_classic() {
    let worth = |position: &Position, side| {
        let pieces = position.pieces(side);
        2 * pieces.len() + 3 * (pieces & position.kings()).len()
    };
    for puzzle in shots() {
        let (start, solver) = (&puzzle.start, puzzle.start.turn());
        assert!(worth(start, solver) <= worth(start, solver.opponent()), "{}", puzzle.number);
        assert!(puzzle.solution.iter().skip(1).step_by(2).all(|reply| reply.is_capture()));
        for end in [Variant::BOX, Variant::CLASSIC].map(|variant| end(puzzle, variant)) {
            let has_won = matches!(end.outcome(), Some(Outcome::Win(side, _)) if side == solver);
            let is_ahead = worth(&end, solver) >= worth(&end, solver.opponent()) + 2;
            assert!(has_won || is_ahead, "{}", puzzle.number);
        }
    }
}

#[test]
fn the_tables_leave_each_puzzle_of_lis_one_winning_move() {
    let tables = FoxTables::new();
    tables.solve(7);
    for puzzle in with_themes(GameKind::Lis, "fork corner net stay-free") {
        let (start, end) = (&puzzle.start, end(puzzle, Variant::LIS));
        let is_fox = start.turn() == Side::FOX;
        let mut winning = start.legal_moves();
        winning.retain(|&mv| (tables.probe(&start.after(mv)) == Some(Block::Never)) == is_fox);
        assert_eq!(winning, puzzle.solution[..1], "{}", puzzle.number);
        if is_fox {
            assert_eq!(tables.probe(&end), Some(Block::Never));
            assert!(puzzle.solution.len() == 1 || end.pieces(Side::GEESE).len() <= 6);
        } else {
            let moves = puzzle.solution.len().div_ceil(2) as u8;
            assert_eq!((tables.probe(start), end.legal_moves().len()), (Some(Block::In(moves)), 0));
        }
    }
}

#[test]
fn the_task_of_each_pack_has_just_one_answer() {
    let captures = |it: &Position| it.legal_moves().iter().any(|mv| mv.is_capture());
    let can_block =
        |it: &Position| it.legal_moves().iter().any(|&mv| it.after(mv).outcome().is_some());
    let packs: Vec<_> = GameKind::BOTH.into_iter().flat_map(Puzzle::packs).collect();
    assert!(packs.len() >= 12);
    for pack in packs {
        assert!(pack.len() == 5 && pack.iter().all(|it| it.theme.id == pack[0].theme.id));
        for Puzzle { start, solution, theme, number, .. } in pack {
            let mut answers = start.legal_moves();
            let most = answers.iter().map(|mv| mv.captured().len()).max().unwrap();
            answers.retain(|&mv| match (&theme.id[..], start.after(mv)) {
                ("capture" | "longest", _) => mv.captured().len() == most,
                ("crowning", next) => next.kings().contains(mv.to()),
                ("rescue" | "safe-capture", next) => !captures(&next),
                ("block", next) => next.legal_moves().is_empty(),
                ("escape", next) => !can_block(&next),
                (other, _) => panic!("{other}"),
            });
            assert_eq!(&answers, solution, "{number}");
        }
    }
}

#[test]
fn the_tables_leave_each_ending_one_move_that_wins_or_one_that_draws() {
    let mut engine = Engine::new();
    for puzzle in with_themes(GameKind::Warcaby, "men-ending king-ending draw") {
        let scores = scores(&mut engine, &puzzle.start, 1_000);
        let is_proved = match (scores[0].1, scores[1].1) {
            (Score::Estimate(0), Score::Loss(_)) => puzzle.theme.id == "draw",
            (Score::Win(moves), Score::Estimate(0) | Score::Loss(_)) => {
                puzzle.solution.len() == 2 * moves as usize - 1
                    && end(puzzle, Variant::BOX).outcome().is_some()
            }
            _ => false,
        };
        assert!(is_proved && scores[0].0 == puzzle.solution[0], "{}", puzzle.number);
    }
}

#[test]
#[ignore = "searches every puzzle of defence, for a minute"]
fn a_deep_search_finds_one_move_that_holds_in_each_defence() {
    let mut engine = Engine::new();
    for puzzle in with_themes(GameKind::Warcaby, "defence") {
        let mut holding = scores(&mut engine, &puzzle.start, 1_000_000);
        holding.retain(|it| matches!(it.1, Score::Win(_) | Score::Estimate(-90..)));
        assert!(holding.len() == 1 && holding[0].0 == puzzle.solution[0], "{}", puzzle.number);
    }
}

/// Each step of a lesson, with the position in which it is made.
fn steps(lesson: &Lesson) -> impl Iterator<Item = (&Step, Position)> {
    lesson.steps.iter().scan(lesson.start, |position, step| {
        let before = *position;
        *position =
            step.right.iter().take(1).chain(&step.reply).fold(before, |at, &mv| at.after(mv));
        Some((step, before))
    })
}

#[test]
fn in_a_lesson_on_winning_the_engine_puts_every_right_move_above_every_wrong_one() {
    let worth = |score, side| match score {
        Score::Win(moves) => 100_000 - 100 * moves as i32,
        Score::Loss(_) => -100_000,
        Score::Never if side == Side::FOX => 50_000,
        Score::Never => -100_000,
        Score::Estimate(value) => value,
    };
    let mut engine = Engine::new();
    for lesson in GameKind::BOTH.into_iter().flat_map(|it| Lesson::course(it, Course::Winning)) {
        for (step, position) in steps(lesson) {
            let scores = scores(&mut engine, &position, 60_000);
            let values = |is_right| {
                let meant = scores.iter().filter(move |it| step.accepts(it.0) == is_right);
                meant.map(|it| worth(it.1, position.turn()))
            };
            let (right, wrong) = (values(true).min().unwrap(), values(false).max());
            assert!(wrong.is_none_or(|it| it + 10 <= right), "{}: {scores:?}", lesson.id);
            let claims_win = lesson.praise.english.contains(" win");
            assert!(right >= if claims_win { 50_000 } else { 0 }, "{}: {scores:?}", lesson.id);
        }
    }
}

#[test]
fn a_lesson_names_every_rule_that_would_forbid_its_moves() {
    for variant in Variant::all().filter(|it| it.house_rules().count() <= 1) {
        for lesson in Lesson::all(variant.kind()) {
            let name = variant.to_string();
            let is_named = name.split(' ').any(|word| lesson.differs.iter().any(|it| it == word));
            for (step, position) in steps(lesson).filter(|_| !is_named) {
                let moves = variant.read_fen(&write_fen(&position)).unwrap().legal_moves();
                assert!(step.right.iter().all(|it| moves.contains(it)), "{}: {name}", lesson.id);
            }
        }
    }
}

#[test]
#[ignore = "searches every puzzle under both sets of rules, for some minutes"]
fn a_deep_search_finds_one_winning_move_in_each_shot() {
    for variant in [Variant::BOX, Variant::CLASSIC] {
        let mut engine = Engine::new();
        for puzzle in shots() {
            let game = Game::new(variant.read_fen(&write_fen(&puzzle.start)).unwrap());
            let request = AnalysisRequest::best(2).nodes(400_000);
            let lines = engine.analyse(&game, &request, &Stop::new(), |_| ()).unwrap();
            let wins = lines
                .iter()
                .filter(|it| matches!(it.score(), Score::Win(_) | Score::Estimate(100..)));
            let wins: Vec<_> = wins.map(|line| line.moves()[0]).collect();
            assert_eq!(wins, puzzle.solution[..1], "{} under {variant}", puzzle.number);
        }
    }
}

const FILE: &str = "plansza progress 1
Żaneta\tlessons\twarcaby\tcapture step
Żaneta\tpoints\twarcaby\t4
Żaneta\tsolved\twarcaby\t1 2 70
Żaneta\tmissed\twarcaby\t9 3
Żaneta\tpoints\tlis\t0
Żaneta\tmistake\tbox huffing\tW:Wc3:Be5\tc3-d4\tc3-b4
Żaneta\tcorrected\tlis\tW:Wd4:Bc1,d1,e1,a3,d3\td4-d5\td4xd2
end
";

impl std::str::FromStr for LearningProgress {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Self, FormatError> {
        let (progress, error) = Self::read(text);
        error.map_or(Ok(progress), Err)
    }
}

#[test]
fn the_first_format_of_progress_is_read_and_written_whole() {
    assert_eq!(FILE.parse::<LearningProgress>().unwrap().to_text(), FILE);
    assert_eq!(FILE.replace('\n', "\r\n").parse::<LearningProgress>().unwrap().to_text(), FILE);
}

#[test]
fn damaged_progress_is_refused_with_its_line() {
    for (old, new, fault) in [
        ("progress 1", "progress 2", FormatError::Newer(2)),
        ("plansza", "", FormatError::Line(1)),
        ("warcaby\t4", "warcaby\t15", FormatError::Line(3)),
        ("1 2 70", "1 x", FormatError::Line(4)),
        ("c3-b4", "c3-c4", FormatError::Line(7)),
        ("end\n", "", FormatError::Line(8)),
    ] {
        assert_eq!(FILE.replace(old, new).parse::<LearningProgress>(), Err(fault));
    }
}

#[test]
fn a_file_that_was_cut_short_keeps_its_whole_lines() {
    let (progress, _) = LearningProgress::read(&FILE[..FILE.find("0\nŻaneta\tmissed").unwrap()]);
    let text = progress.to_text();
    assert!(text.contains("capture step") && !text.contains("solved"), "{text}");
}

#[test]
fn another_review_does_not_bring_a_corrected_mistake_back() {
    let mut progress: LearningProgress = FILE.parse().unwrap();
    let position = Variant::LIS.read_fen("W:Wd4:Bc1,d1,e1,a3,d3").unwrap();
    let [played, better] = ["d4-d5", "d4xd2"].map(|text| read_move(text, &position).unwrap());
    let found = vec![OwnMistake { position, played, better, is_solved: false }];
    progress.apply(&ProgressUpdate {
        name: "Żaneta".into(),
        change: ProgressChange::MistakesFound(found),
    });
    assert_eq!(progress.to_text(), FILE);
}
