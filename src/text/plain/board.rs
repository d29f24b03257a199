//! A board and its moves, in words.

use std::time::Duration;

use super::title;
use crate::game::Game;
use crate::record::{Record, write_move};
use crate::rules::{BySide, Move, Piece, Position, Side, Square, Variant};
use crate::text::people::party_and_name;
use crate::text::rulebook::{self, Part};
use crate::text::{Lang, capitalised, panel, play, sentence, variants};

fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|it| it.to_string())).join(", ")
}

pub(crate) fn introduction(record: &Record, is_replay: bool, lang: Lang) -> String {
    let variant = record.game.variant();
    let options = variants::name(variant, lang).map(|it| format!(", {it}")).unwrap_or_default();
    let [first, second] =
        [variant.opener(), variant.opener().opponent()].map(|it| party_and_name(record, it, lang));
    let replay = if is_replay { lang.pick("Replay. ", "Zapis partii. ") } else { "" };
    let name = panel::game_name(variant, lang);
    say!(
        lang,
        "{replay}{name}{options}: {first} against {second}.",
        "{replay}{name}{options}: {first} kontra {second}."
    )
}

/// The rules page, without its diagrams.
pub(crate) fn rules(variant: Variant, lang: Lang) -> Vec<String> {
    let text = |part| match part {
        Part::Heading(heading) => Some(title(heading, &[])),
        Part::Paragraph(text) => Some(text.to_string()),
        Part::Diagram(_) => None,
    };
    rulebook::page(variant, lang).into_iter().filter_map(text).collect()
}

pub(crate) fn pieces(record: &Record, all: &[(Square, Piece)], side: Side, lang: Lang) -> String {
    let own = all.iter().filter(|(_, piece)| piece.side() == side);
    let (kings, men): (Vec<_>, Vec<_>) = own.partition(|(_, piece)| *piece == Piece::King(side));
    let squares = |pieces: &[&(Square, Piece)]| listed(pieces.iter().map(|it| it.0));
    let men = if men.is_empty() { say!(lang, "no men", "brak pionków") } else { squares(&men) };
    let kings = match kings.len() {
        0 => String::new(),
        1 => say!(lang, "; a king on {}", "; damka na {}", squares(&kings)),
        _ => say!(lang, "; kings on {}", "; damki na {}", squares(&kings)),
    };
    format!("{}: {men}{kings}.", capitalised(&party_and_name(record, side, lang)))
}

pub(crate) fn square(square: Square, piece: Option<Piece>, lang: Lang) -> String {
    let name = match piece {
        None => lang.pick("empty", "puste"),
        Some(Piece::Man(Side::White)) => lang.pick("a white man", "biały pionek"),
        Some(Piece::Man(Side::Black)) => lang.pick("a black man", "czarny pionek"),
        Some(Piece::King(Side::White)) => lang.pick("a white king", "biała damka"),
        Some(Piece::King(Side::Black)) => lang.pick("a black king", "czarna damka"),
        Some(Piece::Fox) => lang.pick("the fox", "lis"),
        Some(Piece::Goose) => lang.pick("a goose", "gęś"),
    };
    format!("{square}: {name}.")
}

pub(crate) fn about_square(at: Square, piece: Option<Piece>, rules: Variant, lang: Lang) -> String {
    let square = square(at, piece, lang);
    match listed(rules.diagonal_neighbours(at)).as_str() {
        _ if !rules.squares().contains(at) => {
            say!(lang, "{at} is not played on.", "Na polu {at} się nie gra.")
        }
        "" => square,
        ends => {
            say!(lang, "{square} Diagonals lead to {ends}.", "{square} Skosy prowadzą na {ends}.")
        }
    }
}

/// The pieces of a rank or a file.
pub(crate) fn among(all: &[(Square, Piece)], is_in: impl Fn(Square) -> bool, lang: Lang) -> String {
    let found = all.iter().filter(|it| is_in(it.0)).map(|it| square(it.0, Some(it.1), lang));
    match Vec::from_iter(found).join(" ") {
        none if none.is_empty() => say!(lang, "Nothing stands there.", "Nic tam nie stoi."),
        pieces => pieces,
    }
}

pub(crate) fn marked(square: Square, lang: Lang) -> String {
    say!(lang, "The marked square is {square}.", "Zaznaczone pole to {square}.")
}

