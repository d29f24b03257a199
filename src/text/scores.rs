//! The table of scores, and the columns of the list of games.

use super::counts::Noun;
use super::outcome::points;
use super::people::name;
use super::{Lang, Party, Words, panel, shortened, width};
use crate::club::PersonScore;
use crate::record::Summary;
use crate::rules::{GameResult, Side, Variant};

pub(crate) const SCORES: Words = Words("Scores", "Wyniki");
pub(crate) const SCORES_AND_GAMES: Words =
    Words("Scores and past games", "Wyniki i zapisane partie");
pub(crate) const ABOUT_SCORES: Words = Words(
    "Who has beaten whom, and every game to step through.",
    "Kto z kim wygrywa i wszystkie partie do obejrzenia.",
);

/// "3 wins, 1 draw, 2 losses", without what there is none of.
pub(crate) fn tally(tally: [usize; 3], lang: Lang) -> String {
    let counts =
        [Noun::Win, Noun::Draw, Noun::Loss].into_iter().zip(tally).filter(|&(_, count)| count > 0);
    match Vec::from_iter(counts.map(|(noun, count)| noun.count(count, lang))).join(", ") {
        none if none.is_empty() => say!(lang, "no games yet", "jeszcze bez partii"),
        counts => counts,
    }
}

pub(crate) fn total(total: [usize; 3], lang: Lang) -> String {
    say!(lang, "In all: {}.", "Razem: {}.", tally(total, lang))
}

pub(crate) fn about_person(tally: [usize; 3], lang: Lang) -> String {
    say!(lang, "{} Enter shows more.", "{} Enter pokazuje więcej.", total(tally, lang))
}

pub(crate) fn learning(lessons: usize, puzzles: usize, lang: Lang) -> String {
    say!(
        lang,
        "Lessons done: {lessons}. Puzzles solved: {puzzles}.",
        "Ukończone lekcje: {lessons}. Rozwiązane zadania: {puzzles}."
    )
}

/// Of `totals` that have the most wins first, and the nameless last.
pub(crate) fn most_wins(totals: &[PersonScore], lang: Lang) -> String {
    let most = totals.iter().map(|it| it.tally[0]).find(|&wins| wins > 0).unwrap_or(0);
    let best = totals.iter().filter(|it| it.tally[0] == most).map(|it| name(&it.name, lang));
    match shortened(&Vec::from_iter(best).join(", "), 40) {
        _ if most == 0 => {
            say!(lang, "Nobody has won a game yet.", "Nikt jeszcze nie wygrał partii.")
        }
        best => say!(lang, "Most wins: {best}", "Najwięcej wygranych: {best}"),
    }
}

/// "Zosia (Warcaby)".
pub(crate) fn opponent(opponent: &str, rules: Variant, lang: Lang) -> String {
    format!("{} ({})", shortened(name(opponent, lang), 12), panel::game_name(rules, lang))
}

pub(crate) fn about_opponent(
    person: &str,
    opponent: &str,
    [wins, draws, losses]: [usize; 3],
    lang: Lang,
) -> String {
    let [person, opponent] = [person, opponent].map(|it| shortened(name(it, lang), 16));
    let [own, other] = [wins, losses].map(|won| points((2 * won + draws) as u32, lang));
    say!(
        lang,
        "{person} against {opponent}: {own} to {other}. Enter for a rematch.",
        "{person} kontra {opponent}: {own} do {other}. Enter zaczyna rewanż."
    )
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

/// "Ola – Jan", in so many columns. A short name leaves its room to the other.
pub(crate) fn players(summary: &Summary, columns: usize, lang: Lang) -> String {
    let names = Side::BOTH.map(|side| summary.players[side].as_str());
    let [first, second] = names.map(|it| if it.is_empty() { "?" } else { name(it, lang) });
    let room = columns.saturating_sub(3);
    let first = shortened(first, room - usize::from(width(second)).min(room / 2));
    let second = shortened(second, room.saturating_sub(width(&first).into()));
    format!("{first} – {second}")
}

/// Who won, by name where there is one.
pub(crate) fn winner(summary: &Summary, columns: usize, lang: Lang) -> String {
    match summary.result {
        GameResult::Draw => say!(lang, "draw", "remis"),
        GameResult::Unfinished => say!(lang, "unfinished", "w toku"),
        GameResult::Win(side) => {
            let party = Party::of(summary.variant.unwrap_or(Variant::BOX), side);
            let (who, wins) = party.wins(name(&summary.players[side], lang), lang);
            let who = shortened(who, columns.saturating_sub(wins.chars().count() + 1));
            say!(lang, "{who} {wins}", "{wins} {who}")
        }
    }
}
