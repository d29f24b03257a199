//! Writing a game to the PDN 3.0 standard.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{comment, date, ending, tag};
use crate::record::clocks::{read_control, write_control, write_time};
use crate::record::conventions::{Conventions, game_type};
use crate::record::error::Limit;
use crate::record::fen;
use crate::record::game_record::{Note, Record};
use crate::record::notation::{SquareStyle, write_move_in};
use crate::record::printable::printable;
use crate::rules::{BySide, Move, Position, Side};

const LINE_WIDTH: usize = 80;

/// The tags that stand before the players' names by custom.
const LEADING: [&str; 4] = ["Event", "Site", "Date", "Round"];

/// Writes the moves in force, and all else that the record holds.
///
/// ```
/// use plansza::game::Game;
/// use plansza::record::{Record, RecordFile, read_move, write_game};
/// use plansza::rules::Variant;
///
/// let mut record = Record::new(Game::new(Variant::BOX.start()));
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

/// [`write_game`], but only if the text can be read again.
///
/// # Errors
/// The record is beyond this limit.
pub fn write_readable_game(record: &Record) -> Result<String, Limit> {
    if record.game.turns().len() > Limit::Plies.most() {
        return Err(Limit::Plies);
    }
    if nesting(&record.notes) > Limit::Nesting.most() {
        return Err(Limit::Nesting);
    }
    if tag::are_too_many(tags(record).iter().map(|(name, _)| name.as_str())) {
        return Err(Limit::Tags);
    }
    Some(write_game(record)).filter(|it| it.len() <= Limit::GameSize.most()).ok_or(Limit::GameSize)
}

/// How long a record's game may grow, and still be written so that it can be read.
pub(crate) fn most_plies(record: &Record) -> usize {
    // A number, the longest route and a clock; and the tags that a game gains as it goes.
    const BYTES_A_PLY: usize = 96;
    const LATER_TAGS: usize = 256;
    let room = Limit::GameSize.most().saturating_sub(write_game(record).len() + LATER_TAGS);
    Limit::Plies.most().min(record.game.turns().len() + room / BYTES_A_PLY)
}

fn nesting(notes: &BTreeMap<usize, Note>) -> usize {
    let variations = notes.values().flat_map(|note| &note.variations);
    variations.map(|variation| 1 + nesting(&variation.notes)).max().unwrap_or(0)
}

/// Whether a tag belongs in [`Record::tags`], because no other field gives or outdates it.
pub(super) fn is_free(name: &str, value: &str, record: &Record) -> bool {
    let is_computer = |side: Side| record.players[side].computer.is_some();
    let is_taken = match name.to_ascii_lowercase().as_str() {
        "white" | "black" | "result" | "gametype" | "rules" | "variant" | "fen" => true,
        "whitelevel" | "blacklevel" | "timespent" | "setup" | "plycount" => true,
        // Our results are in the default format.
        "resultformat" => true,
        "whitetype" => is_computer(Side::White),
        "blacktype" => is_computer(Side::Black),
        "timecontrol" => record.time_control.is_some() || read_control(value).is_some(),
        "termination" => record.game.outcome().and_then(ending::describe).is_some(),
        _ => false,
    };
    !is_taken && !value.is_empty()
}

pub(super) const LEVEL_TAGS: BySide<&str> = BySide { white: "WhiteLevel", black: "BlackLevel" };

