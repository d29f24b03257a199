//! What holds in every game, tried on seeded random ones under random combinations of rules.

use std::collections::{BTreeSet, HashSet};

use fastrand::Rng;
use plansza::game::{Game, PlayError, Turn};
use plansza::record::{read_move, write_fen, write_move};
use plansza::rules::{DrawReason, Outcome, Position, Route, Square, Variant, WinReason};

use crate::naive::{Board, Walk, grid};
use crate::random;

/// So many finished games.
fn games(count: u64) -> impl Iterator<Item = Game> {
    (0..count).map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let mut game = random::new_game(random::variant(&mut rng), &mut rng);
        while let Some(mv) = random::next_move(&game, &mut rng) {
            game.play(mv).unwrap();
        }
        game
    })
}

fn positions(game: &Game) -> Vec<Position> {
    [game.start()].into_iter().chain(game.turns().iter().map(Turn::position)).copied().collect()
}

/// The positions of so many games, and scattered ones for the long captures that games lack.
fn samples(count: u64) -> impl Iterator<Item = Position> {
    let scattered = (0..40 * count).map(|seed| {
        let mut rng = Rng::with_seed(seed);
        random::scattered(random::variant(&mut rng), &mut rng)
    });
    games(count).flat_map(|game| positions(&game)).chain(scattered)
}

fn routes(position: &Position) -> Vec<Route> {
    position.legal_moves().into_iter().flat_map(|mv| position.routes(mv)).collect()
}

fn label(position: &Position) -> String {
    format!("{} {}", position.variant(), write_fen(position))
}

#[test]
fn moves_and_their_effects_agree_with_the_naive_rules() {
    for position in samples(200) {
        let board = Board::of(&position);
        let mut walks = BTreeSet::new();
        for route in routes(&position) {
            let mv = route.as_move();
            let taken = mv.captured().into_iter().collect();
            let walk = Walk { path: route.squares().to_vec(), taken, huffed: mv.huffed() };
            let after = Board::of(&position.play(mv).unwrap());
            assert_eq!(after, board.after(&walk), "{}: {route}", label(&position));
            assert!(walks.insert(walk), "{}: {route} comes twice", label(&position));
        }
        assert_eq!(walks, board.walks(), "{}", label(&position));
        assert_eq!(position.perft(1), position.legal_moves().len() as u64, "{}", label(&position));
    }
}

#[test]
fn games_end_when_and_as_the_naive_rules_say() {
    let mut reasons = (HashSet::new(), HashSet::new());
    for mut game in games(1000) {
        let boards: Vec<_> = positions(&game).iter().map(Board::of).collect();
        for (plies, board) in boards.iter().enumerate() {
            game.seek(plies);
            let expected = board.outcome(&boards[..plies]);
            assert_eq!(game.outcome(), expected, "{}", label(game.position()));
        }
        match game.outcome().unwrap() {
            Outcome::Win(_, reason) => reasons.0.insert(reason),
            Outcome::Draw(reason) => reasons.1.insert(reason),
        };
    }
    use DrawReason::{KingAgainstKing, LongDiagonal, NoProgress, Repetition};
    let wins =
        [WinReason::NoPieces, WinReason::Blocked, WinReason::TooFewGeese, WinReason::Breakthrough];
    let draws = [Repetition, NoProgress, KingAgainstKing, LongDiagonal];
    assert_eq!(reasons, (wins.into(), draws.into()), "the games must reach every kind of end");
}

#[test]
fn every_variant_survives_its_name() {
    let names: HashSet<_> = Variant::all().map(|variant| variant.to_string()).collect();
    // Three sets with 24 combinations each, english with the 6 that it does not include, and 8 of lis.
    assert_eq!(names.len(), 3 * 24 + 6 + 8);
    for variant in Variant::all() {
        assert_eq!(variant.to_string().parse(), Ok(variant));
    }
}

