//! What the search finds, and what it knows of the rules.

use fastrand::Rng;
use plansza::engine::{Engine, Request, Score, Stop};
use plansza::game::{Game, Level};
use plansza::rules::{Outcome, Position, Side, Variant};

use crate::{best, game};

/// Whether `side` can force a win within so many plies, by trying everything.
fn wins_within(position: &Position, side: Side, plies: u32) -> bool {
    if let Some(outcome) = position.outcome() {
        return matches!(outcome, Outcome::Win(winner, _) if winner == side);
    }
    let mut moves = position.legal_moves().into_iter();
    let wins = |mv| wins_within(&position.play(mv).unwrap(), side, plies - 1);
    plies > 0 && if position.turn() == side { moves.any(wins) } else { moves.all(wins) }
}

#[test]
fn short_wins_agree_with_brute_force_under_all_warcaby_rules() {
    let mut rng = Rng::with_seed(1);
    for name in ["box", "classic", "box huffing", "classic huffing"] {
        let rules: Variant = name.parse().unwrap();
        let (mut engine, mut wins) = (Engine::new(), 0);
        for _ in 0..30 {
            let mut game = Game::new(rules.start());
            while game.outcome().is_none() {
                game.play(rng.choice(game.position().legal_moves()).unwrap()).unwrap();
            }
            game.seek(game.turns().len() - 3);
            let (position, mover) = (*game.position(), game.position().turn());
            let request = Request::new(Level::Expert).seed(1);
            let choice = engine.choose(&game, &request, &Stop::new()).unwrap();
            let is_short = matches!(choice.score, Score::Win(..=2));
            if wins_within(&position, mover, 3) {
                assert!(is_short, "{position:?}: {choice:?}");
                wins += 1;
            }
            assert!(!is_short || wins_within(&position.play(choice.mv).unwrap(), mover, 3));
        }
        assert!(wins > 5, "{rules}: only {wins} wins were tried");
    }
}

#[test]
fn a_forced_end_is_counted_in_the_winners_moves() {
    assert_eq!(best(&game("classic", "W:Wc3:Bd4")).score, Score::Win(1));
    assert_eq!(best(&game("classic", "B:Wf2,g1:Bh4")).score, Score::Loss(1));
}

#[test]
fn a_lone_king_on_the_long_diagonal_holds() {
    assert_eq!(best(&game("classic", "W:WKg1,Kc1,Ke1:BKh8")).score, Score::Estimate(0));
}

#[test]
fn a_lost_side_takes_a_third_repetition() {
    let shuffle = "a1-b2 h6-g5 b2-a1 g5-h6 a1-b2 h6-g5 b2-a1";
    let game = game("classic", &format!("W:WKa1,a3,a5,e1,g1:BKh6 {shuffle}"));
    let choice = best(&game);
    assert_eq!(game.position().route(choice.mv).to_string(), "g5-h6");
    assert_eq!(choice.score, Score::Estimate(0));
}

#[test]
fn a_winning_side_moves_a_man_before_the_fifteen_moves_run_out() {
    let mut rng = Rng::with_seed(1);
    let mut game = game("classic", "B:WKa1,Ke1,c1,g1,h2,a3,h4,a5:BKa7");
    while game.turns().len() < 29 {
        let position = *game.position();
        let mv = rng.choice(position.legal_moves()).unwrap();
        game.play(mv).unwrap();
        let invites_capture = game.position().legal_moves().iter().any(|mv| mv.is_capture());
        if !position.kings().contains(mv.from()) || invites_capture || game.outcome().is_some() {
            game.undo();
        }
    }
    game.play(best(&game).mv).unwrap();
    assert_eq!(game.outcome(), None);
}

#[test]
fn with_huffing_it_gives_up_a_man_to_dodge_a_combination() {
    let position = "W:Wc3,e1,e5,g5,a5:Bb6,b8,a7,c5";
    let compelled = best(&game("classic", position));
    assert!(matches!(compelled.score, Score::Loss(_) | Score::Estimate(..-100)), "{compelled:?}");
    let request = Request::new(Level::Expert).seed(1);
    let free = Engine::new().choose(&game("classic huffing", position), &request, &Stop::new());
    assert!(free.unwrap().mv.huffed().is_some());
}
