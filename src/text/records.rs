//! What is wrong with a record or its file. These are clauses, as in `refusals`.

use std::io;

use super::{Lang, Phrase};
use crate::record::{
    FileError, GameError, GameFault, GameWarning, Limit, Oddity, OtherGame, printable,
};

/// An error of a file that is not in its PDN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ContentError {
    /// A game was asked for by a number that the file does not reach.
    NoSuchGame { number: usize, games: usize },
    /// A saved game lacks its closing `*`.
    CutShort,
    /// A saved game shares its file.
    SeveralGames,
}

impl Phrase for ContentError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NoSuchGame { number, games } => say!(
                lang,
                "there is no game {number}; the last is game {games}",
                "nie ma partii nr {number}; ostatnia ma nr {games}"
            ),
            Self::CutShort => say!(lang, "the saved game is cut short", "zapis partii jest urwany"),
            Self::SeveralGames => say!(
                lang,
                "the file holds several games, and a saved game must have its own",
                "plik zawiera kilka partii, a każda zapisana partia musi mieć własny"
            ),
        }
    }
}

impl Phrase for io::Error {
    fn say(&self, lang: Lang) -> String {
        use io::ErrorKind as Kind;
        if let Some(limit) = self.get_ref().and_then(|cause| cause.downcast_ref::<Limit>()) {
            return limit.say(lang);
        }
        let (english, polish) = match self.kind() {
            Kind::NotFound => ("no such file or folder", "nie ma takiego pliku ani folderu"),
            Kind::PermissionDenied => ("permission denied", "brak uprawnień"),
            Kind::AlreadyExists => ("a file of that name exists", "plik o tej nazwie już istnieje"),
            Kind::IsADirectory => ("it is a folder, not a file", "to folder, a nie plik"),
            Kind::NotADirectory => {
                ("a file stands where a folder should be", "w miejscu folderu jest plik")
            }
            Kind::StorageFull | Kind::QuotaExceeded => {
                ("the disk is full", "brak miejsca na dysku")
            }
            Kind::ReadOnlyFilesystem => ("the disk is read-only", "dysk jest tylko do odczytu"),
            Kind::ResourceBusy => ("the file is in use", "plik jest zajęty"),
            Kind::OutOfMemory => return FileError::OutOfMemory.say(lang),
            Kind::FileTooLarge => ("the file is too large", "plik jest za duży"),
            Kind::InvalidFilename => {
                ("a file cannot have that name", "plik nie może mieć takiej nazwy")
            }
            _ => return printable(&self.to_string()),
        };
        lang.pick(english, polish).into()
    }
}

/// Of a line of standard input.
pub(crate) fn line_too_long(most_bytes: usize, lang: Lang) -> String {
    let most = most_bytes >> 20;
    say!(
        lang,
        "the line is longer than the limit of {most} MiB",
        "wiersz przekracza limit {most} MiB"
    )
}

impl Phrase for Limit {
    fn say(&self, lang: Lang) -> String {
        let most = self.most();
        match (lang, self) {
            (Lang::En, _) => self.to_string(),
            (Lang::Pl, Self::FileSize) => format!("plik przekracza limit {} MiB", most >> 20),
            (Lang::Pl, Self::GameSize) => {
                format!("zapis partii przekracza limit {} MiB", most >> 20)
            }
            (Lang::Pl, Self::Plies) => format!("partia przekracza limit {most} półruchów"),
            (Lang::Pl, Self::Tags) => format!("partia przekracza limit {most} znaczników"),
            (Lang::Pl, Self::Nesting) => {
                format!("warianty przekraczają limit {most} poziomów zagnieżdżenia")
            }
        }
    }
}

impl Phrase for FileError {
    fn say(&self, lang: Lang) -> String {
        match (lang, self) {
            (Lang::En, _) => self.to_string(),
            (Lang::Pl, Self::TooLarge) => Limit::FileSize.say(lang),
            (Lang::Pl, Self::NotText) => {
                "to nie jest plik tekstowy; zapisz go jako zwykły tekst albo PDN".into()
            }
            (Lang::Pl, Self::NoGame) => "plik nie zawiera żadnej partii".into(),
            (Lang::Pl, Self::NoGameNearStart) => {
                "w pierwszym MiB pliku nie ma żadnej partii".into()
            }
            (Lang::Pl, Self::OutOfMemory) => "za mało pamięci, aby wczytać ten plik".into(),
        }
    }
}

impl Phrase for GameError {
    fn say(&self, lang: Lang) -> String {
        if lang == Lang::En {
            return self.to_string();
        }
        let at_move = self.move_number.map(|number| format!(", ruch {number}")).unwrap_or_default();
        format!("partia {}{at_move}: {}", self.game, self.fault.say(lang))
    }
}

