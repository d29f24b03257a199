//! The tables in `tests/data/cases`, which a separate implementation of the rules produced.

use std::collections::{BTreeMap, HashSet};

use plansza::game::{Game, PlayError};
use plansza::record::{read_move, write_fen};
use plansza::rules::{Outcome, Side, Variant, WinReason};

use crate::common::rows;
use crate::position;

const SLOW_ABOVE_LEAVES: u64 = 30_000_000;

#[test]
fn each_case_has_exactly_its_listed_moves() {
    let mut cases: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for [case, rules, fen, text, after] in
        ["cases/moves.tsv", "cases/variant-moves.tsv"].into_iter().flat_map(rows)
    {
        cases.entry((case, rules, fen)).or_default().push((text, after));
    }
    for ((case, rules, fen), listed) in cases {
        let position = position(&rules, &fen);
        let mut expected = HashSet::new();
        for (text, after) in &listed {
            let mv = read_move(text, &position).unwrap();
            assert_eq!(&write_fen(&position.play(mv).unwrap()), after, "{case}: {text}");
            assert!(
                position.routes(mv).iter().any(|route| &route.to_string() == text),
                "{case}: {text}"
            );
            expected.insert(mv);
        }
        assert_eq!(position.legal_moves().len(), listed.len(), "{case}");
        assert_eq!(HashSet::from_iter(position.legal_moves()), expected, "{case}");
    }
}

#[test]
fn each_game_has_its_result() {
    for [case, rules, fen, moves, result] in rows("cases/results.tsv") {
        let mut game = Game::new(position(&rules, &fen));
        for text in moves.split(' ') {
            game.play(read_move(text, game.position()).unwrap()).unwrap();
        }
        assert_eq!(game.result().to_string(), result, "{case}");
    }
}

#[test]
fn each_game_of_a_variant_ends_as_listed() {
    for [rules, moves, result, last] in
        ["cases/variant-games.tsv", "cases/lis-games.tsv"].into_iter().flat_map(rows)
    {
        let mut game = Game::new(rules.parse::<Variant>().unwrap().start());
        for text in moves.split(' ') {
            game.play(read_move(text, game.position()).unwrap()).unwrap();
        }
        assert_eq!(game.result().to_string(), result, "{rules}: {moves}");
        assert_eq!(write_fen(game.position()), last, "{rules}: {moves}");
    }
}

#[test]
fn the_fox_may_claim_only_against_four_to_six_geese() {
    let flock = ["c1", "d1", "e1", "c2", "d2", "e2", "a3", "b3", "c3", "d3", "e3", "f3", "g3"];
    for geese in 4..=flock.len() {
        let mut game = Game::new(position("lis", &format!("B:Wd5:B{}", flock[..geese].join(","))));
        let expected = if geese <= 6 { Ok(()) } else { Err(PlayError::NotDeclarable) };
        assert_eq!(game.declare(Outcome::Win(Side::FOX, WinReason::Claim)), expected, "{geese}");
    }
}

fn check_perft(wanted: impl Fn(u64) -> bool) {
    for [rules, fen, depth, count] in
        ["cases/perft.tsv", "cases/variant-perft.tsv", "cases/lis-perft.tsv"]
            .into_iter()
            .flat_map(rows)
    {
        let count = count.parse().unwrap();
        if wanted(count) {
            assert_eq!(
                position(&rules, &fen).perft(depth.parse().unwrap()),
                count,
                "{rules} {fen} depth {depth}"
            );
        }
    }
}

#[test]
fn perft_counts() {
    check_perft(|count| count <= SLOW_ABOVE_LEAVES);
}

#[test]
#[ignore = "takes some seconds"]
fn large_perft_counts() {
    check_perft(|count| count > SLOW_ABOVE_LEAVES);
}
