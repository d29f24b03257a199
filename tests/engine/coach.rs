//! Hints and reviews.

use plansza::engine::{Engine, Gain, Request, Stop};
use plansza::game::{Game, Level};
use plansza::record::{Mark, RecordFile};
use plansza::rules::{Side, Variant};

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
fn a_hint_follows_the_rules_in_play() {
    for (rules, fen, route) in [
        // The man is crowned on the way, and goes on as a king.
        ("russian", "W:Wb6:Bc7,f6", "b6xd8x"),
        // A man does not capture backwards.
        ("english", "W:Wd4:Bc3,e5", "d4xf6"),
    ] {
        let game = game(rules, fen);
        let hint = Engine::new().hint(&game, &Stop::new()).unwrap();
        let hinted = game.position().route(hint.mv).to_string();
        assert!(hinted.starts_with(route) && hint.gain.is_some(), "{rules}: {hinted}");
    }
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

#[test]
fn a_gift_is_marked_in_a_lost_game_unless_that_is_hopeless() {
    let hopeless = game("box", "W:Wc3,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,h6,e5 c3-d4");
    assert_eq!(Engine::new().review(&hopeless, &Stop::new(), |_, _| ()).unwrap().mistakes(), []);

    let game = game("box", "W:Wc3,c1,e1,g1,h2:Bb8,d8,f8,h8,a7,e5 c3-d4");
    let review = Engine::new().review(&game, &Stop::new(), |_, _| ()).unwrap();
    assert!(review.balance()[0] < -0.5, "{review:?}");
    let [mistake] = *review.mistakes() else { panic!("{review:?}") };
    assert_eq!(game.position().route(review.refutation(&mistake)[0]).to_string(), "e5xc3");
    let better = review.better_line(&mistake);
    assert_eq!(better[0], mistake.better);
    assert!(better.iter().try_fold(*game.start(), |at, &mv| at.play(mv)).is_some());
}

#[test]
fn the_better_line_goes_on_to_the_king_that_was_passed_up() {
    let game = game("box", "W:Wa1,h2,a3,c3,h4,a5:Bg3,c5,d6,h6,c7,b8,h8 h4xf2");
    let review = Engine::new().review(&game, &Stop::new(), |_, _| ()).unwrap();
    let line = review.better_line(&review.mistakes()[0]);
    let end = line.iter().try_fold(*game.start(), |at, &mv| at.play(mv)).unwrap();
    assert!(end.kings().intersects(end.pieces(Side::White)), "{review:?}");
}

#[test]
fn a_piece_that_is_won_back_is_no_gift() {
    let game = game("box", "W:Wa1,c1,g1,f2,b2,c3:Bc5,e5,h8,f8,d8,b8 c3-d4");
    let review = Engine::new().review(&game, &Stop::new(), |_, _| ()).unwrap();
    assert_eq!(review.mistakes(), []);
}

#[test]
fn every_variant_gets_moves_at_each_level_and_a_review_with_legal_lines() {
    let mut engine = Engine::new();
    for name in ["russian", "english", "box giveaway", "classic forward-only optional-capture"] {
        let mut game = Game::new(name.parse::<Variant>().unwrap().start());
        for level in Level::ALL {
            let request = Request::new(level).nodes(2_000).seed(1);
            game.play(engine.choose(&game, &request, &Stop::new()).unwrap().mv).unwrap();
        }
        let review = engine.review(&game, &Stop::new(), |_, _| ()).unwrap();
        assert_eq!(review.balance().len(), 6);
        for mistake in review.mistakes() {
            let after = *game.turns()[mistake.ply].position();
            let end = review.refutation(mistake).iter().try_fold(after, |at, &mv| at.play(mv));
            assert!(end.is_some(), "{name}: {review:?}");
        }
    }
}

#[test]
fn in_giveaway_a_hint_gives_the_last_piece_away() {
    let game = game("box giveaway", "W:Wc3:Be5,h8");
    let hint = Engine::new().hint(&game, &Stop::new()).unwrap();
    let route = game.position().route(hint.mv).to_string();
    assert_eq!((route.as_str(), hint.gain), ("c3-d4", Some(Gain::Wins(1))));
}

#[test]
fn only_a_table_lets_a_hint_claim_a_draw() {
    let gain = |rules| Engine::new().hint(&game(rules, "W:WKa1:BKb8"), &Stop::new()).unwrap().gain;
    assert_eq!(gain("classic"), Some(Gain::HoldsDraw));
    assert_ne!(gain("classic giveaway huffing"), Some(Gain::HoldsDraw));
}

#[test]
fn a_review_does_not_depend_on_time_or_on_what_the_engine_did_before() {
    let file = RecordFile::new(include_bytes!("../data/coaching/unsteady-marks.pdn")).unwrap();
    let whole = file.games().next().unwrap().replay().unwrap().game;
    let mut game = Game::new(*whole.turns()[27].position());
    for turn in &whole.turns()[28..31] {
        game.play(turn.as_move()).unwrap();
    }
    let mut engine = Engine::new();
    let first = engine.review(&game, &Stop::new(), |_, _| ()).unwrap();
    engine.hint(&game, &Stop::new());
    let dawdle = |_, _| std::thread::sleep(std::time::Duration::from_millis(100));
    assert_eq!(engine.review(&game, &Stop::new(), dawdle), Some(first));
}
