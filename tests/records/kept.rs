//! Records as the first version saved them. Every later version must open them: add to these
//! files, and never change one.

use std::time::Duration;

use plansza::game::{Level, TimeControl};
use plansza::record::{Record, write_fen, write_game};
use plansza::rules::{DrawReason, Outcome, Side, WinReason};

use crate::{record, sample};

const fn won(side: Side, reason: WinReason) -> Option<Outcome> {
    Some(Outcome::Win(side, reason))
}

const fn drawn(reason: DrawReason) -> Option<Outcome> {
    Some(Outcome::Draw(reason))
}

/// The file, its rules, its end and its last position.
const KEPT: [(&str, &str, Option<Outcome>, &str); 14] = [
    (
        "opening-warcaby",
        "box",
        None,
        "W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,e3,g3:Be5,b6,d6,h6,a7,c7,e7,b8,d8,f8,h8",
    ),
    ("opening-lis", "lis", None, "W:Wb4:Bc1,d1,e1,c2,d2,e2,a3,c3,d3,e3,f3,g3"),
    ("unfinished", "box", None, "W:Wc3,d4:Bg5,h8"),
    ("no-pieces", "classic", won(Side::White, WinReason::NoPieces), "B:Wc7:B"),
    ("resignation", "box huffing", won(Side::Black, WinReason::Resignation), "B:Wh2:Bd4,h8"),
    ("time", "classic huffing", won(Side::White, WinReason::Time), "B:Wd4:Bh8"),
    ("agreement", "classic", drawn(DrawReason::Agreement), "B:WKe1:BKe5,Kb8"),
    ("repetition", "classic", drawn(DrawReason::Repetition), "W:WKc1:BKb8"),
    ("no-progress", "classic", drawn(DrawReason::NoProgress), "W:WKh6:BKb8"),
    ("king-against-king", "box", drawn(DrawReason::KingAgainstKing), "B:WKh6:BKa7"),
    ("long-diagonal", "box", drawn(DrawReason::LongDiagonal), "B:WKb2:BKa7,Kb8"),
    ("blocked", "lis", won(Side::GEESE, WinReason::Blocked), "W:Wc1:Bd1,e1,c2,c3"),
    ("too-few-geese", "lis", won(Side::FOX, WinReason::TooFewGeese), "B:Wd1:Bc1,a3,g3"),
    ("claim", "lis", won(Side::FOX, WinReason::Claim), "W:Wd5:Bc1,e1,b3,g3"),
];

fn text_of(name: &str) -> String {
    std::fs::read_to_string(sample(&format!("kept/{name}.pdn"))).unwrap()
}

#[test]
fn each_kept_record_opens() {
    for (name, rules, outcome, fen) in KEPT {
        let Record { game, .. } = record(&text_of(name));
        let found = (&*game.variant().to_string(), game.outcome(), &*write_fen(game.position()));
        assert_eq!(found, (rules, outcome, fen), "{name}");
    }
}

#[test]
fn each_kept_record_is_written_as_it_was() {
    for (name, ..) in KEPT {
        assert_eq!(write_game(&record(&text_of(name))), text_of(name));
    }
}

#[test]
fn an_unfinished_game_keeps_its_players_and_clocks() {
    let record = record(&text_of("unfinished"));
    assert_eq!(record.players.white.name, "Gracz \"1\" [żółć]");
    assert_eq!(record.players.black.computer, Some(Level::Club));
    assert_eq!(record.time_control, TimeControl::from_seconds(300, 3).ok());
    assert_eq!(record.time_spent, Duration::from_millis(12_345));
    assert_eq!(record.game.turns()[1].time_left(), Some(Duration::from_millis(301_400)));
    assert_eq!((record.tag("Date"), record.tag("Time")), (Some("2026.01.02"), Some("18:30:00")));
}
