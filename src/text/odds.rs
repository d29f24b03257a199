//! Odds, a clock each, the safety net and the rematch.

use super::by_game;
use super::outcome::points;
use super::people::{names, short_name};
use super::{Lang, Party, Words, panel, sentence, shortened, variants};
use crate::club::{Lineup, Odds};
use crate::engine::PlainLoss;
use crate::game::{Level, Player, TimeControl};
use crate::record::write_move;
use crate::rules::{BySide, Move, Position, Side, Variant};

/// A name in a row of a menu, which must leave room for the rest.
const NAME_COLUMNS: usize = 12;

pub(crate) const ODDS: Words = Words("Odds", "Fory");
pub(crate) const ABOUT_OWN_CLOCK: Words = Words(
    "Minutes for this player, plus seconds for each move.",
    "Minuty dla tego gracza plus sekundy za każdy ruch.",
);
pub(crate) const ABOUT_SAFETY_NET: Words = Words(
    "Asks once before a move that loses a piece or the game.",
    "Pyta raz przed ruchem, po którym traci się pionek albo partię.",
);

pub(crate) const FIRST_MOVE: Words = Words("First move", "Zaczyna");
pub(crate) const BY_LOT: Words = Words("by lot", "losowanie");

pub(crate) const CHANGE_REMATCH: Words = Words("Rematch on other terms", "Zmień warunki rewanżu");
pub(crate) const PLAY: Words = Words("Play", "Graj");
pub(crate) const PLAY_AS_BEFORE: Words = Words("Play as before", "Graj jak poprzednio");
pub(crate) const ABOUT_PROPOSED_ODDS: Words = Words(
    "By your last games, this would be a closer match.",
    "Sądząc z ostatnich partii, tak szanse będą równiejsze.",
);
pub(crate) const ABOUT_HIGHER_LEVEL: Words = Words(
    "You have beaten this level several times in a row.",
    "Wygrywasz z tym poziomem kilka razy z rzędu.",
);
pub(crate) const ABOUT_LOWER_LEVEL: Words = Words(
    "This level has beaten you several times in a row.",
    "Ten poziom wygrywa z tobą kilka razy z rzędu.",
);

pub(crate) fn about(variant: Variant) -> Words {
    if variant.is_giveaway() {
        Words(
            "In giveaway, fewer men are a help: let the weaker player give them.",
            "W wybijance mniej pionków to ułatwienie: niech daje je słabszy gracz.",
        )
    } else {
        by_game::of(variant.kind()).about_odds
    }
}

pub(crate) fn side_of(name: &str, lang: Lang) -> String {
    say!(lang, "{} plays as", "{} gra jako", shortened(name, NAME_COLUMNS))
}

/// "Ola gives 2 men", where White gives `odds`.
pub(crate) fn given(
    odds: Odds,
    names: BySide<&str>,
    variant: Variant,
    lang: Lang,
) -> Option<String> {
    let name = shortened(names[odds.giver()?], NAME_COLUMNS);
    let pieces = by_game::of(variant.kind()).given.count(odds.pieces(), lang);
    Some(say!(lang, "{name} gives {pieces}", "{name} daje {pieces}"))
}

pub(crate) fn given_in(lineup: &Lineup, lang: Lang) -> Option<String> {
    given(lineup.odds()?, names(&lineup.players, lang), lineup.variant(), lang)
}

/// As the value of a row.
pub(crate) fn value(odds: Odds, names: BySide<&str>, variant: Variant, lang: Lang) -> String {
    given(odds, names, variant, lang).unwrap_or_else(|| say!(lang, "none", "brak"))
}

pub(crate) fn play_at(odds: Odds, names: BySide<&str>, variant: Variant, lang: Lang) -> String {
    match given(odds, names, variant, lang) {
        Some(given) => say!(lang, "Play with odds: {given}", "Graj z forami: {given}"),
        None => say!(lang, "Play without odds", "Graj bez forów"),
    }
}

pub(crate) fn play_level(level: Level, lang: Lang) -> String {
    let name = super::menus::level(level, lang);
    say!(lang, "Play against level {level}: {name}", "Graj z poziomem {level}: {name}")
}

pub(crate) fn own_clock(name: &str, lang: Lang) -> String {
    say!(lang, "Clock: {}", "Zegar: {}", shortened(name, NAME_COLUMNS))
}

