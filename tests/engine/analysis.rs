//! Several lines at once.

use plansza::engine::{AnalysisRequest, Engine, Line, Score, Stop};
use plansza::game::Game;
use plansza::rules::Variant;

use crate::game;

fn analyse(game: &Game, request: AnalysisRequest) -> Vec<Line> {
    Engine::new().analyse(game, &request, &Stop::new(), |_| ()).unwrap()
}

#[test]
fn the_best_lines_are_legal_ordered_repeatable_and_reported_at_each_depth() {
    for rules in [Variant::BOX, Variant::LIS] {
        let game = Game::new(rules.start());
        let (request, mut depths) = (AnalysisRequest::best(3).depth(5), Vec::new());
        let report = |lines: &[Line]| depths.push((lines.len(), lines[0].depth()));
        let lines = Engine::new().analyse(&game, &request, &Stop::new(), report).unwrap();
        assert_eq!(depths, [(3, 1), (3, 2), (3, 3), (3, 4), (3, 5)]);
        assert_eq!(lines, analyse(&game, request));
        assert!(lines.is_sorted_by_key(|line| -line.score().to_string().parse::<i32>().unwrap()));
        for line in &lines {
            let end = line.moves().iter().try_fold(*game.position(), |at, &mv| at.play(mv));
            assert!(end.is_some() && line.moves().len() >= 5, "{line:?}");
        }
    }
}

#[test]
fn a_line_follows_the_tables_to_the_end_of_the_game() {
    let mut game = game("classic", "W:We1,b2,Kg7:BKg1");
    let lines = analyse(&game, AnalysisRequest::best(usize::MAX).depth(1));
    assert_eq!(lines.iter().filter(|line| line.score() == Score::Win(37)).count(), 2);
    lines[0].moves().iter().for_each(|&mv| game.play(mv).unwrap());
    assert_eq!((game.turns().len(), game.result().to_string()), (73, "1-0".into()));
}

#[test]
fn a_tangle_of_captures_is_cut_short_and_still_answered() {
    let fen = "W:WKa1,Ka3,Ka5,Ka7,Kb8,Kc1,Kd8,Ke1,Kg1,Kh2,Kh4,Kh6:BKb4,Kb6,Kc7,Kd2,Kd4,Ke7,Kf2,Kf4,Kf6,Kf8,Kg3,Kh8";
    let game = game("box", fen);
    let lines = analyse(&game, AnalysisRequest::best(usize::MAX).nodes(1));
    assert_eq!((lines.len(), lines[0].depth()), (game.position().legal_moves().len(), 0));
}
