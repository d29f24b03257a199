//! How many keys a move takes with Tab and Enter alone.

use super::rig::Rig;
use crate::app::Opening;
use crate::engine::{Engine, Request, Stop};
use crate::game::{Game, Level};
use crate::record::RecordFile;
use crate::rules::{Position, RuleSet};

/// The games of the PDN file that `PLANSZA_GAMES` names, or else some of the computer's own.
fn games() -> Vec<Game> {
    if let Some(path) = std::env::var_os("PLANSZA_GAMES") {
        let file = RecordFile::new(std::fs::read(path).unwrap()).unwrap();
        return file.games().map(|text| text.replay().unwrap().game).collect();
    }
    let mut engine = Engine::new();
    let play = |seed| {
        let (mut game, request) =
            (Game::new(Position::start(RuleSet::CLASSIC)), Request::new(Level::Club).seed(seed));
        while game.turns().len() < 50
            && let Some(choice) = engine.choose(&game, &request, &Stop::new())
        {
            game.play(choice.mv).unwrap();
        }
        game
    };
    (0..10).map(play).collect()
}

#[test]
fn a_move_takes_few_keys() {
    let (mut moves, mut forward_only, mut either_way) = (0, 0, 0);
    for game in games() {
        let mut rig = Rig::open(Opening::NewGame(*game.start()));
        for (ply, turn) in game.turns().iter().enumerate() {
            if rig.on_screen().outcome().is_some() {
                break;
            }
            for square in game.position_at(ply).route(turn.as_move()).squares() {
                let [on, back] = [["\t", "⇤"], ["⇤", "\t"]].map(|[key, undo]| {
                    let steps = (0..32)
                        .take_while(|_| {
                            rig.cursor() != square.to_string() && !rig.keys(key).has_quit
                        })
                        .count();
                    rig.keys(&undo.repeat(steps));
                    steps
                });
                rig.keys(&"\t".repeat(on)).keys("\n");
                forward_only += on + 1;
                either_way += on.min(back) + 1;
            }
            assert_eq!(rig.on_screen().position(), turn.position());
            moves += 1;
        }
    }
    let [forward_only, either_way] =
        [forward_only, either_way].map(|keys| keys as f64 / f64::from(moves));
    println!("{moves} moves: {either_way:.2} keys each, or {forward_only:.2} without Shift+Tab");
    assert!(either_way <= 3.5, "{either_way}");
}
