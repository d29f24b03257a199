//! What the sides and the players are called.

use super::counts::Noun;
use super::lang::capitalised;
use super::{Lang, Words, by_game, shortened};
use crate::club::StockName;
use crate::game::{Level, Player};
use crate::record::Record;
use crate::rules::{BySide, GameKind, Side, Variant};

pub(crate) const FIRST_PLAYER: Words = stock(StockName::FirstPlayer);
pub(crate) const SECOND_PLAYER: Words = stock(StockName::SecondPlayer);
pub(crate) const COMPUTER: Words = stock(StockName::Computer);

pub(crate) const WHO_PLAYS: Words = Words("Who is playing?", "Kto gra?");
pub(crate) const WHO_PLAYED: Words = Words("Who played?", "Kto grał?");
pub(crate) const CHANGE_PLAYERS: Words = Words("Change the players", "Zmień graczy");
pub(crate) const ABOUT_CHANGING: Words = Words(
    "Pick two people, or play against the computer.",
    "Wybierz dwie osoby albo zagraj z komputerem.",
);
pub(crate) const PICK_FIRST: Words = Words("Who will play?", "Kto zagra?");
pub(crate) const PICK_SECOND: Words = Words("Against whom?", "Z kim?");
pub(crate) const PICK_FOR_COMPUTER: Words =
    Words("Who plays the computer?", "Kto gra z komputerem?");
pub(crate) const SOMEONE_NEW: Words = Words("Someone new", "Ktoś nowy");
pub(crate) const NAMELESS: Words = Words("No name", "Bez imienia");
pub(crate) const NAME_RESERVED: Words = Words(
    "The program uses that name itself. Choose another.",
    "Tej nazwy używa sam program. Wybierz inną.",
);
pub(crate) const CORRECT_NAME: Words = Words("Correct the name", "Popraw imię");
pub(crate) const ABOUT_CORRECTING: Words = Words(
    "Mend a spelling, or join two spellings of one person.",
    "Popraw literówkę albo połącz dwa zapisy jednej osoby.",
);

const fn stock(name: StockName) -> Words {
    let [english, polish] = name.spellings();
    Words(english, polish)
}

/// A side, as its game names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Party {
    White,
    Black,
    Fox,
    Geese,
}

impl Party {
    pub(crate) fn of(rules: Variant, side: Side) -> Self {
        match (rules.kind(), side) {
            (GameKind::Warcaby, Side::White) => Self::White,
            (GameKind::Warcaby, Side::Black) => Self::Black,
            (GameKind::Lis, Side::FOX) => Self::Fox,
            (GameKind::Lis, Side::GEESE) => Self::Geese,
        }
    }

    /// What the captured pieces of its game are called.
    pub(super) const fn captured(self) -> Noun {
        by_game::of(match self {
            Self::White | Self::Black => GameKind::Warcaby,
            Self::Fox | Self::Geese => GameKind::Lis,
        })
        .captured
    }

    /// As a heading: "Fox".
    pub(crate) fn title(self, lang: Lang) -> String {
        capitalised(self.subject(lang).trim_start_matches("the "))
    }

    /// Inside a sentence: "the fox".
    pub(super) fn subject(self, lang: Lang) -> &'static str {
        match self {
            Self::White => lang.pick("White", "białe"),
            Self::Black => lang.pick("Black", "czarne"),
            Self::Fox => lang.pick("the fox", "lis"),
            Self::Geese => lang.pick("the geese", "gęsi"),
        }
    }

    /// The subject with a verb that agrees with it. Each language gives a singular and a plural.
    pub(super) fn does(self, lang: Lang, english: [&str; 2], polish: [&str; 2]) -> String {
        format!("{} {}", self.subject(lang), self.verb(lang, english, polish))
    }

    /// Who wins, by `name` if there is one, and the verb that agrees.
    pub(super) fn wins(self, name: &str, lang: Lang) -> (&str, &'static str) {
        match name {
            "" => (self.subject(lang), self.verb(lang, ["wins", "win"], ["wygrywa", "wygrywają"])),
            name => (name, lang.pick("wins", "wygrywa")),
        }
    }

    pub(super) fn verb<'a>(
        self,
        lang: Lang,
        english: [&'a str; 2],
        polish: [&'a str; 2],
    ) -> &'a str {
        lang.pick(english[usize::from(self == Self::Geese)], polish[usize::from(self != Self::Fox)])
    }
}

/// A name as it is shown. The stock names follow the language.
pub(crate) fn name(stored: &str, lang: Lang) -> &str {
    stock_name(stored).map_or(stored, |stock| stock.of(lang))
}

pub(crate) fn stock_name(stored: &str) -> Option<Words> {
    StockName::of(stored).map(stock)
}

