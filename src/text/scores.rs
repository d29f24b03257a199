//! The table of scores, and the columns of the list of games.

use super::people::name;
use super::{Lang, Party, Words, shortened, width};
use crate::club::{Lineup, Odds, PlayerResult};
use crate::record::Summary;
use crate::rules::{GameResult, Side, Variant};

pub(crate) const SCORES: Words = Words("Scores", "Wyniki");
pub(crate) const SCORES_AND_GAMES: Words =
    Words("Scores and past games", "Wyniki i zapisane partie");
pub(crate) const ABOUT_SCORES: Words = Words(
    "Who has beaten whom, and every game to step through.",
    "Kto z kim wygrywa i wszystkie partie do obejrzenia.",
);
pub(crate) const NO_SCORES: Words = Words(
    "No scores yet. Each finished game will count here.",
    "Nie ma jeszcze wyników. Policzy się tu każda skończona partia.",
);

pub(crate) const PLAYERS: Words = Words("Players", "Gracze");
pub(crate) const GAME: Words = Words("Game", "Gra");
/// The first player's wins, draws and losses.
pub(crate) const TALLY: [Words; 3] = [Words("W", "Z"), Words("D", "R"), Words("L", "P")];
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
pub(crate) fn lead(player: &str, games: i32, columns: usize, lang: Lang) -> String {
    let lead = if games == 0 { String::new() } else { format!(" +{games}") };
    shortened(name(player, lang), columns.saturating_sub(lead.len())) + &lead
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
    let marks = Side::BOTH.map(mark);
    let names = Side::BOTH.map(|side| summary.players[side].as_str());
    let [white, black] = fitted(names, columns.saturating_sub(marks.concat().len()), lang);
    format!("{white}{} – {black}{}", marks[0], marks[1])
}

/// "Ola – Jan".
pub(crate) fn pairing(names: [&str; 2], columns: usize, lang: Lang) -> String {
    fitted(names, columns, lang).join(" – ")
}

/// Two names that fit in so many columns with a dash between them. A short one leaves its room to
/// the other.
fn fitted(names: [&str; 2], columns: usize, lang: Lang) -> [String; 2] {
    let [first, second] = names.map(|it| if it.is_empty() { "?" } else { name(it, lang) });
    let room = columns.saturating_sub(3);
    let first = shortened(first, room - usize::from(width(second)).min(room / 2));
    let second = shortened(second, room.saturating_sub(width(&first).into()));
    [first, second]
}

/// A pair's score in words.
pub(crate) fn about_pair(first: &str, [wins, draws, losses]: [usize; 3], lang: Lang) -> String {
    let first = shortened(name(first, lang), 16);
    say!(
        lang,
        "{first}: won {wins}, drew {draws}, lost {losses}. Enter for a rematch.",
        "{first} – zwycięstwa: {wins}, remisy: {draws}, porażki: {losses}. Enter to rewanż."
    )
}

/// Who won, by name where there is one.
pub(crate) fn winner(summary: &Summary, columns: usize, lang: Lang) -> String {
    match summary.result {
        GameResult::Draw => say!(lang, "draw", "remis"),
        GameResult::Unfinished => say!(lang, "unfinished", "w toku"),
        GameResult::Win(side) => {
            let party = Party::of(summary.variant.unwrap_or(Variant::BOX), side);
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
