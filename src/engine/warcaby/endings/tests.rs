use fastrand::Rng;

use super::index::{Army, Slice};
use super::*;
use crate::engine::Engine;
use crate::engine::score::delayed;
use crate::game::Game;
use crate::record::read_move;
use crate::rules::{Position, Side, SquareSet, Variant, warcaby};

fn warcaby(name: &str) -> WarcabyRules {
    name.parse::<Variant>().unwrap().warcaby_rules().unwrap()
}

/// The number of positions, those won, those drawn, and the longest win.
fn census(endings: &Endings, pieces: usize) -> (usize, usize, usize, usize) {
    let table = endings.table(pieces).unwrap();
    let (mut positions, mut won, mut drawn, mut longest) = (0, 0, 0, 0);
    for slice in Slice::all(pieces) {
        let own_armies = Army::all(slice.own);
        for (row, enemy) in Army::all(slice.enemy).into_iter().map(Army::turned).enumerate() {
            for (own, distance) in own_armies.iter().zip(&table.to_end[slice.row(row)..]) {
                if (own.squares() | enemy.squares()).len() == pieces {
                    positions += 1;
                    drawn += usize::from(distance.value() == DRAW);
                    if distance.value() > DRAW {
                        won += 1;
                        longest = longest.max(distance.plies());
                    }
                }
            }
        }
    }
    (positions, won, drawn, longest)
}

#[test]
fn classic_gives_the_known_counts_and_distances() {
    let endings = CACHE.get(warcaby("classic"), Endings::unsolved);
    endings.solve_up_to(4);
    assert_eq!(census(&endings, 2), (3_488, 1_291, 1_507, 13));
    assert_eq!(census(&endings, 3), (196_032, 67_461, 95_158, 25));
    assert_eq!(census(&endings, 4), (6_209_316, 2_408_066, 2_544_734, 85));
    let stretches = endings.table(4).unwrap().to_progress.iter().map(|it| it.plies());
    assert_eq!(stretches.max(), Some(23), "22 plies by kings alone, and the one that ends them");

    for row in include_str!("../../../../tests/data/cases/endings.tsv").lines().skip(1) {
        let (fen, plies) = row.split_once('\t').unwrap();
        let value = endings.probe(Variant::CLASSIC.read_fen(fen).unwrap().board(), 0).unwrap();
        assert_eq!(plies_to_end(value), plies.parse().ok(), "{fen}");
        assert_eq!(value > DRAW, plies.parse().is_ok_and(|plies: u32| plies % 2 == 1), "{fen}");
    }
}

#[test]
fn a_dead_draw_needs_few_pieces_and_no_win_in_all_its_plies() {
    let mut engine = Engine::new();
    let mut is_dead = |line: &str, plies| {
        let mut words = line.split(' ');
        let mut game = Game::new(Variant::CLASSIC.read_fen(words.next().unwrap()).unwrap());
        words.for_each(|word| game.play(read_move(word, game.position()).unwrap()).unwrap());
        engine.is_dead_draw(&game, plies, &Stop::new())
    };
    assert_eq!(is_dead("W:WKg1,e1,c1:BKh8", 0), Some(true));
    assert_eq!(is_dead("W:WKg1,e1,c1:BKh8", 1), Some(false), "no move has been made");
    assert_eq!(is_dead("W:WKg1,Ke1,Kc1,Ka3:BKh8", 0), Some(false));
    assert_eq!(is_dead("W:We1,b2,Kg7:BKg1 b2-a3", 0), Some(true));
    assert_eq!(is_dead("W:We1,b2,Kg7:BKg1 b2-a3", 1), Some(false), "White was winning");
}

fn random_board(pieces: usize, rng: &mut Rng) -> Board {
    let mut squares: Vec<_> = warcaby::SQUARES.into_iter().collect();
    rng.shuffle(&mut squares);
    let (white, black) = squares[..pieces].split_at(rng.usize(1..pieces));
    let [white, black]: [SquareSet; 2] = [white, black].map(|it| it.iter().copied().collect());
    let kings = SquareSet(rng.u64(..)) & (white | black)
        | white & warcaby::crowning_row(Side::White)
        | black & warcaby::crowning_row(Side::Black);
    Board::new(white, black, kings, Side::BOTH[rng.usize(..2)])
}

/// Checks sampled positions against the best of their moves: the distance from a fresh count, and
/// the result from any count. It tells whether these rules have a table.
fn check_against_the_rules(name: &str, pieces: usize, samples: usize) -> bool {
    let endings = Endings::unsolved(warcaby(name));
    endings.solve_up_to(pieces);
    if endings.table(pieces).is_none() {
        return false;
    }
    let mut rng = Rng::with_seed(1);
    for _ in 0..samples {
        let board = random_board(rng.usize(FEWEST_PIECES..=pieces), &mut rng);
        let position = Position::from_board(name.parse().unwrap(), board);
        if position.outcome().is_some() {
            continue;
        }
        let best = |count_after: &dyn Fn(bool) -> usize| {
            let values = position.legal_moves().into_iter().map(|mv| {
                let (next, quiet) = (position.after(mv), count_after(position.is_progress(mv)));
                match next.outcome() {
                    Some(outcome) => -value_of(outcome, next.turn()),
                    None => -endings.probe(next.board(), quiet).unwrap(),
                }
            });
            values.max().unwrap()
        };
        assert_eq!(endings.probe(&board, 0), Some(delayed(best(&|_| 0), 1)), "{position:?}");
        let quiet = rng.usize(..position.variant().quiet_limit());
        let result = best(&|is_progress| if is_progress { 0 } else { quiet + 1 }).signum();
        assert_eq!(endings.probe(&board, quiet).map(Value::signum), Some(result), "{position:?}");
    }
    true
}

#[test]
fn each_value_follows_from_those_one_move_later() {
    let house_rules =
        ["box huffing", "box giveaway", "classic optional-capture", "box forward-only"];
    for name in ["box", "classic", "russian", "english"].into_iter().chain(house_rules) {
        assert!(check_against_the_rules(name, 3, 3_000), "{name} has no table");
    }
}

#[test]
#[ignore = "solves the four-piece table of each variant"]
fn each_four_piece_value_follows_from_those_one_move_later() {
    for variant in Variant::all().filter(|variant| variant.set().is_some()) {
        let has_table = check_against_the_rules(&variant.to_string(), 4, 100_000);
        assert!(has_table || variant.house_rules().next().is_some(), "{variant} has no table");
    }
}

#[test]
fn huffing_in_giveaway_gets_no_table() {
    assert!(!check_against_the_rules("box huffing giveaway", 3, 1));
}
