//! Play with up to seven geese, which the tables make perfect.

use plansza::engine::{Engine, Gain, Score, Stop};
use plansza::game::{Game, Level};
use plansza::rules::{Move, Outcome, Position, Side, Variant, WinReason};

use crate::common::rows;
use crate::{choose, play, position};

/// The known positions with up to `most_geese`, each with its goose moves to a block or `never`.
fn known(most_geese: usize) -> impl Iterator<Item = (Position, String)> {
    let cases = rows("cases/fox-exact.tsv").into_iter().map(|[fen, moves]| (position(&fen), moves));
    cases.filter(move |(position, _)| position.pieces(Side::GEESE).len() <= most_geese)
}

fn may_claim(position: &Position) -> bool {
    Engine::fox_may_claim(position, &Stop::new()).unwrap()
}

#[test]
fn scores_are_the_known_distances() {
    for (position, moves) in known(7) {
        let score = choose(&Game::new(position), Level::Master, 1).score.to_string();
        assert_eq!(score.trim_start_matches('#'), moves, "{position:?}");
    }
}

#[test]
fn the_fox_may_claim_where_six_geese_or_fewer_force_no_block() {
    for (position, moves) in known(13) {
        let expected = moves == "never" && position.pieces(Side::GEESE).len() <= 6;
        assert_eq!(may_claim(&position), expected, "{position:?}");
    }
    assert!(!may_claim(&Variant::BOX.start()));
}

#[test]
fn a_stopped_claim_gets_no_answer() {
    let stop = Stop::new();
    stop.request();
    assert_eq!(Engine::fox_may_claim(&position("B:Wc1:Bd1,e1,c2,c4"), &stop), None);
}

#[test]
fn perfect_games_last_exactly_the_known_distance() {
    for (seed, (start, moves)) in (0..).zip(known(7)) {
        let Ok(moves) = moves.parse::<usize>() else { continue };
        let mut game = Game::new(start);
        while game.outcome().is_none() {
            game.play(choose(&game, Level::Master, seed).mv).unwrap();
        }
        assert_eq!(game.outcome(), Some(Outcome::Win(Side::GEESE, WinReason::Blocked)));
        assert_eq!(game.turns().len().div_ceil(2), moves, "{start:?}");
    }
}

#[test]
fn a_fox_that_cannot_be_blocked_stays_so_and_takes_geese() {
    let (mut games, mut taken) = (0, 0);
    for (start, _) in known(7).filter(|(_, moves)| moves == "never").step_by(4) {
        let mut game = Game::new(start);
        while game.outcome().is_none() && game.turns().len() < 40 {
            let is_fox = game.position().turn() == Side::FOX;
            let choice = choose(&game, if is_fox { Level::Master } else { Level::Casual }, 1);
            let safe = matches!(choice.score, Score::Never | Score::Win(_));
            assert!(safe || !is_fox, "{:?}", game.position());
            game.play(choice.mv).unwrap();
        }
        games += 1;
        taken += start.pieces(Side::GEESE).len() - game.position().pieces(Side::GEESE).len();
    }
    assert!(taken >= games, "{taken} geese in {games} games");
}

#[test]
fn a_hint_counts_the_moves_to_the_block() {
    let game = Game::new(position("B:Wg5:Bc1,d1,e2,e3,e5,c6,d6"));
    let hint = Engine::new().hint(&game, &Stop::new()).unwrap();
    assert_eq!(hint.gain, Some(Gain::BlocksFox(71)));
}

#[test]
fn winning_geese_step_round_a_third_repetition() {
    let reverse = |mv: Move| format!("{}-{}", mv.to(), mv.from());
    let mut dodged = 0;
    for (start, _) in known(7).filter(|(_, moves)| moves != "never" && moves != "1") {
        // Both sides play their best and take it back, twice but for the last two plies.
        let mut game = Game::new(start);
        let mut line = Vec::new();
        for _ in 0..2 {
            line.push(choose(&game, Level::Master, 1).mv);
            game.play(*line.last().unwrap()).unwrap();
        }
        let mut shuffle = Game::new(*game.position());
        let there_and_back = [reverse(line[0]), reverse(line[1])].join(" ");
        if line[1].is_capture() || line[1].to() == line[0].from() || line[1].from() == line[0].to()
        {
            continue;
        }
        play(&mut shuffle, &there_and_back);
        for mv in line {
            shuffle.play(mv).unwrap();
        }
        play(&mut shuffle, &there_and_back);
        // The tables' line would now let the fox bring its position about for the third time.
        let choice = choose(&shuffle, Level::Master, 1);
        shuffle.play(choice.mv).unwrap();
        let draws = |reply: Move| {
            let mut next = shuffle.clone();
            next.play(reply).is_ok() && matches!(next.outcome(), Some(Outcome::Draw(_)))
        };
        if matches!(choice.score, Score::Win(_)) {
            assert!(!shuffle.position().legal_moves().into_iter().any(draws), "{start:?}");
            dodged += 1;
        }
    }
    assert!(dodged >= 10, "{dodged}");
}

#[test]
fn a_review_counts_a_game_that_the_fox_may_claim_as_won() {
    let mut game = Game::new(position("B:Wc4:Bc1,d1,d2,d5"));
    play(&mut game, "d2-d3 c4-d4");
    let review = Engine::new().review(&game, &Stop::new(), |_, _| ()).unwrap();
    assert!(review.balance().iter().all(|&balance| balance > 0.99), "{review:?}");
    assert_eq!(review.mistakes(), []);
}
