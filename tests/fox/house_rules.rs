//! The tables and the levels under house rules.

use fastrand::Rng;
use plansza::engine::{Block, Engine, FoxTables, Score, Stop};
use plansza::game::{Game, Level};
use plansza::rules::{GameResult, Outcome, Position, Setup, Side, Square, Variant};

use crate::choose;

fn variants() -> impl Iterator<Item = Variant> {
    Variant::all().filter(|variant| variant.set().is_none())
}

/// The geese stand near the fox, where the forced blocks are.
fn crowded(variant: Variant, geese: usize, rng: &mut Rng) -> Position {
    let mut points = Vec::from_iter(variant.squares());
    let fox = points.swap_remove(rng.usize(..points.len()));
    let distance = |it: &Square| it.file().abs_diff(fox.file()) + it.rank().abs_diff(fox.rank());
    let spread = rng.u8(1..12);
    points.sort_by_cached_key(|it| 2 * distance(it) + rng.u8(..=spread));
    let mut setup = Setup::new(Side::BOTH[rng.usize(..2)]);
    setup.put(Side::FOX, fox).unwrap();
    points[..geese].iter().for_each(|&point| setup.put(Side::GEESE, point).unwrap());
    variant.set_up(&setup).unwrap()
}

/// The value that follows from the rules, and from the tables' values one move later.
fn by_one_move(position: &Position, tables: &FoxTables) -> Block {
    let value = |next: Position| match next.outcome() {
        Some(Outcome::Win(Side::GEESE, _)) => Block::In(0),
        Some(_) => Block::Never,
        None => tables.probe(&next).unwrap(),
    };
    let next = position.legal_moves().into_iter().map(|mv| value(position.play(mv).unwrap()));
    match position.turn() {
        _ if position.outcome().is_some() => value(*position),
        Side::FOX => next.max().unwrap(),
        Side::GEESE => match next.min().unwrap() {
            Block::In(moves) => Block::In(moves + 1),
            Block::Never => Block::Never,
        },
    }
}

fn check_tables(most_geese: impl Fn(Variant) -> usize, samples: usize) {
    let mut rng = Rng::with_seed(1);
    for variant in variants() {
        let (tables, mut blocks) = (FoxTables::for_variant(variant).unwrap(), 0);
        tables.solve(most_geese(variant));
        for _ in 0..samples {
            let position = crowded(variant, rng.usize(4..=most_geese(variant)), &mut rng);
            let value = tables.probe(&position).unwrap();
            assert_eq!(value, by_one_move(&position, &tables), "{position:?}");
            blocks += usize::from(value != Block::Never);
        }
        assert!(blocks > samples / 500, "{variant}: {blocks}");
    }
}

#[test]
fn each_value_in_the_tables_follows_from_the_next_ones() {
    check_tables(|_| 5, 10_000);
}

#[test]
#[ignore = "solves the largest tables of eight variants"]
fn so_does_each_value_in_the_largest_tables() {
    use plansza::rules::HouseRule::ForwardOnly;
    check_tables(|variant| if variant.has(ForwardOnly) { 6 } else { 7 }, 200_000);
}

#[test]
fn tables_say_nothing_of_other_rules() {
    let tables = FoxTables::new();
    tables.solve(4);
    for variant in variants() {
        let value = tables.probe(&variant.read_fen("B:Wd4:Bc1,d1,e1,c2").unwrap());
        assert_eq!(value.is_some(), variant == Variant::LIS, "{variant}");
    }
    assert!(FoxTables::for_variant(Variant::BOX).is_none());
}

#[test]
fn the_claim_and_the_score_are_those_of_the_rules_in_play() {
    // c4-c3 shuts the fox in, unless it has a diagonal or the goose may not step back.
    for (rules, score) in [
        ("lis", Score::Win(1)),
        ("lis diagonals", Score::Never),
        ("lis forward-only", Score::Never),
    ] {
        let position = rules.parse::<Variant>().unwrap().read_fen("B:Wc1:Bd1,e1,c2,c4").unwrap();
        assert_eq!(choose(&Game::new(position), Level::Master, 1).score, score, "{rules}");
        assert_eq!(Engine::fox_may_claim(&position, &Stop::new()), Some(score == Score::Never));
    }
}

#[test]
fn level_3_geese_beat_the_level_1_fox_under_every_combination() {
    for variant in variants() {
        let is_won = |&seed: &u64| {
            let mut game = Game::new(variant.start());
            while game.outcome().is_none() {
                let is_fox = game.position().turn() == Side::FOX;
                let level = if is_fox { Level::Beginner } else { Level::Club };
                game.play(choose(&game, level, seed).mv).unwrap();
            }
            game.result() == GameResult::Win(Side::GEESE)
        };
        assert!((0..12).filter(is_won).count() >= 8, "{variant}");
    }
}
