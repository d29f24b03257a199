//! The words that `--plain` takes, and what only it says.

use std::time::Duration;

use super::claims;
use super::lang::capitalised;
use super::people::party_and_name;
use super::rulebook::{self, Block};
use super::{Lang, Party, Words, ascii, panel, play, sentence, shortened, variants};
use crate::game::Game;
use crate::record::{Record, printable, write_move};
use crate::rules::{BySide, Move, Side, SquareSet, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    Board,
    Moves,
    Score,
    Undo,
    Redo,
    Hint,
    Pause,
    Draw,
    Resign,
    Claim,
    New,
    Rules,
    Help,
    Quit,
}

/// Each word, its names, and what it does. The first name is shown.
const WORDS: [(Word, Words, Words); 14] = [
    (
        Word::Board,
        Words("board", "plansza pozycja"),
        Words("where the pieces stand", "gdzie stoją pionki"),
    ),
    (Word::Moves, Words("moves legal", "ruchy"), Words("the legal moves", "możliwe ruchy")),
    (
        Word::Score,
        Words("score time", "wynik czas"),
        Words("the score and the clocks", "wynik i zegary"),
    ),
    (Word::Undo, Words("undo", "cofnij"), Words("take a move back", "cofnij ruch")),
    (Word::Redo, Words("redo", "ponów"), Words("play it again", "ponów cofnięty ruch")),
    (
        Word::Hint,
        Words("hint", "podpowiedź podpowiedz"),
        Words("a hint; ask again for more", "podpowiedź; powtórz, by dowiedzieć się więcej"),
    ),
    (
        Word::Pause,
        Words("pause", "pauza"),
        Words("stop or start the clocks", "zatrzymaj lub uruchom zegary"),
    ),
    (Word::Draw, Words("draw", "remis"), Words("offer a draw", "zaproponuj remis")),
    (
        Word::Resign,
        Words("resign", "poddaj poddaję poddanie"),
        Words("give the game up", "poddaj partię"),
    ),
    (
        Word::Claim,
        Words("claim", "ogłoś wygrana"),
        Words(
            "claim the fox's win, or a draw in a long ending",
            "ogłoś wygraną lisa albo remis w długiej końcówce",
        ),
    ),
    (
        Word::New,
        Words("new rematch", "nowa rewanż"),
        Words("a new game, or a rematch", "nowa partia lub rewanż"),
    ),
    (Word::Rules, Words("rules", "zasady"), Words("how to play", "jak grać")),
    (Word::Help, Words("help ?", "pomoc"), Words("this list", "ta lista")),
    (
        Word::Quit,
        Words("quit exit", "wyjdź koniec wyjście"),
        Words("leave, with the game saved", "wyjdź, a partia zostanie zapisana"),
    ),
];

impl Word {
    /// Either language's name will do, in any case and without its accents.
    pub(crate) fn read(line: &str) -> Option<Self> {
        let typed = ascii::fold(&line.to_lowercase());
        let found = WORDS.iter().find(|(_, names, _)| {
            let mut names = Lang::ALL.iter().flat_map(|&lang| names.of(lang).split(' '));
            names.any(|name| ascii::fold(name) == typed)
        });
        found.map(|&(word, ..)| word)
    }
}

pub(crate) const AFTER_THE_END: Words =
    Words("Type new for a rematch, or undo, or quit.", "Wpisz rewanż, cofnij albo wyjdź.");

/// Whether the line says yes, if it says yes or no.
pub(crate) fn is_yes(line: &str) -> Option<bool> {
    match line.to_lowercase().as_str() {
        "yes" | "y" | "tak" | "t" => Some(true),
        "no" | "n" | "nie" => Some(false),
        _ => None,
    }
}

pub(crate) fn question(text: &str, lang: Lang) -> String {
    say!(lang, "{text} Type yes or no.", "{text} Wpisz tak lub nie.")
}

pub(crate) fn menu<'a>(
    title: &str,
    heading: &[String],
    rows: impl Iterator<Item = &'a str>,
    lang: Lang,
) -> String {
    let mut lines = vec![format!("{title}: {}.", heading.join("; "))];
    lines.extend(rows.zip(1..).map(|(label, number)| format!("{number}. {label}")));
    lines.push(say!(lang, "Type a number.\n", "Wpisz numer.\n"));
    lines.join("\n")
}

pub(crate) fn unknown(line: &str, lang: Lang) -> String {
    let line = shortened(&printable(line), 24);
    say!(
        lang,
        "\"{line}\" is neither a move nor a command. Type help for the list.\n",
        "„{line}” to ani ruch, ani polecenie. Wpisz pomoc, by zobaczyć listę.\n"
    )
}

