//! What can be checked cheaply of the puzzles, and the text of the progress.

use std::collections::HashSet;

use super::*;
use crate::club::{FormatError, Stored};
use crate::engine::{AnalysisRequest, Block, Engine, FoxTables, Score, Stop};
use crate::game::Game;
use crate::record::{read_move, write_fen};
use crate::rules::{GameKind, Outcome, Position, Side, Square, SquareSet, Variant};

fn end(puzzle: &Puzzle, variant: Variant) -> Position {
    let start = variant.read_fen(&write_fen(&puzzle.start)).unwrap();
    puzzle.solution.iter().fold(start, |position, &mv| position.play(mv).unwrap())
}

#[test]
fn there_are_puzzles_in_every_grade_for_both_sides_and_each_has_a_choice() {
    for (game, fewest) in [(GameKind::Warcaby, 300), (GameKind::Lis, 100)] {
        let all = Puzzle::all(game);
        assert!(all.len() >= fewest && all.len() == Puzzle::list(game).lines().count());
        for (puzzle, number) in all.iter().zip(1..) {
            assert_eq!((puzzle.number, puzzle.start.variant()), (number, Variant::usual(game)));
            assert!(puzzle.start.legal_moves().len() >= 3, "{number}");
            assert!(puzzle.solution.len() >= 3 && puzzle.solution.len() % 2 == 1, "{number}");
            assert!(!puzzle.solution[0].is_capture(), "{number} takes a free piece");
        }
        for (grade, side) in Grade::ALL.into_iter().flat_map(|it| Side::BOTH.map(|side| (it, side)))
        {
            assert!(
                all.iter().filter(|it| (it.grade, it.start.turn()) == (grade, side)).count() >= 10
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
    for puzzle in Puzzle::all(GameKind::Warcaby) {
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
    for puzzle in Puzzle::all(GameKind::Lis) {
        let (start, end) = (&puzzle.start, end(puzzle, Variant::LIS));
        let is_fox = start.turn() == Side::FOX;
        let mut winning = start.legal_moves();
        winning.retain(|&mv| (tables.probe(&start.after(mv)) == Some(Block::Never)) == is_fox);
        assert_eq!(winning, puzzle.solution[..1], "{}", puzzle.number);
        if is_fox {
            assert!(end.pieces(Side::GEESE).len() <= 6 && tables.probe(&end) == Some(Block::Never));
        } else {
            let moves = puzzle.solution.len().div_ceil(2) as u8;
            assert_eq!((tables.probe(start), end.legal_moves().len()), (Some(Block::In(moves)), 0));
        }
    }
}

#[test]
#[ignore = "searches every puzzle under both sets of rules, for some minutes"]
fn a_deep_search_finds_one_winning_move_in_each_shot() {
    for variant in [Variant::BOX, Variant::CLASSIC] {
        let mut engine = Engine::new();
        for puzzle in Puzzle::all(GameKind::Warcaby) {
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
    progress.apply(&Update { name: "Żaneta".into(), change: Change::MistakesFound(found) });
    assert_eq!(progress.to_text(), FILE);
}
