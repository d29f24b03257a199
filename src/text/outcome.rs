//! Who won, and why.

use super::lang::capitalised;
use super::people::{short_name, subject_and_verb};
use super::{Lang, Party, by_game, sentence};
use crate::game::{DrawLimit, Game};
use crate::record::Record;
use crate::rules::{BySide, DrawReason, Outcome, Side, WinReason};

pub(crate) fn verdict(outcome: Outcome, record: &Record, lang: Lang) -> String {
    let headline = match outcome {
        Outcome::Win(side, _) => {
            let (who, wins) =
                subject_and_verb(record, side, lang, ["wins", "win"], ["wygrywa", "wygrywają"]);
            say!(lang, "{who} {wins}", "{wins} {who}")
        }
        Outcome::Draw(_) => say!(lang, "a draw", "remis"),
    };
    sentence(
        &why(outcome, record, lang).map_or(headline.clone(), |why| format!("{headline}: {why}")),
    )
}

/// The verdict in two parts, for large print: who has won, and how.
pub(crate) fn announcement(
    outcome: Outcome,
    record: &Record,
    lang: Lang,
) -> (String, Option<String>) {
    let headline = match outcome {
        Outcome::Win(side, _) => {
            let name = short_name(&record.players[side], lang);
            let (who, wins) = Party::of(record.game.variant(), side).wins(&name, lang);
            say!(lang, "{who} {wins}!", "{wins} {who}!")
        }
        Outcome::Draw(_) => say!(lang, "a draw", "remis"),
    };
    (capitalised(&headline), why(outcome, record, lang).as_deref().map(sentence))
}

fn why(outcome: Outcome, record: &Record, lang: Lang) -> Option<String> {
    let (winner, reason) = match outcome {
        Outcome::Win(winner, reason) => (winner, reason),
        Outcome::Draw(reason) => return why_drawn(reason, &record.game, lang),
    };
    let rules = record.game.variant();
    let loser = Party::of(rules, winner.opponent());
    let loser_does = |english, polish| {
        let (name, does) = subject_and_verb(record, winner.opponent(), lang, english, polish);
        format!("{} {does}", lang.pick(loser.subject(lang), &name))
    };
    Some(match reason {
        WinReason::NoPieces if rules.is_giveaway() => {
            say!(lang, "every piece is given away", "wszystkie pionki oddane")
        }
        WinReason::Blocked if rules.is_giveaway() => {
            say!(lang, "in giveaway, having no move wins", "w wybijance brak ruchu daje wygraną")
        }
        WinReason::NoPieces => {
            loser_does(["has no pieces left"; 2], ["nie ma już pionków", "nie mają już pionków"])
        }
        WinReason::Blocked => {
            loser_does(["has no move", "have no move"], ["nie ma ruchu", "nie mają ruchu"])
        }
        WinReason::TooFewGeese => {
            say!(lang, "too few geese are left to block it", "gęsi jest za mało, by go osaczyć")
        }
        WinReason::Breakthrough => {
            say!(lang, "it got behind all the geese", "lis minął wszystkie gęsi")
        }
        WinReason::Claim => {
            say!(lang, "the geese cannot force a block", "gęsi nie wymuszą już blokady")
        }
        WinReason::Resignation => loser_does(["resigned"; 2], ["poddaje partię", "poddają partię"]),
        WinReason::Time => {
            loser_does(["ran out of time"; 2], ["nie ma już czasu", "nie mają już czasu"])
        }
        WinReason::Unstated => return None,
    })
}

fn why_drawn(reason: DrawReason, game: &Game, lang: Lang) -> Option<String> {
    let rules = game.variant();
    let moves = rules.quiet_limit() / 2;
    Some(match reason {
        DrawReason::Repetition => {
            say!(lang, "the same position for the third time", "ta sama pozycja po raz trzeci")
        }
        DrawReason::NoProgress => {
            let how = by_game::of(rules.kind()).without_progress.of(lang);
            say!(lang, "{moves} moves each {how}", "{moves} ruchów każdej ze stron {how}")
        }
        DrawReason::KingAgainstKing => say!(lang, "one king against one", "damka przeciw damce"),
        DrawReason::LongDiagonal => say!(
            lang,
            "two kings against one on the long diagonal",
            "dwie damki przeciw jednej na wielkiej przekątnej"
        ),
        DrawReason::Agreement => say!(lang, "you both agreed", "za zgodą obu stron"),
        DrawReason::Claim => limit_reached(game.draw_limit()?, lang),
        DrawReason::Unstated => return None,
    })
}

/// The federation's reason for a draw, as a clause.
pub(super) fn limit_reached(limit: DrawLimit, lang: Lang) -> String {
    let moves = limit.moves();
    match limit {
        DrawLimit::LoneKing => say!(
            lang,
            "the lone king was not caught in {moves} moves",
            "samotnej damki nie złapano w {moves} ruchach"
        ),
        DrawLimit::LongDiagonal => say!(
            lang,
            "the lone king held the long diagonal for {moves} moves",
            "samotna damka przez {moves} ruchów trzymała wielką przekątną"
        ),
        DrawLimit::FivePieces | DrawLimit::SevenPieces => say!(
            lang,
            "{moves} moves each with no capture and no new king",
            "{moves} ruchów bez bicia i bez nowej damki"
        ),
    }
}

/// The running score of a series of games, from half points.
pub(crate) fn score(halves: BySide<u32>, record: &Record, lang: Lang) -> String {
    let [first, second] = Side::BOTH.map(|side| short_name(&record.players[side], lang));
    let [own, other] = Side::BOTH.map(|side| points(halves[side], lang));
    say!(
        lang,
        "{first} against {second}: {own} – {other}.",
        "{first} kontra {second}: {own} – {other}."
    )
}

pub(crate) fn points(halves: u32, lang: Lang) -> String {
    let half = if halves % 2 == 1 { lang.pick(".5", ",5") } else { "" };
    format!("{}{half}", halves / 2)
}
