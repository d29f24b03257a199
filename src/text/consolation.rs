//! What a person is told after losing to the computer.

use super::counts::Noun;
use super::{Lang, by_game};
use crate::record::Record;
use crate::rules::{Outcome, Position};

/// What went well, as the moves themselves show it. There is nothing for any other result.
pub(crate) fn consolation(end: Outcome, record: &Record, lang: Lang) -> Option<String> {
    let Outcome::Win(winner, _) = end else { return None };
    let (game, side) = (&record.game, winner.opponent());
    record.players[winner].computer.filter(|_| record.players[side].computer.is_none())?;
    let kings = |at: &Position| (at.pieces(side) & at.kings()).len();
    let (mut moves, mut taken, mut most, mut has_crowned) = (0, 0, 0, false);
    for (ply, turn) in game.turns().iter().enumerate() {
        let (before, captured) = (game.position_at(ply), turn.as_move().captured().len());
        if before.turn() == side {
            (moves, taken, most) = (moves + 1, taken + captured, most.max(captured));
            has_crowned |= kings(turn.position()) > kings(before);
        }
    }
    let pieces = |number| by_game::of(game.variant().kind()).captured.count(number, lang);
    let is_gain = !game.variant().is_giveaway();
    Some(if is_gain && most > 1 {
        say!(lang, "You took {} in one move!", "Udało ci się zbić {} naraz!", pieces(most))
    } else if is_gain && has_crowned {
        say!(lang, "You made a king!", "Udało ci się zrobić damkę!")
    } else if is_gain && taken > 0 {
        say!(lang, "You took {}!", "Udało ci się zbić {}!", pieces(taken))
    } else if moves > 1 {
        let moves = Noun::Move.count(moves, lang);
        say!(lang, "You held out for {moves}.", "Udało ci się wytrwać {moves}.")
    } else {
        say!(lang, "Try again!", "Spróbuj jeszcze raz!")
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Level;
    use crate::record::RecordFile;

    #[test]
    fn only_a_loss_to_the_computer_is_consoled_and_by_what_was_played() {
        let file = RecordFile::new("[FEN \"W:Wa1:Bb2,d4,f6,g7\"] 1. a1xc3xe5 f6xd4 0-1").unwrap();
        let mut record = file.games().next().unwrap().replay().unwrap();
        let end = record.game.outcome().unwrap();
        assert_eq!(consolation(end, &record, Lang::En), None);
        record.players.black.computer = Some(Level::Master);
        assert_eq!(consolation(end, &record, Lang::En).unwrap(), "You took 2 pieces in one move!");
    }
}
