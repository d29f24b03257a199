//! Writing a game to the PDN 3.0 standard.

use super::{comment, rule_names, tag, termination, time};
use crate::record::notation::SquareStyle;
use crate::record::printable::printable;
use crate::record::{Record, fen, notation};
use crate::rules::{Side, Variant};

const LINE_WIDTH: usize = 80;

/// The tags that stand before the players' names by custom.
const LEADING: [&str; 4] = ["Event", "Site", "Date", "Round"];

/// Writes the moves in force, and all else that the record holds.
///
/// ```
/// use plansza::game::Game;
/// use plansza::record::{Record, RecordFile, read_move, write_game};
/// use plansza::rules::{Position, RuleSet};
///
/// let mut record = Record::new(Game::new(Position::start(RuleSet::BOX)));
/// record.game.play(read_move("c3-d4", record.game.position())?)?;
///
/// let text = write_game(&record);
/// assert!(text.ends_with("[Rules \"box\"]\n\n1. c3-d4 *\n"));
/// assert_eq!(RecordFile::new(text)?.games().next().unwrap().replay()?, record);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_game(record: &Record) -> String {
    let mut text = String::new();
    for (name, value) in tags(record) {
        let value = value.replace('\\', "\\\\").replace('"', "\\\"");
        text += &format!("[{name} \"{value}\"]\n");
    }
    text.push('\n');
    text + &wrapped(&movetext(record))
}

/// Whether a tag belongs in [`Record::tags`], because no other field gives or outdates it.
pub(super) fn is_free(name: &str, value: &str, record: &Record) -> bool {
    let is_computer = |side: Side| record.players[side].computer.is_some();
    let is_taken = match name.to_ascii_lowercase().as_str() {
        "white" | "black" | "result" | "gametype" | "rules" | "variant" | "fen" => true,
        "whitelevel" | "blacklevel" | "timespent" | "setup" | "plycount" => true,
        "whitetype" => is_computer(Side::White),
        "blacktype" => is_computer(Side::Black),
        "timecontrol" => record.time_control.is_some() || time::read_control(value).is_some(),
        "termination" => record.game.outcome().and_then(termination::describe).is_some(),
        _ => false,
    };
    !is_taken && !value.is_empty()
}

pub(super) const fn level_tag(side: Side) -> &'static str {
    match side {
        Side::White => "WhiteLevel",
        Side::Black => "BlackLevel",
    }
}

fn square_style(variant: Variant) -> SquareStyle {
    if rule_names::numbers_squares(variant) { SquareStyle::Numbers } else { SquareStyle::Letters }
}

fn tags(record: &Record) -> Vec<(String, String)> {
    let (game, variant) = (&record.game, record.game.variant());
    let free = record.tags.iter().filter_map(|(name, value)| tag::standardised(name, value));
    let mut tags: Vec<_> = free.filter(|(name, value)| is_free(name, value, record)).collect();
    let leading = tags.iter().take_while(|(name, _)| LEADING.contains(&name.as_str())).count();
    let trailing = tags.split_off(leading);

    let mut add = |name: &str, value: String| tags.push((name.to_owned(), value));
    for side in Side::BOTH {
        let name = printable(&record.players[side].name);
        add(tag::player(side), if name.is_empty() { "?".to_owned() } else { name });
    }
    add("Result", rule_names::in_score_order(game.result(), variant).to_string());
    if let Some(reason) = game.outcome().and_then(termination::describe) {
        add("Termination", reason.to_owned());
    }
    if let Some(number) = rule_names::game_type(variant) {
        add("GameType", number.to_string());
    }
    add("Rules", variant.to_string());
    if *game.start() != variant.start() {
        add("FEN", fen::write_fen_in(square_style(variant), game.start()));
    }
    for side in Side::BOTH {
        if let Some(level) = record.players[side].computer {
            add(&format!("{}Type", tag::player(side)), "program".to_owned());
            add(level_tag(side), level.to_string());
        }
    }
    if let Some(control) = record.time_control {
        add("TimeControl", time::write_control(control));
    }
    if !record.time_spent.is_zero() {
        add("TimeSpent", time::write_time(record.time_spent));
    }
    tags.extend(trailing);
    tags
}

/// The pieces of the movetext. A line may break between them, but not inside one.
fn movetext(record: &Record) -> Vec<String> {
    let game = &record.game;
    let opener = game.variant().opener();
    let style = square_style(game.variant());
    let late_start = usize::from(game.start().turn() != opener);
    let mut pieces = braced(record, 0, None);
    for (index, turn) in game.turns().iter().enumerate() {
        let position = game.position_at(index);
        let number = (index + late_start) / 2 + 1;
        let number = if position.turn() == opener {
            format!("{number}. ")
        } else if index == 0 {
            format!("{number}... ")
        } else {
            String::new()
        };
        let mark = record.notes.get(&(index + 1)).and_then(|note| note.mark);
        let mark = mark.map_or("", |mark| mark.symbol());
        let text = notation::write_move_in(style, turn.as_move(), position);
        pieces.push(format!("{number}{text}{mark}"));
        let clock = turn.time_left().map(|time| format!("[%clk {}]", time::write_time(time)));
        pieces.extend(braced(record, index + 1, clock));
    }
    pieces.push("*".to_owned());
    pieces
}

/// The comment that follows so many plies, word by word.
fn braced(record: &Record, plies: usize, command: Option<String>) -> Vec<String> {
    let words = record.notes.get(&plies).map(|note| comment::words(&note.comment));
    let words = words.iter().flat_map(|words| words.split_terminator(' ')).map(String::from);
    let mut pieces: Vec<String> = command.into_iter().chain(words).collect();
    if let Some(first) = pieces.first_mut() {
        first.insert(0, '{');
    }
    if let Some(last) = pieces.last_mut() {
        last.push('}');
    }
    pieces
}

fn wrapped(pieces: &[String]) -> String {
    let mut text = String::new();
    let mut column = 0;
    for piece in pieces {
        let width = piece.chars().count();
        // Some readers take a line that starts so for a tag or an escape, even inside a comment.
        if column > 0 && column + 1 + width > LINE_WIDTH && !piece.starts_with(['[', '%']) {
            text.push('\n');
            column = 0;
        } else if column > 0 {
            text.push(' ');
            column += 1;
        }
        text.push_str(piece);
        column += width;
    }
    text + "\n"
}
