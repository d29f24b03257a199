//! How the sides were given out.

use super::people::short_name;
use super::{Lang, Party, Words, sentence};
use crate::game::Player;

/// The counting-out rhyme. Its second half can stand alone where there is no room for more.
pub(crate) const RHYME: [Words; 8] = [
    Words("Goose in the barley,", "Szła gęś drogą"),
    Words("goose in the rye,", "koło płota,"),
    Words("somebody's creeping,", "za nią ruda"),
    Words("hungry and sly.", "szła niecnota."),
    Words("Count up the feathers,", "Raz, dwa, trzy,"),
    Words("count up the flocks:", "cicho, sza –"),
    Words("one, two, three –", "kto się ruszy,"),
    Words("you are the fox!", "lisa gra!"),
];
pub(crate) const RHYME_TITLE: Words = Words("Counting out", "Wyliczanka");

/// Who has got White, or the fox.
pub(crate) fn drawn(party: Party, player: &Player, lang: Lang) -> String {
    let name = short_name(player, lang);
    match party {
        Party::Fox => {
            say!(lang, "Counted out: {name} is the fox.", "Wyliczanka: lisem jest {name}.")
        }
        _ => say!(lang, "By lot, {name} has White.", "Losowanie: {name} gra białymi."),
    }
}

pub(crate) const SIDES_SWAPPED: Words =
    Words("Rematch: you have swapped sides.", "Rewanż: zamieniacie się stronami.");

pub(crate) fn starts(party: Party, lang: Lang) -> String {
    let starts = party.verb(lang, ["starts", "start"], ["zaczyna", "zaczynają"]);
    sentence(&say!(lang, "{} {starts}", "{starts} {}", party.subject(lang)))
}
