//! The federation's limits, after which a draw may be claimed.

use fastrand::Rng;
use plansza::game::Game;
use plansza::record::{Record, RecordFile, write_game};
use plansza::rules::{DrawReason, Move, Outcome, Position, Side};

use crate::position;

const CLAIMED: Outcome = Outcome::Draw(DrawReason::Claim);

fn may_claim(game: &Game) -> bool {
    game.clone().declare(CLAIMED).is_ok()
}

/// A game of so many plies that goes on, with no capture or crowning, in which `holds` stays true.
fn drift(rules: &str, fen: &str, plies: usize, holds: impl Fn(&Position) -> bool) -> Game {
    let (mut rng, start) = (Rng::with_seed(1), position(rules, fen));
    let mut game = Game::new(start);
    while game.turns().len() < plies {
        // Men move only now and then, to put off the draw by kings alone.
        let now = *game.position();
        let (kings, own) = (now.kings(), now.pieces(now.turn()));
        let is_late = game.turns().len() % 22 >= 20 && !(own - kings).is_empty();
        let movers = if is_late || !own.intersects(kings) { own - kings } else { kings };
        let is_quiet = |mv: &Move| {
            let next = now.play(*mv).unwrap();
            movers.contains(mv.from())
                && next.kings().len() == start.kings().len()
                && !next.legal_moves().iter().any(|reply| reply.is_capture())
                && holds(&next)
        };
        let mv = rng.choice(Vec::from_iter(now.legal_moves().into_iter().filter(is_quiet)));
        if mv.is_none_or(|mv| game.play(mv).is_err()) || game.outcome().is_some() {
            game.seek(game.turns().len().saturating_sub(rng.usize(1..5)));
        }
    }
    game
}

/// After how many plies the draw may first be claimed.
fn first_claim(mut game: Game) -> Option<usize> {
    (0..=game.turns().len()).find(|&plies| {
        game.seek(plies);
        may_claim(&game)
    })
}

#[test]
fn each_balance_has_its_limit() {
    for (rules, fen, plies, expected) in [
        ("classic", "W:WKc1:BKh6", 12, Some(10)),
        ("russian", "B:WKc1,Ke1:BKb8", 12, Some(10)),
        ("classic", "W:WKc1:BKb8,h8", 12, Some(10)),
        ("classic", "W:Wc1,e1:BKb8", 12, None),
        ("classic", "W:WKc1,a1:BKb8,h8", 62, Some(60)),
        ("russian", "W:WKc1,a1,e1:BKb8,h8", 62, Some(60)),
        ("classic", "W:WKc1,a1,e1,g1:BKb8,h8,f8", 122, Some(120)),
        ("classic", "W:WKc1,a1,e1,g1:BKb8,h8,f8,d8", 122, None),
        ("box", "W:WKc1:BKb8,h8", 12, None),
        ("english", "W:WKc1,Ke1:BKb8", 12, None),
        ("classic huffing", "W:WKc1,Ke1:BKb8", 12, None),
    ] {
        assert_eq!(first_claim(drift(rules, fen, plies, |_| true)), expected, "{rules} {fen}");
    }
}

#[test]
fn against_three_pieces_the_lone_king_must_stay_on_the_long_diagonal() {
    let is_on =
        |now: &Position| now.pieces(Side::Black).into_iter().all(|it| it.file() == it.rank());
    let fen = "W:WKc1,Ke1,h2:BKh8";
    assert_eq!(first_claim(drift("classic", fen, 12, is_on)), Some(10));
    assert_eq!(first_claim(drift("classic", "W:WKc1,Ke1,h2:BKb8", 28, |now| !is_on(now))), None);
}

#[test]
fn a_crowning_starts_the_count_again() {
    let mut game =
        drift("classic", "W:WKh2,c7:BKh6", 8, |now| now.piece_at("c7".parse().unwrap()).is_some());
    game.play(plansza::record::read_move("c7-d8", game.position()).unwrap()).unwrap();
    let fen = plansza::record::write_fen(game.position());
    for turn in drift("classic", &fen, 10, |_| true).turns() {
        assert!(!may_claim(&game));
        game.play(turn.as_move()).unwrap();
    }
    assert!(may_claim(&game));
}

#[test]
fn the_game_goes_on_until_the_draw_is_claimed_and_its_record_keeps_the_claim() {
    let mut game = drift("classic", "W:WKc1,Ke1:BKb8", 12, |_| true);
    assert_eq!(game.outcome(), None);
    game.declare(CLAIMED).unwrap();
    let file = RecordFile::new(write_game(&Record::new(game.clone()))).unwrap();
    assert_eq!(file.games().next().unwrap().replay().unwrap().game, game);
}