fn tags(record: &Record) -> Vec<(String, String)> {
    let (game, variant) = (&record.game, record.game.variant());
    let free = record.tags.iter().filter_map(|(name, value)| tag::standardised(name, value));
    let mut tags: Vec<_> = free.filter(|(name, value)| is_free(name, value, record)).collect();
    let leading = tags.iter().take_while(|(name, _)| LEADING.contains(&name.as_str())).count();
    let trailing = tags.split_off(leading);

    let mut add = |name: &str, value: String| tags.push((name.to_owned(), value));
    for side in Side::BOTH {
        let name = printable(&record.players[side].name);
        let value = match name.as_str() {
            "" => "?",
            "?" => "? ",
            name => name,
        };
        add(tag::player(side), value.to_owned());
    }
    add("Result", Conventions::of(variant).in_score_order(game.result()).to_string());
    if let Some(reason) = game.outcome().and_then(ending::describe) {
        add("Termination", reason.to_owned());
    }
    if let Some(number) = game_type(variant) {
        add("GameType", number.to_string());
    }
    add("Rules", variant.to_string());
    if *game.start() != variant.start() {
        add("FEN", fen::write_fen_in(SquareStyle::of(variant), game.start()));
    }
    for side in Side::BOTH {
        if let Some(level) = record.players[side].computer {
            add(&format!("{}Type", tag::player(side)), "program".to_owned());
            add(LEVEL_TAGS[side], level.to_string());
        }
    }
    if let Some(control) = record.time_control {
        add("TimeControl", write_control(control));
    }
    if !record.time_spent.is_zero() {
        add("TimeSpent", write_time(record.time_spent));
    }
    tags.into_iter().chain(trailing).flat_map(date::conformed).collect()
}

/// The pieces of the movetext. A line may break between them, but not inside one.
fn movetext(record: &Record) -> Vec<String> {
    let start = *record.game.start();
    let late_start = usize::from(start.turn() != start.variant().opener());
    let moves = record.game.turns().iter().map(|turn| (turn.as_move(), turn.time_left()));
    let mut pieces = line(start, late_start, &moves.collect::<Vec<_>>(), &record.notes);
    pieces.push("*".to_owned());
    pieces
}

/// The moves, each with its clock, from a position that so many plies of move 1 on have led to.
fn line(
    mut position: Position,
    plies: usize,
    moves: &[(Move, Option<Duration>)],
    notes: &BTreeMap<usize, Note>,
) -> Vec<String> {
    let mut pieces = braced(notes.get(&0), None);
    let mut follows_on = false;
    for (index, &(mv, clock)) in moves.iter().enumerate() {
        let Some(after) = position.play(mv) else { break };
        let (ply, note) = (plies + index, notes.get(&(index + 1)));
        let number = match (ply % 2, follows_on) {
            (0, _) => format!("{}. ", ply / 2 + 1),
            (_, false) => format!("{}... ", ply / 2 + 1),
            (_, true) => String::new(),
        };
        let text = write_move_in(SquareStyle::of(position.variant()), mv, &position);
        let mark = note.and_then(|note| note.mark).map_or("", |mark| mark.symbol());
        pieces.push(format!("{number}{text}{mark}"));
        pieces.extend(braced(note, clock));

        follows_on = true;
        for variation in note.iter().flat_map(|note| &note.variations) {
            if variation.moves.first().is_some_and(|&first| position.play(first).is_some()) {
                let moves: Vec<_> = variation.moves.iter().map(|&mv| (mv, None)).collect();
                pieces.extend(enclosed('(', line(position, ply, &moves, &variation.notes), ')'));
                follows_on = false;
            }
        }
        position = after;
    }
    pieces
}

/// A comment with its commands, word by word.
fn braced(note: Option<&Note>, clock: Option<Duration>) -> Vec<String> {
    let clock = clock.map(|time| format!("clk {}", write_time(time)));
    let commands = clock.iter().chain(note.iter().flat_map(|note| &note.commands));
    let words = note.map(|note| comment::words(&note.comment));
    let words = words.iter().flat_map(|words| words.split_terminator(' ')).map(String::from);
    enclosed('{', commands.map(|command| format!("[%{command}]")).chain(words).collect(), '}')
}

fn enclosed(opener: char, mut pieces: Vec<String>, closer: char) -> Vec<String> {
    if let Some(first) = pieces.first_mut() {
        first.insert(0, opener);
    }
    if let Some(last) = pieces.last_mut() {
        last.push(closer);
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
