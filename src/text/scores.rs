//! The table of scores, and the columns of the list of games.

use super::people::name;
use super::{Lang, Party, Words, menus, odds, shortened, width};
use crate::game::{Odds, PlayerResult};
use crate::record::{Lineup, Summary};
use crate::rules::{GameResult, RuleSet, Side};

pub(crate) const SCORES: Words = Words("Scores", "Wyniki");
pub(crate) const SCORES_AND_GAMES: Words =
    Words("Scores and past games", "Wyniki i zapisane partie");
pub(crate) const ABOUT_SCORES: Words = Words(
    "Who has beaten whom, and every game to step through.",
    "Kto z kim wygrywa i wszystkie partie do obejrzenia.",
);
pub(crate) const ABOUT_PAIR: Words =
    Words("Enter offers these two a rematch.", "Enter proponuje tej parze rewanż.");
pub(crate) const NO_SCORES: Words = Words(
    "No scores yet. Each finished game will count here.",
    "Nie ma jeszcze wyników. Policzy się tu każda skończona partia.",
);

pub(crate) const PLAYERS: Words = Words("Players", "Gracze");
pub(crate) const GAME: Words = Words("Game", "Gra");
/// The first player's wins, draws and losses.
pub(crate) const TALLY: [Words; 3] =
    [Words("Won", "Wygr."), Words("Drawn", "Rem."), Words("Lost", "Przegr.")];
pub(crate) const RUN: Words = Words("Run", "Seria");

/// "Ola x3", for a run of the first player's results.
pub(crate) fn run(
    (result, length): (PlayerResult, usize),
    [first, second]: [&str; 2],
    columns: usize,
    lang: Lang,
) -> String {
    let who = match result {
        PlayerResult::Win => name(first, lang),
        PlayerResult::Draw => lang.pick("draw", "remis"),
        PlayerResult::Loss => name(second, lang),
    };
    let times = format!("x{length}");
    format!("{} {times}", shortened(who, columns.saturating_sub(times.len() + 1)))
}

/// The name beside a chart's bars.
pub(crate) fn lead(player: &str, games: i32, lang: Lang) -> String {
    let name = shortened(name(player, lang), 10);
    if games == 0 { name } else { format!("{name} +{games}") }
}

pub(crate) fn chart_title(lang: Lang) -> &'static str {
    lang.pick("the lead after each game", "przewaga po każdej partii")
}

/// A date of the form 2026.12.25, as the language writes it. Any other stays as it is.
pub(crate) fn date(written: &str, lang: Lang) -> String {
    match written.split('.').collect::<Vec<_>>()[..] {
        [year, month, day] if year.len() == 4 => {
            say!(lang, "{year}-{month}-{day}", "{day}.{month}.{year}")
        }
        _ => written.to_owned(),
    }
}

/// "Ola (-2) – Jan", where Ola gives two pieces.
pub(crate) fn players(summary: &Summary, columns: usize, lang: Lang) -> String {
    let odds = summary.start.as_ref().and_then(Odds::of).unwrap_or_default();
    let mark = |side| {
        if odds.giver() == Some(side) { format!(" (-{})", odds.pieces()) } else { String::new() }
    };
    let names = Side::BOTH.map(|side| {
        Some(name(&summary.players[side], lang)).filter(|it| !it.is_empty()).unwrap_or("?")
    });
    let room = columns.saturating_sub(3 + Side::BOTH.map(mark).concat().len());
    let shown = |side: Side| {
        let other = usize::from(width(names[side.opponent() as usize]));
        shortened(names[side as usize], room - other.min(room / 2)) + &mark(side)
    };
    Side::BOTH.map(shown).join(" – ")
}

/// All that a line of the list has no room for.
pub(crate) fn about_game(summary: &Summary, lang: Lang) -> String {
    let mut parts = Vec::from_iter(summary.variant.map(|variant| odds::rules(variant, lang)));
    parts.extend(summary.lineup().iter().flat_map(|lineup| odds::terms(lineup, lang)));
    parts.extend([menus::length(summary.plies, lang), winner(summary, 30, lang)]);
    parts.join("; ") + "."
}

/// Who won, by name where there is one.
pub(crate) fn winner(summary: &Summary, columns: usize, lang: Lang) -> String {
    match summary.result {
        GameResult::Draw => say!(lang, "draw", "remis"),
        GameResult::Unfinished => say!(lang, "unfinished", "w toku"),
        GameResult::Win(side) => {
            let party = Party::of(summary.rules.unwrap_or(RuleSet::BOX), side);
            let (who, wins) = match name(&summary.players[side], lang) {
                "" => (
                    party.subject(lang),
                    party.verb(lang, ["wins", "win"], ["wygrywa", "wygrywają"]),
                ),
                name => (name, lang.pick("wins", "wygrywa")),
            };
            let who = shortened(who, columns.saturating_sub(wins.chars().count() + 1));
            say!(lang, "{who} {wins}", "{wins} {who}")
        }
    }
}

/// "Ola -2": who gave how many pieces.
pub(crate) fn odds(lineup: &Lineup, columns: usize, lang: Lang) -> Option<String> {
    let odds = lineup.odds()?;
    let giver = name(&lineup.players[odds.giver()?].name, lang);
    Some(format!("{} -{}", shortened(giver, columns.saturating_sub(3)), odds.pieces()))
}