/// Reading a FEN validates it, so this also shows that play reaches no impossible position.
#[test]
fn every_position_survives_its_fen() {
    for position in samples(400) {
        assert_eq!(position.variant().read_fen(&write_fen(&position)), Ok(position));
    }
}

#[test]
fn every_move_survives_its_notation_and_each_of_its_routes() {
    for position in samples(200) {
        for route in routes(&position) {
            let mv = route.as_move();
            for text in [write_move(mv, &position), route.to_string()] {
                assert_eq!(read_move(&text, &position), Ok(mv), "{}: {text}", label(&position));
            }
        }
    }
}

#[test]
fn an_attempt_has_a_refusal_unless_it_is_legal() {
    for position in samples(80).step_by(7) {
        let legal: BTreeSet<_> =
            Board::of(&position).walks().into_iter().map(|it| it.path).collect();
        let begun = legal.iter().flat_map(|path| (1..=path.len()).map(|length| &path[..length]));
        let lone: Vec<_> = grid().map(|square| [square]).collect();
        let stems: BTreeSet<&[Square]> = begun.chain(lone.iter().map(|it| &it[..])).collect();
        for stem in stems {
            let longer = grid().map(|square| [stem, &[square]].concat());
            for path in longer.chain([stem.to_vec()]) {
                let is_legal = match path[..] {
                    [piece] => legal.iter().any(|route| route[0] == piece),
                    _ => legal.contains(&path),
                };
                let refusal = position.refusal(&path);
                assert_eq!(refusal.is_none(), is_legal, "{}: {path:?}", label(&position));
            }
        }
    }
}

#[test]
fn undo_and_redo_retrace_the_whole_game() {
    for finished in games(200) {
        let mut game = finished.clone();
        let line = positions(&game);
        for earlier in line.iter().rev().skip(1) {
            assert!(game.undo());
            assert_eq!((game.position(), game.outcome()), (earlier, None));
        }
        assert!(!game.undo());
        for later in &line[1..] {
            assert!(game.redo());
            assert_eq!(game.position(), later);
        }
        assert!(!game.redo());
        assert_eq!(game, finished);
    }
}

#[test]
fn a_move_after_undo_leaves_no_trace_of_the_old_line() {
    let mut rng = Rng::with_seed(0);
    for mut game in games(200).filter(|game| !game.turns().is_empty()) {
        game.seek(rng.usize(..game.turns().len()));
        game.play(random::next_move(&game, &mut rng).unwrap()).unwrap();
        let mut fresh = Game::new(*game.start());
        game.turns().iter().for_each(|turn| fresh.play(turn.as_move()).unwrap());
        assert_eq!(game, fresh);
    }
}

#[test]
fn a_declared_end_is_one_step_of_undo() {
    let agreed = Outcome::Draw(DrawReason::Agreement);
    for mut game in games(50).filter(|game| !game.turns().is_empty()) {
        assert_eq!(game.declare(agreed), Err(PlayError::GameOver));
        game.undo();
        let position = *game.position();
        game.declare(agreed).unwrap();
        assert_eq!(game.play(position.legal_moves()[0]), Err(PlayError::GameOver));
        assert!(game.undo());
        assert_eq!((game.position(), game.outcome()), (&position, None));
        assert!(game.redo() && !game.redo());
        assert_eq!((game.position(), game.outcome()), (&position, Some(agreed)));
    }
}

#[test]
fn a_game_takes_no_move_of_the_other_side() {
    for mut game in games(50).filter(|game| !game.turns().is_empty()) {
        let last = game.turns().last().unwrap().as_move();
        assert_eq!(game.play(last), Err(PlayError::GameOver));
        game.undo();
        if let Some(earlier) = game.turns().last().map(Turn::as_move) {
            let before = game.clone();
            assert_eq!(game.play(earlier), Err(PlayError::Illegal));
            assert_eq!(game, before);
        }
    }
}