/// The computer's name at a level, and its face.
pub(crate) const fn computer(level: Level) -> (Words, &'static str) {
    match level {
        Level::Beginner => (Words("Chick", "Kurczaczek"), "(o>"),
        Level::Casual => (Words("Bunny", "Zajączek"), "(\\_/)"),
        Level::Club => (Words("Cat", "Kot"), "=^.^="),
        Level::Expert => (Words("Owl", "Sowa"), "{O,O}"),
        Level::Master => (Words("Dragon", "Smok"), "}:-E"),
    }
}

/// What a player is called on the screen. The computer goes by the name of its level.
pub(crate) fn player_name(player: &Player, lang: Lang) -> &str {
    match player.computer {
        Some(level) if StockName::of(&player.name).is_some() => computer(level).0.of(lang),
        _ => name(&player.name, lang),
    }
}

pub(crate) fn about_level(level: Level, lang: Lang) -> String {
    let how = match level {
        Level::Beginner => lang.pick("is only just learning", "dopiero się uczy"),
        Level::Casual => lang.pick("often overlooks things", "często czegoś nie zauważa"),
        Level::Club => lang.pick("plays quite well", "gra całkiem nieźle"),
        Level::Expert => lang.pick("seldom makes a mistake", "rzadko się myli"),
        Level::Master => lang.pick("plays as well as it can", "gra najlepiej, jak umie"),
    };
    let name = computer(level).0.of(lang);
    say!(lang, "Level {level} of 5. {name} {how}.", "Poziom {level} z 5. {name} {how}.")
}

/// The computer, under the name that its games are saved with.
pub(crate) fn computer_player(level: Level, lang: Lang) -> Player {
    Player { name: COMPUTER.of(lang).to_owned(), computer: Some(level) }
}

/// "Cat =^.^=", or a person's name alone.
pub(crate) fn name_with_face(player: &Player, lang: Lang) -> String {
    let face = player.computer.map(|level| format!(" {}", computer(level).1));
    short_name(player, lang) + &face.unwrap_or_default()
}

/// "Ola against Cat =^.^=".
pub(crate) fn matchup(players: &[Player; 2], lang: Lang) -> String {
    let [first, second] = players.each_ref().map(|player| name_with_face(player, lang));
    say!(lang, "{first} against {second}", "{first} kontra {second}")
}

pub(crate) fn ask_to_correct(old: &str, new: &str, lang: Lang) -> String {
    let [old, new] = [old, new].map(|name| shortened(name, 20));
    say!(
        lang,
        "Change “{old}” to “{new}” in all games and scores?",
        "Zmienić „{old}” na „{new}” we wszystkich partiach i wynikach?"
    )
}

pub(crate) fn ask_to_join(old: &str, new: &str, lang: Lang) -> String {
    let [old, new] = [old, new].map(|name| shortened(name, 20));
    say!(
        lang,
        "Are “{old}” and “{new}” one person? Their games and lessons will be joined for good.",
        "Czy „{old}” i „{new}” to jedna osoba? Partie i lekcje zostaną połączone na stałe."
    )
}

pub(crate) fn ask_to_move_result(old: &Player, new: &Player, lang: Lang) -> String {
    let [old, new] = [old, new].map(|player| short_name(player, lang));
    say!(
        lang,
        "This game is over. Is its result to count for {new}, and not for {old}?",
        "Ta partia już się skończyła. Czy jej wynik ma dostać {new}, a nie {old}?"
    )
}

pub(crate) fn names(players: &BySide<Player>, lang: Lang) -> BySide<&str> {
    BySide::from_fn(|side| player_name(&players[side], lang))
}

/// A name short enough to stand in a sentence.
pub(crate) fn short_name(player: &Player, lang: Lang) -> String {
    shortened(player_name(player, lang), 20)
}

/// "the fox (Ola)", or the side alone if its player has no name.
pub(super) fn party_and_name(record: &Record, side: Side, lang: Lang) -> String {
    let party = Party::of(record.game.variant(), side);
    match short_name(&record.players[side], lang).as_str() {
        "" => party.subject(lang).to_owned(),
        name => format!("{} ({name})", party.subject(lang)),
    }
}

/// Who does something, and the verb that agrees. English names the side too: "White (Ola)". Polish
/// calls a person by their name alone.
pub(super) fn subject_and_verb<'a>(
    record: &Record,
    side: Side,
    lang: Lang,
    english: [&'a str; 2],
    polish: [&'a str; 2],
) -> (String, &'a str) {
    let party = Party::of(record.game.variant(), side);
    match (short_name(&record.players[side], lang), lang) {
        (name, Lang::Pl) if !name.is_empty() => (name, polish[0]),
        _ => (party_and_name(record, side, lang), party.verb(lang, english, polish)),
    }
}
