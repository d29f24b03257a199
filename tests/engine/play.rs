//! The computer as an opponent.

use std::collections::HashSet;

use plansza::engine::{Engine, Request, Stop};
use plansza::game::{Game, Level};
use plansza::rules::{BySide, GameResult, Side, Variant};

use crate::game;

fn play(
    engine: &mut Engine,
    rules: Variant,
    levels: BySide<Level>,
    seed: u64,
    plies: usize,
) -> Game {
    let mut game = Game::new(rules.start());
    while game.turns().len() < plies && game.outcome().is_none() {
        let request = Request::new(levels[game.position().turn()]).nodes(3_000).seed(seed);
        game.play(engine.choose(&game, &request, &Stop::new()).unwrap().mv).unwrap();
    }
    game
}

#[test]
fn a_seed_repeats_a_game_and_other_seeds_vary_it() {
    let mut engine = Engine::new();
    for name in ["box", "classic", "box huffing", "classic huffing", "lis"] {
        let rules: Variant = name.parse().unwrap();
        for level in Level::ALL {
            let levels = BySide::from_fn(|_| level);
            let games = [1, 2, 3, 4, 5].map(|seed| play(&mut engine, rules, levels, seed, 6));
            assert_eq!(play(&mut Engine::new(), rules, levels, 1, 6), games[0], "{rules}, {level}");
            let ends: HashSet<_> = games.iter().map(Game::position).collect();
            assert!(ends.len() > 1, "{rules}, level {level}");
        }
    }
}

#[test]
fn each_of_the_limited_levels_beats_the_one_below() {
    let mut engine = Engine::new();
    for pair in Level::ALL[..4].windows(2) {
        let levels = BySide { white: pair[0], black: pair[1] };
        let results: Vec<_> = (0..20)
            .map(|seed| play(&mut engine, Variant::BOX, levels, seed, 400).result())
            .collect();
        let [upsets, wins] = Side::BOTH
            .map(|side| results.iter().filter(|&&end| end == GameResult::Win(side)).count());
        assert!(wins >= upsets + 6, "level {}: +{wins} -{upsets}", pair[1]);
    }
}

#[test]
fn a_draw_is_taken_when_behind_or_when_nothing_is_left_to_play_for() {
    let mut engine = Engine::new();
    let mut accepts = |game: &Game, side| engine.accepts_draw(game, side, &Stop::new()).unwrap();
    let white_ahead = game("classic", "W:Wa1,c1,e1,g1,b2,d2,f2:Bb8,d8,f8");
    assert!(accepts(&white_ahead, Side::Black));
    assert!(!accepts(&white_ahead, Side::White));
    assert!(accepts(&game("classic", "W:WKa1,Kc1:BKb8"), Side::White));
    assert!(!accepts(&Game::new(Variant::BOX.start()), Side::Black));
}

#[test]
fn a_finished_game_and_a_stopped_engine_give_no_answer() {
    let stopped = Stop::new();
    stopped.request();
    let finished = game("box", "W:Wc3:Bd4 c3xe5");
    let (opening, ending) = (Game::new(Variant::BOX.start()), game("box", "W:Wa1:Bh8"));
    let mut engine = Engine::new();
    for (game, stop) in [(&finished, &Stop::new()), (&opening, &stopped), (&ending, &stopped)] {
        assert_eq!(engine.choose(game, &Request::new(Level::Master), stop), None);
        assert_eq!(engine.hint(game, stop), None);
        assert_eq!(engine.accepts_draw(game, Side::White, stop), None);
    }
    assert_eq!(engine.review(&finished, &stopped, |_, _| ()), None);
}

#[test]
fn a_stop_in_the_middle_of_a_review_ends_it_there() {
    let stop = Stop::new();
    let played =
        game("box", "W:Wa1,c1,e1,g1,b2,h2:Bb8,d8,f8,h8,g7,a7 b2-a3 g7-h6 c1-d2 d8-c7 e1-f2");
    let mut furthest = 0;
    let review = Engine::new().review(&played, &stop, |done, _| {
        furthest = done;
        if done == 2 {
            stop.request();
        }
    });
    assert_eq!((review, furthest), (None, 2));
}
