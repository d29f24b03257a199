//! The headings and figures around the board.

use std::time::Duration;

use super::by_game;
use super::counts::Noun;
use super::outcome::points;
use super::{Lang, Party, Words};
use crate::game::Level;
use crate::rules::Variant;

pub(crate) const AFTER_GAME: Words = Words(
    "The game is over. Choose what comes next with the arrows and Enter.",
    "Koniec partii. Co dalej? Wybierz strzałkami i naciśnij Enter.",
);
pub(crate) const TO_MOVE: Words = Words("to move", "na ruchu");
pub(crate) const MOVES: Words = Words("Moves", "Ruchy");
pub(crate) const NOT_SAVED: Words = Words("NOT SAVED", "BRAK ZAPISU");

pub(crate) fn game_name(rules: Variant, lang: Lang) -> &'static str {
    by_game::of(rules.kind()).name.of(lang)
}

/// How many of the victims' pieces a player has captured, in full and in brief.
pub(crate) fn taken(count: usize, victims: Party, lang: Lang) -> [String; 2] {
    let whose = victims.subject(lang);
    [
        say!(lang, "captured: {count}", "zbite {whose}: {count}"),
        say!(lang, "took {count}", "zbite: {count}"),
    ]
}

/// In full and in brief.
pub(crate) fn geese_left(count: usize, lang: Lang) -> [String; 2] {
    let geese = Noun::Goose.count(count, Lang::En);
    [
        say!(lang, "{geese} left", "gęsi w grze: {count}"),
        say!(lang, "{count} left", "w grze: {count}"),
    ]
}

pub(crate) fn score(halves: u32, lang: Lang) -> String {
    say!(lang, "{} pt", "{} pkt", points(halves, lang))
}

/// The step in which a clock with so much time left is shown.
pub(crate) fn clock_step(left: Duration) -> Duration {
    Duration::from_millis(if left <= Duration::from_secs(10) { 100 } else { 1000 })
}

/// It rounds up, so it shows zero only when the time is gone.
pub(crate) fn clock(left: Duration) -> String {
    let step = clock_step(left).as_nanos();
    let tenths = left.as_nanos().div_ceil(step) * step / 100_000_000;
    let (hours, minutes, seconds) = (tenths / 36_000, tenths / 600 % 60, tenths / 10 % 60);
    match tenths {
        0 => "0:00".to_owned(),
        1..100 => format!("{seconds}.{}", tenths % 10),
        100..36_000 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// What a window that is too small says, from the fullest wording to the shortest.
pub(crate) fn too_small(needed: (u16, u16), lang: Lang) -> [String; 3] {
    let size = format!("{}x{}", needed.0, needed.1);
    [
        say!(
            lang,
            "The window is too small. It needs {size}. Your game is kept.",
            "Okno jest za małe. Potrzeba {size}. Partia czeka."
        ),
        say!(lang, "Needs {size}", "Potrzeba {size}"),
        size,
    ]
}

pub(crate) fn level(level: Level, lang: Lang) -> String {
    let face = super::people::computer(level).1;
    say!(lang, "{face} level {level}", "{face} poziom {level}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_rounds_up_and_ends_in_tenths() {
        let shown = [0, 1, 9_900, 9_901, 10_001, 59_500, 300_000, 3_599_001, 86_400_000]
            .map(|millis| clock(Duration::from_millis(millis)));
        let expected =
            ["0:00", "0.1", "9.9", "0:10", "0:11", "1:00", "5:00", "1:00:00", "24:00:00"];
        assert_eq!(shown, expected);
    }
}