fn listed(squares: SquareSet) -> String {
    squares.into_iter().map(|it| it.to_string()).collect::<Vec<_>>().join(", ")
}

fn who(record: &Record, side: Side, lang: Lang) -> String {
    party_and_name(Party::of(record.game.variant(), side), &record.players[side], lang)
}

fn type_a_move(game: &Game, lang: Lang) -> String {
    let start = game.variant().start();
    let example = start.legal_moves().first().map(|&mv| write_move(mv, &start)).unwrap_or_default();
    say!(lang, "Type a move, such as {example}", "Wpisz ruch, np. {example}")
}

pub(crate) fn introduction(record: &Record, lang: Lang) -> String {
    let variant = record.game.variant();
    let options = variants::name(variant, lang).map(|it| format!(", {it}")).unwrap_or_default();
    let [first, second] =
        [variant.opener(), variant.opener().opponent()].map(|it| who(record, it, lang));
    let (name, how) = (panel::game_name(variant, lang), type_a_move(&record.game, lang));
    say!(
        lang,
        "{name}{options}: {first} against {second}.\n{how}, or help.",
        "{name}{options}: {first} kontra {second}.\n{how}, albo pomoc."
    )
}

pub(crate) fn help(record: &Record, lang: Lang) -> Vec<String> {
    let applies = |word| match word {
        Word::Pause => record.game.turns().iter().any(|it| it.time_left().is_some()),
        Word::Claim => claims::of(record.game.variant()).is_some(),
        _ => true,
    };
    let lines = WORDS.iter().filter(|&&(word, ..)| applies(word)).map(|(_, names, does)| {
        format!("{}: {}.", names.of(lang).split(' ').next().unwrap_or_default(), does.of(lang))
    });
    let how = type_a_move(&record.game, lang);
    [say!(lang, "{how}, or one of these words.", "{how}, albo jedno z tych słów.")]
        .into_iter()
        .chain(lines)
        .collect()
}

/// The rules page, without its diagrams.
pub(crate) fn rules(variant: Variant, lang: Lang) -> Vec<String> {
    let text = |block| match block {
        Block::Heading(title) => {
            Some(format!("{title}{}", if title.ends_with('?') { "" } else { "." }))
        }
        Block::Paragraph(text) => Some(text.to_string()),
        Block::Diagram(_) => None,
    };
    rulebook::page(variant, lang).into_iter().filter_map(text).collect()
}

pub(crate) fn pieces(record: &Record, side: Side, lang: Lang) -> String {
    let position = record.game.position();
    let (all, kings) = (position.pieces(side), position.pieces(side) & position.kings());
    let men = match all - kings {
        SquareSet::EMPTY => say!(lang, "no men", "brak pionków"),
        men => listed(men),
    };
    let kings = match kings.len() {
        0 => String::new(),
        1 => say!(lang, "; a king on {}", "; damka na {}", listed(kings)),
        _ => say!(lang, "; kings on {}", "; damki na {}", listed(kings)),
    };
    format!("{}: {men}{kings}.", capitalised(&who(record, side, lang)))
}

pub(crate) fn legal_moves(game: &Game, lang: Lang) -> String {
    if game.outcome().is_some() {
        return play::GAME_OVER.of(lang).to_owned();
    }
    let position = game.position();
    let mut moves: Vec<_> =
        position.legal_moves().into_iter().map(|it| write_move(it, position)).collect();
    moves.sort();
    say!(lang, "Legal moves: {}.", "Możliwe ruchy: {}.", moves.join(", "))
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
    let party = Party::of(record.game.variant(), side);
    if !mv.is_capture() {
        let goes =
            play::does(party, &record.players[side], lang, ["moves", "move"], ["idzie", "idą"]);
        return say!(lang, "{goes} from {from} to {to}.", "{goes} z {from} na {to}.");
    }
    let summary = play::last_move(party, &record.players[side], before, mv, lang);
    let taken = listed(mv.captured());
    say!(
        lang,
        "{summary} From {from} to {to}, over {taken}.",
        "{summary} Z {from} na {to}, przez {taken}."
    )
}

pub(crate) fn undone(mv: Move, lang: Lang) -> String {
    let (from, to) = (mv.from(), mv.to());
    say!(lang, "Taken back: {from} to {to}.", "Cofnięto ruch z {from} na {to}.")
}

pub(crate) fn clocks(record: &Record, left: BySide<Duration>, lang: Lang) -> String {
    let [white, black] =
        Side::BOTH.map(|it| format!("{} {}", who(record, it, lang), panel::clock(left[it])));
    sentence(&say!(lang, "time left: {white}, {black}", "zostało czasu: {white}, {black}"))
}
