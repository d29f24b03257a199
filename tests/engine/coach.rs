//! Hints and reviews.

use plansza::engine::{Engine, Gain, Stop};
use plansza::record::Mark;

use crate::game;

#[test]
fn a_hint_announces_a_forced_end() {
    let mut engine = Engine::new();
    let mut hint = |rules, fen| {
        let game = game(rules, fen);
        let hint = engine.hint(&game, &Stop::new()).unwrap();
        (game.position().route(hint.mv).to_string(), hint.gain)
    };
    assert_eq!(hint("classic", "W:Wa1,b2,c3:Be5").1, Some(Gain::Wins(2)));
    assert_eq!(hint("lis", "B:Wc1:Bd1,e1,c2,c4"), ("c4-c3".into(), Some(Gain::BlocksFox(1))));
}

#[test]
fn a_review_finds_the_move_that_lost_and_spares_forced_ones() {
    let game = game("classic", "W:Wc3,e1,g1:Bb8,e5,h8 c3-d4 e5xc3 e1-f2");
    let mut reports = Vec::new();
    let review =
        Engine::new().review(&game, &Stop::new(), |done, total| reports.push((done, total)));
    let review = review.unwrap();

    assert_eq!(reports, [(0, 4), (1, 4), (2, 4), (3, 4), (4, 4)]);
    let [start, .., end] = *review.balance() else { panic!("{review:?}") };
    assert!(review.balance().len() == 4 && start.abs() < 0.3 && end < -0.6, "{review:?}");
    let first = review.mistakes()[0];
    assert!(first.ply == 0 && matches!(first.mark, Mark::Mistake | Mark::Blunder), "{review:?}");
    assert_ne!(first.better, game.turns()[0].as_move());
    assert!(review.mistakes().iter().all(|mistake| mistake.ply != 1));
}

#[test]
fn a_review_covers_only_the_moves_in_force() {
    let mut game = game("box", "W:Wc3:Bd4 c3xe5");
    game.undo();
    let review = Engine::new().review(&game, &Stop::new(), |_, _| ()).unwrap();
    assert_eq!((review.balance(), review.mistakes()), (&[1.0][..], &[][..]));
}
