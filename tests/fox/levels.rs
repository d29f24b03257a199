//! The weak levels, each against the same opponent.

use fastrand::Rng;
use plansza::game::{Game, Level};
use plansza::rules::{GameResult, Move, Position, Side, Variant};

use crate::choose;

fn games(fox: Level, geese: Level) -> impl Iterator<Item = Game> {
    (0..16).map(move |seed| {
        let mut game = Game::new(Variant::LIS.start());
        while game.outcome().is_none() {
            let level = if game.position().turn() == Side::FOX { fox } else { geese };
            game.play(choose(&game, level, seed).mv).unwrap();
        }
        game
    })
}

#[test]
fn a_better_fox_lasts_longer() {
    let plies = |fox| games(fox, Level::Club).map(|game| game.turns().len()).sum::<usize>();
    let lengths = [Level::Beginner, Level::Casual, Level::Club].map(plies);
    assert!(lengths.is_sorted_by(|a, b| a < b), "{lengths:?}");
}

#[test]
fn more_of_the_better_geese_survive() {
    let left = |game: Game| game.position().pieces(Side::GEESE).len();
    let survivors = |geese| games(Level::Casual, geese).map(left).sum::<usize>();
    let counts = [Level::Beginner, Level::Casual, Level::Club].map(survivors);
    assert!(counts.is_sorted_by(|a, b| a < b), "{counts:?}");
}

#[test]
fn seventeen_geese_block_the_fox_without_throwing_their_number_away() {
    let flock = "B:Wd4:Bc1,d1,e1,c2,d2,e2,a3,b3,c3,d3,e3,f3,g3,a4,g4,a5,g5";
    for seed in 0..2 {
        let mut game = Game::new(Variant::LIS.read_fen(flock).unwrap());
        while game.outcome().is_none() {
            game.play(choose(&game, Level::Expert, seed).mv).unwrap();
        }
        assert_eq!(game.result(), GameResult::Win(Side::GEESE));
        assert!(
            game.position().pieces(Side::GEESE).len() >= 13 && game.turns().len() < 80,
            "{seed}"
        );
    }
}

#[test]
fn a_low_fox_seldom_lets_a_game_against_marching_geese_be_drawn() {
    let most_taken =
        |next: &Position| next.legal_moves().iter().map(|it| it.captured().len()).max();
    for fox in [Level::Beginner, Level::Casual] {
        let is_drawn = |&seed: &u64| {
            let (mut game, mut rng) = (Game::new(Variant::LIS.start()), Rng::with_seed(seed));
            while game.outcome().is_none() {
                let position = *game.position();
                let mut moves = position.legal_moves();
                rng.shuffle(&mut moves);
                let marching = |mv: &Move| {
                    (
                        most_taken(&position.play(*mv).unwrap()),
                        mv.from().rank().cmp(&mv.to().rank()),
                    )
                };
                let mv = match position.turn() {
                    Side::FOX => choose(&game, fox, seed).mv,
                    Side::GEESE => moves.into_iter().min_by_key(marching).unwrap(),
                };
                game.play(mv).unwrap();
            }
            game.result() == GameResult::Draw
        };
        let draws = (0..90).filter(is_drawn).count();
        assert!(draws < 30, "level {fox}: {draws} of 90");
    }
}