impl Phrase for GameFault {
    fn say(&self, lang: Lang) -> String {
        if lang == Lang::En {
            return self.to_string();
        }
        match self {
            Self::Move { text, reason } => format!("{text}: {}", reason.say(lang)),
            Self::Character { text, character } => {
                format!(
                    "{text}: nie można odczytać znaku {character:?} (U+{:04X})",
                    u32::from(*character)
                )
            }
            Self::LikelyOtherGame(other) => format!(
                "to wygląda na {}, których program nie czyta; jeśli to warcaby z pomyłką, \
                 dodaj znacznik Rules, aby ją znaleźć",
                other.say(lang)
            ),
            Self::Fen(error) => format!("FEN: {}", error.say(lang)),
            Self::OtherGame(other) => format!(
                "to {}; program czyta tylko warcaby 8x8 (box, classic, russian i english) oraz grę lis i gęsi",
                other.say(lang)
            ),
            Self::UnknownRules(name) => format!(
                "nieznane zasady „{name}”; znane to lis oraz box, classic, russian i english, \
                 także z huffing, forward-only, short-kings, optional-capture i giveaway"
            ),
            Self::Rules(conflict) => format!("Rules: {}", conflict.say(lang)),
            Self::TagTwice(name) => {
                format!("znacznik {name} podano dwa razy, z różnymi wartościami")
            }
            Self::TwoResults { tag, end } => {
                format!("znacznik Result podaje wynik {tag}, a po ruchach zapisano {end}")
            }
            Self::TwoEnds(first, second) => {
                format!("po ruchach zapisano dwa wyniki: {first} i {second}")
            }
            Self::StartsLate(number) => {
                format!("ruchy zaczynają się od numeru {number}, a brak znacznika FEN z pozycją")
            }
            Self::UntaggedLis => {
                "to wygląda na grę lis i gęsi, która wymaga znacznika [Rules \"lis\"]".into()
            }
            Self::OpenComment => "komentarz nie jest zamknięty".into(),
            Self::OpenVariation => "wariant nie jest zamknięty".into(),
            Self::SetupAmongMoves => "w środku partii nie można ustawić nowej pozycji".into(),
            Self::Beyond(limit) => limit.say(lang),
        }
    }
}

impl Phrase for GameWarning {
    fn say(&self, lang: Lang) -> String {
        say!(lang, "warning: game {}: {}", "uwaga: partia {}: {}", self.game, self.oddity.say(lang))
    }
}

impl Phrase for Oddity {
    fn say(&self, lang: Lang) -> String {
        match (lang, self) {
            (Lang::En, _) => self.to_string(),
            (Lang::Pl, Self::NumberAgain(number)) => format!("numer ruchu {number} się powtarza"),
            (Lang::Pl, Self::MoveMissing(number)) => format!("brakuje ruchu {number}"),
            (Lang::Pl, Self::MovesInProse) => {
                "ruchy w tym zdaniu nie są rozgrywane i zostają jako komentarz".into()
            }
            (Lang::Pl, Self::IllegalMoveInProse(error)) => {
                format!("ruch w tym zdaniu zostaje jako komentarz: {}", error.say(lang))
            }
            (Lang::Pl, Self::LastMovesInProse) => {
                "ostatnie ruchy wzięto z tego zdania; jeśli to tylko uwaga, ujmij ją w nawiasy klamrowe".into()
            }
            (Lang::Pl, Self::IllegalVariation(error)) => {
                format!("wariant zostaje jako komentarz: {}", error.say(lang))
            }
        }
    }
}

impl Phrase for OtherGame {
    fn say(&self, lang: Lang) -> String {
        if lang == Lang::En {
            return self.to_string();
        }
        match self {
            Self::Named(name) => return format!("odmiana „{name}”"),
            Self::Board(files, ranks) => return format!("gra na planszy {files}x{ranks}"),
            Self::BlackStarts => "nieznana odmiana, którą zaczynają czarne",
            Self::Numbered(0) => "szachy",
            Self::Numbered(20) => "warcaby stupolowe, na planszy 10x10",
            Self::Numbered(21) => "warcaby angielskie",
            Self::Numbered(22) => "warcaby włoskie",
            Self::Numbered(23) => "warcaby amerykańskie (pool checkers)",
            Self::Numbered(24) => "warcaby hiszpańskie",
            Self::Numbered(25) => "warcaby rosyjskie",
            Self::Numbered(27) => "warcaby kanadyjskie, na planszy 12x12",
            Self::Numbered(28) => "warcaby portugalskie",
            Self::Numbered(29) => "warcaby czeskie",
            Self::Numbered(30) => "warcaby tureckie",
            Self::Numbered(31) => "warcaby tajskie",
            Self::Numbered(40) => "warcaby fryzyjskie, na planszy 10x10",
            Self::Numbered(41) => "warcaby Spancirettiego, na planszy 10x8",
            Self::Numbered(number) => return format!("GameType {number}"),
        }
        .into()
    }
}