pub(crate) fn legal_moves(position: &Position, lang: Lang) -> String {
    let mut moves =
        Vec::from_iter(position.legal_moves().iter().map(|&it| write_move(it, position)));
    moves.sort();
    match listed(moves).as_str() {
        "" => say!(lang, "There is no legal move.", "Nie ma żadnego ruchu."),
        moves => say!(lang, "Legal moves: {moves}.", "Możliwe ruchy: {moves}."),
    }
}

/// The captures that the side which has just moved would have, if it moved again.
pub(crate) fn threats(record: &Record, lang: Lang) -> String {
    let position = record.game.position();
    let position = position.with_turn(position.turn().opponent());
    let threat = |mv: Move| {
        say!(lang, "{}, taking {}", "{}, ze zbiciem {}", position.route(mv), listed(mv.captured()))
    };
    let captures = position.legal_moves().into_iter().filter(|mv| mv.is_capture());
    let side = position.turn();
    let threatens = play::does(record, side, lang, ["threatens", "threaten"], ["grozi", "grożą"]);
    match Vec::from_iter(captures.map(threat)).join("; ").as_str() {
        "" => say!(lang, "No capture is threatened.", "Nie grozi żadne bicie."),
        threats => format!("{threatens} {threats}."),
    }
}

pub(crate) fn no_moves_yet(lang: Lang) -> String {
    say!(lang, "No move has been made yet.", "Nie było jeszcze żadnego ruchu.")
}

/// A line for each move of both sides.
pub(crate) fn history(game: &Game) -> Vec<String> {
    let routes = game.turns().iter().enumerate();
    let routes = routes.map(|(ply, turn)| Some(game.position_at(ply).route(turn.as_move())));
    let halves = Vec::from_iter((0..game.skipped_half_moves()).map(|_| None).chain(routes));
    let line =
        |(pair, number): (&[_], usize)| format!("{number}. {}.", listed(pair.iter().flatten()));
    halves.chunks(2).zip(1..).map(line).collect()
}

/// The move with this index, with every square that it touches.
pub(crate) fn move_made(record: &Record, ply: usize, lang: Lang) -> String {
    let Some(mv) = record.game.turns().get(ply).map(|turn| turn.as_move()) else {
        return String::new();
    };
    let before = record.game.position_at(ply);
    let (side, route) = (before.turn(), before.route(mv));
    let landings: Vec<_> = route.squares().iter().skip(1).map(ToString::to_string).collect();
    let (from, to) = (mv.from(), landings.join(lang.pick(", then ", ", potem ")));
    let is_king = |square| before.kings().contains(square);
    if !mv.is_capture() {
        let goes = play::does(record, side, lang, ["moves", "move"], ["idzie", "idą"]);
        let king = if is_king(from) { lang.pick(" the king", " damką") } else { "" };
        return say!(lang, "{goes}{king} from {from} to {to}.", "{goes}{king} z {from} na {to}.");
    }
    let summary = play::last_move(record, before, mv, lang);
    let king =
        if is_king(from) { lang.pick("The king from", "Damką z") } else { lang.pick("From", "Z") };
    let victims =
        (1..=landings.len()).flat_map(|hops| route.victims(hops) - route.victims(hops - 1));
    let taken = listed(victims.map(|square| match is_king(square) {
        true => say!(lang, "the king on {square}", "damkę na {square}"),
        false => square.to_string(),
    }));
    say!(
        lang,
        "{summary} {king} {from} to {to}, over {taken}.",
        "{summary} {king} {from} na {to}, przez {taken}."
    )
}

pub(crate) fn undone(mv: Move, lang: Lang) -> String {
    let (from, to) = (mv.from(), mv.to());
    say!(lang, "Taken back: {from} to {to}.", "Cofnięto ruch z {from} na {to}.")
}

pub(crate) fn clocks(record: &Record, left: BySide<Duration>, lang: Lang) -> String {
    let [white, black] = Side::BOTH
        .map(|it| format!("{} {}", party_and_name(record, it, lang), panel::clock(left[it])));
    sentence(&say!(lang, "time left: {white}, {black}", "zostało czasu: {white}, {black}"))
}

pub(crate) fn low_clock(record: &Record, side: Side, seconds: u64, lang: Lang) -> String {
    let has = play::does(record, side, lang, ["has", "have"], ["ma", "mają"]);
    say!(lang, "{has} {seconds} seconds left.", "{has} jeszcze {seconds} sekund.")
}