pub(crate) fn safety_net(name: &str, lang: Lang) -> String {
    say!(lang, "Safety net: {}", "Ostrzeżenia: {}", shortened(name, NAME_COLUMNS))
}

/// "5+3", if both are the same.
pub(crate) fn clocks([first, second]: [TimeControl; 2], lang: Lang) -> String {
    if first == second { first.to_string() } else { say!(lang, "different", "różne") }
}

/// "clock 5+3", or "clocks: Ola 1+0, Jan 5+3".
pub(crate) fn clocks_of(lineup: &Lineup, lang: Lang) -> Option<String> {
    let BySide { white, black } = lineup.clocks?;
    let [first, second] = Side::BOTH.map(|side| short_name(&lineup.players[side], lang));
    Some(if white == black {
        say!(lang, "clock {white}", "zegar {white}")
    } else {
        say!(
            lang,
            "clocks: {first} {white}, {second} {black}",
            "zegary: {first} {white}, {second} {black}"
        )
    })
}

/// The game's name, with its rules where it has a choice of them.
pub(crate) fn rules(variant: Variant, lang: Lang) -> String {
    let game = panel::game_name(variant, lang);
    variants::name(variant, lang).map_or(game.into(), |it| format!("{game}, {it}"))
}

/// "Ola 2.5 – 1.5 Jan".
pub(crate) fn score(lineup: &Lineup, half_points: BySide<u32>, lang: Lang) -> String {
    let [first, second] = Side::BOTH.map(|side| short_name(&lineup.players[side], lang));
    let [own, other] = Side::BOTH.map(|side| points(half_points[side], lang));
    format!("{first} {own} – {other} {second}")
}

/// The computer's level, the odds and the clocks, of which there may be none.
pub(super) fn terms(lineup: &Lineup, lang: Lang) -> impl Iterator<Item = String> {
    let computer = lineup
        .computer()
        .map(|(_, it)| say!(lang, "computer, level {it}", "komputer, poziom {it}"));
    [computer, given_in(lineup, lang), clocks_of(lineup, lang)].into_iter().flatten()
}

pub(crate) fn about_rematch(lineup: &Lineup, half_points: BySide<u32>, lang: Lang) -> String {
    let parts = [score(lineup, half_points, lang), rules(lineup.variant(), lang)];
    Vec::from_iter(parts.into_iter().chain(terms(lineup, lang))).join("; ") + "."
}

/// "White: Jan. Black: Ola."
pub(crate) fn next_sides(lineup: &Lineup, lang: Lang) -> String {
    let side = |side| {
        let party = Party::of(lineup.variant(), side).title(lang);
        format!("{party}: {}.", short_name(&lineup.players[side], lang))
    };
    Side::BOTH.map(side).join(" ")
}

/// Before the first move. A name keeps its own letter case.
pub(crate) fn announcement(lineup: &Lineup, lang: Lang) -> Option<String> {
    given_in(lineup, lang).map(|given| say!(lang, "Odds: {given}.", "Fory: {given}."))
}

pub(crate) fn ask_to_play_anyway(
    loss: PlainLoss,
    mv: Move,
    position: &Position,
    opponent: &Player,
    lang: Lang,
) -> String {
    let mv = write_move(mv, position);
    let name = match short_name(opponent, lang) {
        name if name.is_empty() => say!(lang, "your opponent", "przeciwnik"),
        name => name,
    };
    let result = match loss {
        PlainLoss::Game => say!(lang, "{name} can win", "{name} może wygrać"),
        PlainLoss::Huffed => {
            say!(lang, "you lose a piece for not capturing", "tracisz pionek za brak bicia")
        }
        PlainLoss::Pieces(count) => {
            let noun = by_game::of(position.variant().kind()).captured;
            say!(lang, "{name} can take {}", "{name} może zbić {}", noun.object(count, lang))
        }
    };
    let warning = sentence(&say!(lang, "careful: after {mv}, {result}", "uwaga: po {mv} {result}"));
    say!(lang, "{warning} Play it anyway?", "{warning} Zagrać mimo to?")
}

pub(crate) fn out_of_range(variant: Variant, lang: Lang) -> String {
    let most = Odds::most(variant);
    say!(
        lang,
        "in this game --odds takes a whole number from -{most} to {most}",
        "w tej grze --odds przyjmuje liczbę całkowitą od -{most} do {most}"
    )
}
