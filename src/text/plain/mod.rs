//! What only `--plain` says.

mod board;
mod words;

use super::keys::Meaning;
use super::{Lang, Party, Words, menus, people, play, replay, shortened, study};
use crate::game::Level;
use crate::record::{printable, write_move};
use crate::rules::{Side, Variant};

pub(crate) use board::*;
pub(crate) use words::{Query, Word, bare_move, is_called, is_yes, named};

/// In Polish the same word quits, except where there is a record to go through.
pub(crate) const END: Words = Words("end", "koniec");
pub(crate) const TYPE_A_NUMBER: Words = Words("Type a number.", "Wpisz numer.");
pub(crate) const SETTINGS: Words = Words(
    "A setting's number gives its next value, and with a minus the one before.",
    "Numer ustawienia daje następną wartość, a z minusem poprzednią.",
);
pub(crate) const HOW_TO_STEP: Words = Words(
    "Press Enter for the next move, or type previous, start, end or help.",
    "Enter to następny ruch. Możesz też wpisać: wstecz, początek, na koniec albo pomoc.",
);
/// An example would give the answer away, or mislead.
pub(crate) const HOW_TO_SOLVE: Words = Words(
    "Type a move as the square it leaves and the square it goes to, or help.",
    "Wpisz ruch, czyli pole, z którego idziesz, i pole, na które idziesz, albo pomoc.",
);
pub(crate) const AFTER_THE_END: Words = Words(
    "Type new for the next game, or undo, or quit.",
    "Wpisz nowa, by grać dalej, albo cofnij lub wyjdź.",
);
pub(crate) const NOT_HERE: Words = Words(
    "That cannot be done here. Type help for the list.",
    "Tutaj nie da się tego zrobić. Wpisz pomoc, by zobaczyć listę.",
);

/// Messages that would lose their point without their keys, each with what is said instead.
const REWORDED: [(Words, Words); 6] = [
    (Words(" (i)", " (i)"), Words("", "")),
    (menus::FEN_COPIED, Words("", "")),
    (
        play::PAUSED,
        Words(
            "The clocks are paused. Type pause, or just move.",
            "Zegary stoją. Wpisz pauza albo po prostu zagraj.",
        ),
    ),
    (
        play::GAME_OVER,
        Words(
            "The game is over. Type new for the next game, or undo, or quit.",
            "Partia skończona. Wpisz nowa, by grać dalej, albo cofnij lub wyjdź.",
        ),
    ),
    (
        replay::REVIEW_FIRST,
        Words("Type review to find the mistakes.", "Wpisz analiza, by znaleźć błędy."),
    ),
    (
        study::HAS_SIDE_LINES,
        Words(
            "This move has side lines: type study.",
            "Ten ruch ma boczne warianty: wpisz warianty.",
        ),
    ),
];

pub(crate) fn reworded(text: &str, lang: Lang) -> String {
    REWORDED
        .iter()
        .fold(text.to_owned(), |text, (old, new)| text.replace(old.of(lang), new.of(lang)))
}

/// A screen's words, up to the first sentence about its keys.
pub(crate) fn without_keys(text: &str, lang: Lang) -> String {
    const KEYS: [&str; 8] = ["Enter", "Press", "Naciśnij", "arrow", "strzałką", "→", "←", "↓"];
    let names_key = |sentence: &str| sentence.split([' ', '.', ',']).any(|it| KEYS.contains(&it));
    let text = reworded(text, lang);
    let kept = text.split_inclusive(['.', '!', '?']).take_while(|it| !names_key(it));
    String::from_iter(kept).trim().to_owned()
}

/// `text` without the sentences that `said` began with too, though never without its last.
pub(crate) fn without_repeated_start<'a>(text: &'a str, said: &str) -> &'a str {
    let ends = text.match_indices(['.', '!']).map(|(index, _)| index + 1);
    let repeated =
        ends.filter(|&end| text[end..].starts_with(' ') && said.starts_with(&text[..end]));
    text[repeated.max().unwrap_or(0)..].trim_start()
}

/// The computer's faces are pictures.
fn without_faces(text: &str) -> String {
    let faces = Level::ALL.map(|level| format!(" {}", people::computer(level).1));
    faces.iter().fold(format!(" {text}"), |text, face| text.replace(face, "")).trim().to_owned()
}

/// A title and the lines under it as one line, which ends in a stop.
pub(crate) fn title(title: &str, heading: &[String]) -> String {
    let heading = Vec::from_iter(heading.iter().map(|it| it.trim_end_matches('.'))).join("; ");
    let colon = if heading.is_empty() || title.ends_with('?') { "" } else { ":" };
    let line = without_faces(&format!("{title}{colon} {heading}"));
    if line.is_empty() || line.ends_with(['.', '?', '!']) { line } else { line + "." }
}

