//! Play with up to four pieces.

use fastrand::Rng;
use plansza::engine::{Engine, Request, Score, Stop};
use plansza::game::{Game, Level};
use plansza::rules::{GameResult, Side};

use crate::{best, game};

fn cases() -> impl Iterator<Item = (Game, Option<usize>)> {
    include_str!("../data/cases/endings.tsv").lines().skip(1).map(|row| {
        let (fen, plies) = row.split_once('\t').unwrap();
        (game("classic", fen), plies.parse().ok())
    })
}

fn play_out(game: &mut Game, level: impl Fn(Side) -> Level) {
    let mut engine = Engine::new();
    while game.outcome().is_none() {
        let request = Request::new(level(game.position().turn())).nodes(300).seed(1);
        game.play(engine.choose(game, &request, &Stop::new()).unwrap().mv).unwrap();
    }
}

#[test]
fn a_win_takes_exactly_its_distance_against_the_best_defence() {
    for (mut game, plies) in cases().filter_map(|(game, plies)| Some((game, plies?))) {
        let mover = game.position().turn();
        play_out(&mut game, |_| Level::Master);
        let winner = if plies % 2 == 1 { mover } else { mover.opponent() };
        assert_eq!((game.result(), game.turns().len()), (GameResult::Win(winner), plies));
    }
}

#[test]
fn a_draw_scores_0_and_is_held_by_either_side() {
    for (start, _) in cases().filter(|(_, plies)| plies.is_none()) {
        assert_eq!(best(&start).score, Score::Estimate(0), "{:?}", start.position());
        for holder in Side::BOTH {
            let mut game = start.clone();
            play_out(&mut game, |side| if side == holder { Level::Master } else { Level::Expert });
            assert_ne!(game.result(), GameResult::Win(holder.opponent()), "{:?}", start.position());
        }
    }
}

#[test]
fn the_long_win_with_two_men_is_found() {
    let game = game("classic", "W:We1,b2,Kg7:BKg1");
    let choice = best(&game);
    assert!(["b2-c3", "g7-e5"].contains(&&*game.position().route(choice.mv).to_string()));
    assert_eq!(choice.score, Score::Win(37));
}

#[test]
fn a_win_is_announced_only_if_it_beats_the_draw_by_kings_alone() {
    let (mut rng, mut engine) = (Rng::with_seed(1), Engine::new());
    let (mut wins, mut draws) = (0, 0);
    for _ in 0..30 {
        let mut game = game("classic", "W:WKa1,Kc1,Ke1:BKb8");
        let wasted = rng.usize(8..24);
        while game.turns().len() < wasted {
            game.play(rng.choice(game.position().legal_moves()).unwrap()).unwrap();
            let invites_capture = game.position().legal_moves().iter().any(|mv| mv.is_capture());
            if invites_capture || game.outcome().is_some() {
                game.undo();
            }
        }
        let request = Request::new(Level::Master).nodes(300).seed(1);
        let is_drawn =
            engine.choose(&game, &request, &Stop::new()).unwrap().score == Score::Estimate(0);
        play_out(&mut game, |_| Level::Master);
        let expected = if is_drawn { GameResult::Draw } else { GameResult::Win(Side::White) };
        assert_eq!(game.result(), expected, "{game:?}");
        *(if is_drawn { &mut draws } else { &mut wins }) += 1;
    }
    assert!(wins > 0 && draws > 0, "{wins} wins, {draws} draws");
}