/// For a row that numbers itself, as a lesson or a move does. A score such as 0.5 stays.
pub(crate) fn without_number(label: &str) -> &str {
    let rest = label.trim().trim_start_matches(|it: char| it.is_ascii_digit());
    let is_numbered = rest.strip_prefix('.').is_some_and(|it| !it.starts_with(char::is_numeric));
    if is_numbered { rest.trim_start_matches(['.', ' ']) } else { label.trim() }
}

pub(crate) fn row(number: usize, label: &str, value: &str) -> String {
    match without_faces(value).as_str() {
        "" => format!("{number}. {label}"),
        value => format!("{number}. {label}: {value}"),
    }
}

pub(crate) fn explained(row: &str, about: &str, lang: Lang) -> String {
    format!("{} {}", title(row, &[]), without_keys(about, lang)).trim_end().to_owned()
}

pub(crate) fn page_of_list(first: usize, last: usize, count: usize, lang: Lang) -> String {
    say!(lang, "{first} to {last} of {count}.", "Od {first} do {last} z {count}.")
}

pub(crate) fn question(text: &str, lang: Lang) -> String {
    say!(lang, "{text} Type yes or no.", "{text} Wpisz tak lub nie.")
}

pub(crate) fn prompt(label: &str, text: &str, lang: Lang) -> String {
    match text {
        "" => say!(lang, "{label} type it, or cancel.", "{label} wpisz tekst albo anuluj."),
        _ => say!(
            lang,
            "{label} {text}. Press Enter to keep that, or type another, or cancel.",
            "{label} {text}. Naciśnij Enter, by tak zostawić, albo wpisz inny tekst lub anuluj."
        ),
    }
}

pub(crate) fn press_enter(does: Words, lang: Lang) -> String {
    say!(lang, "Press Enter: {}.", "Naciśnij Enter: {}.", does.of(lang))
}

pub(crate) fn key_help(meaning: Meaning, lang: Lang) -> String {
    match Word::of_key(meaning) {
        Some(word) => word.help(lang),
        None if meaning.full.of(lang).starts_with(meaning.brief.of(lang)) => {
            format!("{}.", meaning.brief.of(lang))
        }
        None => format!("{}: {}.", meaning.brief.of(lang), meaning.full.of(lang)),
    }
}

pub(crate) fn key_tip(meaning: Meaning, lang: Lang) -> String {
    say!(lang, "You can type {}", "Możesz wpisać {}", key_help(meaning, lang))
}

fn quoted(line: &str, lang: Lang) -> String {
    say!(lang, "\"{}\"", "„{}”", shortened(&printable(line), 24))
}

pub(crate) fn unknown(line: &str, lang: Lang) -> String {
    say!(
        lang,
        "{} is neither a move nor a command. Type help for the list.",
        "{} to ani ruch, ani polecenie. Wpisz pomoc, by zobaczyć listę.",
        quoted(line, lang)
    )
}

pub(crate) fn no_such_row(line: &str, lang: Lang) -> String {
    say!(
        lang,
        "There is no choice {}. Type a number, or help.",
        "Nie ma do wyboru {}. Wpisz numer albo pomoc.",
        quoted(line, lang)
    )
}

pub(crate) fn game_over(lang: Lang) -> String {
    reworded(play::GAME_OVER.of(lang), lang)
}

fn type_a_move(rules: Variant, lang: Lang) -> String {
    let start = rules.start();
    let example = start.legal_moves().first().map(|&mv| write_move(mv, &start)).unwrap_or_default();
    say!(lang, "Type a move, such as {example}", "Wpisz ruch, np. {example}")
}

pub(crate) fn how_to_move(rules: Variant, lang: Lang) -> String {
    say!(lang, "{}, or help.", "{}, albo pomoc.", type_a_move(rules, lang))
}

/// `rules` are given where a move can be typed.
pub(crate) fn help_heading(rules: Option<Variant>, lang: Lang) -> String {
    match rules.map(|rules| type_a_move(rules, lang)) {
        Some(how) => say!(lang, "{how}, or one of these words.", "{how}, albo jedno z tych słów."),
        None => say!(lang, "Type one of these.", "Wpisz jedno z poniższych."),
    }
}

pub(crate) fn how_to_ask(rules: Variant, lang: Lang) -> String {
    let [white, black] = Side::BOTH.map(|it| Party::of(rules, it).title(lang).to_lowercase());
    say!(
        lang,
        "c3, rank 3, file c, {white}, {black}: what stands where.",
        "c3, rząd 3, kolumna c, {white}, {black}: co gdzie stoi."
    )
}

pub(crate) fn how_to_edit(rules: Variant, lang: Lang) -> String {
    let [white, black] = Side::BOTH.map(|side| Party::of(rules, side).title(lang));
    say!(
        lang,
        "Type a position, such as {white}: c3 {black}: c5, e5. Or type place c3, again for the next kind of piece, or remove c3.",
        "Wpisz pozycję, np. {white}: c3 {black}: c5, e5. Albo wpisz postaw c3 (powtórz, by zmienić pionek) lub zdejmij c3."
    )
}
